//! Who is an admin, and finding players.

use sea_orm::{
    Condition,
    sea_query::{ExprTrait, Func, LikeExpr},
};

use super::entities::admin;
use crate::{Account, Name, accounts::entities::player, prelude::*};

impl Store {
    pub async fn is_admin(&self, player: Uuid) -> Result<bool> {
        Ok(admin::Entity::find_by_id(player).one(&self.reader).await?.is_some())
    }

    /// False if nothing had to change.
    pub async fn set_admin(&self, player_id: Uuid, is_admin: bool) -> Result<bool> {
        let changed = if is_admin {
            let insert = admin::Entity::insert(admin::Model { player_id }.into_active_model());
            let insert = insert.on_conflict(OnConflict::new().do_nothing().to_owned());
            self.execute(&insert.into_query())
        } else {
            self.execute(&admin::Entity::delete_by_id(player_id).into_query())
        };
        Ok(changed.await? > 0)
    }

    /// The newest of those whose name has `part` in it.
    pub async fn find_accounts(&self, part: &Name, limit: u64) -> Result<Vec<Account>> {
        use player::Column;
        let has = |text: &str| {
            let literal = text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
            LikeExpr::new(format!("%{literal}%")).escape('!')
        };
        let name = Expr::from(Func::lower(Expr::col(Column::Name)));
        // A guest whose name someone has registered has no key.
        let matches = Condition::any()
            .add(Expr::col(Column::NameKey).like(has(&part.key)))
            .add(Expr::col(Column::GuestKey).like(has(&part.key)))
            .add(name.like(has(&part.text.to_lowercase())));
        let query = player::Entity::find().filter(Column::DeletedAt.is_null()).filter(matches);
        Ok(query.order_by_desc(Column::CreatedAt).limit(limit).all(&self.reader).await?)
    }
}
