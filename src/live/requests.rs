//! What is done to a game without joining it. Each loop decides again whenever another node wins
//! the position.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_protocol::{self as wire, Code};
use ninefold_rules::{
    Millis,
    game::{Entry, Game, Header, NoSeat, Withdrawal},
    ratings::glicko::RATED_GAMES_PER_PAIR_AND_DAY,
};
use ninefold_store::NewGame;
use uuid::Uuid;

use super::{Room, Rooms, room::LockedRoom};
use crate::reply::{Failure, Result};

const LIMIT_CHECK_HOLDS: Duration = Duration::from_secs(1);

impl Room {
    /// The game as it is now, for a player or, without one, for the public.
    pub async fn view(self: &Arc<Self>, player: Option<Uuid>) -> Result<wire::Game> {
        let (locked, _) = self.lock_fresh().await?;
        if !locked.game.is_visible_to(player, locked.believed_now()) {
            return Err(Failure::game_not_found());
        }
        let seat = player.and_then(|player| locked.game.seat_of(player));
        Ok(locked.view(seat))
    }

    /// As `view`, with the givens of a game that has begun without the player. It then counts for them.
    pub async fn show(self: &Arc<Self>, player: Uuid) -> Result<wire::Game> {
        let view = self.view(Some(player)).await?;
        if view.status != wire::Status::Playing || view.givens.is_some() {
            return Ok(view);
        }
        self.enter(|game, now| game.show(game.seat_of(player), now)).await?;
        self.view(Some(player)).await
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
        locked.note_daily_limit(now).await?;
        Ok(locked.view(locked.game.seat_of(player)))
    }

    /// Says no for a player for whom a seat is kept, and tells the host.
    pub async fn decline(self: &Arc<Self>, player: Uuid) -> Result<()> {
        let is_news = self.enter(|game, now| game.decline(player, now)).await?;
        let game = self.state().await?;
        let (header, store) = (game.header(), &self.rooms.store);
        let Some(host) = game.players().next().filter(|_| header.invited.contains(&player)) else {
            return Ok(());
        };
        store.decline_invitation(player, header, is_news.then_some(host)).await?;
        self.rooms.notices.changed(&[player, host]);
        Ok(())
    }

    /// Takes a player out of a game that is kept for them and still waits, and tells nobody why.
    pub async fn turn_down(self: &Arc<Self>, player: Uuid) -> Result<()> {
        let is_duel = |game: &Game| game.header().seat_count == 2;
        let leave = |game: &Game, now| {
            let seat = game.seat_of(player).filter(|_| is_duel(game) && game.is_waiting())?;
            game.withdraw(seat, Withdrawal::Forfeit, now)
        };
        self.enter(|game, now| game.decline(player, now).or_else(|| leave(game, now)))
            .await
            .map(drop)
    }

    /// Removing a player who has gone already is no error.
    pub async fn remove(self: &Arc<Self>, host: Uuid, guest: Uuid) -> Result<wire::Game> {
        let game = self.view(Some(host)).await?;
        if game.you.is_none_or(|you| you.seat != 0) || game.invite_code.is_none() {
            return Err(Failure::new(
                Code::NotHost,
                "Only the host of an invite can remove a player.",
            ));
        }
        if host == guest {
            return Err(Failure::new(Code::InvalidValue, "`player_id`: that player is you"));
        }
        let removed = self.enter(|game, now| game.remove(guest, now)).await?;
        let game = self.view(Some(host)).await?;
        if !removed && game.seats.iter().any(|it| it.player.id == guest && it.outcome.is_none()) {
            return Err(Failure::new(Code::GameStarted, "It is too late: the game is under way."));
        }
        Ok(game)
    }

    /// Resigns a game of one seat and stores the next, both or neither. False if they were not stored.
    pub async fn resign_for(self: &Arc<Self>, next: &NewGame) -> Result<bool> {
        let mut locked = self.lock().await;
        let now = locked.refresh().await?;
        let Some(entry) = locked.game.withdraw(0, Withdrawal::Forfeit, now) else {
            return Ok(false);
        };
        locked.commit_with(&entry, None, Some(next)).await
    }

    async fn enter(
        self: &Arc<Self>,
        decide: impl Fn(&Game, Millis) -> Option<Entry>,
    ) -> Result<bool> {
        let mut locked = self.lock().await;
        locked.refresh().await?;
        locked.enter(decide).await
    }
}

impl LockedRoom<'_> {
    /// Lets a lobby say that its duel will not be rated. Takes and gives the instant to decide at.
    pub(super) async fn note_daily_limit(&mut self, now: Millis) -> Result<Millis> {
        let Some(pair) = self.game.pair_to_rate() else { return Ok(now) };
        // Joining and getting ready come within moments of each other.
        if self.within_limit.is_some_and(|it| it.0 == pair && it.1.elapsed() < LIMIT_CHECK_HOLDS) {
            return Ok(now);
        }
        if self.room.rooms.store.rated_games_of_pair(pair, now).await?
            >= RATED_GAMES_PER_PAIR_AND_DAY
        {
            self.enter(|game, now| game.reach_daily_limit(now)).await?;
        } else {
            self.within_limit = Some((pair, Instant::now()));
        }
        self.apply_deadlines().await
    }
}

impl Rooms {
    /// Does that to each game in which the player's seat has not ended.
    pub async fn withdraw_from_all(self: &Arc<Self>, player: Uuid, how: Withdrawal) -> Result<()> {
        for id in self.store.live_games(player, None).await? {
            let Some(room) = self.get_unless_damaged(id).await? else { continue };
            room.enter(|game, now| game.withdraw(game.seat_of(player)?, how, now)).await?;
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
        NoSeat::Removed => {
            Failure::new(Code::NotInvited, "The host has removed you from this game.")
        }
        NoSeat::Over => Failure::new(Code::GameOver, "This game is over, or was called off."),
    }
}
