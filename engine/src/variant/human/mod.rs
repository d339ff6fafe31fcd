//! The human solver for any rules.
//!
//! The candidates start as the digits that visibly break no rule, so a rule's direct consequences
//! take no step. The techniques here use every rule, and [`classic`] adds the classic ones.

mod chains;
mod classic;
mod drawing;
mod forcing;
mod hint;
mod implications;
mod singles;
mod state;
mod step;
mod subsets;
#[cfg(test)]
mod tests;

use std::{ops::ControlFlow, sync::LazyLock};

pub(super) use classic::Subgrid;
use drawing::Drawing;
pub(super) use hint::next_placement;
pub(super) use state::State;
pub use step::Step;
pub(super) use step::candidates_of;
use step::{Removals, Words};

use crate::{Band, Deadline, Technique};

type Flow = ControlFlow<()>;
const CONTINUE: Flow = Flow::Continue(());

/// The order in which techniques are tried. In a band, singles come first, and then what a clue
/// offers, since it draws the eye.
pub(super) fn rank(technique: Technique) -> impl Ord {
    let is_variant = Technique::VARIANT.contains(&technique);
    (technique.band(), !technique.is_single(), technique.is_single() == is_variant, technique)
}

pub(super) fn up_to(hardest: Band) -> impl Iterator<Item = Technique> {
    static ORDER: LazyLock<Vec<Technique>> = LazyLock::new(|| {
        let mut all = [Technique::ALL, Technique::VARIANT].concat();
        all.sort_by_key(|&technique| rank(technique));
        all
    });
    ORDER.iter().copied().take_while(move |technique| technique.band() <= hardest)
}

#[derive(Clone, Copy)]
pub(super) struct SearchOptions {
    pub deadline: Deadline,
    /// Explanations cost more than most deductions do, and the generator does not need them.
    pub explains: bool,
}

impl SearchOptions {
    pub const UNEXPLAINED: Self = Self { deadline: Deadline::NEVER, explains: false };
}

/// A search for one technique in one position.
struct Search<'a> {
    state: &'a State,
    technique: Technique,
    options: SearchOptions,
    visit: &'a mut dyn FnMut(Step) -> Flow,
}

impl Search<'_> {
    fn place(&mut self, cell: usize, digit: u8, words: impl FnOnce() -> Words) -> Flow {
        self.report(Some((cell, digit)), Vec::new(), words)
    }

    /// Reports a step, unless all of `targets` are gone already.
    fn eliminate(&mut self, mut targets: Removals, words: impl FnOnce() -> Words) -> Flow {
        targets.retain_mut(|(cell, digits)| {
            *digits &= self.state.open(*cell);
            *digits != 0
        });
        targets.sort_unstable();
        if targets.is_empty() { CONTINUE } else { self.report(None, targets, words) }
    }

    fn report(
        &mut self,
        placement: Option<(usize, u8)>,
        eliminated: Removals,
        words: impl FnOnce() -> Words,
    ) -> Flow {
        let words = self.options.explains.then(words).unwrap_or_default();
        let columns = self.state.layout.shape.columns;
        (self.visit)(Step { technique: self.technique, placement, eliminated, words, columns })
    }

    fn check_time(&self) -> Flow {
        if self.options.deadline.has_passed() { Flow::Break(()) } else { CONTINUE }
    }

    fn run(&mut self) -> Flow {
        use Technique as T;
        match self.technique {
            T::FullHouse => singles::full_house(self),
            T::HiddenSingle => singles::hidden(self),
            T::RuleSingle => singles::by_rule(self),
            T::NakedSingle => singles::naked(self),
            T::RuleCombinations => implications::combinations(self),
            T::Pointing | T::Claiming => subsets::locked(self),
            T::RequiredDigit => {
                subsets::locked(self)?;
                implications::required_digit(self)
            }
            T::RuleOf45 => implications::rule_of_45(self),
            T::Leftovers => implications::leftovers(self),
            T::NakedPair => subsets::naked(self, 2),
            T::NakedTriple => subsets::naked(self, 3),
            T::NakedQuad => subsets::naked(self, 4),
            T::HiddenPair => subsets::hidden(self, 2),
            T::HiddenTriple => subsets::hidden(self, 3),
            T::HiddenQuad => subsets::hidden(self, 4),
            T::XWing => subsets::fish(self, 2),
            T::Swordfish => subsets::fish(self, 3),
            T::Jellyfish => subsets::fish(self, 4),
            T::TurbotFish | T::XChain | T::XyWing | T::WWing | T::XyChain | T::Aic => {
                chains::find(self)
            }
            T::ForcingNet => forcing::net(self),
            T::TrialAndError => forcing::trial_and_error(self),
            _ => classic::find(self),
        }
    }
}

impl State {
    /// Shows `visit` instances of `technique` until it breaks or the deadline passes.
    pub fn visit(
        &self,
        technique: Technique,
        options: SearchOptions,
        mut visit: impl FnMut(Step) -> Flow,
    ) -> Flow {
        let mut search = Search { state: self, technique, options, visit: &mut visit };
        if !technique.is_single() {
            search.check_time()?;
        }
        search.run()
    }

    fn find(&self, technique: Technique, options: SearchOptions) -> Option<Step> {
        let mut found = None;
        let _ = self.visit(technique, options, |step| {
            found = Some(step);
            Flow::Break(())
        });
        found
    }

    fn next_step(&self, hardest: Band, options: SearchOptions) -> Option<Step> {
        up_to(hardest)
            .take_while(|_| self.empty > 0)
            .find_map(|technique| self.find(technique, options))
    }

    /// The steps that always take an easier technique when there is one, and their band. It has
    /// none where the bands up to `hardest`, or the time, are not enough.
    pub fn route(mut self, hardest: Band, options: SearchOptions) -> (Vec<Step>, Option<Band>) {
        let mut steps = Vec::with_capacity(self.empty);
        let mut band = Band::VeryEasy;
        while let Some(step) = self.next_step(hardest, options) {
            self.apply(&step);
            band = band.max(step.technique.band());
            steps.push(step);
        }
        (steps, (self.empty == 0).then_some(band))
    }
}
