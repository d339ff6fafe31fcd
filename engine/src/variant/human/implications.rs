//! What the variant rules add: a clue's combinations, and what follows from them.

use super::{CONTINUE, Drawing, Flow, Removals, Search, State, Words, step::each};
use crate::{
    HouseRole,
    human::words::{and, or},
    variant::{
        clue::{Clue, Kind},
        mask::{Mask, bit, digits},
        totals::house_total,
    },
};

/// People add up only a few unknown cells, so longer sums are not tried.
const MAX_OPEN_CELLS: usize = 4;

fn masks(state: &State, clue: &Clue) -> Vec<Mask> {
    clue.cells.iter().map(|&cell| state.possible(cell)).collect()
}

fn open_cells(state: &State, clue: &Clue) -> usize {
    clue.cells.iter().filter(|&&cell| state.grid[cell] == 0).count()
}

/// The candidates that no combination uses.
fn unused(state: &State, clue: &Clue) -> Removals {
    let mut masks = masks(state, clue);
    clue.narrow(&mut masks);
    clue.cells.iter().zip(masks).map(|(&cell, kept)| (cell, !kept)).collect()
}

/// `r1c1 (4) and r1c2 (1 or 2)`.
fn contents(state: &State, cells: &[usize]) -> String {
    and(cells.iter().map(|&cell| {
        format!("{} ({})", state.layout.shape.name(cell), or(digits(state.possible(cell))))
    }))
}

fn words(
    state: &State,
    cells: &[usize],
    drawing: Drawing<'_>,
    location: String,
    argument: String,
) -> Words {
    let sketch = drawing.pattern(cells, Mask::MAX).sketch;
    let premises = cells.iter().map(|&cell| (cell, !state.possible(cell))).collect();
    Words { cells: cells.to_vec(), premises, location, argument, sketch }
}

pub(super) fn combinations(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for clue in layout.clues.iter().filter(|clue| open_cells(state, clue) > 1) {
        search.eliminate(unused(state, clue), || {
            let rule = layout.rules[clue.rule].name(&layout.shape);
            let argument = format!(
                "Go through the ways in which {} can satisfy {rule}: some candidates are in none of them.",
                contents(state, &clue.cells)
            );
            words(state, &clue.cells, Drawing::on(layout).rule(clue.rule, &clue.cells), format!("of {rule}"), argument)
        })?;
    }
    CONTINUE
}

/// Every combination of a clue puts a digit within sight of some other cell.
pub(super) fn required_digit(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for clue in layout.clues.iter().filter(|clue| open_cells(state, clue) > 1) {
        for digit in digits(clue.cells.iter().fold(0, |all, &cell| all | state.open(cell))) {
            let places: Vec<_> = state.places(&clue.cells, digit).collect();
            let targets = state.seen_by_all(&places, bit(digit));
            if targets.is_empty() {
                continue;
            }
            let without = |&cell: &usize| state.possible(cell) & !(state.open(cell) & bit(digit));
            let mut masks: Vec<_> = clue.cells.iter().map(without).collect();
            clue.narrow(&mut masks);
            if masks.contains(&0) {
                search.eliminate(targets, || {
                    let rule = layout.rules[clue.rule].name(&layout.shape);
                    let argument = format!(
                        "Every way in which {} can satisfy {rule} puts {digit} in {}, so no cell that sees them all can repeat it.",
                        contents(state, &clue.cells),
                        or(layout.shape.names(&places))
                    );
                    let drawing = Drawing::on(layout).rule(clue.rule, &clue.cells);
                    words(state, &clue.cells, drawing, format!("of {rule}"), argument)
                })?;
            }
        }
    }
    CONTINUE
}

pub(super) fn rule_of_45(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for total in layout.totals() {
        let clue = &total.clue;
        let (Kind::Sum { sum, .. }, 1..=MAX_OPEN_CELLS) = (clue.kind, open_cells(state, clue))
        else {
            continue;
        };
        search.eliminate(unused(state, clue), || {
            let houses = layout.house_names(&total.houses);
            let how = if total.is_outside {
                "The cages that cover them stick out, and what they have beyond that"
            } else {
                "What the cages that lie wholly inside leave of that"
            };
            let argument = format!(
                "The digits of {houses} add up to {}. {how} is {sum}, which must be the total of {}.",
                house_total(layout) * total.houses.len() as u32,
                contents(state, &clue.cells)
            );
            let drawing = Drawing::on(layout).houses(HouseRole::Base, &total.houses);
            let drawing = drawing.area(HouseRole::Clue, &format!("a total of {sum}"), &clue.cells);
            words(state, &clue.cells, drawing, format!("in {houses}"), argument)
        })?;
    }
    CONTINUE
}

/// Some lines and as many irregular regions hold the same digits, so the parts of each that the
/// other does not cover do too.
pub(super) fn leftovers(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for leftover in layout.leftovers() {
        for (here, there) in
            [(&leftover.inside, &leftover.outside), (&leftover.outside, &leftover.inside)]
        {
            let offered = there.iter().fold(0, |all, &cell| all | state.possible(cell));
            search.eliminate(each(here.iter().copied(), !offered), || {
                let lines = layout.house_names(&leftover.lines);
                let argument = format!(
                    "Compare {lines} with {}: both hold the same digits. Leave out the cells that they share, and \
                     what is in {} must be just what is in {}.",
                    layout.house_names(&leftover.regions),
                    and(layout.shape.names(here)),
                    contents(state, there)
                );
                let cells = [&here[..], there].concat();
                let drawing = Drawing::on(layout)
                    .houses(HouseRole::Base, &leftover.lines)
                    .houses(HouseRole::Cover, &leftover.regions)
                    .area(HouseRole::Clue, "the leftovers", &cells);
                Words { cells, ..words(state, there, drawing, format!("in {lines}"), argument) }
            })?;
        }
    }
    CONTINUE
}
