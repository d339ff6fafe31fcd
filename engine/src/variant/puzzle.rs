use std::{fmt, fmt::Write, sync::Arc, time::Duration};

use serde_json::{Map, Value};

use super::{Layout, Rules, Shape, Step, grade, rule::Rule, rules::grid_of, sentences, solver};
use crate::{Board, Card, Deadline, GradeError, Solutions};

/// A puzzle of any shape, with any rules. [`read_any`](crate::formats::read_any) makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) layout: Arc<Layout>,
    pub(crate) givens: Grid,
    /// Digits entered after the start, in cells that have no given.
    pub(crate) placed: Grid,
    pub(crate) solution: Option<Grid>,
    /// `title`, `author` and whatever else the file says.
    pub meta: Map<String, Value>,
}

/// The digits of a board in reading order, with 0 for an empty cell or a gap. It prints as one
/// character for each, with `.` for 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub(crate) Vec<u8>);

impl Grid {
    pub fn digits(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |digit| if digit == 0 { '.' } else { char::from(b'0' + digit) };
        self.0.iter().try_for_each(|&digit| f.write_char(symbol(digit)))
    }
}

impl Puzzle {
    pub(crate) fn new(layout: Arc<Layout>, givens: Grid) -> Self {
        let placed = Grid(vec![0; givens.0.len()]);
        Self { layout, givens, placed, solution: None, meta: Map::new() }
    }

    /// The puzzle of a 9×9 game, to draw or to write.
    pub fn of_game(rules: &Rules, givens: &Board, solution: Option<&Board>) -> Self {
        let solution = solution.map(|solution| Grid(grid_of(solution).to_vec()));
        Self { solution, ..Self::new(rules.0.clone(), Grid(grid_of(givens).to_vec())) }
    }

    /// The position to solve: the givens and the placed digits.
    pub fn board(&self) -> Grid {
        Grid(
            self.givens
                .0
                .iter()
                .zip(&self.placed.0)
                .map(|(&given, &placed)| given.max(placed))
                .collect(),
        )
    }

    /// Whether `solution` keeps the board's digits and breaks no rule.
    pub fn is_solved_by(&self, solution: &[u8]) -> bool {
        let (board, shape) = (self.board().0, &self.layout.shape);
        let keeps =
            |(&own, &digit): (&u8, &u8)| digit <= shape.digits && (own == 0 || own == digit);
        solution.len() == board.len()
            && board.iter().zip(solution).all(keeps)
            && self.layout.is_solved_by(solution)
    }

    /// Solves it and proves that the solution is the only one. `None` if time ran out.
    pub fn solve(&self, deadline: Deadline) -> Option<Solutions<Grid>> {
        Some(solver::solve(&self.layout, &self.board().0, deadline.into())?.map(Grid))
    }

    /// As [`grade`](crate::grade()), on the same scale.
    pub fn grade(&self, time_limit: Duration) -> Result<Card<Step>, GradeError> {
        grade::grade(&self.layout, &self.board().0, time_limit)
    }

    /// What sets it apart from a classic puzzle, in a few words each.
    pub(crate) fn differences_from_classic(&self) -> Vec<String> {
        let Layout { shape, rules, .. } = &*self.layout;
        let mut names = Vec::new();
        if *shape != Shape::square(9) {
            let (rows, columns, cells) = (shape.rows, shape.columns, shape.cells().count());
            names.push(format!(
                "a {rows}×{columns} board of {cells} cells and {} digits",
                shape.digits
            ));
        } else if !rules.contains(&Rule::CLASSIC) {
            names.push("no 3×3 boxes".to_owned());
        }
        for rule in rules.iter().filter(|rule| **rule != Rule::CLASSIC) {
            let name = rule.noun().to_owned();
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// One sentence for each kind of rule.
    pub fn sentences(&self) -> Vec<String> {
        sentences::meanings(&self.layout)
    }
}
