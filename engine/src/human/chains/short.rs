//! Chains that are short and regular enough to have names.

use super::{
    Chain,
    links::{self, Link},
};
use crate::{
    Digit, HouseKind,
    human::{
        AnyHouse,
        search::{CONTINUE, Flow, Search},
    },
};

/// Two parallel lines, joined by a line across them.
pub(crate) fn skyscraper(search: &mut Search<'_>) -> Flow {
    two_links(search, |first, joint, second| {
        first.kind == second.kind && first.is_line() && joint.is_line()
    })
}

/// A row and a column, joined in a box or another region.
pub(crate) fn kite(search: &mut Search<'_>) -> Flow {
    two_links(search, |first, joint, second| {
        first.kind == HouseKind::Row && !joint.is_line() && second.kind == HouseKind::Column
    })
}

/// Any two houses, however they are joined.
pub(crate) fn turbot_fish(search: &mut Search<'_>) -> Flow {
    two_links(search, |_, _, _| true)
}

fn two_links(search: &mut Search<'_>, has_shape: fn(AnyHouse, AnyHouse, AnyHouse) -> bool) -> Flow {
    let geometry = search.position.geometry;
    let mut links = Vec::new();
    for digit in Digit::all() {
        links.clear();
        links.extend(links::between_places(search.position, digit));
        for first in &links {
            let reach = geometry.common_peers(first.on.cells) - first.off.cells;
            for second in links.iter().filter(|second| second.off.cells.is_subset(reach)) {
                let (Some(from), Some(to)) = (first.house(), second.house()) else { continue };
                let mut joints = geometry.holding(first.on.cells | second.off.cells);
                let apart = !first.cells().intersects(second.cells());
                if apart && joints.any(|joint| has_shape(from, joint, to)) {
                    Chain::report_open(search, &[*first, *second])?;
                }
            }
        }
    }
    CONTINUE
}

/// A line with two places, joined to a box whose places lie in one row and one column.
pub(crate) fn empty_rectangle(search: &mut Search<'_>) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let in_line = |link: &Link| link.house().is_some_and(AnyHouse::is_line);
    for digit in Digit::all() {
        let lines: Vec<_> = links::between_places(position, digit).filter(in_line).collect();
        if lines.is_empty() {
            continue;
        }
        let blocks = geometry.houses().filter(|house| !house.is_line());
        for corner in links::between_groups(position, digit, blocks) {
            let block = corner.house().map(|house| house.cells).unwrap_or_default();
            let reach = geometry.common_peers(corner.off.cells);
            for line in &lines {
                if line.on.cells.is_subset(reach) && !line.cells().intersects(block) {
                    Chain::report_open(search, &[*line, corner])?;
                }
            }
        }
    }
    CONTINUE
}

/// Two cells with the same two candidates, joined by a house with two places for one of them.
pub(crate) fn w_wing(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let bivalue = position.bivalue_cells();
    for joining in Digit::all() {
        let wings = bivalue & position.places(joining);
        for bridge in links::between_places(position, joining) {
            let [near, far] = [bridge.off, bridge.on]
                .map(|end| (wings & position.geometry.common_peers(end.cells)) - bridge.cells());
            for first in near {
                let Some(other) = position.digits(first).without(joining).first() else { continue };
                for second in
                    (far & position.places(other)).into_iter().filter(|&cell| cell > first)
                {
                    let (start, end) = (
                        Link::in_cell(first, other, joining),
                        Link::in_cell(second, joining, other),
                    );
                    Chain::report_open(search, &[start, bridge, end])?;
                }
            }
        }
    }
    CONTINUE
}
