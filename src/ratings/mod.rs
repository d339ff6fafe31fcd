//! What a player asks of their own ratings. Games move them in `store::endings`.

pub mod audit;

use std::sync::Arc;

use ninefold_protocol::{Code, Level, Page, RatingChange, RatingChangesQuery};
use uuid::Uuid;

use crate::{
    failure::{Failure, Result},
    live::Hub,
    paging,
};

pub async fn choose_level(hub: &Arc<Hub>, player: Uuid, level: Level) -> Result<()> {
    let chosen = || {
        Failure::new(
            Code::LevelChosen,
            "You have chosen a level. Reset your skill to choose again.",
        )
    };
    // Before any game is given up for nothing.
    if hub.store.ratings(player).await?.level_chosen {
        return Err(chosen());
    }
    hub.abandon_games(player).await?;
    let set = hub.store.restart_skill(player, Some(level), hub.clock.now()).await?;
    set.map(|news| hub.announce(&news)).ok_or_else(chosen)
}

pub async fn reset(hub: &Arc<Hub>, player: Uuid) -> Result<()> {
    hub.abandon_games(player).await?;
    let news = hub.store.restart_skill(player, None, hub.clock.now()).await?;
    hub.announce(&news.unwrap_or_default());
    Ok(())
}

pub async fn changes(
    hub: &Hub,
    player: Uuid,
    query: RatingChangesQuery,
) -> Result<Page<RatingChange>> {
    let (size, up_to) = (paging::size(query.limit)?, paging::newest_key(query.cursor.as_deref())?);
    Ok(paging::page(hub.store.rating_changes(player, query.rating, up_to, size + 1).await?, size))
}
