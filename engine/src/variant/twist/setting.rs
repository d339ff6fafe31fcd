//! A full grid and a twist's rules that it obeys.

use super::{Twist, TwistKind, clues::Canvas, jigsaw};
use crate::{
    Cell, Deadline, Tier,
    rng::Rng,
    variant::{
        Layout, Shape,
        rule::{Region, Rule},
        solver::{self, Budget},
    },
};

/// Most sets of rules are filled within a hundred guesses.
const BUDGET: Budget = Budget { deadline: Deadline::NEVER, guesses: 3000 };

pub(super) struct Setting {
    pub solution: Vec<u8>,
    /// The rows and columns, and the boxes unless a jigsaw replaces them.
    grid: Rule,
    parts: Vec<(TwistKind, Vec<Rule>)>,
}

impl Setting {
    /// `None` if no grid was found in time. Some pairs of rules have few grids, or none.
    pub fn random(twist: Twist, tier: Tier, rng: &mut Rng) -> Option<Self> {
        let parts = twist.kinds().map(|kind| (kind, fixed_rules(kind))).collect();
        let mut setting = Self { solution: Vec::new(), grid: Rule::CLASSIC, parts };
        let mut rules = setting.rules(None);
        setting.solution = random_solution(rules.clone(), rng)?;
        if twist.has(TwistKind::Jigsaw) {
            setting.grid = Rule::Grid { origin: 0, boxes: None };
            rules[0] = setting.grid.clone();
            let pieces = jigsaw::cut(&rules, &mut setting.solution, rng)?;
            setting.parts.iter_mut().find(|part| part.0 == TwistKind::Jigsaw)?.1 = pieces;
        }
        let mut canvas = Canvas::new(&setting.solution, twist, tier);
        for (kind, rules) in &mut setting.parts {
            rules.extend(canvas.draw(*kind, rng));
        }
        Some(setting)
    }

    pub fn rules(&self, left_out: Option<TwistKind>) -> Vec<Rule> {
        let parts = self.parts.iter().filter(|part| Some(part.0) != left_out);
        [self.grid.clone()].into_iter().chain(parts.flat_map(|part| part.1.clone())).collect()
    }
}

pub(super) fn random_solution(rules: Vec<Rule>, rng: &mut Rng) -> Option<Vec<u8>> {
    solver::count(&Layout::new(Shape::square(9), rules), &[0; Cell::COUNT], 1, BUDGET, Some(rng))?
        .first
}

/// The rules that are the same in every puzzle of the kind.
fn fixed_rules(kind: TwistKind) -> Vec<Rule> {
    match kind {
        TwistKind::Diagonal => Rule::diagonals(9).into(),
        TwistKind::Window => {
            let window = |(top, left)| {
                Rule::Region(Region::Window, Shape::square(9).rectangle(top, left, 3, 3))
            };
            [(1, 1), (1, 5), (5, 1), (5, 5)].map(window).into()
        }
        TwistKind::AntiKnight | TwistKind::AntiKing => vec![kind.sample_rule()],
        _ => Vec::new(),
    }
}
