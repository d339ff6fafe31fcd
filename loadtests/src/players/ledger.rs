//! The players' own record of what they sent and received.

use std::{ops::Range, time::Instant};

use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct Ledger {
    pub games: Vec<GameLedger>,
    pub daily_starts: Vec<DailyStart>,
    pub ticket_uses: Vec<TicketUse>,
    pub streaks: Vec<Streak>,
    pub losses: Vec<Loss>,
    /// Whatever a server did that the protocol does not allow, and each time a player gave up.
    pub violations: Vec<String>,
}

/// The game that one request for a daily gave.
#[derive(Clone)]
pub struct DailyStart {
    pub player: String,
    pub date: String,
    pub game_id: String,
}

/// What a player of dailies was told at the end of the run.
#[derive(Clone)]
pub struct Streak {
    pub player: String,
    pub today: String,
    pub days: u64,
}

/// Something that a player was told of, and that the server later did not have.
#[derive(Clone)]
pub struct Loss {
    pub what: String,
    /// It was stored at some moment of this.
    pub stored: Range<Instant>,
}

/// A match, and the ticket that a player held when they got it.
#[derive(Clone)]
pub struct TicketUse {
    pub player: String,
    pub queued_at: i64,
    pub game_id: String,
}

#[derive(Clone)]
pub struct GameLedger {
    pub id: String,
    /// In the order of the seats. A bot has none.
    pub seats: Vec<SeatLedger>,
}

#[derive(Clone)]
pub struct SeatLedger {
    /// From before the player asked for the game until they knew of it.
    pub got: Range<Instant>,
    /// When they first saw it in play.
    pub playing_at: Option<Instant>,
    /// The last event in the view was stored within this, which ends when the player learnt of it.
    pub changed: Range<Instant>,
    /// The command numbered `n` is at `n - 1`.
    pub exchanges: Vec<Exchange>,
    pub joins: Vec<Join>,
    /// The last snapshot, with all that came after it folded in.
    pub folded_view: Value,
    /// Fetched over HTTP after the end, and again at the end of the run.
    pub final_snapshot: Value,
    /// Fetched too, for a game against a bot.
    pub replay: Value,
    /// How often a `join` on a socket that it had given up took the seat from its newer one.
    pub times_replaced: usize,
}

#[derive(Clone)]
pub struct Exchange {
    pub command: Value,
    pub first_sent_at: Instant,
    /// Every `ack`, and every refusal that uses up `n`.
    pub replies: Vec<Value>,
    /// When the first of those came, or `game_over`.
    pub settled_at: Option<Instant>,
    /// It was answered with `game_over`, and so must not be stored.
    pub too_late: bool,
}

/// The time on one socket, from its snapshot on.
#[derive(Clone)]
pub struct Join {
    pub node: usize,
    pub joined_at: Instant,
    pub left_at: Instant,
}

impl Ledger {
    pub fn merge(&mut self, other: Self) {
        other.games.into_iter().for_each(|game| self.add_game(game));
        self.daily_starts.extend(other.daily_starts);
        self.ticket_uses.extend(other.ticket_uses);
        self.streaks.extend(other.streaks);
        self.violations.extend(other.violations);
    }

    /// Joins it with the other seats of the same game.
    pub(super) fn add_game(&mut self, game: GameLedger) {
        let Some(known) = self.games.iter_mut().rfind(|it| it.id == game.id) else {
            return self.games.push(game);
        };
        known.seats.extend(game.seats);
        known.seats.sort_by_key(|seat| seat.folded_view["you"]["seat"].as_u64());
    }

    pub fn games_of(&self, mode: &str) -> impl Iterator<Item = &GameLedger> {
        self.games.iter().filter(move |game| game.view()["mode"] == mode)
    }

    pub fn seats(&self) -> impl Iterator<Item = &SeatLedger> {
        self.games.iter().flat_map(|game| &game.seats)
    }

    pub fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.seats().flat_map(|seat| &seat.exchanges)
    }
}

impl GameLedger {
    /// As its first player has it.
    pub fn view(&self) -> &Value {
        &self.seats[0].folded_view
    }
}

impl SeatLedger {
    pub(super) fn new(game_id: &str, asked_at: Instant) -> Self {
        let got = asked_at..Instant::now();
        Self {
            playing_at: None,
            changed: got.clone(),
            got,
            exchanges: Vec::new(),
            joins: Vec::new(),
            folded_view: json!({"id": game_id}),
            final_snapshot: Value::Null,
            replay: Value::Null,
            times_replaced: 0,
        }
    }

    pub fn acknowledged(&self) -> impl DoubleEndedIterator<Item = &Exchange> {
        self.exchanges.iter().filter(|it| it.replies.first().is_some_and(|it| it["type"] == "ack"))
    }

    pub fn node_at(&self, instant: Instant) -> Option<usize> {
        let join = self.joins.iter().find(|it| (it.joined_at..it.left_at).contains(&instant));
        join.map(|join| join.node)
    }

    pub(super) fn unanswered(&self) -> impl Iterator<Item = &Value> {
        self.exchanges.iter().filter(|it| it.settled_at.is_none()).map(|it| &it.command)
    }
}
