//! What a finished game can teach: its first mistake, and its longest pauses.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use ninefold_engine::{Board, Cell, Digit, Puzzle, Rules, Step};
use ninefold_protocol::{FirstMistake, Move, Pause, Replay};
use uuid::Uuid;

use super::{Entry, Game, Header, SeatIndex, replay, view};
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

impl Change {
    fn of(&Move { elapsed_ms, cell, digit }: &Move, is_own: bool) -> Option<Self> {
        Some(Self { elapsed_ms, cell: Cell::new(cell)?, digit: digit.and_then(Digit::new), is_own })
    }
}

/// A new right digit or, without one, the end of a game that was not solved.
pub(crate) struct Progress {
    pub elapsed_ms: Millis,
    pub placed: Option<(Cell, Digit)>,
    /// A wrong digit was on the board when the one before it was placed.
    pub began_astray: bool,
}

impl Timeline {
    /// Of a seat that has its board to itself, and starts from `givens`.
    pub fn alone(puzzle: Puzzle, moves: &[Move], ended_ms: Millis) -> Option<Self> {
        let changes = moves.iter().map(|it| Change::of(it, true)).collect::<Option<_>>()?;
        Some(Self { start: puzzle.givens, solution: puzzle.solution, changes, ended_ms })
    }

    /// A player's own finished game, and their first mistake. `None` if the board was shared, the log is
    /// damaged, or the solution is still withheld from them at `now`.
    pub fn own(
        header: Header,
        log: &[Entry],
        player: Uuid,
        now: Millis,
    ) -> Option<(Self, Option<Move>)> {
        let mut game = Game::new(header.clone());
        log.iter().try_for_each(|entry| game.apply(entry).map(drop)).ok()?;
        let seat = game.seat_of(player).filter(|_| !header.shares_board())?;
        view::solution(&game, Some(seat), now)?;
        let puzzle = Puzzle { givens: game.header.first_board(seat), solution: header.solution };
        let (moves, own) = (replay(header, log).ok()?, game.seat(seat));
        Some((
            Self::alone(puzzle, moves.get(usize::from(seat))?, own.end?.elapsed_ms)?,
            own.first_mistake,
        ))
    }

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
            for made in &mover.moves {
                changes.push(Change::of(made, mover.seat == seat)?);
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

    /// The first board, without any wrong digit that it took over from another game.
    pub(crate) fn sound_start(&self) -> Board {
        let mut board = self.start;
        Cell::all()
            .filter(|&it| self.is_wrong(it, self.start.get(it)))
            .for_each(|it| board.set(it, None));
        board
    }

    /// A right digit counts once, even if it is erased and placed again.
    pub(crate) fn progress(&self) -> Vec<Progress> {
        let is_astray = |board: &Board| Cell::all().any(|it| self.is_wrong(it, board.get(it)));
        let (mut board, mut known, mut progress) = (self.start, self.sound_start(), Vec::new());
        let mut began_astray = is_astray(&board);
        for &Change { elapsed_ms, cell, digit, .. } in &self.changes {
            board.set(cell, digit);
            if known.get(cell).is_none() && digit == self.solution.get(cell) {
                known.set(cell, digit);
                progress.push(Progress {
                    elapsed_ms,
                    placed: digit.map(|it| (cell, it)),
                    began_astray,
                });
                began_astray = is_astray(&board);
            }
        }
        progress.extend((!known.is_full()).then_some(Progress {
            elapsed_ms: self.ended_ms,
            placed: None,
            began_astray,
        }));
        progress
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
