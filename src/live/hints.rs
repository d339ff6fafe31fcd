use std::time::Duration;

use ninefold_engine::{Board, Cell, Rules};
use ninefold_protocol::HintKind;
use ninefold_rules::game::{Advice, hint};

/// Only the hardest known puzzles come near this.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Asks the engine for the next step on a board with no wrong digit. It blocks.
pub fn work_out(kind: HintKind, rules: &Rules, board: &Board, solution: &Board) -> Advice {
    let reasoned = rules
        .next_placement(board, solution, TIME_LIMIT)
        .and_then(|steps| hint::from_steps(kind, rules.position(board), &steps));
    // A reveal needs no reasoning, so it works on any puzzle.
    let any_digit = || {
        let cell = Cell::all().find(|&cell| board.get(cell).is_none())?;
        Some(hint::reveal(cell, solution.get(cell)?)).filter(|_| kind == HintKind::Reveal)
    };
    reasoned.or_else(any_digit).map_or(Advice::NoneInTime, |hint| Advice::Found(Box::new(hint)))
}
