//! Locked candidates, subsets and basic fish, in houses of any shape.

use super::{CONTINUE, Drawing, Flow, Search, Words, step::each};
use crate::{
    HouseKind, HouseRole, Technique,
    human::words::{and, or},
    variant::mask::{Mask, bit, digits},
};

/// A house needs a digit, and some cell sees all its places for it. That is pointing or claiming
/// where one other house holds them all, and otherwise an implication of the variant rules.
pub(super) fn locked(search: &mut Search<'_>) -> Flow {
    let (state, layout, technique) = (search.state, &search.state.layout, search.technique);
    let mut places = Vec::new();
    for house in &layout.houses {
        if technique
            == if house.kind == HouseKind::Box { Technique::Claiming } else { Technique::Pointing }
        {
            continue;
        }
        for digit in digits(house.cells.iter().fold(0, |all, &cell| all | state.open(cell))) {
            places.clear();
            places.extend(state.places(&house.cells, digit));
            let mut targets = state.seen_by_all(&places, bit(digit));
            targets.retain(|&(target, _)| {
                let mut covers = layout.houses.iter().filter(|cover| cover.cells.contains(&target));
                covers.any(|cover| places.iter().all(|cell| cover.cells.contains(cell)))
                    != (technique == Technique::RequiredDigit)
            });
            search.eliminate(targets, || {
                let (name, names) = (layout.house_name(house), or(layout.shape.names(&places)));
                Words {
                    cells: places.clone(),
                    sketch: Drawing::on(layout).house(HouseRole::Base, house).pattern(&places, bit(digit)).sketch,
                    premises: each(house.cells.iter().copied().filter(|cell| !places.contains(cell)), bit(digit)),
                    argument: format!(
                        "In {name}, {digit} can only go in {names}. Whichever it is, no cell that sees them all can repeat it."
                    ),
                    location: format!("in {name}"),
                }
            })?;
        }
    }
    CONTINUE
}

pub(super) fn naked(search: &mut Search<'_>, size: u32) -> Flow {
    let (state, layout) = (search.state, &search.state.layout);
    for house in &layout.houses {
        let members = table(|place| house.cells.get(place).map_or(0, |&cell| state.open(cell)));
        tight_unions(&members, size, &mut |chosen, held| {
            let cells = picked(&house.cells, chosen);
            search.eliminate(state.seen_by_all(&cells, held), || Words {
                premises: each(cells.clone(), !held),
                sketch: Drawing::on(layout).house(HouseRole::Base, house).pattern(&cells, held).sketch,
                location: format!("in {}", layout.house_name(house)),
                argument: format!(
                    "{} can hold nothing but {}. Between them they use up those digits, for every cell that sees them all.",
                    and(layout.shape.names(&cells)),
                    and(digits(held))
                ),
                cells: cells.clone(),
            })
        })?;
    }
    CONTINUE
}

pub(super) fn hidden(search: &mut Search<'_>, size: u32) -> Flow {
    let layout = &search.state.layout;
    for house in &layout.houses {
        let members = table(|index| places_in(search, &house.cells, index as u8 + 1));
        tight_unions(&members, size, &mut |held, places| {
            let cells = picked(&house.cells, places);
            search.eliminate(each(cells.clone(), !held), || Words {
                premises: each(picked(&house.cells, !places), held),
                sketch: Drawing::on(layout).house(HouseRole::Base, house).pattern(&cells, held).sketch,
                location: format!("in {}", layout.house_name(house)),
                argument: format!(
                    "In {}, the digits {} can only go in {}. They fill those cells, and leave no room there for anything else.",
                    layout.house_name(house),
                    and(digits(held)),
                    and(layout.shape.names(&cells))
                ),
                cells,
            })
        })?;
    }
    CONTINUE
}

pub(super) fn fish(search: &mut Search<'_>, size: u32) -> Flow {
    let (shape, side) = (&search.state.layout.shape, search.state.layout.shape.side());
    for (origin, _) in search.state.layout.grids() {
        let (top, left) = shape.locate(origin);
        let rows: Vec<_> = (0..side).map(|row| shape.rectangle(top + row, left, 1, side)).collect();
        let columns: Vec<_> =
            (0..side).map(|column| shape.rectangle(top, left + column, side, 1)).collect();
        let ways = [("rows", top, &rows), ("columns", left, &columns)];
        let named = |way: usize, lines| {
            format!(
                "{} {}",
                ways[way].0,
                and(digits(lines).map(|line| ways[way].1 + usize::from(line)))
            )
        };
        for (way, digit) in (0..2).flat_map(|way| (1..=shape.digits).map(move |digit| (way, digit)))
        {
            let lines = ways[way].2;
            let cells = |along, across| {
                picked(lines, along).into_iter().flat_map(move |line| picked(&line, across))
            };
            let layout = &search.state.layout;
            let draw = |bases, covers| {
                let sides = [(HouseRole::Base, way, bases), (HouseRole::Cover, 1 - way, covers)];
                let mut drawing =
                    Drawing::on(layout).pattern(&Vec::from_iter(cells(bases, covers)), bit(digit));
                for (role, way, chosen) in sides {
                    let chosen = picked(ways[way].2, chosen);
                    for house in layout.houses.iter().filter(|house| chosen.contains(&house.cells))
                    {
                        drawing = drawing.house(role, house);
                    }
                }
                drawing.sketch
            };
            let members =
                table(|line| lines.get(line).map_or(0, |line| places_in(search, line, digit)));
            tight_unions(&members, size, &mut |bases, covers| {
                search.eliminate(each(cells(!bases, covers), bit(digit)), || Words {
                    cells: cells(bases, covers).collect(),
                    sketch: draw(bases, covers),
                    premises: each(cells(bases, !covers), bit(digit)),
                    location: format!("in {}", named(way, bases)),
                    argument: format!(
                        "In {}, {digit} can only go in {covers}. Between them, they use up the {digit}s of {covers}.",
                        named(way, bases),
                        covers = named(1 - way, covers)
                    ),
                })
            })?;
        }
    }
    CONTINUE
}

fn table(entry: impl FnMut(usize) -> Mask) -> [Mask; 9] {
    std::array::from_fn(entry)
}

/// One bit for each of `cells` where `digit` is a candidate.
fn places_in(search: &Search<'_>, cells: &[usize], digit: u8) -> Mask {
    cells.iter().rfold(0, |places, &cell| places << 1 | search.state.open(cell) >> (digit - 1) & 1)
}

fn picked<T: Clone>(items: &[T], bits: Mask) -> Vec<T> {
    (0..items.len())
        .filter(|index| bits >> index & 1 == 1)
        .map(|index| items[index].clone())
        .collect()
}

/// Finds each choice of `size` members that have only `size` bits between them.
fn tight_unions(members: &[Mask; 9], size: u32, found: &mut dyn FnMut(Mask, Mask) -> Flow) -> Flow {
    fn extend(
        members: &[Mask; 9],
        size: u32,
        (chosen, union): (Mask, Mask),
        found: &mut dyn FnMut(Mask, Mask) -> Flow,
    ) -> Flow {
        if chosen.count_ones() == size {
            return found(chosen, union);
        }
        let unchosen = (Mask::BITS - chosen.leading_zeros()) as usize;
        for (index, &member) in members.iter().enumerate().skip(unchosen) {
            if member != 0 && (union | member).count_ones() <= size {
                extend(members, size, (chosen | 1 << index, union | member), found)?;
            }
        }
        CONTINUE
    }
    extend(members, size, (0, 0), found)
}
