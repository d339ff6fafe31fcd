//! A puzzle with all that the grader says of it.

use std::time::Duration;

use anyhow::Context;
use ninefold_engine::{
    Band, Board, Card, Deadline, GRADER_VERSION, GradeError, Puzzle, Solutions, Tier, TwistPuzzle,
    formats::{Entry, ReadError},
    generate_graded, generate_twist,
};

use super::{BankKey, Facts};
use crate::{
    Millis,
    game::{Grade, twist::Variant},
};

/// For a puzzle that the grader has finished before, so it only guards against a hang.
pub const GRADE_AGAIN_WITHIN: Duration = Duration::from_secs(60);

pub struct Graded {
    pub puzzle: Puzzle,
    pub variant: Option<Box<Variant>>,
    pub band: Band,
    /// `None` when its difficulty is outside the window of its band's tier.
    pub tier: Option<Tier>,
    pub difficulty: f64,
    pub facts: Facts,
}

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("the puzzle is solved already")]
    Solved,
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
    #[error("the puzzle could not be graded within {} ms", .0.as_millis())]
    TooSlow(Duration),
}

impl Unfit {
    /// The reader's own account, if the cause may be a rule that it did not read.
    pub fn unread_rule<P>(&self, entry: &Entry<P>) -> Option<ReadError> {
        match self {
            Self::NoSolution => entry.unread_rule(GradeError::NoSolution),
            Self::SeveralSolutions => entry.unread_rule(GradeError::SeveralSolutions),
            Self::Solved | Self::TooSlow(_) => None,
        }
    }
}

impl Graded {
    /// It blocks. Solving and grading each have the time limit.
    pub fn of(givens: Board, time_limit: Duration) -> Result<Self, Unfit> {
        Self::under(None, givens, time_limit)
    }

    pub fn under(
        variant: Option<Box<Variant>>,
        givens: Board,
        time_limit: Duration,
    ) -> Result<Self, Unfit> {
        let rules = Variant::rules_of(variant.as_deref());
        let too_slow = || Unfit::TooSlow(time_limit);
        let solution = match rules.solve(&givens, Deadline::after(time_limit)) {
            None => return Err(too_slow()),
            Some(Solutions::None) => return Err(Unfit::NoSolution),
            Some(Solutions::Multiple) => return Err(Unfit::SeveralSolutions),
            Some(Solutions::Unique(_)) if givens.is_full() => return Err(Unfit::Solved),
            Some(Solutions::Unique(solution)) => solution,
        };
        let card = rules.grade(&givens, time_limit).map_err(|_| too_slow())?;
        Self::with_card(Puzzle { givens, solution }, variant, &card).ok_or_else(too_slow)
    }

    /// `None` if the grader ran out of time.
    fn with_card(puzzle: Puzzle, variant: Option<Box<Variant>>, card: &Card) -> Option<Self> {
        Some(Self {
            puzzle,
            variant,
            band: card.band?,
            tier: card.fitting_tier(),
            difficulty: (card.difficulty * 100.0).round() / 100.0,
            facts: Facts {
                predicted_ms: ((card.time * 60.0).round() as Millis).max(1) * 1000,
                techniques: card.contains.iter().map(|it| it.code().to_owned()).collect(),
                late_step: card.late_step,
                bottleneck: card.bottleneck,
                observed_ms: None,
            },
        })
    }

    /// It blocks. Keep the seed secret, since it gives the solution away.
    pub fn generate(BankKey { twist, tier }: BankKey, seed: u64) -> anyhow::Result<Self> {
        let Some(twist) = twist else {
            let (puzzle, card) = generate_graded(tier, seed)?;
            return Self::with_card(puzzle, None, &card).context("a generated puzzle has no band");
        };
        let TwistPuzzle { rules, givens, .. } = generate_twist(twist, tier, seed)?;
        Ok(Self::under(Some(Box::new(Variant { twist, rules })), givens, GRADE_AGAIN_WITHIN)?)
    }

    pub fn grade(&self) -> Grade {
        Grade {
            grader_version: GRADER_VERSION.to_owned(),
            difficulty: self.difficulty,
            predicted_ms: self.facts.predicted_ms,
        }
    }
}
