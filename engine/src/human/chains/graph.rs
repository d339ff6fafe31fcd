//! Finds chains, shortest first, by a breadth-first search from every claim at once.

use super::{
    Chain,
    links::{Claim, Link},
};
use crate::{
    CellSet, Digit,
    human::{
        Candidates, View,
        search::{CONTINUE, Flow, Search},
    },
};

/// Which clashes may join two links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    SameDigit,
    /// Two digits in one cell too. Such chains may also close into loops.
    AnyDigit,
}

pub(super) struct Graph {
    links: Vec<Link>,
    nodes: Vec<Node>,
    reach: Reach,
}

struct Node {
    claim: Claim,
    conflicts: Candidates,
    /// The nodes that are false if this one is true.
    clashes: Vec<usize>,
    /// The links that apply if this one is false, each with the node that it makes true.
    exits: Vec<(usize, usize)>,
}

/// All that is known to follow if one claim is false.
struct Walk {
    start: usize,
    false_nodes: Vec<bool>,
    true_nodes: Vec<bool>,
    path_steps: Vec<PathStep>,
    /// How many of `path_steps` have been followed further.
    followed: usize,
}

#[derive(Clone, Copy)]
struct PathStep {
    link: usize,
    reached: usize,
    previous: Option<usize>,
}

impl Graph {
    pub(super) fn new(position: View<'_>, links: impl Iterator<Item = Link>, reach: Reach) -> Self {
        let links: Vec<Link> = links.collect();
        let mut nodes: Vec<Node> = Vec::new();
        let mut by_digit: [Vec<(usize, CellSet)>; 9] = Default::default();
        for (index, link) in links.iter().enumerate() {
            let [off, on] = [link.off, link.on].map(|claim| {
                let same_digit = &mut by_digit[claim.digit.index()];
                let known = same_digit.iter().find(|(_, cells)| *cells == claim.cells);
                known.map(|&(id, _)| id).unwrap_or_else(|| {
                    let mut conflicts = claim.conflicts(position.geometry) & position.candidates;
                    if reach == Reach::SameDigit {
                        conflicts = Candidates::of(claim.digit, conflicts[claim.digit]);
                    }
                    same_digit.push((nodes.len(), claim.cells));
                    nodes.push(Node { claim, conflicts, clashes: Vec::new(), exits: Vec::new() });
                    nodes.len() - 1
                })
            });
            nodes[off].exits.push((index, on));
        }
        for node in &mut nodes {
            for (digit, claims) in Digit::all().zip(&by_digit) {
                let conflicts = node.conflicts[digit];
                if !conflicts.is_empty() {
                    let clashing = claims.iter().filter(|(_, cells)| cells.is_subset(conflicts));
                    node.clashes.extend(clashing.map(|&(id, _)| id));
                }
            }
        }
        Self { links, nodes, reach }
    }

    pub(super) fn explore(&self, search: &mut Search<'_>) -> Flow {
        let mut walks: Vec<Walk> =
            (0..self.nodes.len()).map(|start| self.walk_from(start)).collect();
        while walks.iter().any(|walk| walk.followed < walk.path_steps.len()) {
            for walk in &mut walks {
                // Reading the clock this seldom costs nothing, and suits the largest graph.
                if walk.start % 32 == 0 {
                    search.check_time()?;
                }
                let known = walk.path_steps.len();
                for previous in std::mem::replace(&mut walk.followed, known)..known {
                    for &node in &self.nodes[walk.path_steps[previous].reached].clashes {
                        if !walk.false_nodes[node] {
                            self.falsify(walk, node, Some(previous));
                        }
                    }
                }
                (known..walk.path_steps.len())
                    .try_for_each(|end| self.report(search, walk, end))?;
            }
        }
        CONTINUE
    }

    fn walk_from(&self, start: usize) -> Walk {
        let none = vec![false; self.nodes.len()];
        let mut walk = Walk {
            start,
            false_nodes: none.clone(),
            true_nodes: none,
            path_steps: Vec::new(),
            followed: 0,
        };
        self.falsify(&mut walk, start, None);
        walk
    }

    fn falsify(&self, walk: &mut Walk, node: usize, previous: Option<usize>) {
        walk.false_nodes[node] = true;
        for &(link, reached) in &self.nodes[node].exits {
            // What a loop removes depends on its path, so every way of closing one is kept.
            let closes = || self.closes_loop(walk.start, reached);
            if !std::mem::replace(&mut walk.true_nodes[reached], true) || closes() {
                walk.path_steps.push(PathStep { link, reached, previous });
            }
        }
    }

    fn closes_loop(&self, start: usize, reached: usize) -> bool {
        let Claim { digit, cells } = self.nodes[reached].claim;
        self.reach == Reach::AnyDigit && cells.is_subset(self.nodes[start].conflicts[digit])
    }

    fn report(&self, search: &mut Search<'_>, walk: &Walk, end: usize) -> Flow {
        let (first, last) = (&self.nodes[walk.start], &self.nodes[walk.path_steps[end].reached]);
        let is_loop = self.closes_loop(walk.start, walk.path_steps[end].reached);
        if !is_loop && !first.conflicts.intersects(&last.conflicts) {
            return CONTINUE;
        }
        let backwards = std::iter::successors(Some(end), |&index| walk.path_steps[index].previous);
        let mut links: Vec<Link> =
            backwards.map(|index| self.links[walk.path_steps[index].link]).collect();
        links.reverse();
        if is_loop {
            Chain::report_loop(search, &links)
        } else {
            Chain::report_open(search, &links)
        }
    }
}
