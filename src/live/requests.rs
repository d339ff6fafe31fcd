//! What is done to a game without joining it. Each loop decides again whenever another node wins
//! the position.

use std::sync::Arc;

use ninefold_protocol::{self as wire, Code};
use ninefold_rules::{
    Millis,
    game::{Entry, Game, Header, NoSeat, Withdrawal, view},
};
use uuid::Uuid;

use super::{Room, Rooms};
use crate::reply::{Failure, Result};

impl Room {
    /// The game as it is now, for a player or, without one, for the public.
    pub async fn view(self: &Arc<Self>, player: Option<Uuid>) -> Result<wire::Game> {
        let (locked, now) = self.lock_fresh().await?;
        if !locked.game.is_visible_to(player, now) {
            return Err(Failure::game_not_found());
        }
        let seat = player.and_then(|player| locked.game.seat_of(player));
        Ok(view::snapshot(&locked.game, &locked.roster, seat, now))
    }

    pub async fn header(self: &Arc<Self>) -> Header {
        self.lock().await.game.header().clone()
    }

    /// A copy of the game as it is now, secrets and all.
    pub async fn state(self: &Arc<Self>) -> Result<Game> {
        let mut locked = self.lock().await;
        locked.refresh().await?;
        Ok(locked.game.clone())
    }

    /// Gives the player a seat, unless they have one.
    pub async fn admit(self: &Arc<Self>, player: Uuid) -> Result<wire::Game> {
        let mut locked = self.lock().await;
        let mut now = locked.refresh().await?;
        while let Some(entry) = locked.game.admit(player, now).map_err(no_seat)? {
            locked.commit(&entry, None).await?;
            now = locked.apply_deadlines().await?;
        }
        Ok(view::snapshot(&locked.game, &locked.roster, locked.game.seat_of(player), now))
    }

    pub async fn decline(self: &Arc<Self>, player: Uuid) -> Result<()> {
        self.enter(|game, now| game.decline(player, now)).await
    }

    /// Ends the player's seat, if they have one that has not ended.
    pub async fn withdraw(self: &Arc<Self>, player: Uuid, how: Withdrawal) -> Result<()> {
        self.enter(|game, now| game.withdraw(game.seat_of(player)?, how, now)).await
    }

    async fn enter(
        self: &Arc<Self>,
        decide: impl Fn(&Game, Millis) -> Option<Entry>,
    ) -> Result<()> {
        let mut locked = self.lock().await;
        let mut now = locked.refresh().await?;
        while let Some(entry) = decide(&locked.game, now) {
            locked.commit(&entry, None).await?;
            now = locked.apply_deadlines().await?;
        }
        Ok(())
    }
}

impl Rooms {
    /// Gives up every live game of a player. A started game against others counts as resigned.
    pub async fn abandon_games(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for id in self.store.live_games(player, None).await? {
            self.get(id).await?.withdraw(player, Withdrawal::Abandon).await?;
        }
        Ok(())
    }
}

fn no_seat(reason: NoSeat) -> Failure {
    match reason {
        NoSeat::Full => Failure::new(Code::GameFull, "Every seat in this game is taken."),
        NoSeat::Expired => Failure::invite_expired(),
        NoSeat::NotInvited => Failure::not_invited(),
        NoSeat::Started => {
            Failure::new(Code::GameStarted, "This game has started. You can watch it.")
        }
        NoSeat::Left => {
            Failure::new(Code::GameOver, "You have left this game. Ask for a new invite.")
        }
        NoSeat::Over => Failure::new(Code::GameOver, "This game is over, or was called off."),
    }
}
