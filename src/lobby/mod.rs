//! Making games, getting into them, and looking at them.

mod challenge;
mod create;
mod draft;
mod invite_code;
mod invites;
mod pasted;
mod rematch;
mod terms;

use std::sync::Arc;

pub use draft::Chosen;
use ninefold_engine::Rules;
use ninefold_protocol::{self as wire, Code, Replay, SeatReplay};
pub use terms::Terms;
use uuid::Uuid;

use crate::{
    bank::Bank,
    daily::Daily,
    failure::{Failure, Result},
    live::Hub,
    rules::{self, Millis, twist::rules_to_wire},
    rush::Rush,
    workshop::Workshop,
};

/// What the host has set for every new game.
pub struct Settings {
    pub countdown_ms: Millis,
    pub min_ms_per_cell: Millis,
}

pub struct Lobby {
    hub: Arc<Hub>,
    bank: Arc<Bank>,
    daily: Arc<Daily>,
    settings: Settings,
    /// For pasted puzzles only, so that slow ones hold up nobody's game or hint.
    pasting: Workshop,
    scripting: Workshop,
    midnight: Rush,
}

impl Lobby {
    pub fn new(hub: Arc<Hub>, bank: Arc<Bank>, daily: Arc<Daily>, settings: Settings) -> Self {
        Self {
            hub,
            bank,
            daily,
            settings,
            pasting: Workshop::new(),
            scripting: Workshop::new(),
            midnight: Rush::default(),
        }
    }

    pub async fn game(&self, player: Uuid, id: Uuid) -> Result<wire::Game> {
        self.hub.room(id).await?.view(Some(player)).await
    }

    /// Newest first. A game that cannot be read does not hide the others.
    pub async fn active_games(&self, player: Uuid) -> Result<Vec<wire::Game>> {
        let mut games = Vec::new();
        for id in self.hub.store.live_games(player, None).await? {
            match self.game(player, id).await {
                Ok(game) if game.status != wire::Status::Finished => games.push(game),
                Err(failure) if failure.code != Code::Internal => return Err(failure),
                _ => {}
            }
        }
        Ok(games)
    }

    pub async fn replay(&self, player: Uuid, id: Uuid) -> Result<Replay> {
        let game = self.game(player, id).await?;
        if game.status != wire::Status::Finished {
            return Err(Failure::new(Code::GameNotFinished, "The replay comes after the end."));
        }
        let (key, header) = self.hub.store.header(id).await?.ok_or_else(Failure::game_not_found)?;
        let log = self.hub.store.entries_after(key, &header, 0).await?;
        let moves = rules::replay(header, &log)?;
        // In this one, the head starts are with the seats that their players took.
        let header = self.hub.room(id).await?.state().await?.header().clone();
        let seats =
            game.seats.into_iter().zip(moves).map(|(wire::Seat { seat, player, .. }, moves)| {
                SeatReplay { seat, player, board: header.first_board(seat).to_string(), moves }
            });
        let givens = header.givens.to_string();
        let (twist, rules) = (game.twist, header.twist_rules().map(rules_to_wire));
        Ok(Replay {
            game_id: id,
            givens,
            twist,
            rules,
            solution: game.solution,
            seats: seats.collect(),
        })
    }

    pub async fn rules(&self, id: Uuid) -> Result<Rules> {
        Ok(self.hub.room(id).await?.header().await.rules())
    }

    pub async fn require_registered(&self, player: Uuid) -> Result<()> {
        let message = "A rated duel is between registered players. Register to play one.";
        let registered = self.hub.store.is_registered(player).await?;
        registered.then_some(()).ok_or_else(|| Failure::new(Code::NotRegistered, message))
    }

    /// The game exists by now, so it is the reply even if the briefing cannot be had.
    pub async fn with_briefing(&self, player: Uuid, game: wire::Game) -> wire::Game {
        wire::Game { briefing: self.daily.claim_briefing(player).await.ok().flatten(), ..game }
    }
}
