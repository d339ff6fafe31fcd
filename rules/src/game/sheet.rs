use std::sync::LazyLock;

use ninefold_engine::{Board, Cell, Digit, DigitSet, Rules};

use super::{command::Edit, entry::Refusal};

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
    history: Vec<UndoStep>,
    /// How much of the history is in effect. The rest can be redone.
    done: usize,
}

#[derive(Clone, Copy)]
struct UndoStep {
    cell: Cell,
    before: Marks,
    after: Marks,
    /// The cell's peers whose notes lost the digit.
    tidied_peers: PeerSet,
    /// A partner has changed the cell since, so this can be neither undone nor redone.
    overtaken: bool,
}

/// A bit for each of a cell's peers, of which a twist has 40 at most. A `u64` would make every
/// step half as large again.
#[derive(Clone, Copy, Default, PartialEq)]
struct PeerSet([u8; 6]);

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

    /// The cell that an edit writes in, and what would stand there afterwards.
    pub fn target(&self, edit: Edit) -> Result<(Cell, Marks), Refusal> {
        Ok(match edit {
            Edit::Place(cell, digit) => {
                (cell, Marks { digit: Some(digit), notes: DigitSet::EMPTY })
            }
            Edit::Erase(cell) => (cell, Marks::default()),
            Edit::Note(cell, notes) => (cell, Marks { notes, ..self.marks(cell) }),
            Edit::Undo => {
                let step = self.history[..self.done].last().ok_or(Refusal::NothingToUndo)?;
                (step.still_own()?, step.before)
            }
            Edit::Redo => {
                let step = self.history.get(self.done).ok_or(Refusal::NothingToRedo)?;
                (step.still_own()?, step.after)
            }
        })
    }

    /// The digit that an edit would bring onto the board, if it is not there already.
    pub fn incoming(&self, edit: Edit) -> Option<(Cell, Digit)> {
        let (cell, marks) = self.target(edit).ok()?;
        marks.digit.filter(|&digit| self.board.get(cell) != Some(digit)).map(|digit| (cell, digit))
    }

    /// Makes an edit, and returns the cells that it changed as they now are.
    pub fn write(
        &mut self,
        edit: Edit,
        twist: Option<&Rules>,
    ) -> Result<Vec<(Cell, Marks)>, Refusal> {
        let (cell, after) = self.target(edit)?;
        let before = self.marks(cell);
        let step = match edit {
            Edit::Undo => {
                self.done -= 1;
                self.history[self.done]
            }
            Edit::Redo => {
                self.done += 1;
                self.history[self.done - 1]
            }
            _ if after == before => return Ok(Vec::new()),
            Edit::Place(_, digit) => {
                self.record(cell, after, self.peers_noting(cell, digit, twist))
            }
            Edit::Erase(_) | Edit::Note(..) => self.record(cell, after, PeerSet::default()),
        };

        self.board.set(cell, after.digit);
        self.notes[cell.index()] = after.notes;
        let mut changes = vec![(cell, after)];
        if let Some(digit) = step.after.digit.filter(|_| !step.tidied_peers.is_empty()) {
            for (bit, peer) in peers(cell, twist).enumerate() {
                if step.tidied_peers.contains(bit) {
                    let notes = &mut self.notes[peer.index()];
                    let undoing = edit == Edit::Undo;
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
        for step in self.history.iter_mut().filter(|step| step.cell == cell) {
            let only_notes = step.before.digit == step.after.digit && step.tidied_peers.is_empty();
            if only_notes {
                (step.before.digit, step.after.digit) = (digit, digit);
            } else {
                step.overtaken = true;
            }
        }
    }

    /// Drops the overtaken move that an undo or redo has met, so that the next gets past it.
    pub fn drop_overtaken(&mut self, edit: Edit) {
        if matches!(edit, Edit::Undo | Edit::Redo) {
            self.done -= usize::from(edit == Edit::Undo && self.can_undo());
            if self.can_redo() {
                self.history.remove(self.done);
            }
        }
    }

    fn peers_noting(&self, cell: Cell, digit: Digit, twist: Option<&Rules>) -> PeerSet {
        let mut noting = PeerSet::default();
        for (bit, peer) in peers(cell, twist).enumerate() {
            noting.0[bit / 8] |= u8::from(self.notes[peer.index()].contains(digit)) << (bit % 8);
        }
        noting
    }

    fn record(&mut self, cell: Cell, after: Marks, tidied_peers: PeerSet) -> UndoStep {
        let step =
            UndoStep { cell, before: self.marks(cell), after, tidied_peers, overtaken: false };
        self.history.truncate(self.done);
        self.history.push(step);
        self.done += 1;
        step
    }
}

fn peers(cell: Cell, twist: Option<&Rules>) -> impl Iterator<Item = Cell> {
    // `Cell::peers` tests all 81 cells, which is too much for every placement.
    static CLASSIC: LazyLock<Vec<Vec<Cell>>> =
        LazyLock::new(|| Cell::all().map(|cell| cell.peers().collect()).collect());
    let classic: &[Cell] = if twist.is_none() { &CLASSIC[cell.index()] } else { &[] };
    let twisted = twist.into_iter().flat_map(move |rules| rules.peers(cell));
    classic.iter().copied().chain(twisted.take(8 * size_of::<PeerSet>()))
}

impl PeerSet {
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn contains(self, bit: usize) -> bool {
        self.0[bit / 8] >> (bit % 8) & 1 == 1
    }
}

impl UndoStep {
    fn still_own(&self) -> Result<Cell, Refusal> {
        if self.overtaken { Err(Refusal::Overtaken) } else { Ok(self.cell) }
    }
}
