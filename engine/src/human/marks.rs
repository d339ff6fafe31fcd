//! The picture of a step: all that its words name, and the candidates that they rest on.

use std::fmt::Display;

use super::{Candidates, Position, Step};
use crate::{Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub houses: Vec<MarkedHouse>,
    /// One that is coloured and also removed comes twice.
    pub candidates: Vec<(Cell, Digit, Role)>,
    /// In the order of the words.
    pub links: Vec<MarkedLink>,
    /// Filled cells whose digits rule out the alternatives.
    pub causes: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedHouse {
    /// As the words have it.
    pub name: String,
    pub role: HouseRole,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRole {
    /// Where the argument looks.
    Base,
    /// Where it removes candidates.
    Cover,
    /// A cage, a line or the like.
    Clue,
    /// An almost locked set.
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pattern,
    /// What keeps a pattern from being exact.
    Fin,
    Blue,
    Green,
    Red,
    Yellow,
    Removed,
    Placed,
    /// It is shown only so that the argument can be checked.
    Other,
}

/// Each end says that one of its cells holds its digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedLink {
    pub ends: [(Vec<Cell>, Digit); 2],
    /// At least one end is true. Of a weak link's, at most one is.
    pub is_strong: bool,
}

/// Marks in the making. They may name candidates that the position lacks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    houses: Vec<MarkedHouse>,
    roles: Vec<(Role, Candidates)>,
    links: Vec<MarkedLink>,
}

impl Sketch {
    pub fn house(&mut self, role: HouseRole, name: impl Display, cells: CellSet) {
        let house = MarkedHouse { name: name.to_string(), role, cells: Vec::from_iter(cells) };
        if !self.houses.contains(&house) {
            self.houses.push(house);
        }
    }

    pub fn mark(&mut self, role: Role, candidates: Candidates) {
        match self.roles.iter_mut().find(|(own, _)| *own == role) {
            Some((_, marked)) => *marked = *marked | candidates,
            None => self.roles.push((role, candidates)),
        }
    }

    /// Every candidate of these cells is part of the pattern.
    pub fn whole_cells(&mut self, cells: CellSet) {
        self.mark(Role::Pattern, Candidates::each(DigitSet::ALL, cells));
    }

    pub fn strong(&mut self, from: (CellSet, Digit), to: (CellSet, Digit)) {
        self.link([from, to], true);
    }

    pub fn weak(&mut self, from: (CellSet, Digit), to: (CellSet, Digit)) {
        self.link([from, to], false);
    }

    fn link(&mut self, ends: [(CellSet, Digit); 2], is_strong: bool) {
        ends.iter()
            .for_each(|&(cells, digit)| self.mark(Role::Pattern, Candidates::of(digit, cells)));
        let ends = ends.map(|(cells, digit)| (Vec::from_iter(cells), digit));
        let link = MarkedLink { ends, is_strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    /// `position` is the one just before the step.
    pub(super) fn finish(mut self, step: &Step, position: &Position, causes: Vec<Cell>) -> Marks {
        self.mark(Role::Removed, *step.eliminated());
        if let Some((cell, digit)) = step.placement() {
            self.mark(Role::Placed, Candidates::of(digit, CellSet::of(cell)));
        }
        let union = |left_out: &[Role]| {
            let kept = self.roles.iter().filter(|(role, _)| !left_out.contains(role));
            kept.fold(Candidates::EMPTY, |all, &(_, some)| all | some) & position.candidates
        };
        let (marked, special) = (union(&[Role::Other]), union(&[Role::Other, Role::Pattern]));
        if !step.technique.is_single() {
            self.mark(Role::Other, self.context(&marked));
        }
        let mut candidates = Vec::new();
        for &(role, some) in &self.roles {
            let shown = match role {
                Role::Pattern => some - special,
                Role::Other => some - marked,
                _ => some,
            } & position.candidates;
            candidates.extend(shown.iter().map(|(cell, digit)| (cell, digit, role)));
        }
        Marks { houses: self.houses, candidates, links: self.links, causes }
    }

    /// An argument about one digit needs all its places, and any other its cells and houses in full.
    fn context(&self, marked: &Candidates) -> Candidates {
        let digits = marked.among(CellSet::ALL);
        if digits.len() == 1 {
            return Candidates::each(digits, CellSet::ALL);
        }
        let in_houses: CellSet = self.houses.iter().flat_map(|it| it.cells.clone()).collect();
        Candidates::each(DigitSet::ALL, in_houses | marked.cells())
    }
}

/// One candidate, as the end of a link.
pub(super) fn end((cell, digit): (Cell, Digit)) -> (CellSet, Digit) {
    (CellSet::of(cell), digit)
}

/// For a step that is seen from the digits on the board, a few of those that it rests on.
pub(super) fn causes(
    step: &Step,
    position: &Position,
    sees: impl Fn(Cell, Cell) -> bool,
) -> Vec<Cell> {
    use super::Technique::*;
    let is_scanned = matches!(
        step.technique,
        HiddenSingle | NakedSingle | Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad
    );
    let mut causes = Vec::new();
    if is_scanned {
        let gone = step.premises() & Candidates::each(DigitSet::ALL, position.empty_cells());
        for (cell, digit) in gone.iter() {
            let rules_out =
                |&other: &Cell| position.board().get(other) == Some(digit) && sees(cell, other);
            if !causes.iter().any(rules_out) {
                causes.extend(Cell::all().find(rules_out));
            }
        }
    }
    causes.sort_unstable();
    causes
}
