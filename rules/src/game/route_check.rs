//! Whether a person could have found a solve's digits in their order.
//!
//! Each right digit gets a depth: 0 for a single, and more for each round of reasoning that the board
//! was still short of it. People take shallow digits, and a copier takes them as they come. The
//! evidence is the logarithm of how much likelier the order is from a copier than from a person.

#[cfg(test)]
mod tests;

use std::time::Duration;

use ninefold_engine::{Band, Board, Cell, Deadline, Digit, RuledPosition, Rules, Tier};

use super::{Action, Command, Edit, Entry, Game, SeatIndex, state::Answer};
use crate::Millis;

/// How often a person picks among the digits up to each depth. The last is any digit at all.
const REACH: [f64; 4] = [0.6, 0.25, 0.1, 0.05];
const FLAGGED_ABOVE: f64 = 7.0;
/// A wrong guess shows that the right ones were luck.
const WRONG_GUESS: f64 = -3.0;
/// The last cells are all singles, so the check can run while they are filled.
const LAST_CELLS: usize = 8;
/// Then the digits so far decide.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Digit(Cell, Option<Digit>),
    Revealed(Cell),
    /// A cell's only note. Some players pencil a digit in, and reason on from it.
    Pencilled(Cell, Digit),
}

/// One seat's moves. It has no `Debug`, to keep the solution out of logs.
pub struct Trail {
    pub rules: Rules,
    pub tier: Tier,
    pub givens: Board,
    pub solution: Board,
    pub marks: Vec<Mark>,
}

impl Game {
    /// The seat's moves so far, once it is so near a solve that the rest cannot change the verdict.
    pub fn trail_to_check(&self, index: SeatIndex) -> Option<Trail> {
        let (header, seat) = (&self.header, self.seat(index));
        let is_due = seat.sheet.board().filled() + LAST_CELLS >= Cell::COUNT
            && header.checks_routes()
            && seat.end.is_none()
            && self.wrong_cells(seat).is_empty();
        if !is_due {
            return None;
        }
        let marks = seat.receipts.iter().filter_map(|receipt| {
            let Answer::Done { changes, .. } = &receipt.answer else { return None };
            let &(cell, marks) = changes.first()?;
            match receipt.command {
                Command::Hint(_) => Some(Mark::Revealed(cell)),
                Command::Write(Edit::Note(_, notes)) => {
                    Some(Mark::Pencilled(cell, notes.first().filter(|_| notes.len() == 1)?))
                }
                _ => Some(Mark::Digit(cell, marks.digit)),
            }
        });
        let (rules, tier, marks) = (header.rules(), header.tier, marks.collect());
        Some(Trail { rules, tier, givens: header.givens, solution: header.solution, marks })
    }

    /// Whether the seat's next move may solve the puzzle, and so must wait for the verdict.
    pub fn has_one_cell_left(&self, seat: SeatIndex) -> bool {
        self.board(seat).filled() + 1 == Cell::COUNT
    }

    /// The entry for a seat that has failed the check, unless it is stored already.
    pub fn flag_route(&self, seat: SeatIndex, now: Millis) -> Option<Entry> {
        let is_news = !self.seat(seat).off_route && self.seat(seat).end.is_none();
        is_news.then(|| self.entry(now, Action::OffRoute { seat }))
    }
}

impl Trail {
    /// It blocks.
    pub fn is_off_route(&self) -> bool {
        self.evidence() > FLAGGED_ABOVE
    }

    /// The most that any stretch from the first move on gives.
    pub fn evidence(&self) -> f64 {
        let deadline = Deadline::after(TIME_LIMIT);
        // A right digit stays known when it is erased.
        let (mut known, mut board) = (self.givens, self.givens);
        let (mut sum, mut most) = (0.0, 0.0_f64);
        for (index, &mark) in self.marks.iter().enumerate() {
            if known.filled() + LAST_CELLS >= Cell::COUNT || deadline.has_passed() {
                break;
            }
            let is_new = |cell, digit| known.get(cell).is_none() && self.is_right(cell, digit);
            match mark {
                Mark::Revealed(cell) => {
                    known.set(cell, self.solution.get(cell));
                    board.set(cell, self.solution.get(cell));
                }
                Mark::Pencilled(cell, digit) => {
                    // Any other lone note may be the first of several.
                    if is_new(cell, digit) && self.follows_by_singles(&known, cell, digit) {
                        known.set(cell, Some(digit));
                    }
                }
                Mark::Digit(cell, None) => board.set(cell, None),
                Mark::Digit(cell, Some(digit)) => {
                    let is_astray =
                        Cell::all().any(|it| board.get(it).is_some_and(|d| !self.is_right(it, d)));
                    let is_slip = matches!(self.marks.get(index + 1), Some(Mark::Digit(next, _)) if *next == cell);
                    if is_new(cell, digit) {
                        // Following a wrong guess through gives right digits too.
                        if !(is_astray && self.follows_by_singles(&board, cell, digit)) {
                            sum += self.weigh(&known, cell, deadline);
                        }
                        known.set(cell, Some(digit));
                    } else if !self.is_right(cell, digit) && !is_astray && !is_slip {
                        sum += WRONG_GUESS;
                    }
                    board.set(cell, Some(digit));
                }
            }
            most = most.max(sum);
        }
        most
    }

    fn is_right(&self, cell: Cell, digit: Digit) -> bool {
        self.solution.get(cell) == Some(digit)
    }

    /// With one round of singles in the head.
    fn follows_by_singles(&self, board: &Board, cell: Cell, digit: Digit) -> bool {
        let mut position = self.rules.position(board);
        (0..2).any(|_| {
            let singles = position.singles();
            place_all(&mut position, &singles);
            singles.contains(&(cell, digit))
        })
    }

    /// The evidence that filling this cell next gives.
    fn weigh(&self, known: &Board, cell: Cell, deadline: Deadline) -> f64 {
        let empty = Cell::COUNT - known.filled();
        let mut position = self.rules.position(known);
        let mut singles = position.singles();
        let (mut within_reach, mut reached) = (0, false);
        // A person's chance of this cell, where a copier's is 1.
        let mut chance = 0.0;
        for (depth, share) in REACH.into_iter().enumerate() {
            // Once the cell is reached, the deeper rounds would add little, and cost the most.
            if reached || depth == REACH.len() - 1 {
                chance += share;
                continue;
            }
            if depth > 0 {
                position.eliminate_all(self.hardest_band(depth), deadline);
                place_all(&mut position, &singles);
                singles = position.singles();
            }
            within_reach += singles.len();
            reached = singles.iter().any(|&(it, _)| it == cell);
            if reached {
                chance += share * empty as f64 / within_reach as f64;
            } else if within_reach == 0 {
                // A player who is stuck may guess, or know a technique that is not tried here.
                chance += share;
            }
        }
        -chance.ln()
    }

    fn hardest_band(&self, depth: usize) -> Band {
        match self.tier {
            _ if depth > 1 => Band::Easy,
            Tier::Novice | Tier::Skilled => Band::Easy,
            Tier::Advanced => Band::Medium,
            Tier::Expert => Band::Hard,
            // Harder chains reach nearly every cell, and people try them only when they are stuck.
            Tier::Fiendish | Tier::Ultimate => Band::VeryHard,
        }
    }
}

/// After a wrong digit, two singles can contradict each other.
fn place_all(position: &mut RuledPosition, singles: &[(Cell, Digit)]) {
    for &(cell, digit) in singles {
        if position.digits(cell).contains(digit) {
            position.place(cell, digit);
        }
    }
}
