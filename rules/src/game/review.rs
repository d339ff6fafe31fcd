//! What a finished game can teach: its first mistake, and its longest pauses.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use ninefold_engine::{Board, Cell, Digit, Rules, Step};
use ninefold_protocol::{FirstMistake, Move, Pause, Replay};

use super::SeatIndex;
use crate::{Millis, learn::describe_all};

const PAUSES: usize = 3;

/// All that happened on one seat's board. It has no `Debug`, to keep the solution out of logs.
pub struct Timeline {
    start: Board,
    solution: Board,
    changes: Vec<Change>,
    ended_ms: Millis,
}

struct Change {
    elapsed_ms: Millis,
    cell: Cell,
    digit: Option<Digit>,
    /// False for a partner's.
    is_own: bool,
}

impl Timeline {
    /// `None` if the replay has no such seat, or withholds the solution.
    pub fn of(
        replay: &Replay,
        seat: SeatIndex,
        shares_board: bool,
        ended_ms: Millis,
    ) -> Option<Self> {
        let start = replay.seats.iter().find(|it| it.seat == seat)?.board.parse().ok()?;
        let solution = replay.solution.as_ref()?.parse().ok()?;
        let mut changes = Vec::new();
        for mover in replay.seats.iter().filter(|it| it.seat == seat || shares_board) {
            for &Move { elapsed_ms, cell, digit } in &mover.moves {
                let (cell, digit) = (Cell::new(cell)?, digit.and_then(Digit::new));
                changes.push(Change { elapsed_ms, cell, digit, is_own: mover.seat == seat });
            }
        }
        changes.sort_by_key(|change| change.elapsed_ms);
        Some(Self { start, solution, changes, ended_ms })
    }

    /// `mistake` is the one in the seat's result, which passes over slips.
    pub fn first_mistake(&self, mistake: Move) -> Option<FirstMistake> {
        let is_mistake = |it: &Change| {
            let digit = it.digit.map(Digit::get);
            it.is_own && mistake == Move { elapsed_ms: it.elapsed_ms, cell: it.cell.into(), digit }
        };
        let index = self.changes.iter().position(is_mistake)?;
        let Change { elapsed_ms, cell, digit, .. } = self.changes[index];
        let undoing = self.changes[index + 1..].iter().find(|later| later.cell == cell);
        Some(FirstMistake {
            elapsed_ms,
            cell: cell.into(),
            digit: digit?.get(),
            right_digit: self.solution.get(cell)?.get(),
            board: self.board_before(index).to_string(),
            undone_after_ms: undoing.map(|later| later.elapsed_ms - elapsed_ms),
        })
    }

    /// The stretch before a resignation or a loss counts too: it is often the one that matters.
    /// `way_on` is given a board with no wrong digit, and the solution.
    pub fn longest_pauses(
        &self,
        rules: &Rules,
        way_on: impl Fn(&Board, &Board) -> Option<Vec<Step>>,
    ) -> Vec<Pause> {
        let moments = self.changes.iter().map(|change| change.elapsed_ms);
        let moments: Vec<Millis> = [0].into_iter().chain(moments).chain([self.ended_ms]).collect();
        let mut gaps: Vec<_> =
            moments.windows(2).map(|pair| pair[1] - pair[0]).enumerate().collect();
        gaps.retain(|&(_, pause_ms)| pause_ms > 0);
        gaps.sort_by_key(|&(_, pause_ms)| Reverse(pause_ms));

        let describe = |(index, pause_ms): (usize, Millis)| {
            let board = self.board_before(index);
            let wrong: Vec<_> =
                Cell::all().filter(|&it| self.is_wrong(it, board.get(it))).collect();
            let mut mended = board;
            wrong.iter().for_each(|&cell| mended.set(cell, None));
            let steps = way_on(&mended, &self.solution).unwrap_or_default();
            Pause {
                elapsed_ms: moments[index],
                pause_ms,
                board: board.to_string(),
                wrong_cells: wrong.into_iter().map(u8::from).collect(),
                steps: describe_all(rules.position(&mended), &steps),
            }
        };
        gaps.into_iter().take(PAUSES).map(describe).collect()
    }

    fn is_wrong(&self, cell: Cell, digit: Option<Digit>) -> bool {
        digit.is_some() && digit != self.solution.get(cell)
    }

    fn board_before(&self, index: usize) -> Board {
        let mut board = self.start;
        self.changes[..index].iter().for_each(|change| board.set(change.cell, change.digit));
        board
    }
}
