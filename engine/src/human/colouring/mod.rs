//! Colouring: follows every either-or link of a cluster at once.

mod cluster;

use super::{
    Candidates, Role, Sketch, View,
    marks::end,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{Cell, CellSet, Digit, DigitSet};
use cluster::Cluster;

#[derive(Clone, Debug)]
pub(super) enum Colouring {
    /// The first colour of the first cluster is the one that the verdict speaks of.
    Clusters {
        clusters: Vec<Cluster>,
        scope: Scope,
        verdict: Verdict,
    },
    RemotePairs {
        colours: [CellSet; 2],
        digits: DigitSet,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Scope {
    One(Digit),
    EveryDigit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    SeesBothColours,
    ClashesWithItself,
    Empties(Cell),
    ClashesWithOneOfOther,
    ClashesWithBothOfOther,
    ClashesCrosswise,
}

impl Cluster {
    fn both_ways(self) -> [Self; 2] {
        let ([blue, green], [by_blue, by_green]) = (self.colours, self.conflicts);
        [self, Self { colours: [green, blue], conflicts: [by_green, by_blue], ..self }]
    }
}

pub(super) fn simple(search: &mut Search<'_>) -> Flow {
    for digit in Digit::all() {
        for cluster in Cluster::all(search.position, DigitSet::of(digit), CellSet::EMPTY) {
            judge(search, cluster, Scope::One(digit))?;
        }
    }
    CONTINUE
}

pub(super) fn medusa(search: &mut Search<'_>) -> Flow {
    let clusters = Cluster::all(search.position, DigitSet::ALL, search.position.bivalue_cells());
    clusters.into_iter().try_for_each(|cluster| judge(search, cluster, Scope::EveryDigit))
}

fn judge(search: &mut Search<'_>, cluster: Cluster, scope: Scope) -> Flow {
    let position = search.position;
    let pattern =
        |cluster, verdict| Colouring::Clusters { clusters: vec![cluster], scope, verdict };
    for cluster in cluster.both_ways() {
        let (colour, conflicts) = (cluster.colours[0], cluster.conflicts[0]);
        let emptied = position.empty_cells() - (position.candidates - conflicts).cells();
        if colour.intersects(&conflicts) {
            search.eliminate(colour, pattern(cluster, Verdict::ClashesWithItself))?;
        } else if let (Some(cell), Scope::EveryDigit) = (emptied.first(), scope) {
            search.eliminate(colour, pattern(cluster, Verdict::Empties(cell)))?;
        }
    }
    let trapped =
        (cluster.conflicts[0] & cluster.conflicts[1]) - cluster.colours[0] - cluster.colours[1];
    search.eliminate_with(trapped, || pattern(cluster, Verdict::SeesBothColours))
}

pub(super) fn multi(search: &mut Search<'_>) -> Flow {
    for digit in Digit::all() {
        let clusters = Cluster::all(search.position, DigitSet::of(digit), CellSet::EMPTY);
        let sides: Vec<Cluster> = clusters.into_iter().flat_map(Cluster::both_ways).collect();
        for (index, one) in sides.iter().enumerate() {
            let others = sides.iter().enumerate().filter(|(other, _)| other / 2 != index / 2);
            for (_, other) in others {
                let clashes = |own: usize, theirs: usize| {
                    one.conflicts[own][digit].intersects(other.colours[theirs][digit])
                };
                let ([blue, green], [red, yellow]) = (&one.conflicts, &other.conflicts);
                let (targets, verdict) = match (clashes(0, 0), clashes(0, 1), clashes(1, 1)) {
                    (false, ..) => continue,
                    (_, true, _) => (*green, Verdict::ClashesWithBothOfOther),
                    (_, _, true) => {
                        ((*blue | *yellow) & (*green | *red), Verdict::ClashesCrosswise)
                    }
                    _ => (*green & *yellow, Verdict::ClashesWithOneOfOther),
                };
                let scope = Scope::One(digit);
                search.eliminate_with(targets, || Colouring::Clusters {
                    clusters: vec![*one, *other],
                    scope,
                    verdict,
                })?;
            }
        }
    }
    CONTINUE
}

pub(super) fn remote_pairs(search: &mut Search<'_>) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let mut unseen = position.bivalue_cells();
    while let Some(start) = unseen.first() {
        let digits = position.digits(start);
        let alike = digits.iter().fold(unseen, |cells, digit| cells & position.places(digit));
        let mut colours = [CellSet::EMPTY; 2];
        let (mut frontier, mut colour) = (CellSet::of(start), 0);
        while !frontier.is_empty() {
            colours[colour] |= frontier;
            unseen -= frontier;
            (frontier, colour) = (geometry.any_peers(frontier) & alike & unseen, 1 - colour);
        }
        let cells = colours[0] | colours[1];
        if cells.len() >= 4 {
            let targets = (geometry.any_peers(colours[0]) & geometry.any_peers(colours[1])) - cells;
            search.eliminate(
                Candidates::each(digits, targets),
                Colouring::RemotePairs { colours, digits },
            )?;
        }
    }
    CONTINUE
}

impl Pattern for Colouring {
    fn cells(&self) -> CellSet {
        match self {
            Self::Clusters { clusters, .. } => {
                clusters.iter().fold(CellSet::EMPTY, |cells, cluster| cells | cluster.cells())
            }
            Self::RemotePairs { colours, .. } => colours[0] | colours[1],
        }
    }

    fn premises(&self) -> Candidates {
        match self {
            Self::Clusters { clusters, verdict, .. } => {
                let emptied = if let Verdict::Empties(cell) = *verdict {
                    CellSet::of(cell)
                } else {
                    CellSet::EMPTY
                };
                let start = Candidates::each(DigitSet::ALL, emptied);
                clusters.iter().fold(start, |all, cluster| all | cluster.premises)
            }
            Self::RemotePairs { digits, .. } => Candidates::other_than(*digits, self.cells()),
        }
    }

    fn draw(&self, position: View<'_>, sketch: &mut Sketch) {
        match self {
            Self::Clusters { clusters, verdict, .. } => {
                let roles = [[Role::Blue, Role::Green], [Role::Red, Role::Yellow]];
                clusters.iter().zip(roles).for_each(|(it, roles)| it.draw(position, roles, sketch));
                verdict.draw(position, clusters, sketch);
            }
            Self::RemotePairs { colours, digits } => {
                sketch.mark(Role::Blue, Candidates::each(*digits, colours[0]));
                sketch.mark(Role::Green, Candidates::each(*digits, colours[1]));
            }
        }
    }

    fn argument(&self) -> String {
        match self {
            Self::Clusters { clusters, scope, verdict } => {
                format!("{} {}", describe_colours(clusters, *scope), verdict.in_words())
            }
            Self::RemotePairs { colours, digits } => format!(
                "{} can each only be {}, and they alternate wherever one sees another: {} hold \
                 one digit, and {} the other. A cell that sees both kinds can be neither.",
                words::and(self.cells()),
                words::or(digits.iter()),
                words::and(colours[0]),
                words::and(colours[1])
            ),
        }
    }
}

fn describe_colours(clusters: &[Cluster], scope: Scope) -> String {
    let listed = |colour: &Candidates| match scope {
        Scope::One(digit) => words::and(colour[digit]),
        Scope::EveryDigit => {
            words::and(colour.iter().map(|(cell, digit)| format!("{digit} in {cell}")))
        }
    };
    let mut text = match scope {
        Scope::One(digit) => {
            format!("Wherever a house has just two places for {digit}, give them opposite colours.")
        }
        Scope::EveryDigit => {
            "Wherever a house has just two places for a digit, or a cell just two \
            candidates, give them opposite colours."
                .to_owned()
        }
    };
    for (cluster, [one, other]) in clusters.iter().zip([["blue", "green"], ["red", "yellow"]]) {
        let [first, second] = cluster.colours.each_ref().map(listed);
        text += &format!(
            " Colour {first} {one}, and {second} {other}: one of these two colours is all true, and the other all false."
        );
    }
    text
}

impl Verdict {
    /// Each clash that the words speak of is one weak link.
    fn draw(self, position: View<'_>, clusters: &[Cluster], sketch: &mut Sketch) {
        let ([blue, green], [red, yellow]) =
            (clusters[0].colours, clusters[clusters.len() - 1].colours);
        let clashes = match self {
            Self::SeesBothColours => return,
            Self::Empties(cell) => return sketch.whole_cells(CellSet::of(cell)),
            Self::ClashesWithItself => vec![(blue, blue)],
            Self::ClashesWithOneOfOther => vec![(blue, red)],
            Self::ClashesWithBothOfOther => vec![(blue, red), (blue, yellow)],
            Self::ClashesCrosswise => vec![(blue, red), (green, yellow)],
        };
        for (ones, others) in clashes {
            let clash = ones.iter().find_map(|(cell, digit)| {
                let conflicts =
                    Candidates::of(digit, CellSet::of(cell)).conflicts(position.geometry);
                Some(((cell, digit), (conflicts & others).iter().next()?))
            });
            clash.into_iter().for_each(|(one, other)| sketch.weak(end(one), end(other)));
        }
    }

    fn in_words(self) -> String {
        match self {
            Self::SeesBothColours => "Whatever clashes with both colours is false.".into(),
            Self::ClashesWithItself => "Two blue candidates clash, so blue is false.".into(),
            Self::Empties(cell) => format!("Blue would leave {cell} no candidate, so it is false."),
            Self::ClashesWithOneOfOther => "Blue clashes with red, so green or yellow is true. \
                Whatever clashes with both of those is false."
                .into(),
            Self::ClashesWithBothOfOther => "Blue clashes with both red and yellow, so green is \
                true. Whatever clashes with green is false."
                .into(),
            Self::ClashesCrosswise => "Blue clashes with red, and green with yellow, so either \
                blue and yellow are true, or green and red. Whatever clashes with both outcomes \
                is false."
                .into(),
        }
    }
}
