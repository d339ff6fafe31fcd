//! Making games, and getting into them.

mod invite_code;
mod pasted;
mod terms;

use std::sync::Arc;

use ninefold_engine::Puzzle;
use ninefold_protocol::{self as wire, Code, Invite, NewGame, Replay, SeatReplay};
use terms::Terms;
use uuid::Uuid;

use crate::{
    bank::Bank,
    clock::utc_date,
    failure::{Failure, Result},
    live::{Hub, Room},
    rules::{self, Deed, Entry, Game, Header, Millis, RULES_VERSION},
    store::{self, MAX_LIVE_GAMES, StoreError},
    workshop::Workshop,
};

/// A fresh invite code is in use about once in a thousand tries, with a million invites open.
const CODE_TRIES: usize = 5;

pub struct Lobby {
    hub: Arc<Hub>,
    bank: Arc<Bank>,
    countdown_ms: Millis,
    /// For pasted puzzles only, so that slow ones hold up nobody's game or hint.
    workshop: Workshop,
}

impl Lobby {
    pub fn new(hub: Arc<Hub>, bank: Arc<Bank>, countdown_ms: Millis) -> Self {
        Self { hub, bank, countdown_ms, workshop: Workshop::new() }
    }

    pub async fn create(&self, player: Uuid, request: NewGame) -> Result<wire::Game> {
        let terms = Terms::check(&request)?;
        // The store enforces this too. Looking first saves a puzzle.
        let live_games = self.hub.store.live_games(player).await?;
        if live_games.len() as u64 >= MAX_LIVE_GAMES {
            return Err(StoreError::TooManyGames.into());
        }
        let (puzzle_id, puzzle, tier, grade) = match request.puzzle {
            None => {
                let drawn = self.bank.draw(terms.tier, None).await?;
                (Some(drawn.id), drawn.puzzle, terms.tier, drawn.grade)
            }
            Some(text) => {
                let in_play = self.puzzles_of(&live_games).await?;
                let graded = self.workshop.run(move || pasted::read(&text, &in_play)).await??;
                (None, graded.puzzle, graded.band.tier(), graded.grade())
            }
        };

        let now = self.hub.clock.now();
        let mut header = Header {
            rules_version: RULES_VERSION,
            id: Uuid::new_v4(),
            mode: request.mode,
            created_at: now,
            date: utc_date(now),
            tier,
            rated: false,
            dial: terms.dial(&grade),
            grade,
            seat_count: terms.seat_count,
            countdown_ms: self.countdown_ms,
            invite_code: None,
            givens: puzzle.givens,
            solution: puzzle.solution,
        };
        let first_entry = &Entry { at: now, deed: Deed::Seated { player } };
        for _ in 0..CODE_TRIES {
            header.invite_code = (header.seat_count > 1).then(invite_code::invent);
            let mut game = Game::new(header.clone());
            game.apply(first_entry)?;
            let new = store::NewGame {
                header: &header,
                puzzle_id,
                first_entry,
                summary: &game.summary(),
            };
            if self.hub.store.create_game(new).await? {
                tracing::info!(game_id = %header.id, mode = ?header.mode, %tier, "game created");
                let players = [self.hub.store.player(player).await?];
                return Ok(rules::view::snapshot(&game, &players, Some(0)));
            }
        }
        Err(Failure::unavailable())
    }

    async fn puzzles_of(&self, games: &[Uuid]) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for &id in games {
            let Header { givens, solution, .. } = self.hub.room(id).await?.header().await;
            puzzles.push(Puzzle { givens, solution });
        }
        Ok(puzzles)
    }

    pub async fn game(&self, player: Uuid, id: Uuid) -> Result<wire::Game> {
        self.hub.room(id).await?.view(Some(player)).await
    }

    /// Newest first. A game that cannot be read does not hide the others.
    pub async fn active_games(&self, player: Uuid) -> Result<Vec<wire::Game>> {
        let mut games = Vec::new();
        for id in self.hub.store.live_games(player).await? {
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
        let Some(solution) = game.solution else {
            return Err(Failure::new(Code::GameNotFinished, "The replay comes after the end."));
        };
        let (key, header) = self.hub.store.header(id).await?.ok_or_else(Failure::game_not_found)?;
        let givens = header.givens.to_string();
        let moves = rules::replay(header, &self.hub.store.entries_after(key, 0).await?)?;
        let seats = game.seats.into_iter().zip(moves);
        let seats =
            seats.map(|(seat, moves)| SeatReplay { seat: seat.seat, player: seat.player, moves });
        Ok(Replay { game_id: id, givens, solution, seats: seats.collect() })
    }

    pub async fn invite(&self, typed_code: &str) -> Result<Invite> {
        let (invite_code, room) = self.invited_room(typed_code).await?;
        let expires_at = room.header().await.invite_expires_at();
        if expires_at <= self.hub.clock.now() {
            return Err(Failure::invite_expired());
        }
        let game = room.view(None).await?;
        let free_seats = game.seat_count - game.seats.len() as u8;
        let host = game.seats.into_iter().next().ok_or_else(Failure::game_not_found)?.player;
        let wire::Game { id: game_id, status, tier, dial, .. } = game;
        Ok(Invite { invite_code, game_id, host, status, tier, dial, free_seats, expires_at })
    }

    pub async fn accept(&self, player: Uuid, typed_code: &str) -> Result<wire::Game> {
        self.invited_room(typed_code).await?.1.admit(player).await
    }

    async fn invited_room(&self, typed_code: &str) -> Result<(String, Arc<Room>)> {
        let unknown = || Failure::new(Code::InviteNotFound, "No invite has this code.");
        let code = invite_code::read(typed_code).ok_or_else(unknown)?;
        let id = self.hub.store.invited_game(&code).await?.ok_or_else(unknown)?;
        Ok((code, self.hub.room(id).await?))
    }
}
