use std::sync::LazyLock;

use ninefold_engine::{Board, Cell, Digit, DigitSet, Rules};

use super::{command::Edit, entry::Refusal, pencil::Pencil};

/// What stands in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub digit: Option<Digit>,
    pub pencil: Pencil,
}

/// One player's digits and marks, and the history behind undo and redo.
#[derive(Clone)]
pub struct Sheet {
    board: Board,
    pencil: [Pencil; Cell::COUNT],
    history: Vec<UndoStep>,
    /// How much of the history is in effect. The rest can be redone.
    done: usize,
}

#[derive(Clone)]
struct UndoStep {
    /// Of an edit that names one cell.
    target: Option<Rewrite<Marks>>,
    /// The peers that lost a placed digit, or the cells of an edit that marks many.
    others: Box<[Rewrite<Pencil>]>,
    /// A partner has changed the target since, so this can be neither undone nor redone.
    overtaken: bool,
}

#[derive(Clone, Copy)]
struct Rewrite<T> {
    cell: Cell,
    before: T,
    after: T,
}

impl Sheet {
    pub fn new(board: Board, first_marks: impl Iterator<Item = (Cell, Pencil)>) -> Self {
        let mut pencil = [Pencil::default(); Cell::COUNT];
        first_marks
            .for_each(|(cell, marks)| pencil[cell.index()] = pencil[cell.index()].with(marks));
        Self { board, pencil, history: Vec::new(), done: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        Marks { digit: self.board.get(cell), pencil: self.pencil[cell.index()] }
    }

    /// The cells that have one kind of mark, in reading order.
    pub fn layer(&self, of: fn(Pencil) -> DigitSet) -> impl Iterator<Item = (Cell, DigitSet)> {
        Cell::all().zip(self.pencil.map(of)).filter(|(_, set)| !set.is_empty())
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// The one cell that an edit writes in, and what would stand there afterwards. An edit that
    /// marks many cells has none.
    pub fn target(&self, edit: Edit) -> Result<Option<(Cell, Marks)>, Refusal> {
        let cleared = |cell, digit| Marks { digit, pencil: self.marks(cell).pencil.colours_only() };
        Ok(match edit {
            Edit::Place(cell, digit) => Some((cell, cleared(cell, Some(digit)))),
            Edit::Erase(cell) => Some((cell, cleared(cell, None))),
            Edit::Note(cell, notes) => {
                let Marks { digit, pencil } = self.marks(cell);
                Some((cell, Marks { digit, pencil: Pencil { notes, ..pencil } }))
            }
            Edit::Mark { .. } | Edit::FillNotes => None,
            Edit::Undo => {
                let step = self.history[..self.done].last().ok_or(Refusal::NothingToUndo)?;
                step.own_target()?.map(|it| (it.cell, it.before))
            }
            Edit::Redo => {
                let step = self.history.get(self.done).ok_or(Refusal::NothingToRedo)?;
                step.own_target()?.map(|it| (it.cell, it.after))
            }
        })
    }

    /// The digit that an edit would bring onto the board, if it is not there already.
    pub fn incoming(&self, edit: Edit) -> Option<(Cell, Digit)> {
        let (cell, marks) = self.target(edit).ok()??;
        marks.digit.filter(|&digit| self.board.get(cell) != Some(digit)).map(|digit| (cell, digit))
    }

    /// Makes an edit, and returns the cells that it changed as they now are, its target first.
    pub fn write(
        &mut self,
        edit: Edit,
        twist: Option<&Rules>,
    ) -> Result<Vec<(Cell, Marks)>, Refusal> {
        let target = self.target(edit)?;
        if !matches!(edit, Edit::Undo | Edit::Redo) {
            let target =
                target.map(|(cell, after)| Rewrite { cell, before: self.marks(cell), after });
            let others = self.others(edit, twist);
            if target.map_or(others.is_empty(), |it| it.before == it.after) {
                return Ok(Vec::new());
            }
            self.history.truncate(self.done);
            self.history.push(UndoStep { target, others, overtaken: false });
        }
        let undoing = edit == Edit::Undo;
        self.done = if undoing { self.done - 1 } else { self.done + 1 };

        let mut changes = Vec::from_iter(target);
        if let Some((cell, marks)) = target {
            self.board.set(cell, marks.digit);
            self.pencil[cell.index()] = marks.pencil;
        }
        for &Rewrite { cell, before, after } in
            &self.history[self.done - usize::from(!undoing)].others
        {
            let (from, to) = if undoing { (after, before) } else { (before, after) };
            // Only the difference, since an overtaken move in between may have been dropped.
            let pencil = &mut self.pencil[cell.index()];
            *pencil = pencil.without(from.without(to)).with(to.without(from));
            changes.push((cell, self.marks(cell)));
        }
        Ok(changes)
    }

    /// Takes in a partner's digit. The player's marks are their own, and stay.
    pub fn follow_partner(&mut self, cell: Cell, digit: Option<Digit>) {
        self.board.set(cell, digit);
        for step in &mut self.history {
            let Some(target) = step.target.as_mut().filter(|it| it.cell == cell) else { continue };
            let only_marks = target.before.digit == target.after.digit && step.others.is_empty();
            if only_marks {
                (target.before.digit, target.after.digit) = (digit, digit);
            } else {
                step.overtaken = true;
            }
        }
    }

    pub fn forget_history(&mut self) {
        self.history.clear();
        self.done = 0;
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

    /// What a new edit does beyond its target.
    fn others(&self, edit: Edit, twist: Option<&Rules>) -> Box<[Rewrite<Pencil>]> {
        let is_empty = |cell: Cell| self.board.get(cell).is_none();
        match edit {
            Edit::Place(cell, digit) => {
                self.rewrite(peers(cell, twist), |_, it| it.without(Pencil::of(digit)))
            }
            Edit::Mark { cells, marks, remove: true } => {
                self.rewrite(cells.cells(), |_, it| it.without(marks))
            }
            Edit::Mark { cells, marks, remove: false } => self
                .rewrite(cells.cells(), |cell, it| {
                    it.with(if is_empty(cell) { marks } else { marks.colours_only() })
                }),
            Edit::FillNotes => {
                let position = twist.cloned().unwrap_or_default().position(&self.board);
                let empty = Cell::all().filter(|&cell| is_empty(cell));
                self.rewrite(empty, |cell, it| Pencil { notes: position.digits(cell), ..it })
            }
            Edit::Erase(_) | Edit::Note(..) | Edit::Undo | Edit::Redo => Box::default(),
        }
    }

    fn rewrite(
        &self,
        cells: impl Iterator<Item = Cell>,
        change: impl Fn(Cell, Pencil) -> Pencil,
    ) -> Box<[Rewrite<Pencil>]> {
        let rewrite = |cell: Cell| {
            let before = self.pencil[cell.index()];
            Rewrite { cell, before, after: change(cell, before) }
        };
        cells.map(rewrite).filter(|it| it.before != it.after).collect()
    }
}

fn peers(cell: Cell, twist: Option<&Rules>) -> impl Iterator<Item = Cell> {
    // `Cell::peers` tests all 81 cells, which is too much for every placement.
    static CLASSIC: LazyLock<Vec<Vec<Cell>>> =
        LazyLock::new(|| Cell::all().map(|cell| cell.peers().collect()).collect());
    let classic: &[Cell] = if twist.is_none() { &CLASSIC[cell.index()] } else { &[] };
    classic.iter().copied().chain(twist.into_iter().flat_map(move |rules| rules.peers(cell)))
}

impl UndoStep {
    fn own_target(&self) -> Result<Option<Rewrite<Marks>>, Refusal> {
        if self.overtaken { Err(Refusal::Overtaken) } else { Ok(self.target) }
    }
}
