//! The setting that keeps guests off the leaderboards.
//!
//! It is stored, so that every node and every `admin` command goes by the same one. A change
//! starts a sweep over the players, whose progress is stored too.

use super::{Changes, correct, query};
use crate::{
    accounts::entities::player,
    db::settings::{self, setting},
    prelude::*,
};

pub const GUESTS_ARE_RANKED: &str = "NOT EXISTS (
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
        self.transact(async |tx| {
            settings::set(&tx, "guests_on_boards", Some(&allowed.to_string())).await?;
            settings::set(&tx, SWEPT_TO, Some(&Uuid::nil().to_string())).await
        })
        .await
    }

    pub async fn guests_on_boards(&self) -> Result<bool> {
        let sql = format!("SELECT 1 WHERE {GUESTS_ARE_RANKED}");
        Ok(!query(&self.reader, sql, Vec::new()).await?.is_empty())
    }

    pub async fn is_sweeping_guests(&self) -> Result<bool> {
        Ok(settings::get(&self.reader, SWEPT_TO).await?.is_some())
    }

    /// Brings the next few players in line with the setting.
    pub async fn sweep_guests(&self) -> Result<Changes> {
        self.transact(async |tx| {
            let progress = setting::Entity::find_by_id(SWEPT_TO).lock(LockType::Update);
            let Some(progress) = progress.one(&tx).await? else {
                return Ok(Changes::default());
            };
            let next = player::Entity::find()
                .select_only()
                .column(player::Column::Id)
                .filter(player::Column::Id.gt(progress.value.parse::<Uuid>().unwrap_or_default()))
                .order_by_asc(player::Column::Id)
                .limit(PLAYERS_PER_SWEEP)
                .lock(LockType::NoKeyUpdate);
            let players: Vec<Uuid> = next.into_tuple().all(&tx).await?;
            let changes = correct(&tx, &players).await?;
            settings::set(&tx, SWEPT_TO, players.last().map(Uuid::to_string).as_deref()).await?;
            Ok(changes)
        })
        .await
    }
}
