use std::time::Duration;

use super::{Budget, solve};
use crate::{
    Deadline, Solutions,
    variant::{Layout, Shape, rule::Rule},
};

const CAGES: &[u8] =
    b"abbddffffabbdeeeggacbddhgggacccihjjkalliihjjkmmllioopkmnlttoopqmnsssoppqnnsrrrpqq";
const SOLUTION: &[u8] =
    b"875429361296731584341658972159876423634512897782943156427395618918264735563187249";

fn solution() -> Vec<u8> {
    SOLUTION.iter().map(|digit| digit - b'0').collect()
}

/// A killer without givens, whose first cage's sum is too high by `error`.
fn solve_killer(error: u32, guesses: u64) -> Option<Solutions<Vec<u8>>> {
    let cage = |name| {
        let cells: Vec<_> = (0..81).filter(|&cell| CAGES[cell] == name).collect();
        let sum: u32 = cells.iter().map(|&cell| u32::from(SOLUTION[cell] - b'0')).sum();
        Rule::Cage { cells, sum: Some(sum + if name == b'a' { error } else { 0 }) }
    };
    let rules = (b'a'..=b't').map(cage).chain([Rule::CLASSIC]).collect();
    let budget = Budget { deadline: Deadline::NEVER, guesses };
    solve(&Layout::new(Shape::square(9), rules), &[0; 81], budget)
}

#[test]
fn a_killer_without_givens_takes_few_guesses() {
    assert_eq!(solve_killer(0, 400), Some(Solutions::Unique(solution())));
    assert_eq!(solve_killer(0, 10), None);
}

#[test]
fn a_mistyped_cage_is_found_out_once_the_sums_are_derived() {
    assert_eq!(solve_killer(1, 101), Some(Solutions::None));
}

#[test]
fn no_time_is_too_little_even_for_a_full_board() {
    let layout = Layout::new(Shape::square(9), vec![Rule::CLASSIC]);
    assert_eq!(solve(&layout, &solution(), Deadline::after(Duration::ZERO).into()), None);
}

#[test]
fn boards_of_the_least_and_the_most_cells_are_solved() {
    let grid = |origin| Rule::Grid { origin, boxes: None };
    let least = Layout::new(Shape::square(1), vec![grid(0)]);
    assert_eq!(solve(&least, &[0], Deadline::NEVER.into()), Some(Solutions::Unique(vec![1])));

    let side = Shape::MAX_SIDE;
    let shape = Shape { rows: side, columns: side, digits: 3, exists: vec![true; side * side] };
    let origins =
        shape.cells().filter(|cell| (cell / side).is_multiple_of(3) && cell.is_multiple_of(3));
    let most = Layout::new(shape.clone(), origins.map(grid).collect());
    let solution: Vec<_> = shape.cells().map(|cell| ((cell / side + cell) % 3 + 1) as u8).collect();
    let givens: Vec<_> = solution.iter().map(|&digit| digit % 3).collect();
    assert_eq!(solve(&most, &givens, Deadline::NEVER.into()), Some(Solutions::Unique(solution)));
}
