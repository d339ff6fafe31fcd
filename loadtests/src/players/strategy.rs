//! What a player does next, and when.

use std::time::{Duration, Instant};

use ninefold_harness::Puzzle;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

/// How a player means the game to end. When both have the same plan, their endings race.
#[derive(Clone, Copy, PartialEq)]
pub enum EndPlan {
    Solve,
    /// Holds the last digit back until the rival has one left too.
    SolveTogether,
    Resign {
        after_ms: u64,
    },
    /// Moves just as the time runs out.
    TimeLimit {
        after_ms: u64,
    },
    /// Resigns before the start.
    Abort,
    /// In the second seat of a match, resigns once the rival is ready. In the first, solves.
    Decline,
}

pub struct Strategy {
    rng: StdRng,
    plan: EndPlan,
    puzzle: Option<Choices>,
    /// The server's time, and when it was told.
    clock: (u64, Instant),
}

/// A move is a cell and a digit.
struct Choices {
    right: Vec<(u8, u8)>,
    wrong: Vec<(u8, u8)>,
    duplicate: Vec<(u8, u8)>,
    given: u8,
}

impl Strategy {
    pub fn new(rng: StdRng, plan: EndPlan) -> Self {
        Self { rng, plan, puzzle: None, clock: (0, Instant::now()) }
    }

    pub fn set_clock(&mut self, server_at: u64) {
        self.clock = (server_at, Instant::now());
    }

    pub fn pause(&mut self, view: &Value, pace: Duration) -> Duration {
        let usual = pace.mul_f64(self.rng.random_range(0.6..1.4));
        let to_end = self.planned_end_at(view).and_then(|at| at.checked_sub(self.now_ms()));
        to_end.filter(|&ms| ms > 0).map_or(usual, |ms| usual.min(Duration::from_millis(ms)))
    }

    /// Whether the view calls for a move without a pause.
    pub fn is_urgent(&self, view: &Value) -> bool {
        self.plan == EndPlan::SolveTogether && self.all_have_one_left(view)
    }

    /// The commands of one turn, to be sent without waiting. `unanswered` have no reply yet.
    pub fn turn(&mut self, view: &Value, unanswered: &[&Value], stopping: bool) -> Vec<Value> {
        let once = |kind: &str| {
            let sent = unanswered.iter().any(|command| command["type"] == kind);
            if sent { Vec::new() } else { vec![json!({"type": kind})] }
        };
        let resigns = match self.plan {
            EndPlan::Resign { .. } => {
                self.planned_end_at(view).is_some_and(|at| at <= self.now_ms())
            }
            plan => plan == EndPlan::Abort,
        };
        let seat = view["you"]["seat"].as_u64().unwrap_or_default() as usize;
        let is_ready = |seat: usize| view["seats"][seat]["ready"] == true;
        match view["status"].as_str() {
            _ if view["seats"][seat]["outcome"].is_string() => Vec::new(),
            Some("waiting") if self.plan == EndPlan::Decline && seat == 1 => {
                if is_ready(0) {
                    once("resign")
                } else {
                    Vec::new()
                }
            }
            Some("waiting") if view["mode"] == "match" && !is_ready(seat) => once("ready"),
            // The rival may not have heard of it yet, and a cooldown would keep this player out.
            Some("waiting" | "countdown") if view["mode"] == "match" => Vec::new(),
            _ if stopping || resigns => once("resign"),
            Some("waiting") if !is_ready(seat) => once("ready"),
            Some("playing") => self.moves(view, unanswered),
            _ => Vec::new(),
        }
    }

    fn moves(&mut self, view: &Value, unanswered: &[&Value]) -> Vec<Value> {
        let urgent = self.is_urgent(view);
        let holds_back = usize::from(self.plan == EndPlan::SolveTogether && !urgent);
        let Self { rng, puzzle, .. } = self;
        let choices = puzzle.get_or_insert_with(|| Choices::new(&view["givens"]));
        let board = view["you"]["board"].as_str().expect("a game in play has a board").as_bytes();
        let is_open = |&(cell, digit): &(u8, u8)| {
            board[usize::from(cell)] != b'0' + digit
                && !unanswered.iter().any(|it| it["cell"] == cell && it["digit"] == digit)
        };
        let mut open: Vec<_> = choices.right.iter().copied().filter(is_open).collect();
        // Mistakes are corrected first, since they block right digits elsewhere.
        open.sort_by_key(|&(cell, _)| board[usize::from(cell)] != b'.');

        let count = if rng.random_ratio(1, 12) { rng.random_range(2..=5) } else { 1 };
        let mut next = |_| {
            let (cell, _) = *open.choose(rng).unwrap_or(&choices.right[0]);
            let in_cell = |moves: &[(u8, u8)]| moves.iter().copied().find(|it| it.0 == cell);
            let chosen = match if urgent { 0 } else { rng.random_range(0..100) } {
                0..68 if open.len() > holds_back => open.pop().map(place),
                68..74 => in_cell(&choices.wrong).map(place),
                74..79 => in_cell(&choices.duplicate).map(place),
                79..83 => Some(json!({"type": "undo"})),
                83..85 => Some(json!({"type": "redo"})),
                85..87 => Some(json!({"type": "erase", "cell": cell})),
                87 => Some(place((choices.given, 1))),
                _ => None,
            };
            chosen.unwrap_or_else(|| {
                let digits: Vec<u8> = (1..=9).filter(|_| rng.random_ratio(1, 3)).collect();
                json!({"type": "note", "cell": cell, "digits": digits})
            })
        };
        (0..count).map(&mut next).collect()
    }

    fn all_have_one_left(&self, view: &Value) -> bool {
        let (Some(choices), Some(seats)) = (&self.puzzle, view["seats"].as_array()) else {
            return false;
        };
        seats.iter().all(|seat| seat["filled"] == choices.right.len() - 1)
    }

    fn now_ms(&self) -> u64 {
        self.clock.0 + self.clock.1.elapsed().as_millis() as u64
    }

    fn planned_end_at(&self, view: &Value) -> Option<u64> {
        /// About the time that a move takes to be decided.
        const LEAD_MS: u64 = 4;
        let started_at = view["started_at"].as_u64()? + view["paused_ms"].as_u64().unwrap_or(0);
        match self.plan {
            EndPlan::Resign { after_ms } => Some(started_at + after_ms),
            EndPlan::TimeLimit { after_ms } => Some(started_at + after_ms - LEAD_MS),
            _ => None,
        }
    }
}

impl Choices {
    fn new(givens: &Value) -> Self {
        let puzzle = Puzzle::new(givens.as_str().expect("a game in play has givens"));
        Self {
            right: puzzle.right_moves(),
            wrong: puzzle.wrong_moves(),
            duplicate: puzzle.duplicate_moves(),
            given: puzzle.a_given(),
        }
    }
}

fn place((cell, digit): (u8, u8)) -> Value {
    json!({"type": "place", "cell": cell, "digit": digit})
}
