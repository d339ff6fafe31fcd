use ninefold_engine::{Cell, Digit, DigitSet};
use ninefold_protocol::HintKind;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{ConnectionId, Pencil, SeatIndex, Selection};

/// A command as it reached the server.
#[derive(Clone, Copy, Debug)]
pub struct SeatCommand {
    pub seat: SeatIndex,
    pub connection: ConnectionId,
    pub n: u32,
    pub command: Command,
}

/// Stored by position: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Ready,
    Write(Edit),
    Hint(HintKind),
    Pause,
    Resume,
    Resign,
    /// It named a cell or a digit that does not exist. The fingerprint tells a resend of it from
    /// another command, without storing whatever the client sent.
    OutOfRange {
        fingerprint: [u8; 4],
    },
    /// Begins the countdown without those who are missing or not ready.
    Start,
    /// A resignation, for only as long as that is free.
    Abort,
}

/// A change to a player's sheet. Stored by position, in three bits: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Place(Cell, Digit),
    Erase(Cell),
    Note(Cell, DigitSet),
    Undo,
    Redo,
    Mark { cells: Selection, marks: Pencil, remove: bool },
    FillNotes,
}

impl Command {
    pub const UNDO: Self = Self::Write(Edit::Undo);
    pub const REDO: Self = Self::Write(Edit::Redo);
    pub const FILL_NOTES: Self = Self::Write(Edit::FillNotes);

    pub fn place(cell: i64, digit: i64) -> Self {
        match (narrow(cell), narrow(digit)) {
            (Some(cell), Some(digit)) => Self::Write(Edit::Place(cell, digit)),
            _ => Self::out_of_range("place", cell, &[digit]),
        }
    }

    pub fn erase(cell: i64) -> Self {
        match narrow(cell) {
            Some(cell) => Self::Write(Edit::Erase(cell)),
            None => Self::out_of_range("erase", cell, &[]),
        }
    }

    pub fn note(cell: i64, digits: &[i64]) -> Self {
        match (narrow(cell), narrow_all(digits)) {
            (Some(cell), Some(set)) => Self::Write(Edit::Note(cell, set)),
            _ => Self::out_of_range("note", cell, digits),
        }
    }

    /// `layers` are the notes, the corner marks and the colours.
    pub fn mark(cells: &[i64], layers: [&[i64]; 3], remove: bool) -> Self {
        match (cells.iter().map(|&cell| narrow::<Cell>(cell)).collect(), layers.map(narrow_all)) {
            (Some(cells), [Some(notes), Some(corners), Some(colours)]) => {
                Self::Write(Edit::Mark { cells, marks: Pencil { notes, corners, colours }, remove })
            }
            _ => {
                let lists = [cells, layers[0], layers[1], layers[2]];
                Self::out_of_range("mark", remove.into(), &lists.join(&i64::MIN))
            }
        }
    }

    fn out_of_range(name: &str, cell: i64, digits: &[i64]) -> Self {
        let mut hasher = Sha256::new_with_prefix(name).chain_update(cell.to_le_bytes());
        digits.iter().for_each(|digit| hasher.update(digit.to_le_bytes()));
        let hash = hasher.finalize();
        Self::OutOfRange { fingerprint: [hash[0], hash[1], hash[2], hash[3]] }
    }
}

fn narrow_all(digits: &[i64]) -> Option<DigitSet> {
    digits.iter().map(|&digit| narrow::<Digit>(digit)).collect()
}

fn narrow<T: TryFrom<u8>>(value: i64) -> Option<T> {
    T::try_from(u8::try_from(value).ok()?).ok()
}
