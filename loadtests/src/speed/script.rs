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
pub enum Stroke {
    Place { cell: u8, digit: u8 },
    Note { cell: u8, digits: [u8; 2] },
    Undo,
}

/// The seats take turns, and the last move wins. `detours` lengthen each seat's game by three
/// moves apiece, in about the same mix.
pub fn duel(puzzle: &Puzzle, detours: usize) -> VecDeque<(u8, Stroke)> {
    let (winner, winning) = (u8::from(rand::random::<bool>()), solve(puzzle, detours));
    let mut losing = solve(puzzle, detours);
    losing.truncate(losing.len().min(winning.len()) - 1);
    let (mut losing, mut script) = (losing.into_iter(), VecDeque::new());
    for stroke in winning {
        script.push_back((winner, stroke));
        script.extend(losing.next().map(|stroke| (1 - winner, stroke)));
    }
    script
}

fn solve(puzzle: &Puzzle, detours: usize) -> Vec<Stroke> {
    let rng = &mut rand::rng();
    let (mut board, mut strokes) = (puzzle.givens, Vec::new());
    let mut answers = puzzle.right_moves();
    answers.shuffle(rng);
    // Holds the right digit, so that placements tidy notes as they do in real play.
    let mut note = |open: &[(u8, u8)]| {
        let &(cell, digit) = open.choose(rng).expect("a cell is still empty");
        Stroke::Note { cell, digits: [digit, (digit + rand::random_range(0..8)) % 9 + 1] }
    };
    for &(cell, digit) in answers.iter().cycle().take(detours) {
        strokes.extend([note(&answers), Stroke::Place { cell, digit }, Stroke::Undo]);
    }
    for (index, &(cell, digit)) in answers.iter().enumerate() {
        let share =
            |total: usize| total * (index + 1) / answers.len() - total * index / answers.len();
        let open = &answers[index..];
        strokes.extend((0..share(NOTES)).map(|_| note(open)));
        // Early, while there are wrong digits that the rules allow.
        if index % 10 == 5 && index / 10 < MISTAKES {
            strokes.extend(mistake(&board, open).into_iter().flat_map(|it| [it, Stroke::Undo]));
        }
        strokes.push(Stroke::Place { cell, digit });
        board.set(Cell::new(cell).expect("it is the puzzle's"), Digit::new(digit));
    }
    strokes
}

fn mistake(board: &Board, open: &[(u8, u8)]) -> Option<Stroke> {
    open.iter().find_map(|&(cell, right)| {
        let at = Cell::new(cell)?;
        let fits = |digit: &Digit| board.conflicts(at, *digit).next().is_none();
        let digit = Digit::all().filter(fits).map(Digit::get).find(|&digit| digit != right)?;
        Some(Stroke::Place { cell, digit })
    })
}
