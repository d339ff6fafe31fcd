//! Grades, routes and hints for a 9×9 game. With the classic rules they are the classic ones.

use std::{ops::ControlFlow, time::Duration};

use super::{
    Rules, Step, grade,
    human::{self, SearchOptions, State},
    rules::grid_of,
};
use crate::{
    Band, Board, Card, Cell, Deadline, Digit, DigitSet, GradeError, Marks, Position, Route,
    Technique,
};

impl Rules {
    /// As [`grade`](crate::grade()), on the same scale.
    pub fn grade(&self, givens: &Board, time_limit: Duration) -> Result<Card, GradeError> {
        if self.is_classic() {
            return crate::grade(givens, time_limit);
        }
        Ok(grade::grade(&self.0, &grid_of(givens), time_limit)?.map_steps(Step::into_classic))
    }

    /// As [`route`](crate::route()).
    pub fn route(&self, givens: &Board, time_limit: Duration) -> Route {
        if self.is_classic() {
            return crate::route(givens, time_limit);
        }
        let options = SearchOptions { deadline: Deadline::after(time_limit), explains: true };
        let (steps, band) = State::new(&self.0, &grid_of(givens)).route(Band::Extreme, options);
        Route { steps: steps.into_iter().map(Step::into_classic).collect(), band }
    }

    /// As [`next_placement`](crate::next_placement()).
    pub fn next_placement(
        &self,
        board: &Board,
        solution: &Board,
        time_limit: Duration,
    ) -> Option<Vec<crate::Step>> {
        if self.is_classic() {
            return crate::next_placement(board, solution, time_limit);
        }
        let steps = human::next_placement(
            &State::new(&self.0, &grid_of(board)),
            Deadline::after(time_limit),
        )?;
        // A board with a wrong digit can lead anywhere, and no hint is better than a false one.
        let (cell, digit) = steps.last()?.placement()?;
        (grid_of(solution)[cell] == digit)
            .then(|| steps.into_iter().map(Step::into_classic).collect())
    }

    /// The board with, in each empty cell, the digits that have no [conflict](Self::conflicts).
    pub fn position(&self, board: &Board) -> RuledPosition {
        RuledPosition { state: State::new(&self.0, &grid_of(board)), board: *board }
    }
}

/// A [`Position`](crate::Position) under any rules.
#[derive(Clone, Debug)]
pub struct RuledPosition {
    state: State,
    board: Board,
}

impl RuledPosition {
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn is_solved(&self) -> bool {
        self.state.empty == 0
    }

    /// The candidates of `cell`; none once it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.state.open(cell.index()).try_into().unwrap_or_default()
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.state.place(cell.index(), digit.get());
        self.board.set(cell, Some(digit));
    }

    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.state.eliminate(cell.index(), DigitSet::of(digit).into());
    }

    /// The picture of a step that is taken from here.
    pub fn marks(&self, step: &crate::Step) -> Marks {
        step.marks(&self.plain(), |one, other| self.state.layout.sees(one.index(), other.index()))
    }

    /// As [`Position::visit`].
    pub fn visit(
        &self,
        technique: Technique,
        deadline: Deadline,
        mut visit: impl FnMut(crate::Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.state.layout.is_classic() {
            return self.plain().visit(technique, deadline, visit);
        }
        let options = SearchOptions { deadline, explains: true };
        self.state.visit(technique, options, |step| visit(step.into_classic()))
    }

    /// The first instance of `technique`.
    pub fn find(&self, technique: Technique, deadline: Deadline) -> Option<crate::Step> {
        let mut found = None;
        let _ = self.visit(technique, deadline, |step| {
            found = Some(step);
            ControlFlow::Break(())
        });
        found
    }

    /// The technique that a route takes here.
    pub fn easiest(&self, deadline: Deadline) -> Option<Technique> {
        human::up_to(Band::Extreme).find(|&technique| self.find(technique, deadline).is_some())
    }

    /// As [`Rules::next_placement`], for a solver who has removed candidates already.
    pub fn way_on(&self, deadline: Deadline) -> Option<Vec<crate::Step>> {
        if self.state.layout.is_classic() {
            return crate::hint::way_on(self.plain(), deadline);
        }
        Some(
            human::next_placement(&self.state, deadline)?
                .into_iter()
                .map(Step::into_classic)
                .collect(),
        )
    }

    /// The digits and candidates, without the rules.
    fn plain(&self) -> Position {
        let empty = Cell::all().filter(|&cell| self.board.get(cell).is_none()).collect();
        let open = (0..Cell::COUNT).map(|cell| (cell, self.state.open(cell)));
        Position::from_parts(self.board, empty, human::candidates_of(open))
    }

    /// Each cell that a single fills, once.
    pub fn singles(&self) -> Vec<(Cell, Digit)> {
        let singles = human::up_to(Band::Easy).filter(|it| it.is_single());
        let steps = self.steps(singles, Deadline::NEVER).into_iter().map(Step::into_classic);
        let mut found: Vec<_> = steps.filter_map(|step| step.placement()).collect();
        found.sort_unstable_by_key(|(cell, _)| cell.index());
        found.dedup_by_key(|(cell, _)| *cell);
        found
    }

    /// Removes every candidate that one step up to `hardest` removes from the position as it is.
    /// It does not assume that the position has one solution.
    pub fn eliminate_all(&mut self, hardest: Band, deadline: Deadline) {
        let techniques =
            human::up_to(hardest).filter(|it| !it.is_single() && !it.assumes_one_solution());
        let steps = self.steps(techniques, deadline);
        steps.iter().filter(|it| it.placement().is_none()).for_each(|it| self.state.apply(it));
    }

    fn steps(&self, techniques: impl Iterator<Item = Technique>, deadline: Deadline) -> Vec<Step> {
        let mut steps = Vec::new();
        for technique in techniques {
            let options = SearchOptions { deadline, explains: false };
            let _ = self.state.visit(technique, options, |step| {
                steps.push(step);
                ControlFlow::Continue(())
            });
        }
        steps
    }

    pub fn apply(&mut self, step: &crate::Step) {
        if let Some((cell, digit)) = step.placement() {
            self.place(cell, digit);
        }
        step.eliminations().for_each(|(cell, digit)| self.eliminate(cell, digit));
    }
}
