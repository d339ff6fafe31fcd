//! Whether a person could have found a solve's digits in their order.
//!
//! People take singles, and now and then a digit that is a step or two further. A copier takes them
//! as they come. Each right digit adds, as evidence, the logarithm of how much likelier a copier is
//! to fill its cell next than a person is. So a single among many empty cells speaks for the player.

#[cfg(test)]
mod tests;

use std::time::Duration;

use ninefold_engine::{Band, Board, Cell, Deadline, Digit, RuledPosition, Rules, Tier};

use super::{Action, Command, Edit, Entry, Game, SeatIndex, state::Answer};
use crate::Millis;

/// How often a person takes a single, or a digit that is one, two or three rounds of singles away.
const BY_ROUND: [f64; 4] = [0.5, 0.1, 0.03, 0.01];
/// How often they take one that a harder technique yields, guess between two, or hit on any other.
const BY_TECHNIQUE: f64 = 0.1;
const BY_GUESS: f64 = 0.1;
const BY_CHANCE: f64 = 0.005;
/// Added for a leap, which is a digit that was no single, to the first empty cell by rows or boxes.
const IN_ORDER: f64 = 2.5;
/// A wrong guess shows that the right ones were luck. A cell counts once, and only a few do, or a
/// copier could buy a pass with them.
const WRONG_GUESS: f64 = -3.0;
const MOST_WRONG_GUESSES: usize = 3;
/// The evidence of a digit that a person could well have found.
const WITHIN_REACH: f64 = 1.0;
const FLAGGED_ABOVE: f64 = 5.0;
const FEWEST_LEAPS: u32 = 3;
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
                Command::Write(Edit::FillNotes) => None,
                Command::Write(Edit::Mark { marks, .. }) if marks.notes.is_empty() => None,
                Command::Write(Edit::Note(..) | Edit::Mark { .. }) => {
                    let notes = marks.pencil.notes;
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
    /// It blocks. Any stretch from the first move on can decide, since a copier may solve the rest.
    pub fn is_off_route(&self) -> bool {
        let deadline = Deadline::after(TIME_LIMIT);
        // A right digit stays known when it is erased.
        let (mut known, mut board) = (self.givens, self.givens);
        let (mut sum, mut leaps, mut guessed) = (0.0, 0, Vec::new());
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
                    if is_new(cell, digit) && self.weigh(&known, cell, deadline).0 < WITHIN_REACH {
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
                            let (evidence, is_leap) = self.weigh(&known, cell, deadline);
                            (sum, leaps) = (sum + evidence, leaps + u32::from(is_leap));
                        }
                        known.set(cell, Some(digit));
                    } else if !self.is_right(cell, digit)
                        && !is_astray
                        && !is_slip
                        && !guessed.contains(&cell)
                        && guessed.len() < MOST_WRONG_GUESSES
                    {
                        guessed.push(cell);
                        sum += WRONG_GUESS;
                    }
                    board.set(cell, Some(digit));
                }
            }
            if sum > FLAGGED_ABOVE && leaps >= FEWEST_LEAPS {
                return true;
            }
        }
        false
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

    /// The evidence that filling this cell next gives, and whether that is a leap.
    fn weigh(&self, known: &Board, cell: Cell, deadline: Deadline) -> (f64, bool) {
        let empty = || Cell::all().filter(|&it| known.get(it).is_none());
        // A person's chance of this cell if they pick among so many, where a copier's is 1.
        let among = |count: usize| empty().count() as f64 / count as f64;
        let has_cell = |found: &[(Cell, Digit)]| found.iter().any(|it| it.0 == cell);
        let mut position = self.rules.position(known);
        let singles = position.singles();
        if singles.is_empty() {
            // A player who is stuck may guess, or use any technique at all.
            return (0.0, false);
        } else if has_cell(&singles) {
            return (-(BY_ROUND[0] * among(singles.len()) + 1.0 - BY_ROUND[0]).ln(), false);
        }

        let mut chance = BY_CHANCE + if position.digits(cell).len() == 2 { BY_GUESS } else { 0.0 };
        let mut reasoned = position.clone();
        reasoned.eliminate_all(self.hardest_band(), deadline);
        let yielded = reasoned.singles();
        if has_cell(&yielded) {
            chance += BY_TECHNIQUE * among(yielded.len().saturating_sub(singles.len()).max(1));
        }
        let mut round = singles;
        for share in &BY_ROUND[1..] {
            place_all(&mut position, &round);
            round = position.singles();
            if has_cell(&round) {
                chance += share * among(round.len());
            }
        }
        let by_boxes = empty().min_by_key(|it| (it.index() / 27, it.index() % 9 / 3));
        let in_order = [empty().next(), by_boxes].contains(&Some(cell));
        (if in_order { IN_ORDER } else { 0.0 } - chance.ln(), true)
    }

    fn hardest_band(&self) -> Band {
        match self.tier {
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
