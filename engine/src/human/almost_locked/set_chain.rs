//! Almost locked sets in a row. Neighbours are joined by a digit that only one of them can hold,
//! because all its places in the one see all its places in the other.

use std::ops::RangeInclusive;

use super::{AlmostLocked, cells_of, draw_sets, introduction, label};
use crate::{
    CellSet, Digit, DigitSet,
    human::{
        Candidates, Sketch, View,
        search::{CONTINUE, Flow, Search},
        step::Pattern,
        words,
    },
};

/// Longer chains are too hard to follow, and the chain search finds the same eliminations.
const MAX_SETS: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct SetChain {
    sets: Vec<AlmostLocked>,
    /// Between each set and the next. Two sets with two joints form a ring.
    joints: Vec<Digit>,
    /// The digits that the step removes.
    digits: DigitSet,
}

pub(crate) fn xz(search: &mut Search<'_>) -> Flow {
    let graph = SetGraph::new(search.position);
    for (first, one) in graph.members.iter().enumerate() {
        for &(second, joints) in one.neighbours.iter().filter(|(second, _)| *second < first) {
            let other = &graph.members[second];
            let mut targets = one.conflicts & other.conflicts;
            if joints.len() == 1 {
                targets.remove(&Candidates::each(joints, CellSet::ALL));
            } else {
                targets = targets
                    | ((one.conflicts | other.conflicts) - Candidates::each(joints, CellSet::ALL));
            }
            let sets = [other.set, one.set];
            search.eliminate_with(targets, || SetChain {
                sets: sets.into(),
                joints: joints.iter().collect(),
                digits: targets.among(CellSet::ALL),
            })?;
        }
    }
    CONTINUE
}

pub(crate) fn xy_wing(search: &mut Search<'_>) -> Flow {
    SetGraph::new(search.position).explore(search, 3..=3)
}

pub(crate) fn chain(search: &mut Search<'_>) -> Flow {
    SetGraph::new(search.position).explore(search, 4..=MAX_SETS)
}

struct SetGraph {
    members: Vec<Member>,
}

struct Member {
    set: AlmostLocked,
    conflicts: Candidates,
    /// Other members, each with the digits that join it to this one.
    neighbours: Vec<(usize, DigitSet)>,
}

/// A set that lacks `lost`, because the set before it holds that digit.
#[derive(Clone, Copy)]
struct PathStep {
    member: usize,
    lost: Digit,
    previous: Option<usize>,
}

impl SetGraph {
    fn new(position: View<'_>) -> Self {
        let member = |set: AlmostLocked| Member {
            set,
            conflicts: set.conflicts(position, set.digits),
            neighbours: Vec::new(),
        };
        let mut members: Vec<Member> =
            AlmostLocked::all(position).into_iter().map(member).collect();
        let mut by_digit: [Vec<(usize, CellSet)>; 9] = Default::default();
        let mut joints = vec![DigitSet::EMPTY; members.len()];
        for first in 0..members.len() {
            let set = members[first].set;
            for digit in set.digits.iter() {
                let (earlier, seen) =
                    (&mut by_digit[digit.index()], members[first].conflicts[digit]);
                for &(second, _) in earlier.iter().filter(|(_, places)| places.is_subset(seen)) {
                    joints[second] = joints[second].with(digit);
                }
                earlier.push((first, set.cells & position.places(digit)));
            }
            for (second, joints) in joints[..first].iter_mut().map(std::mem::take).enumerate() {
                if !joints.is_empty() {
                    members[first].neighbours.push((second, joints));
                    members[second].neighbours.push((first, joints));
                }
            }
        }
        Self { members }
    }

    fn explore(&self, search: &mut Search<'_>, lengths: RangeInclusive<usize>) -> Flow {
        for (start, member) in self.members.iter().enumerate() {
            search.check_time()?;
            for held in member.set.digits.iter() {
                self.walk(search, start, held, &lengths)?;
            }
        }
        CONTINUE
    }

    /// Follows, breadth first, what happens if the set `start` holds the digit `held`.
    fn walk(
        &self,
        search: &mut Search<'_>,
        start: usize,
        held: Digit,
        lengths: &RangeInclusive<usize>,
    ) -> Flow {
        let first = &self.members[start];
        let mut otherwise = first.conflicts;
        otherwise[held] = CellSet::EMPTY;
        if otherwise.is_empty() {
            return CONTINUE;
        }
        let joined = first.neighbours.iter().filter(|(_, joints)| joints.contains(held));
        let mut path_steps: Vec<_> =
            joined.map(|&(member, _)| PathStep { member, lost: held, previous: None }).collect();
        let mut reached = vec![DigitSet::EMPTY; self.members.len()];
        reached[start] = DigitSet::ALL;
        let mut followed = 0;
        for length in 3..=*lengths.end() {
            for previous in std::mem::replace(&mut followed, path_steps.len())..followed {
                let from = path_steps[previous];
                for &(member, joints) in &self.members[from.member].neighbours {
                    for lost in (joints.without(from.lost) - reached[member]).iter() {
                        reached[member] = reached[member].with(lost);
                        path_steps.push(PathStep { member, lost, previous: Some(previous) });
                        let mut targets = otherwise & self.members[member].conflicts;
                        targets[lost] = CellSet::EMPTY;
                        if lengths.contains(&length) {
                            search.eliminate_with(targets, || {
                                self.retrace(start, &path_steps, &targets)
                            })?;
                        }
                    }
                }
            }
        }
        CONTINUE
    }

    fn retrace(&self, start: usize, path_steps: &[PathStep], targets: &Candidates) -> SetChain {
        let backwards =
            std::iter::successors(path_steps.last(), |step| path_steps.get(step.previous?));
        let (mut sets, mut joints): (Vec<_>, Vec<_>) =
            backwards.map(|step| (self.members[step.member].set, step.lost)).unzip();
        sets.push(self.members[start].set);
        sets.reverse();
        joints.reverse();
        SetChain { sets, joints, digits: targets.among(CellSet::ALL) }
    }
}

impl Pattern for SetChain {
    fn cells(&self) -> CellSet {
        cells_of(&self.sets)
    }

    fn premises(&self) -> Candidates {
        Candidates::each(DigitSet::ALL, self.cells())
    }

    fn draw(&self, position: View<'_>, sketch: &mut Sketch) {
        draw_sets(&self.sets, sketch);
        // A ring has several joints between its one pair of sets.
        for (pair, &joint) in self.sets.windows(2).cycle().zip(&self.joints) {
            sketch.weak(pair[0].end(position, joint), pair[1].end(position, joint));
        }
    }

    fn argument(&self) -> String {
        let mut text = introduction(&self.sets);
        if self.joints.len() >= self.sets.len() {
            let joints = words::and(&self.joints);
            return format!(
                "{text} Their places for {joints} see each other, so only one set can hold each \
                 of those. Each set therefore holds one of them, lacks the other, and holds all \
                 its remaining digits."
            );
        }
        text += &format!(
            " If A lacks {0}, it holds all its other digits. If A holds {0}",
            self.joints[0]
        );
        for (index, joint) in self.joints.iter().enumerate() {
            text += &format!(", then {} cannot hold {joint} and must hold ", label(index + 1));
            text += &self
                .joints
                .get(index + 1)
                .map_or("all its other digits".to_owned(), Digit::to_string);
        }
        let last = label(self.joints.len());
        let digits = words::and(self.digits.iter());
        format!(
            "{text}. Either way A or {last} holds {digits}, so no cell that sees all their places \
             for such a digit can have it."
        )
    }
}
