use std::sync::Arc;

use ninefold_protocol::Code;
use uuid::Uuid;

use super::{Accounts, Identity, name};
use crate::{
    failure::{Failure, Result},
    live::Hub,
    rules::Millis,
};

/// By then every node knows of a deletion, or of a game's end. Until it does, it may still write,
/// and only the log that is there stops it from adding an entry.
const SETTLED_AFTER_MS: Millis = 60_000;

impl Accounts {
    pub async fn delete(&self, caller: Identity, password: Option<&str>) -> Result<()> {
        match self.confirm(caller, password).await {
            Ok(_) | Err(Failure { code: Code::NotRegistered, .. }) => {}
            Err(failure) => return Err(failure),
        }
        let (hub, player) = (&self.hub, caller.player);
        // First, since a rated duel pays the rival only while both players exist.
        abandon_games(hub, player).await?;
        self.close_sockets(hub.store.delete_player(player, name::DELETED, hub.clock.now()).await?);
        tracing::info!(player_id = %player, "deleted an account");
        Ok(())
    }
}

/// The second half of each deletion: the games, and whatever other requests wrote meanwhile.
pub(super) async fn complete_all(hub: &Arc<Hub>) -> Result<()> {
    for player in hub.store.open_erasures(hub.clock.now() - SETTLED_AFTER_MS).await? {
        // One that fails has had its cause logged, and must not hold up the others.
        complete(hub, player).await.ok();
    }
    Ok(())
}

async fn complete(hub: &Arc<Hub>, player: Uuid) -> Result<()> {
    abandon_games(hub, player).await?;
    let settled_by = hub.clock.now() - SETTLED_AFTER_MS;
    // Others may play on in a game of theirs, and its end may write of them once more.
    let is_last_pass = hub.store.all_games_finished(player, settled_by).await?;
    let mut after = 0;
    while let Some(last) = hub.store.erase_more(player, settled_by, after).await? {
        after = last;
    }
    if is_last_pass {
        hub.store.close_erasure(player).await?;
    }
    Ok(())
}

/// A game that cannot be read must not keep an account alive.
async fn abandon_games(hub: &Arc<Hub>, player: Uuid) -> Result<()> {
    match hub.abandon_games(player).await {
        Err(Failure { code: Code::Internal, .. }) => Ok(()),
        abandoned => abandoned,
    }
}
