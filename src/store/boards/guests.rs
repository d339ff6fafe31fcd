//! The setting that keeps guests off the boards.
//!
//! It is stored, so that every node and every `admin` command goes by the same one. A change
//! starts a sweep over the players, whose progress is stored too.

use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect,
    sea_query::LockType,
};
use uuid::Uuid;

use super::{BoardNews, correct, query};
use crate::store::{
    Result, Store,
    entities::{player, setting},
};

pub const GUESTS_ARE_ON_BOARDS: &str = "NOT EXISTS (
    SELECT 1 FROM settings WHERE settings.name = 'guests_on_boards' AND settings.value = 'false')";
/// The id of the last player swept, while a sweep is under way.
const SWEPT_TO: &str = "guests_swept_to";
/// Few, since their games cannot finish while they are held.
const PLAYERS_PER_SWEEP: u64 = 100;

impl Store {
    pub async fn set_guests_on_boards(&self, allowed: bool) -> Result<()> {
        if self.guests_on_boards().await? == allowed {
            return Ok(());
        }
        self.write(async {
            let transaction = self.begin().await?;
            set(&transaction, "guests_on_boards", allowed.to_string()).await?;
            set(&transaction, SWEPT_TO, Uuid::nil().to_string()).await?;
            transaction.commit().await
        })
        .await
    }

    pub async fn guests_on_boards(&self) -> Result<bool> {
        let sql = format!("SELECT 1 WHERE {GUESTS_ARE_ON_BOARDS}");
        Ok(!self.read(query(&self.reader, sql, Vec::new())).await?.is_empty())
    }

    pub async fn is_sweeping_guests(&self) -> Result<bool> {
        let progress = setting::Entity::find_by_id(SWEPT_TO).one(&self.reader);
        self.read(async { Ok(progress.await?.is_some()) }).await
    }

    /// Brings the next few players in line with the setting.
    pub async fn sweep_guests(&self) -> Result<BoardNews> {
        self.write(async {
            let transaction = self.begin().await?;
            let progress = setting::Entity::find_by_id(SWEPT_TO).lock(LockType::Update);
            let Some(progress) = progress.one(&transaction).await? else {
                return Ok(BoardNews::default());
            };
            let next = player::Entity::find()
                .select_only()
                .column(player::Column::Id)
                .filter(player::Column::Id.gt(progress.value.parse::<Uuid>().unwrap_or_default()))
                .order_by_asc(player::Column::Id)
                .limit(PLAYERS_PER_SWEEP)
                .lock(LockType::NoKeyUpdate);
            let players: Vec<Uuid> = next.into_tuple().all(&transaction).await?;
            let news = correct(&transaction, &players).await?;
            match players.last() {
                Some(last) => set(&transaction, SWEPT_TO, last.to_string()).await?,
                None => _ = setting::Entity::delete_by_id(SWEPT_TO).exec(&transaction).await?,
            }
            transaction.commit().await?;
            Ok(news)
        })
        .await
    }
}

async fn set(database: &impl ConnectionTrait, name: &str, value: String) -> Result<()> {
    let sql = "INSERT INTO settings (name, value) VALUES ($1, $2)
               ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    query(database, sql.to_owned(), vec![name.into(), value.into()]).await.map(drop)
}
