//! What a player asks of their own ratings. Games move them in the finish hook.

pub mod audit;

use std::sync::Arc;

use ninefold_protocol::{Code, Level, Page, RatingChange, RatingChangesQuery};
use ninefold_rules::game::Withdrawal;
use ninefold_store::Store;
use uuid::Uuid;

use crate::{
    leaderboards::Leaderboards,
    live::Rooms,
    reply::{Failure, Result, paging},
    runtime::Clock,
};

pub struct Ratings {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub rooms: Arc<Rooms>,
    pub leaderboards: Arc<Leaderboards>,
}

impl Ratings {
    pub async fn choose_level(&self, player: Uuid, level: Level) -> Result<()> {
        let chosen = || {
            Failure::new(
                Code::LevelChosen,
                "You have chosen a level. Reset your skill to choose again.",
            )
        };
        // Before any game is given up for nothing.
        if self.store.ratings(player).await?.level_chosen {
            return Err(chosen());
        }
        self.rooms.withdraw_from_all(player, Withdrawal::Restart).await?;
        let set = self.store.restart_skill(player, Some(level), self.clock.now()).await?;
        set.map(|changes| self.leaderboards.announce(&changes)).ok_or_else(chosen)
    }

    pub async fn reset(&self, player: Uuid) -> Result<()> {
        self.rooms.withdraw_from_all(player, Withdrawal::Restart).await?;
        let changes = self.store.restart_skill(player, None, self.clock.now()).await?;
        self.leaderboards.announce(&changes.unwrap_or_default());
        Ok(())
    }

    pub async fn changes(
        &self,
        player: Uuid,
        query: RatingChangesQuery,
    ) -> Result<Page<RatingChange>> {
        let (size, up_to) =
            (paging::size(query.limit)?, paging::newest_key(query.cursor.as_deref())?);
        Ok(paging::page(
            self.store.rating_changes(player, query.rating, up_to, size + 1).await?,
            size,
        ))
    }
}
