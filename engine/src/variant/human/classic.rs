//! The harder classic techniques, inside each grid with its own houses. What follows from some
//! of the rules follows from them all.

use super::{CONTINUE, Flow, Removals, Search, State, Words};
use crate::{
    Board, Cell, CellSet, Digit, HouseKind, Position,
    human::{AnyHouse, Candidates, Geometry, HouseName, View},
    variant::{
        Layout,
        layout::House,
        mask::{bit, digits},
        rule::{Region, Rule},
    },
};

/// One grid of a board, as the classic techniques see it.
#[derive(Debug)]
pub(in crate::variant) struct Subgrid {
    origin: usize,
    /// For each classic cell, the board's cell. A small grid leaves some out.
    cells: [Option<usize>; Cell::COUNT],
    geometry: Geometry,
}

impl Subgrid {
    pub fn all(layout: &Layout) -> Vec<Self> {
        layout.grids().map(|(origin, boxes)| Self::new(layout, origin, boxes)).collect()
    }

    fn new(layout: &Layout, origin: usize, boxes: Option<(usize, usize)>) -> Self {
        let (shape, side) = (&layout.shape, layout.shape.digits);
        let (mut cells, mut classic) = ([None; Cell::COUNT], vec![None; shape.area()]);
        for cell in Cell::all().filter(|cell| cell.row() < side && cell.column() < side) {
            let own = origin + usize::from(cell.row()) * shape.columns + usize::from(cell.column());
            (cells[cell.index()], classic[own]) = (Some(own), Some(cell));
        }
        let inside = |house: &House| {
            let cells: CellSet =
                house.cells.iter().map(|&own| classic[own]).collect::<Option<_>>()?;
            let name = match (&layout.rules[house.rule], house.kind, boxes) {
                (_, HouseKind::Row | HouseKind::Column, _) => return None,
                (Rule::Grid { .. }, _, Some((height, width))) => {
                    let (first, height, width) = (cells.first()?, height as u8, width as u8);
                    HouseName::Numbered(first.row() / height * height + first.column() / width)
                }
                (Rule::Grid { .. }, ..) => HouseName::At("box"),
                (Rule::Region(Region::Diagonal, _), ..) => HouseName::Diagonal,
                (rule, ..) => HouseName::At(rule.noun()),
            };
            Some(AnyHouse { cells, kind: house.kind, name })
        };
        let peers = |cell: Cell| {
            let peers = cells[cell.index()].into_iter().flat_map(|own| layout.peers(own));
            peers.filter_map(|peer| classic[peer]).collect()
        };
        let is_unclued = |own: usize| {
            layout.clues_of[own].is_empty() && layout.peers(own).all(|peer| classic[peer].is_some())
        };
        let unclued = Cell::all().filter(|cell| cells[cell.index()].is_some_and(is_unclued));
        let houses = layout.houses.iter().filter_map(inside).collect();
        Self { origin, cells, geometry: Geometry::new(side, houses, peers, unclued.collect()) }
    }

    fn position(&self, state: &State) -> Position {
        let (mut board, mut empty, mut candidates) =
            (Board::EMPTY, CellSet::EMPTY, Candidates::EMPTY);
        for (cell, own) in Cell::all().filter_map(|cell| Some((cell, self.cells[cell.index()]?))) {
            board.set(cell, Digit::new(state.grid[own]));
            if state.grid[own] == 0 {
                empty = empty.with(cell);
            }
            for digit in digits(state.open(own)).filter_map(Digit::new) {
                candidates[digit] = candidates[digit].with(cell);
            }
        }
        Position::from_parts(board, empty, candidates)
    }

    fn on_board(&self, candidates: impl Iterator<Item = (Cell, Digit)>) -> Removals {
        candidates
            .filter_map(|(cell, digit)| Some((self.cells[cell.index()]?, bit(digit.get()))))
            .collect()
    }

    fn words(&self, layout: &Layout, view: View<'_>, step: &crate::Step) -> Words {
        let (location, mut argument) = step.words(&self.geometry);
        if self.origin != 0 {
            let corner = layout.shape.name(self.origin);
            argument = format!(
                "Take the grid at {corner} by itself, with that corner as r1c1. {argument} Now go back to the whole board."
            );
        }
        let cells = step.cells().filter_map(|cell| self.cells[cell.index()]).collect();
        let premises = self.on_board(step.premises().iter());
        Words { cells, premises, location, argument, sketch: step.sketch(view) }
    }
}

pub(super) fn find(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for grid in layout.subgrids() {
        let view = View { position: &grid.position(state), geometry: &grid.geometry };
        view.visit(search.technique, search.options.deadline, |step| {
            let words = || grid.words(layout, view, &step);
            match step
                .placement()
                .and_then(|(cell, digit)| Some((grid.cells[cell.index()]?, digit)))
            {
                Some((cell, digit)) => search.place(cell, digit.get(), words),
                None => search.eliminate(grid.on_board(step.eliminations()), words),
            }
        })?;
    }
    CONTINUE
}
