//! Makes a twist's puzzles, with one solution and givens in half-turn symmetry.
//!
//! It empties cells for as long as the puzzle has one solution that the tier's techniques find.
//! Then it gives digits back until the difficulty is inside the tier's window. No clock is read, so
//! a seed always gives one puzzle.

use std::cmp::Ordering;

use super::{Twist, killer, setting::Setting};
use crate::{
    Band, Board, Cell, Deadline, GenerateError, Solutions, Tier,
    generate::Requirements,
    rng::Rng,
    variant::{
        Layout, Rules, Step, board_of, grade,
        human::{SearchOptions, State},
        rule::Rule,
        solver::{self, Budget},
    },
};

/// The pool's twists need some dozens of digs on average.
pub(super) const MAX_DIGS: u32 = 1600;
const DIGS_PER_SETTING: u32 = 4;
/// Pairs of givens that are put back before the same grid is dug again.
const REFILLED_PAIRS: usize = 5;
/// A puzzle that takes more guesses than this is beyond every tier.
pub(super) const BUDGET: Budget = Budget { deadline: Deadline::NEVER, guesses: 300 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwistPuzzle {
    pub rules: Rules,
    pub givens: Board,
    pub solution: Board,
}

/// A puzzle of the tier's band, inside its window of difficulty, that has several solutions if
/// either kind of rule is left out. A plain killer's cages cover the board, and from
/// [`Tier::Advanced`] up it has no givens. The same twist, tier and seed give the same puzzle for as long
/// as [`GRADER_VERSION`](crate::GRADER_VERSION) stays the same.
///
/// ```
/// use ninefold_engine::{Deadline, Solutions, Tier, generate_twist, solve};
///
/// let puzzle = generate_twist("killer".parse()?, Tier::Skilled, 7)?;
/// let found = puzzle.rules.solve(&puzzle.givens, Deadline::NEVER);
/// assert_eq!(found, Some(Solutions::Unique(puzzle.solution)));
/// assert_eq!(solve(&puzzle.givens), Solutions::Multiple);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_twist(twist: Twist, tier: Tier, seed: u64) -> Result<TwistPuzzle, GenerateError> {
    search(twist, tier, seed, MAX_DIGS).map(|(puzzle, _)| puzzle)
}

/// Also returns how many digs it took. A grid that could not be filled counts as its digs.
pub(super) fn search(
    twist: Twist,
    tier: Tier,
    seed: u64,
    most_digs: u32,
) -> Result<(TwistPuzzle, u32), GenerateError> {
    let mut rng = Rng::new(seed);
    if twist.is_plain_killer() && tier >= Tier::Advanced {
        let exhausted = GenerateError::TwistExhausted { twist, tier, attempts: most_digs };
        return killer::search(tier, &mut rng, most_digs).ok_or(exhausted);
    }
    let mut has_grid = false;
    for earlier in (0..most_digs).step_by(DIGS_PER_SETTING as usize) {
        let Some(setting) = Setting::random(twist, tier, &mut rng) else { continue };
        has_grid = true;
        let rules = Rules::new(setting.rules(None));
        let mut draft = Draft { givens: setting.solution.clone(), setting, rules, tier };
        for digs in earlier + 1..=earlier + DIGS_PER_SETTING {
            draft.dig(&mut rng);
            if draft.ease(&mut rng) && draft.needs(twist) {
                let (givens, solution) =
                    (board_of(&draft.givens), board_of(&draft.setting.solution));
                return Ok((
                    TwistPuzzle { rules: draft.uncluttered_rules(), givens, solution },
                    digs,
                ));
            }
            for cell in draft.pairs(false, &mut rng).into_iter().take(REFILLED_PAIRS) {
                draft.set(cell, true);
            }
        }
    }
    Err(if has_grid {
        GenerateError::TwistExhausted { twist, tier, attempts: most_digs }
    } else {
        GenerateError::NoGrid { twist }
    })
}

struct Draft {
    setting: Setting,
    rules: Rules,
    tier: Tier,
    givens: Vec<u8>,
}

impl Draft {
    /// One cell of each symmetric pair that is given, or of each that is not.
    fn pairs(&self, given: bool, rng: &mut Rng) -> Vec<usize> {
        rng.shuffled((0..=Cell::COUNT / 2).filter(|&cell| (self.givens[cell] != 0) == given))
    }

    fn set(&mut self, cell: usize, given: bool) {
        for cell in [cell, Cell::COUNT - 1 - cell] {
            self.givens[cell] = if given { self.setting.solution[cell] } else { 0 };
        }
    }

    fn start(&self) -> State {
        State::new(&self.rules.0, &self.givens)
    }

    /// Forcing nets are left out: they are slow to find and tedious to follow.
    fn route(&self) -> (Vec<Step>, Option<Band>) {
        self.start().route(
            Requirements::of(self.tier, None).hardest.min(Band::Expert),
            SearchOptions::UNEXPLAINED,
        )
    }

    fn solutions(&self, layout: &Layout) -> Option<Solutions<Vec<u8>>> {
        solver::solve(layout, &self.givens, BUDGET)
    }

    fn dig(&mut self, rng: &mut Rng) {
        for cell in self.pairs(true, rng) {
            self.set(cell, false);
            // The easy techniques prove that there is one solution. Some hard ones assume it, and
            // counting is far quicker than trying them all in vain.
            let may_do = self.tier < Tier::Advanced
                || matches!(self.solutions(&self.rules.0), Some(Solutions::Unique(_)));
            if !may_do || self.route().1.is_none() {
                self.set(cell, true);
            }
        }
    }

    /// `Less` if the puzzle is too easy for the tier, as any of a lower band is.
    fn compare_with_tier(&self) -> Ordering {
        match self.route() {
            (steps, Some(band)) if band.tier() == self.tier => {
                let card = grade::card(self.start(), &self.setting.solution, steps, Some(band));
                let requirements = Requirements::of(self.tier, None);
                if requirements.accepts(&card) {
                    Ordering::Equal
                } else {
                    card.difficulty.total_cmp(&requirements.difficulty.start)
                }
            }
            _ => Ordering::Less,
        }
    }

    /// Gives back digits that do not make it too easy. Returns whether it fits in the end.
    fn ease(&mut self, rng: &mut Rng) -> bool {
        let comparison = self.compare_with_tier();
        comparison.is_eq()
            || comparison.is_gt()
                && self.pairs(false, rng).into_iter().any(|cell| {
                    self.set(cell, true);
                    let comparison = self.compare_with_tier();
                    self.set(cell, comparison.is_ge());
                    comparison.is_eq()
                })
    }

    /// A dot between two givens, or an odd or even mark under one, tells a player nothing.
    fn uncluttered_rules(&self) -> Rules {
        let is_empty = |cell: &usize| self.givens[*cell] == 0;
        let mut rules = self.setting.rules(None);
        rules.retain_mut(|rule| match rule {
            Rule::Edge(_, cells) => cells.iter().any(is_empty),
            Rule::Parity { cells, .. } => {
                cells.retain(is_empty);
                !cells.is_empty()
            }
            _ => true,
        });
        Rules::new(rules)
    }

    fn needs(&self, twist: Twist) -> bool {
        let without = |kind| self.solutions(&Rules::new(self.setting.rules(Some(kind))).0);
        twist.kinds().all(|kind| without(kind) == Some(Solutions::Multiple))
            && !matches!(crate::solve(&board_of(&self.givens)), Solutions::Unique(_))
    }
}
