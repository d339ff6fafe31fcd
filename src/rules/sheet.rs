use ninefold_engine::{Board, Cell, Digit, DigitSet};

use super::{command::Stroke, entry::Refusal};

/// What stands in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub digit: Option<Digit>,
    pub notes: DigitSet,
}

/// One player's digits and notes, and the history behind undo and redo.
#[derive(Clone)]
pub struct Sheet {
    board: Board,
    notes: [DigitSet; Cell::COUNT],
    history: Vec<Edit>,
    /// How much of the history is in effect. The rest can be redone.
    done: usize,
}

#[derive(Clone, Copy)]
struct Edit {
    cell: Cell,
    before: Marks,
    after: Marks,
    /// A bit for each of the cell's peers whose notes lost the digit.
    tidied_peers: u32,
    /// A partner has changed the cell since, so this can be neither undone nor redone.
    overtaken: bool,
}

impl Sheet {
    pub fn new(board: Board, first_notes: &[(Cell, DigitSet)]) -> Self {
        let mut notes = [DigitSet::EMPTY; Cell::COUNT];
        first_notes.iter().for_each(|&(cell, digits)| notes[cell.index()] = digits);
        Self { board, notes, history: Vec::new(), done: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        Marks { digit: self.board.get(cell), notes: self.notes[cell.index()] }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// The cell that a stroke writes in, and what would stand there afterwards.
    pub fn target(&self, stroke: Stroke) -> Result<(Cell, Marks), Refusal> {
        Ok(match stroke {
            Stroke::Place(cell, digit) => {
                (cell, Marks { digit: Some(digit), notes: DigitSet::EMPTY })
            }
            Stroke::Erase(cell) => (cell, Marks::default()),
            Stroke::Note(cell, notes) => (cell, Marks { notes, ..self.marks(cell) }),
            Stroke::Undo => {
                let edit = self.history[..self.done].last().ok_or(Refusal::NothingToUndo)?;
                (edit.still_own()?, edit.before)
            }
            Stroke::Redo => {
                let edit = self.history.get(self.done).ok_or(Refusal::NothingToRedo)?;
                (edit.still_own()?, edit.after)
            }
        })
    }

    /// The digit that a stroke would bring onto the board, if it is not there already.
    pub fn incoming(&self, stroke: Stroke) -> Option<(Cell, Digit)> {
        let (cell, marks) = self.target(stroke).ok()?;
        marks.digit.filter(|&digit| self.board.get(cell) != Some(digit)).map(|digit| (cell, digit))
    }

    /// Makes a stroke, and returns the cells that it changed as they now are.
    pub fn write(&mut self, stroke: Stroke) -> Result<Vec<(Cell, Marks)>, Refusal> {
        let (cell, after) = self.target(stroke)?;
        let before = self.marks(cell);
        let edit = match stroke {
            Stroke::Undo => {
                self.done -= 1;
                self.history[self.done]
            }
            Stroke::Redo => {
                self.done += 1;
                self.history[self.done - 1]
            }
            _ if after == before => return Ok(Vec::new()),
            Stroke::Place(_, digit) => self.record(cell, after, self.peers_noting(cell, digit)),
            Stroke::Erase(_) | Stroke::Note(..) => self.record(cell, after, 0),
        };

        self.board.set(cell, after.digit);
        self.notes[cell.index()] = after.notes;
        let mut changes = vec![(cell, after)];
        if let Some(digit) = edit.after.digit.filter(|_| edit.tidied_peers != 0) {
            for (bit, peer) in cell.peers().enumerate() {
                if edit.tidied_peers >> bit & 1 == 1 {
                    let notes = &mut self.notes[peer.index()];
                    let undoing = stroke == Stroke::Undo;
                    *notes = if undoing { notes.with(digit) } else { notes.without(digit) };
                    changes.push((peer, self.marks(peer)));
                }
            }
        }
        Ok(changes)
    }

    /// Takes in a partner's digit. The player's notes are their own, and stay.
    pub fn follow_partner(&mut self, cell: Cell, digit: Option<Digit>) {
        self.board.set(cell, digit);
        for edit in self.history.iter_mut().filter(|edit| edit.cell == cell) {
            let only_notes = edit.before.digit == edit.after.digit && edit.tidied_peers == 0;
            if only_notes {
                (edit.before.digit, edit.after.digit) = (digit, digit);
            } else {
                edit.overtaken = true;
            }
        }
    }

    /// Drops the overtaken move that an undo or redo has met, so that the next gets past it.
    pub fn drop_overtaken(&mut self, stroke: Stroke) {
        if self.target(stroke) == Err(Refusal::Overtaken) {
            self.done -= usize::from(stroke == Stroke::Undo);
            self.history.remove(self.done);
        }
    }

    fn peers_noting(&self, cell: Cell, digit: Digit) -> u32 {
        let noted = cell.peers().map(|peer| self.notes[peer.index()].contains(digit));
        noted.enumerate().map(|(bit, noted)| u32::from(noted) << bit).sum()
    }

    fn record(&mut self, cell: Cell, after: Marks, tidied_peers: u32) -> Edit {
        let edit = Edit { cell, before: self.marks(cell), after, tidied_peers, overtaken: false };
        self.history.truncate(self.done);
        self.history.push(edit);
        self.done += 1;
        edit
    }
}

impl Edit {
    fn still_own(&self) -> Result<Cell, Refusal> {
        if self.overtaken { Err(Refusal::Overtaken) } else { Ok(self.cell) }
    }
}
