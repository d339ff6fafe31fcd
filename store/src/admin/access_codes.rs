use sea_orm::{Condition, sea_query::ExprTrait};

use super::entities::access_code::{Column, Entity};
use crate::prelude::*;

pub use super::entities::access_code::Model as AccessCode;

impl Store {
    pub async fn add_access_code(&self, code: AccessCode) -> Result<()> {
        self.execute(&Entity::insert(code.into_active_model()).into_query()).await.map(drop)
    }

    /// Those that would let someone in, newest first.
    pub async fn access_codes(&self, now: Millis) -> Result<Vec<AccessCode>> {
        let query = Entity::find().filter(usable(now)).order_by_desc(Column::CreatedAt);
        Ok(query.limit(MAX_LIST as u64).all(&self.reader).await?)
    }

    /// False if there is no such code.
    pub async fn delete_access_code(&self, code: &str) -> Result<bool> {
        Ok(self.execute(&Entity::delete_by_id(code).into_query()).await? > 0)
    }

    /// False if the code is unknown, expired or used up.
    pub async fn use_access_code(&self, code: &str, now: Millis) -> Result<bool> {
        Ok(self.execute(&count_use(code, 1).filter(usable(now)).into_query()).await? > 0)
    }

    pub async fn take_back_use(&self, code: &str) -> Result<()> {
        self.execute(&count_use(code, -1).into_query()).await.map(drop)
    }
}

fn usable(now: Millis) -> Condition {
    let has_uses = Expr::cust("(uses IS NULL OR used < uses)");
    Condition::all().add(has_uses).add(Column::ExpiresAt.is_null().or(Column::ExpiresAt.gt(now)))
}

fn count_use(code: &str, by: i32) -> sea_orm::UpdateMany<Entity> {
    let used = Expr::col(Column::Used).add(by);
    Entity::update_many().col_expr(Column::Used, used).filter(Column::Code.eq(code))
}
