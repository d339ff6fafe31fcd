//! Chains of any length. They differ in the links that they may use.

use super::{
    graph::{Graph, Reach},
    links::{self, Link},
};
use crate::{
    Digit,
    human::{
        View,
        almost_locked::AlmostLocked,
        search::{Flow, Search},
    },
};

pub(crate) fn x_chain(search: &mut Search<'_>) -> Flow {
    Graph::new(search.position, in_houses(search.position), Reach::SameDigit).explore(search)
}

pub(crate) fn xy_chain(search: &mut Search<'_>) -> Flow {
    let links = links::within_cells(search.position);
    Graph::new(search.position, links, Reach::SameDigit).explore(search)
}

pub(crate) fn aic(search: &mut Search<'_>) -> Flow {
    Graph::new(search.position, plain(search.position), Reach::AnyDigit).explore(search)
}

pub(crate) fn grouped_aic(search: &mut Search<'_>) -> Flow {
    Graph::new(search.position, grouped(search.position), Reach::AnyDigit).explore(search)
}

pub(crate) fn als_aic(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let sets = AlmostLocked::all(position).into_iter().filter(|set| set.cells.len() > 1);
    let through = |set| links::within_set(position, set).chain(links::beyond_set(position, set));
    let links = grouped(position).chain(sets.flat_map(through));
    Graph::new(position, links, Reach::AnyDigit).explore(search)
}

fn in_houses(position: View<'_>) -> impl Iterator<Item = Link> {
    Digit::all().flat_map(move |digit| links::between_places(position, digit))
}

fn plain(position: View<'_>) -> impl Iterator<Item = Link> {
    links::within_cells(position).chain(in_houses(position))
}

fn grouped(position: View<'_>) -> impl Iterator<Item = Link> {
    let groups = Digit::all()
        .flat_map(move |digit| links::between_groups(position, digit, position.geometry.houses()));
    let groups = groups.filter(|link| link.cells().len() > 2);
    plain(position).chain(groups.flat_map(|link| [link, link.reversed()]))
}
