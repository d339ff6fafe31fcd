use std::{fmt, fmt::Write, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit};

/// A 9×9 grid of digits and empty cells. As text it is 81 characters, with `.` for empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board([Option<Digit>; Cell::COUNT]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBoardError {
    #[error("a board has 81 cells, and this has {0}")]
    Length(usize),
    #[error("{found:?} at {cell} is neither a digit nor an empty cell")]
    Character { cell: Cell, found: char },
}

impl Board {
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()]
    }

    pub const fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit;
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.filled() == Cell::COUNT
    }

    /// The cells that `digit` would repeat if it stood in `cell`.
    pub fn conflicts(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&other| self.get(other) == Some(digit) && cell.sees(other))
    }
}

/// Reads exactly 81 characters, with `.` or `0` for an empty cell.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = text.chars().count();
        if length != Cell::COUNT {
            return Err(ParseBoardError::Length(length));
        }
        let mut board = Self::EMPTY;
        for (cell, found) in Cell::all().zip(text.chars()) {
            match found {
                '.' | '0' => {}
                '1'..='9' => board.set(cell, Digit::new(found as u8 - b'0')),
                _ => return Err(ParseBoardError::Character { cell, found }),
            }
        }
        Ok(board)
    }
}

impl TryFrom<String> for Board {
    type Error = ParseBoardError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| {
            f.write_char(digit.map_or('.', |digit| char::from(b'0' + digit.get())))
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
