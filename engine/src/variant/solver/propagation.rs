//! Removes the candidates that the rules exclude, until there are no more to remove.

use super::{cells::Cells, constraint::Constraint};
use crate::variant::{
    Layout,
    mask::{Mask, digits, is_settled},
};

/// The candidates, by cell and by digit. A settled cell keeps its digit as a candidate.
#[derive(Clone, Copy)]
pub(super) struct Candidates<const WORDS: usize> {
    masks: [[Mask; 64]; WORDS],
    places: [Cells<WORDS>; 9],
    /// The cells with several candidates.
    pub open: Cells<WORDS>,
}

impl<const WORDS: usize> Candidates<WORDS> {
    #[inline]
    pub fn of(&self, cell: usize) -> Mask {
        self.masks.as_flattened()[cell]
    }
}

/// The cells of the houses, or of the constraints, and the way back from a cell to its scopes.
struct Scopes<const WORDS: usize> {
    cells: Vec<Cells<WORDS>>,
    /// For each 64 scopes and each cell, the bits of those that hold the cell.
    holders: Vec<Vec<u64>>,
}

impl<const WORDS: usize> Scopes<WORDS> {
    fn new<'a>(area: usize, scopes: impl Iterator<Item = &'a Vec<usize>>) -> Self {
        let cells: Vec<_> = scopes.map(|scope| Cells::of(scope.iter().copied())).collect();
        let mut holders = vec![vec![0; area]; cells.len().div_ceil(64)];
        for (index, &scope) in cells.iter().enumerate() {
            scope.for_each(|cell| holders[index / 64][cell] |= 1 << (index % 64));
        }
        Self { cells, holders }
    }

    /// Of the `word`th 64 scopes, those that hold any of `cells`.
    #[inline]
    fn touching(&self, word: usize, cells: Cells<WORDS>) -> u64 {
        let holders = &self.holders[word];
        cells.fold(0, |all, cell| all | holders[cell])
    }
}

/// Its methods return `None` at a dead end. It must then be restored before it is used again.
pub(super) struct Propagator<'a, const WORDS: usize> {
    pub candidates: Candidates<WORDS>,
    /// The cells of the house or constraint that was looked at last, and so made any dead end.
    pub last_scope: Cells<WORDS>,
    peers: Vec<Cells<WORDS>>,
    houses: Scopes<WORDS>,
    constraints: Vec<Constraint<'a>>,
    scopes: Scopes<WORDS>,
    /// Cells with one digit left, whose peers have yet to lose it.
    settled: Vec<usize>,
    /// Cells whose constraints have yet to hear that they lost a digit.
    changed: Cells<WORDS>,
    /// Each digit's places when the houses were last checked for it.
    checked: [Cells<WORDS>; 9],
    scratch: Vec<Mask>,
}

impl<'a, const WORDS: usize> Propagator<'a, WORDS> {
    pub fn new(layout: &'a Layout) -> Self {
        let (shape, all) = (&layout.shape, Cells::of(layout.shape.cells()));
        let mut masks = [[0; 64]; WORDS];
        all.for_each(|cell| masks.as_flattened_mut()[cell] = shape.all_digits());
        let places =
            std::array::from_fn(|index| if index < shape.side() { all } else { Cells::NONE });
        let open = if shape.digits > 1 { all } else { Cells::NONE };
        let mut propagator = Self {
            candidates: Candidates { masks, places, open },
            last_scope: Cells::NONE,
            peers: (0..shape.area()).map(|cell| Cells::of(layout.peers(cell))).collect(),
            houses: Scopes::new(shape.area(), layout.houses.iter().map(|house| &house.cells)),
            constraints: Vec::new(),
            scopes: Scopes::new(shape.area(), std::iter::empty()),
            settled: (all - open).collect(),
            changed: Cells::NONE,
            checked: places,
            scratch: Vec::new(),
        };
        propagator.add(layout.clues.iter().map(Constraint::of_clue).collect());
        propagator
    }

    pub fn add(&mut self, constraints: Vec<Constraint<'a>>) {
        constraints.iter().flat_map(|it| &it.cells).for_each(|&cell| self.changed.insert(cell));
        self.constraints.extend(constraints);
        self.scopes = Scopes::new(self.peers.len(), self.constraints.iter().map(|it| &it.cells));
    }

    /// Goes back to candidates that were fully propagated.
    pub fn restore(&mut self, saved: &Candidates<WORDS>) {
        (self.candidates, self.checked, self.changed) = (*saved, saved.places, Cells::NONE);
        self.settled.clear();
    }

