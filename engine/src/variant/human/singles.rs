//! A cell with one digit left, or a digit with one cell left.

use std::collections::BTreeMap;

use super::{CONTINUE, Drawing, Flow, Search, State, Words, step::each};
use crate::{
    HouseRole,
    human::words::and,
    variant::{
        mask::{bit, digits, is_settled, lowest},
        rule::Rule,
    },
};

pub(super) fn full_house(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for house in &layout.houses {
        let mut empty = house.cells.iter().copied().filter(|&cell| state.grid[cell] == 0);
        if let (Some(cell), None) = (empty.next(), empty.next())
            && let Some(digit) = digits(state.open(cell)).next()
        {
            search.place(cell, digit, || {
                let sketch = Drawing::on(layout).house(HouseRole::Base, house).sketch;
                let (name, house) = (layout.shape.name(cell), layout.house_name(house));
                Words {
                    cells: vec![cell],
                    premises: Vec::new(),
                    sketch,
                    argument: format!(
                        "{name} is the last empty cell of {house}, which still needs its {digit}."
                    ),
                    location: format!("in {house}"),
                }
            })?;
        }
    }
    CONTINUE
}

pub(super) fn hidden(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for house in &layout.houses {
        for digit in digits(state.hidden_singles(&house.cells)) {
            let Some(cell) = state.places(&house.cells, digit).next() else { continue };
            search.place(cell, digit, || {
                let others = house
                    .cells
                    .iter()
                    .copied()
                    .filter(|&other| other != cell && state.grid[other] == 0);
                let drawing = Drawing::on(layout).house(HouseRole::Base, house);
                let (name, house) = (layout.shape.name(cell), layout.house_name(house));
                let barred = others.clone().map(|other| (other, digit, layout.shape.name(other)));
                let (rules, drawing) =
                    name_barring_rules(state, drawing, barred, "keeps it out of");
                Words {
                    cells: vec![cell],
                    premises: each(others, bit(digit)),
                    sketch: drawing.sketch,
                    argument: format!(
                        "In {house}, {digit} is ruled out of every empty cell but {name}{rules}."
                    ),
                    location: format!("in {house}"),
                }
            })?;
        }
    }
    CONTINUE
}

fn naked_singles(state: &State) -> impl Iterator<Item = (usize, u8)> {
    let is_single = |&cell: &usize| state.open(cell) != 0 && is_settled(state.open(cell));
    (0..state.grid.len()).filter(is_single).map(|cell| (cell, lowest(state.open(cell))))
}

/// One clue and the digits on it leave one digit, with no candidates to keep track of.
pub(super) fn by_rule(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for (cell, digit) in naked_singles(state) {
        let mut clues = layout.clues_of[cell].iter().map(|&clue| &layout.clues[clue]);
        if let Some(clue) =
            clues.find(|clue| clue.allows(&state.grid, cell, layout.shape.digits) == bit(digit))
        {
            search.place(cell, digit, || {
                let rule = layout.rules[clue.rule].name(&layout.shape);
                Words {
                    cells: clue.cells.clone(),
                    sketch: Drawing::on(layout).rule(clue.rule, &clue.cells).sketch,
                    premises: Vec::new(),
                    argument: format!(
                        "Any digit but {digit} in {} would break {rule}.",
                        layout.shape.name(cell)
                    ),
                    location: format!("with {rule}"),
                }
            })?;
        }
    }
    CONTINUE
}

pub(super) fn naked(search: &mut Search<'_>) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for (cell, digit) in naked_singles(state) {
        search.place(cell, digit, || {
            let others = layout.shape.all_digits() & !bit(digit);
            let (rules, drawing) = name_barring_rules(
                state,
                Drawing::on(layout),
                digits(others).map(|other| (cell, other, other.to_string())),
                "excludes",
            );
            Words {
                cells: vec![cell],
                premises: vec![(cell, others)],
                sketch: drawing.sketch,
                argument: format!(
                    "Every digit but {digit} is ruled out of {}{rules}.",
                    layout.shape.name(cell)
                ),
                location: layout.around(cell),
            }
        })?;
    }
    CONTINUE
}

/// In brackets, which rules bar those of the labelled candidates that no row, column or box does.
/// A player would look for these in vain. It draws those rules too.
fn name_barring_rules<'a>(
    state: &State,
    mut drawing: Drawing<'a>,
    barred: impl Iterator<Item = (usize, u8, String)>,
    verb: &str,
) -> (String, Drawing<'a>) {
    let layout = &state.layout;
    let mut by_rule = BTreeMap::<usize, Vec<(usize, String)>>::new();
    for (cell, digit, label) in barred {
        if let Some((rule, _)) = layout.breaches(&state.grid, cell, digit).next()
            && !matches!(layout.rules[rule], Rule::Grid { .. } | Rule::Box(_))
        {
            by_rule.entry(rule).or_default().push((cell, label));
        }
    }
    let mut clauses = Vec::new();
    for (rule, barred) in by_rule {
        let (cells, labels): (Vec<_>, Vec<_>) = barred.into_iter().unzip();
        clauses.push(format!("{} {verb} {}", layout.rules[rule].name(&layout.shape), and(labels)));
        drawing = drawing.rule(rule, &cells);
    }
    (if clauses.is_empty() { String::new() } else { format!(" ({})", clauses.join("; ")) }, drawing)
}
