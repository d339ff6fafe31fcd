//! Making games, getting into them, and looking at them.

mod challenge;
mod create;
mod draft;
mod ghost;
pub mod invite_code;
mod invites;
mod matches;
mod party;
mod pasted;
mod rematch;
mod terms;

use std::{sync::Arc, time::Duration};

use ninefold_engine::Rules;
use ninefold_protocol::{self as wire, Code, Replay, SeatReplay};
use ninefold_rules::{
    Millis,
    bank::BankKey,
    daily::day::DAY_MS,
    game::{replay, replay_marks, twist::rules_to_wire},
};
use ninefold_store::Store;
use uuid::Uuid;

use crate::{
    accounts::Identity,
    bank::Bank,
    daily::Daily,
    live::Rooms,
    notices::Notices,
    reply::{Failure, Result},
    runtime::{Admission, Clock, Priority, every},
};

pub use draft::Chosen;
pub use terms::Terms;

const FREE_CODES_EVERY: Duration = Duration::from_secs(10 * 60);
/// For a week after it was made, an old invite is "expired" and not "unknown".
const KEEP_CODES_MS: Millis = 7 * DAY_MS;

/// What the host has set for every new game.
pub struct Settings {
    pub countdown_ms: Millis,
    pub ready_check_ms: Millis,
    pub min_ms_per_cell: Millis,
}

pub struct Lobby {
    store: Arc<Store>,
    clock: Clock,
    notices: Arc<Notices>,
    rooms: Arc<Rooms>,
    bank: Arc<Bank>,
    daily: Arc<Daily>,
    pub settings: Settings,
    daily_starts: Admission,
    /// Puzzles that were drawn for a match, and not used yet.
    spare: parking_lot::Mutex<Vec<(BankKey, Chosen)>>,
}

impl Lobby {
    pub fn start(
        store: Arc<Store>,
        clock: Clock,
        notices: Arc<Notices>,
        rooms: Arc<Rooms>,
        bank: Arc<Bank>,
        daily: Arc<Daily>,
        settings: Settings,
    ) -> Arc<Self> {
        let lobby = Arc::new(Self {
            store,
            clock,
            notices,
            rooms,
            bank,
            daily,
            settings,
            daily_starts: Admission::default(),
            spare: Default::default(),
        });
        every(FREE_CODES_EVERY, &lobby, Self::free_invite_codes);
        lobby
    }

    async fn free_invite_codes(self: Arc<Self>) -> Result<()> {
        let now = self.store.outages().without_outages(self.clock.now(), KEEP_CODES_MS);
        while self.store.free_invite_codes(now - KEEP_CODES_MS).await? > 0 {}
        Ok(())
    }

    fn believed_now(&self) -> Millis {
        self.store.outages().believed(self.clock.now())
    }

    pub async fn game(&self, player: Uuid, id: Uuid) -> Result<wire::Game> {
        self.rooms.get(id).await?.view(Some(player)).await
    }

    /// Newest first. A game that cannot be read does not hide the others.
    pub async fn active_games(&self, player: Uuid) -> Result<Vec<wire::Game>> {
        self.unfinished(player, self.store.live_games(player, None).await?).await
    }

    /// Those that others play on after the player's seat has ended.
    pub async fn ongoing_games(&self, player: Uuid) -> Result<Vec<wire::Game>> {
        self.unfinished(player, self.store.ongoing_games(player).await?).await
    }

    async fn unfinished(&self, player: Uuid, ids: Vec<Uuid>) -> Result<Vec<wire::Game>> {
        let mut games = Vec::new();
        for id in ids {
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
        let (key, header) = self.store.header(id).await?.ok_or_else(Failure::game_not_found)?;
        let log = self.store.entries(key, &header).await?;
        let own_seat = game.you.as_ref().map(|you| you.seat);
        // Filling notes under a variant's rules makes a long log slow to fold.
        let fold = move || {
            (own_seat.map(|seat| replay_marks(header.clone(), &log, seat)), replay(header, &log))
        };
        let (marks, moves) = self.rooms.cpu_pool.run(Priority::Normal, player, fold).await?;
        let (mut marks, moves) = (marks.transpose()?, moves?);
        // In this one, the head starts are with the seats that their players took.
        let state = self.rooms.get(id).await?.state().await?;
        let mut header = state.header().clone();
        if state.keeps_puzzle_secret() {
            (header.givens, header.variant) = (ninefold_engine::Board::EMPTY, None);
        }
        let seats =
            game.seats.into_iter().zip(moves).map(|(wire::Seat { seat, player, .. }, moves)| {
                let marks = marks.take_if(|_| own_seat == Some(seat)).unwrap_or_default();
                SeatReplay {
                    seat,
                    player,
                    board: header.first_board(seat).to_string(),
                    moves,
                    marks,
                }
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
        Ok(self.rooms.get(id).await?.header().await.rules())
    }

    /// The game exists by now, so it is the reply even if the briefing cannot be had.
    async fn with_briefing(&self, caller: Identity, mut game: wire::Game) -> wire::Game {
        if game.briefing.is_none() {
            game.briefing = self.daily.claim_briefing(caller).await.ok().flatten();
        }
        game
    }
}

fn require_registered(caller: Identity) -> Result<()> {
    let message = "A rated duel is between registered players. Register to play one.";
    caller.is_registered.then_some(()).ok_or_else(|| Failure::new(Code::NotRegistered, message))
}
