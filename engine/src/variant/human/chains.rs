//! Chains of either-or links: if the first claim is false then the last is true, so whatever
//! clashes with both is false. Claims clash through every rule that forbids a repeat.

use std::collections::VecDeque;

use super::{CONTINUE, Drawing, Flow, Removals, Search, State, Words, step::each};
use crate::{
    HouseRole, Technique,
    variant::mask::{bit, digits, lowest},
};

/// That a cell holds a digit.
type Claim = (usize, u8);

/// If `off` is false then `on` is true.
#[derive(Clone, Copy)]
struct Link {
    off: Claim,
    on: Claim,
    /// The house with two places for the digit. Otherwise the cell has two candidates.
    house: Option<usize>,
}

/// Whether `link` may come after `earlier` others in a chain of this kind.
fn may_use(technique: Technique, earlier: usize, link: &Link) -> bool {
    let in_house = link.house.is_some();
    match technique {
        Technique::TurbotFish => in_house && earlier < 2,
        Technique::XChain => in_house,
        Technique::XyWing => !in_house && earlier < 3,
        Technique::XyChain => !in_house,
        Technique::WWing => in_house == (earlier == 1) && earlier < 3,
        _ => true,
    }
}

/// Reports the shortest chain.
pub(super) fn find(search: &mut Search<'_>) -> Flow {
    let (state, technique) = (search.state, search.technique);
    let mut links = links(state);
    links.retain(|link| (0..2).any(|earlier| may_use(technique, earlier, link)));
    let any_digit = technique == Technique::Aic;
    let follows = |link: &Link| {
        (0..links.len())
            .filter(|&next| clash(state, link.on, links[next].off, any_digit))
            .collect::<Vec<_>>()
    };
    let followers: Vec<_> = links.iter().map(follows).collect();

    let mut best: Option<(Vec<Link>, Removals)> = None;
    for start in (0..links.len()).filter(|&start| may_use(technique, 0, &links[start])) {
        search.check_time()?;
        let mut came_from = vec![None; links.len()];
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((last, length)) = queue.pop_front() {
            if best.as_ref().is_some_and(|(chain, _)| chain.len() <= length) {
                break;
            }
            let targets = clashing_with_both(state, links[start].off, links[last].on, any_digit);
            if !targets.is_empty() {
                let backwards = std::iter::successors(Some(last), |&link| came_from[link]);
                let mut chain: Vec<_> = backwards.map(|link| links[link]).collect();
                chain.reverse();
                best = Some((chain, targets));
                break;
            }
            for &next in &followers[last] {
                if next != start
                    && came_from[next].is_none()
                    && may_use(technique, length, &links[next])
                {
                    came_from[next] = Some(last);
                    queue.push_back((next, length + 1));
                }
            }
        }
    }
    best.map_or(CONTINUE, |(chain, targets)| search.eliminate(targets, || words(state, &chain)))
}

fn links(state: &State) -> Vec<Link> {
    let mut links = Vec::new();
    for cell in state.empty_cells().filter(|&cell| state.open(cell).count_ones() == 2) {
        let low = lowest(state.open(cell));
        links.push(Link {
            off: (cell, low),
            on: (cell, lowest(state.open(cell) & !bit(low))),
            house: None,
        });
    }
    for (index, house) in state.layout.houses.iter().enumerate() {
        for digit in 1..=state.layout.shape.digits {
            let mut places = state.places(&house.cells, digit);
            if let (Some(off), Some(on), None) = (places.next(), places.next(), places.next()) {
                links.push(Link { off: (off, digit), on: (on, digit), house: Some(index) });
            }
        }
    }
    links.into_iter().flat_map(|link| [link, Link { off: link.on, on: link.off, ..link }]).collect()
}

fn clash(state: &State, one: Claim, other: Claim, any_digit: bool) -> bool {
    if one.1 == other.1 { state.layout.sees(one.0, other.0) } else { any_digit && one.0 == other.0 }
}

fn clashing_with_both(state: &State, one: Claim, other: Claim, any_digit: bool) -> Removals {
    if one.1 == other.1 {
        return state.seen_by_all(&[one.0, other.0], bit(one.1));
    }
    let in_own_cell = |own: Claim, far: Claim| {
        let clashes = |&digit: &u8| digit != own.1 && clash(state, (own.0, digit), far, true);
        (own.0, digits(state.open(own.0)).filter(clashes).map(bit).sum::<u16>())
    };
    let ends = [(one, other), (other, one)].into_iter().take(if one.0 == other.0 { 1 } else { 2 });
    ends.filter(|_| any_digit)
        .map(|(own, far)| in_own_cell(own, far))
        .filter(|&(_, digits)| digits != 0)
        .collect()
}

fn words(state: &State, chain: &[Link]) -> Words {
    let layout = &state.layout;
    let claim = |(cell, digit): Claim, verb| format!("{} {verb} {digit}", layout.shape.name(cell));
    let (mut words, mut drawing) = (Words::default(), Drawing::on(layout));
    for (index, link) in chain.iter().enumerate() {
        let opening = if index == 0 { "Suppose that" } else { ", so" };
        let reason = match link.house.map(|house| &layout.houses[house]) {
            Some(house) => {
                drawing = drawing.house(HouseRole::Base, house);
                words.premises.extend(each(house.cells.iter().copied(), bit(link.on.1)));
                format!("there is no other place for it in {}", layout.house_name(house))
            }
            None => {
                words.premises.push((link.on.0, !state.open(link.on.0)));
                "its only other candidate".to_owned()
            }
        };
        words.argument += &format!(
            "{opening} {}. Then {} ({reason})",
            claim(link.off, "is not"),
            claim(link.on, "is")
        );
        words.cells.extend([link.off.0, link.on.0]);
        drawing = drawing.link([link.off, link.on], true);
        if let Some(next) = chain.get(index + 1) {
            drawing = drawing.link([link.on, next.off], false);
        }
    }
    let (first, last) = (chain[0].off, chain[chain.len() - 1].on);
    words.argument += &format!(
        ". Therefore either {}, or {}. Whatever clashes with both is false.",
        claim(first, "is"),
        claim(last, "is")
    );
    words.location = format!("that starts {}", layout.around(first.0));
    Words { sketch: drawing.sketch, ..words }
}
