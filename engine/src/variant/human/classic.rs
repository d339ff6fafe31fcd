//! The classic techniques, inside each 9×9 grid that has the classic boxes. What follows from
//! some of the rules follows from them all.

use super::{CONTINUE, Flow, Removals, Search, Words};
use crate::{
    Cell, Digit, Position,
    variant::{mask::bit, rules::board_of},
};

pub(super) fn find(search: &mut Search<'_>) -> Flow {
    let (state, shape) = (search.state, &search.state.layout.shape);
    for (origin, _) in state.layout.grids().filter(|&(_, boxes)| boxes == Some((3, 3))) {
        let (top, left) = shape.locate(origin);
        let cells = shape.rectangle(top, left, 9, 9);
        let mut position =
            Position::new(&board_of(&Vec::from_iter(cells.iter().map(|&cell| state.grid[cell]))));
        for (cell, &own) in Cell::all().zip(&cells).filter(|&(_, &own)| state.grid[own] == 0) {
            let gone = Digit::all().filter(|digit| state.open(own) & bit(digit.get()) == 0);
            gone.for_each(|digit| position.eliminate(cell, digit));
        }
        let removal = |(cell, digit): (Cell, Digit)| (cells[cell.index()], bit(digit.get()));
        position.visit(search.technique, search.options.deadline, |step| {
            let words = || {
                let (location, mut argument) = step.words();
                if origin != 0 {
                    let corner = shape.name(origin);
                    argument = format!("Take the grid at {corner} by itself, with that corner as r1c1. {argument} Now go back to the whole board.");
                }
                Words {
                    cells: step.cells().map(|cell| cells[cell.index()]).collect(),
                    premises: step.premises().iter().map(removal).collect(),
                    location,
                    argument,
                }
            };
            match step.placement() {
                Some((cell, digit)) => search.place(cells[cell.index()], digit.get(), words),
                None => search.eliminate(step.eliminations().map(removal).collect::<Removals>(), words),
            }
        })?;
    }
    CONTINUE
}
