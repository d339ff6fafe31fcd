use std::cmp::Ordering;

use ninefold_protocol::Outcome;

use crate::Millis;

const WIN_POINTS: u32 = 2;
const WINS_TO_DOUBLE: u32 = 2;
/// A win by a resignation this early is never doubled, so that friends cannot feed one another.
const EARLY_RESIGNATION_MS: Millis = 30_000;

/// One seat's end, in a game that finished before its arena did.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub outcome: Outcome,
    pub place: i32,
    pub elapsed_ms: Millis,
    /// Or voided.
    pub flagged: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub wins_in_a_row: u32,
}

impl Score {
    pub fn is_on_streak(&self) -> bool {
        self.wins_in_a_row >= WINS_TO_DOUBLE
    }

    pub fn after(mut self, own: Played, rival: Played) -> Self {
        let was_alone = rival.outcome == Outcome::Aborted && own.outcome != Outcome::Solved;
        if own.outcome == Outcome::Aborted || was_alone || own.flagged {
            return self;
        }
        let is_gift =
            rival.outcome == Outcome::Resigned && rival.elapsed_ms <= EARLY_RESIGNATION_MS;
        let factor = if self.is_on_streak() && !is_gift { 2 } else { 1 };
        let (count, points) = match own.place.cmp(&rival.place) {
            Ordering::Less => (&mut self.wins, WIN_POINTS),
            Ordering::Equal => (&mut self.draws, 1),
            // Nobody loses a streak to a solve that does not count.
            Ordering::Greater if rival.flagged => return self,
            Ordering::Greater => (&mut self.losses, 0),
        };
        *count += 1;
        self.points += factor * points;
        self.wins_in_a_row = if points == WIN_POINTS { self.wins_in_a_row + 1 } else { 0 };
        self
    }
}