    /// Whether nothing has been removed since it last propagated.
    pub fn is_at_rest(&self) -> bool {
        self.changed.is_empty()
    }

    #[inline]
    pub fn restrict(&mut self, cell: usize, kept: Mask) -> Option<()> {
        let removed = self.candidates.of(cell) & !kept;
        if removed == 0 {
            return Some(());
        }
        digits(removed)
            .for_each(|digit| self.candidates.places[usize::from(digit) - 1].remove(cell));
        self.changed.insert(cell);
        self.remove_from_mask(cell, removed)
    }

    /// Removes the digit of this index from `cells`, which all have it.
    #[inline(always)]
    fn eliminate(&mut self, index: usize, mut cells: Cells<WORDS>) -> Option<()> {
        self.candidates.places[index] = self.candidates.places[index] - cells;
        self.changed = self.changed | cells;
        cells.try_for_each(|cell| self.remove_from_mask(cell, 1 << index))
    }

    #[inline(always)]
    fn remove_from_mask(&mut self, cell: usize, removed: Mask) -> Option<()> {
        let mask = &mut self.candidates.masks.as_flattened_mut()[cell];
        *mask ^= removed;
        if is_settled(*mask) {
            self.candidates.open.remove(cell);
            self.settled.push(cell);
            return (*mask != 0).then_some(());
        }
        Some(())
    }

    /// Works in rounds, so that many changes to a scope cost one look at it.
    pub fn propagate(&mut self) -> Option<()> {
        self.last_scope = Cells::NONE;
        self.clear_peers()?;
        loop {
            while !self.changed.is_empty() {
                let changed = std::mem::replace(&mut self.changed, Cells::NONE);
                for word in 0..self.scopes.holders.len() {
                    bits(self.scopes.touching(word, changed))
                        .try_for_each(|bit| self.narrow(64 * word + bit))?;
                }
            }
            (0..9).try_for_each(|index| self.check_houses(index))?;
            if self.is_at_rest() {
                return Some(());
            }
        }
    }

    #[inline]
    fn clear_peers(&mut self) -> Option<()> {
        while let Some(cell) = self.settled.pop() {
            let index = self.candidates.of(cell).trailing_zeros() as usize;
            self.eliminate(index, self.peers[cell] & self.candidates.places[index])?;
        }
        Some(())
    }

    /// Looks at the houses that have lost a place for the digit, and still need it.
    fn check_houses(&mut self, index: usize) -> Option<()> {
        let places = self.candidates.places[index];
        let lost = std::mem::replace(&mut self.checked[index], places) - places;
        if lost.is_empty() {
            return Some(());
        }
        for word in 0..self.houses.holders.len() {
            let have_it = self.houses.touching(word, places - self.candidates.open);
            for bit in bits(self.houses.touching(word, lost) & !have_it) {
                self.last_scope = self.houses.cells[64 * word + bit];
                self.require(self.last_scope, index)?;
                self.clear_peers()?;
            }
        }
        Some(())
    }

    /// The digit is somewhere in `scope`, and so in no cell that sees all its places there.
    #[inline(always)]
    fn require(&mut self, scope: Cells<WORDS>, index: usize) -> Option<()> {
        let everywhere = self.candidates.places[index];
        let places = everywhere & scope;
        let (first, last) = places.ends()?;
        if first == last {
            return self.restrict(first, 1 << index);
        }
        // Usually the two ends have no peer in common outside the scope.
        let seen = (everywhere - scope) & self.peers[first] & self.peers[last];
        if seen.is_empty() {
            return Some(());
        }
        self.eliminate(index, places.fold(seen, |seen, cell| seen & self.peers[cell]))
    }

    fn narrow(&mut self, index: usize) -> Option<()> {
        let constraint = &self.constraints[index];
        self.last_scope = self.scopes.cells[index];
        let before = constraint.cells.iter().map(|&cell| self.candidates.of(cell));
        let placed =
            before.clone().fold(0, |all, mask| all | if is_settled(mask) { mask } else { 0 });
        self.scratch.clear();
        self.scratch.extend(before.clone());
        let required = constraint.narrow(&mut self.scratch) & !placed;
        if before.zip(&self.scratch).fold(0, |removed, (mask, kept)| removed | mask ^ kept) != 0 {
            for place in 0..self.scratch.len() {
                self.restrict(self.constraints[index].cells[place], self.scratch[place])?;
            }
        }
        bits(required.into()).try_for_each(|index| self.require(self.last_scope, index))?;
        self.clear_peers()
    }
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
