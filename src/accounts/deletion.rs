use std::sync::Arc;

use ninefold_protocol::Code;
use uuid::Uuid;

use super::{Accounts, Identity, name};
use crate::{
    failure::{Failure, Result},
    live::Hub,
    rules::Millis,
};

/// By then no request that began before the deletion is still running, on any node.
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
        // The account is gone whatever happens here, and `complete_all` will do what is left.
        erase_the_rest(hub, player).await.ok();
        Ok(())
    }
}

/// Goes over each deletion again, for what a crash left and what other requests wrote meanwhile.
pub(super) async fn complete_all(hub: &Arc<Hub>) -> Result<()> {
    for player in hub.store.open_erasures(hub.clock.now() - SETTLED_AFTER_MS).await? {
        // One that fails has had its cause logged, and must not hold up the others.
        complete(hub, player).await.ok();
    }
    Ok(())
}

async fn complete(hub: &Arc<Hub>, player: Uuid) -> Result<()> {
    abandon_games(hub, player).await?;
    // Others may play on in a game of theirs, and its end may write of them once more.
    let is_last_pass = !hub.store.has_unfinished_games(player).await?;
    erase_the_rest(hub, player).await?;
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

async fn erase_the_rest(hub: &Hub, player: Uuid) -> Result<()> {
    let mut after = 0;
    while let Some(last) = hub.store.erase_more(player, after).await? {
        after = last;
    }
    Ok(())
}
