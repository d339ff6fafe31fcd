//! The rules of a 9×9 game, in the classic types.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

use super::{HouseKind, Layout, Shape, rule::Rule, sentences, solver};
use crate::{Board, Cell, Deadline, Digit, Solutions, formats::rule_list};

/// The rules of a 9×9 game, houses included. A clone shares them.
///
/// They are serialised as the puzzle file's `rules` array, and in a binary format as its text.
///
/// ```
/// use ninefold_engine::{Board, Cell, Digit, Rules};
///
/// let rules: Rules = serde_json::from_str(
///     r#"[{"type": "box_grid", "box": [3, 3]}, {"type": "cell", "kind": "odd", "cells": ["r1c1"]}]"#,
/// )?;
/// let conflict = rules.conflicts(&Board::EMPTY, Cell::new(0).unwrap(), Digit::new(4).unwrap());
/// assert_eq!(conflict.unwrap().reason, "4 in r1c1 breaks the odd mark.");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rules(pub(super) Arc<Layout>);

/// How a placement visibly breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The filled cells that show it, in reading order. A clue may be broken with none.
    pub cells: Vec<Cell>,
    /// One sentence, which names the first rule broken.
    pub reason: String,
}

impl Rules {
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::new(vec![Rule::CLASSIC]));
        CLASSIC.clone()
    }

    pub(super) fn new(rules: Vec<Rule>) -> Self {
        Self(Arc::new(Layout::new(Shape::square(9), rules)))
    }

    pub fn is_classic(&self) -> bool {
        self.0.is_classic()
    }

    /// The puzzle file's `rules` array.
    pub fn to_json(&self) -> Value {
        rule_list::write(&self.0, crate::formats::Dialect::Current)
    }

    /// One sentence for each kind of rule: what it means.
    pub fn sentences(&self) -> Vec<String> {
        sentences::meanings(&self.0)
    }

    /// One sentence for each cage, line, dot and region: where it is.
    pub fn clue_sentences(&self) -> Vec<String> {
        self.0.rules.iter().filter_map(|rule| rule.location(&self.0.shape)).collect()
    }

    /// Whether `digit` in `cell` visibly breaks a rule, whatever that cell holds now. It goes by
    /// the digits on the board alone. A full board with no conflict is a solution.
    pub fn conflicts(&self, board: &Board, cell: Cell, digit: Digit) -> Option<Conflict> {
        let breaches: Vec<_> =
            self.0.breaches(&grid_of(board), cell.index(), digit.get()).collect();
        let (rule, shown_by) = breaches.first()?;
        let reason = match (&self.0.rules[*rule], &shown_by[..]) {
            (Rule::Grid { .. } | Rule::Box(_), &[other]) => {
                format!("{digit} in {cell} repeats the {digit} in {}.", self.0.shape.name(other))
            }
            (rule, _) => format!("{digit} in {cell} breaks {}.", rule.name(&self.0.shape)),
        };
        let shows = |other: &Cell| breaches.iter().any(|(_, cells)| cells.contains(&other.index()));
        Some(Conflict { cells: Cell::all().filter(shows).collect(), reason })
    }

    /// The cells that may not hold the same digit as `cell`, in reading order.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |&other| self.sees(cell, other))
    }

    /// Whether the two are different cells that may not hold the same digit.
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.0.sees(cell.index(), other.index())
    }

    /// Each set of nine cells that holds every digit: boxes, rows, columns, then other regions.
    pub fn houses(&self) -> impl Iterator<Item = (HouseKind, Vec<Cell>)> {
        self.0.houses.iter().map(|house| {
            (house.kind, house.cells.iter().filter_map(|&cell| cell_at(cell)).collect())
        })
    }

    /// Solves a board and proves that the solution is the only one. `None` if time ran out.
    pub fn solve(&self, board: &Board, deadline: Deadline) -> Option<Solutions> {
        if self.is_classic() {
            return crate::solve_before(board, deadline);
        }
        Some(solver::solve(&self.0, &grid_of(board), deadline.into())?.map(|grid| board_of(&grid)))
    }

    /// Counts solutions, and stops at `limit`. `None` if time ran out.
    pub fn count_solutions(
        &self,
        board: &Board,
        limit: usize,
        deadline: Deadline,
    ) -> Option<usize> {
        Some(solver::count(&self.0, &grid_of(board), limit, deadline.into(), None)?.count)
    }
}

pub(super) fn cell_at(index: usize) -> Option<Cell> {
    Cell::new(index.try_into().ok()?)
}

pub(crate) fn grid_of(board: &Board) -> [u8; Cell::COUNT] {
    std::array::from_fn(|index| {
        cell_at(index).and_then(|cell| board.get(cell)).map_or(0, Digit::get)
    })
}

pub(crate) fn board_of(grid: &[u8]) -> Board {
    let mut board = Board::EMPTY;
    Cell::all().zip(grid).for_each(|(cell, &digit)| board.set(cell, Digit::new(digit)));
    board
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", self.to_json())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.to_json().serialize(serializer)
        } else {
            self.to_json().to_string().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = if deserializer.is_human_readable() {
            Value::deserialize(deserializer)?
        } else {
            serde_json::from_str(&String::deserialize(deserializer)?).map_err(D::Error::custom)?
        };
        let rules = rule_list::read_for_game(&list).map_err(D::Error::custom)?;
        Ok(if rules == [Rule::CLASSIC] { Self::classic() } else { Self::new(rules) })
    }
}
