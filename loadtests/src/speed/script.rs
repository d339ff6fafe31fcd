//! The moves of the reference duel.

use std::collections::VecDeque;

use ninefold_engine::{Board, Cell, Digit};
use ninefold_harness::Puzzle;
use rand::seq::{IndexedRandom, SliceRandom};

const NOTES: usize = 40;
/// Each is undone at once.
const MISTAKES: usize = 3;
/// A skilled puzzle has about 53 empty cells, and the loser leaves one.
pub const USUAL_LENGTH: u32 = 2 * (53 + NOTES + 2 * MISTAKES) as u32 - 1;

#[derive(Clone, Copy)]
pub enum Edit {
    Place { cell: u8, digit: u8 },
    Note { cell: u8, digits: [u8; 2] },
    Undo,
}

/// The seats take turns, and the last move wins. Each unit of `padding` adds three moves
/// to each seat's game, in about the same mix.
pub fn duel(puzzle: &Puzzle, padding: usize) -> VecDeque<(u8, Edit)> {
    let (winner, winning) = (u8::from(rand::random::<bool>()), solve(puzzle, padding));
    let mut losing = solve(puzzle, padding);
    losing.truncate(losing.len().min(winning.len()) - 1);
    let (mut losing, mut script) = (losing.into_iter(), VecDeque::new());
    for edit in winning {
        script.push_back((winner, edit));
        script.extend(losing.next().map(|edit| (1 - winner, edit)));
    }
    script
}

fn solve(puzzle: &Puzzle, padding: usize) -> Vec<Edit> {
    let rng = &mut rand::rng();
    let (mut board, mut edits) = (puzzle.givens, Vec::new());
    let mut answers = puzzle.right_moves();
    answers.shuffle(rng);
    // Holds the right digit, so that placements tidy notes as they do in real play.
    let mut note = |open: &[(u8, u8)]| {
        let &(cell, digit) = open.choose(rng).expect("a cell is still empty");
        Edit::Note { cell, digits: [digit, (digit + rand::random_range(0..8)) % 9 + 1] }
    };
    for &(cell, digit) in answers.iter().cycle().take(padding) {
        edits.extend([note(&answers), Edit::Place { cell, digit }, Edit::Undo]);
    }
    for (index, &(cell, digit)) in answers.iter().enumerate() {
        let share =
            |total: usize| total * (index + 1) / answers.len() - total * index / answers.len();
        let open = &answers[index..];
        edits.extend((0..share(NOTES)).map(|_| note(open)));
        // Early, while there are wrong digits that the rules allow.
        if index % 10 == 5 && index / 10 < MISTAKES {
            edits.extend(mistake(&board, open).into_iter().flat_map(|it| [it, Edit::Undo]));
        }
        edits.push(Edit::Place { cell, digit });
        board.set(Cell::new(cell).expect("it is the puzzle's"), Digit::new(digit));
    }
    edits
}

fn mistake(board: &Board, open: &[(u8, u8)]) -> Option<Edit> {
    open.iter().find_map(|&(cell, right)| {
        let at = Cell::new(cell)?;
        let fits = |digit: &Digit| board.conflicts(at, *digit).next().is_none();
        let digit = Digit::all().filter(fits).map(Digit::get).find(|&digit| digit != right)?;
        Some(Edit::Place { cell, digit })
    })
}
