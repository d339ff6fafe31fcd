use std::{sync::Arc, time::Duration};

use ninefold_protocol::Code;
use ninefold_rules::{Millis, game::Withdrawal};
use uuid::Uuid;

use super::{Accounts, Identity, name};
use crate::reply::{Failure, Result};

/// By then every node knows of a deletion, or of a game's end. Until it does, it may still write,
/// and only the log that is there stops it from adding an entry.
const KNOWN_EVERYWHERE_AFTER_MS: Millis = 60_000;
/// Between the pages of a sweep, which begins while everyone reconnects to a restarted node.
const SWEEP_PAUSE: Duration = Duration::from_millis(200);

impl Accounts {
    pub async fn delete(&self, caller: Identity, password: Option<&str>) -> Result<()> {
        self.confirm_if_any(caller, password).await?;
        self.erase(caller.player).await
    }

    /// For players whose session has ended. A guest who never played leaves nothing worth keeping.
    pub(super) async fn delete_unused_guests(&self, players: &[Uuid]) -> Result<()> {
        for guest in self.store.unused_guests(players).await? {
            self.erase(guest).await?;
        }
        Ok(())
    }

    /// Finds those whose session ended in another way, or just before a crash.
    pub(super) async fn sweep_unused_guests(self: Arc<Self>) -> Result<()> {
        let mut after = Uuid::nil();
        loop {
            let players = self.store.players_after(after).await?;
            let Some(&last) = players.last() else { return Ok(()) };
            self.delete_unused_guests(&players).await?;
            after = last;
            tokio::time::sleep(SWEEP_PAUSE).await;
        }
    }

    async fn erase(&self, player: Uuid) -> Result<()> {
        // First, since a rated duel pays the rival only while both players exist.
        self.abandon_games(player).await?;
        self.close_sockets(
            self.store.delete_player(player, name::DELETED, self.clock.now()).await?,
        );
        tracing::info!(player_id = %player, "deleted an account");
        Ok(())
    }

    /// The second half of each deletion: the games, and whatever other requests wrote meanwhile.
    pub(super) async fn complete_deletions(&self) -> Result<()> {
        for player in self.store.open_erasures(self.clock.now() - KNOWN_EVERYWHERE_AFTER_MS).await?
        {
            // One that fails has had its cause logged, and must not hold up the others.
            self.complete(player).await.ok();
        }
        Ok(())
    }

    async fn complete(&self, player: Uuid) -> Result<()> {
        self.abandon_games(player).await?;
        let finished_by = self.clock.now() - KNOWN_EVERYWHERE_AFTER_MS;
        // Others may play on in a game of theirs, and its end may write of them once more.
        let is_last_pass = self.store.all_games_finished(player, finished_by).await?;
        let mut after = 0;
        while let Some(last) = self.store.erase_more(player, finished_by, after).await? {
            after = last;
        }
        if is_last_pass {
            self.store.close_erasure(player).await?;
        }
        Ok(())
    }

    /// A game that cannot be read must not keep an account alive.
    async fn abandon_games(&self, player: Uuid) -> Result<()> {
        let abandon = async {
            for id in self.store.invitations(player).await? {
                self.rooms.get(id).await?.turn_down(player).await?;
            }
            self.rooms.withdraw_from_all(player, Withdrawal::Abandon).await
        };
        match abandon.await {
            Err(Failure { code: Code::Internal, .. }) => Ok(()),
            abandoned => abandoned,
        }
    }
}
