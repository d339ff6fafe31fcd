//! Chains of either-or links: if the first claim is false then the last is true, so whatever
//! clashes with both is false.

mod graph;
mod links;
mod long;
mod short;

pub(super) use long::{aic, als_aic, grouped_aic, x_chain, xy_chain};
pub(super) use short::{empty_rectangle, kite, skyscraper, turbot_fish, w_wing};

use super::{
    Candidates, Sketch, View,
    search::{Flow, Search},
    step::Pattern,
};
use crate::CellSet;
use links::Link;

/// Each link's `on` clashes with the next one's `off`. Never empty.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    links: Vec<Link>,
    /// The last `on` also clashes with the first `off`, and the step makes use of that.
    is_loop: bool,
}

impl Chain {
    fn report_open(search: &mut Search<'_>, links: &[Link]) -> Flow {
        let (first, last) = (links[0].off, links[links.len() - 1].on);
        let geometry = search.position.geometry;
        let chain = || Self { links: links.to_vec(), is_loop: false };
        match first.cells.only() {
            Some(cell) if first == last => search.place(cell, first.digit, chain()),
            _ => search.eliminate_with(first.conflicts(geometry) & last.conflicts(geometry), chain),
        }
    }

    /// In a loop every clash becomes an either-or as well, and every link has just one true side.
    fn report_loop(search: &mut Search<'_>, links: &[Link]) -> Flow {
        let geometry = search.position.geometry;
        let joints = links.iter().zip(links.iter().cycle().skip(1));
        let targets = joints.fold(Candidates::EMPTY, |targets, (link, next)| {
            targets
                | link.on.conflicts(geometry) & next.off.conflicts(geometry)
                | link.locked_out(search.position)
        });
        search.eliminate_with(targets, || Self { links: links.to_vec(), is_loop: true })
    }
}

impl Pattern for Chain {
    fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.cells())
    }

    fn premises(&self) -> Candidates {
        self.links.iter().fold(Candidates::EMPTY, |all, link| all | link.premises(self.is_loop))
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        for (index, link) in self.links.iter().enumerate() {
            link.draw(sketch);
            if let Some(next) = self.links.get(index + 1).or(self.is_loop.then_some(&self.links[0]))
            {
                sketch.weak(link.on.end(), next.off.end());
            }
        }
    }

    fn argument(&self) -> String {
        let (first, last) = (self.links[0].off, self.links[self.links.len() - 1].on);
        let mut text = format!("Suppose that {}.", first.denied());
        for (index, link) in self.links.iter().enumerate() {
            text += &format!(" Then {} ({})", link.on.affirmed(), link.justification());
            text += &match self.links.get(index + 1) {
                Some(next) => format!(", so {}.", next.off.denied()),
                None => ".".to_owned(),
            };
        }
        let closing = if self.is_loop {
            let sets = self.links.iter().any(Link::passes_through_a_set);
            format!(
                "That in turn means that {}, which closes a loop: either all of this holds, or \
                 the opposite of each part does. Whatever clashes with both outcomes is false.{}",
                first.denied(),
                if sets { " Each set of cells keeps its other digits in both." } else { "" }
            )
        } else if first == last {
            "That contradicts what we supposed.".to_owned()
        } else {
            format!(
                "Therefore either {}, or {}. Whatever clashes with both is false.",
                first.affirmed(),
                last.affirmed()
            )
        };
        format!("{text} {closing}")
    }
}
