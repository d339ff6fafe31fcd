//! The last resorts: suppose a digit, and follow the singles until something breaks.

use super::{
    AnyHouse, Candidates, Geometry, HouseRole, Position, Role, Sketch, View,
    marks::end,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
};
use crate::{Cell, CellSet, Digit, DigitSet, Solutions, solver::solve_before};

/// Something that a solution must have exactly one of.
#[derive(Clone, Copy, Debug)]
enum Constraint {
    DigitFor(Cell),
    PlaceFor(Digit, AnyHouse),
}

impl Constraint {
    fn options(self) -> Candidates {
        match self {
            Self::DigitFor(cell) => Candidates::each(DigitSet::ALL, CellSet::of(cell)),
            Self::PlaceFor(digit, house) => Candidates::of(digit, house.cells),
        }
    }

    /// Marks the options that the position has, and links each to the digit that rules it out.
    fn draw(self, position: View<'_>, known: &[(Cell, Digit)], sketch: &mut Sketch) -> Candidates {
        if let Self::PlaceFor(_, house) = self {
            sketch.house(HouseRole::Base, house, house.cells);
        }
        let options = self.options() & position.candidates;
        sketch.mark(Role::Pattern, options);
        for (cell, digit) in options.iter() {
            let conflicts = Candidates::of(digit, CellSet::of(cell)).conflicts(position.geometry);
            if let Some(&cause) = known.iter().find(|it| conflicts[it.1].contains(it.0)) {
                sketch.weak(end(cause), end((cell, digit)));
            }
        }
        options
    }
}

#[derive(Clone, Copy, Debug)]
struct Forced {
    cell: Cell,
    digit: Digit,
    by: Constraint,
}

#[derive(Clone, Debug)]
pub(super) struct Refutation {
    supposed: (Cell, Digit),
    /// Only those that the dead end depends on.
    consequences: Vec<Forced>,
    unmet: Constraint,
}

/// Each consequence follows from one earlier one, through a constraint that has two options.
pub(super) fn chain(search: &mut Search<'_>) -> Flow {
    let start = search.position.candidates;
    refute_each(search, |constraint| (constraint.options() & start).len() == 2)
}

/// A consequence may follow from several earlier ones together.
pub(super) fn net(search: &mut Search<'_>) -> Flow {
    refute_each(search, |_| true)
}

/// Reports the shortest refutations first.
fn refute_each(search: &mut Search<'_>, may_use: impl Fn(Constraint) -> bool) -> Flow {
    let position = search.position;
    let mut placed = Candidates::EMPTY;
    for cell in Cell::all() {
        position.board().get(cell).into_iter().for_each(|digit| placed[digit] |= CellSet::of(cell));
    }
    let mut refutations = Vec::new();
    for supposed in position.candidates.iter() {
        search.check_time()?;
        let trial = Hypothesis {
            position: *position,
            geometry: position.geometry,
            placed,
            history: Vec::new(),
        };
        refutations.extend(trial.refute(supposed, &may_use));
    }
    refutations.sort_by_key(|refutation| refutation.consequences.len());
    refutations.into_iter().try_for_each(|refutation| {
        let (cell, digit) = refutation.supposed;
        search.eliminate(Candidates::of(digit, CellSet::of(cell)), refutation)
    })
}

struct Hypothesis<'a> {
    position: Position,
    geometry: &'a Geometry,
    placed: Candidates,
    /// Each placement, with the candidates that it removed.
    history: Vec<(Forced, Candidates)>,
}

impl Hypothesis<'_> {
    /// Works in rounds, so that the nearest dead end is the one found.
    fn refute(
        mut self,
        (cell, digit): (Cell, Digit),
        may_use: impl Fn(Constraint) -> bool,
    ) -> Option<Refutation> {
        let mut round = vec![Forced { cell, digit, by: Constraint::DigitFor(cell) }];
        while !round.is_empty() {
            round.drain(..).for_each(|forced| self.place(forced));
            if let Some(unmet) = self.unmet_constraint() {
                return Some(Refutation {
                    supposed: (cell, digit),
                    consequences: self.leading_to(unmet),
                    unmet,
                });
            }
            self.list_singles(&mut round);
            round.retain(|forced| may_use(forced.by));
        }
        None
    }

    fn place(&mut self, forced: Forced) {
        let before = self.position.candidates;
        if before[forced.digit].contains(forced.cell) {
            self.position.place_among(
                forced.cell,
                forced.digit,
                self.geometry.peers_of(forced.cell),
            );
            self.placed[forced.digit] |= CellSet::of(forced.cell);
            self.history.push((forced, before - self.position.candidates));
        }
    }

    fn list_singles(&self, singles: &mut Vec<Forced>) {
        let naked = self.position.naked_singles();
        for digit in Digit::all() {
            let places = self.position.places(digit);
            singles.extend((places & naked).into_iter().map(|cell| Forced {
                cell,
                digit,
                by: Constraint::DigitFor(cell),
            }));
            if places.is_empty() {
                continue;
            }
            let start = singles.len();
            for house in self.geometry.houses() {
                let by = Constraint::PlaceFor(digit, house);
                singles.extend((places & house.cells).only().map(|cell| Forced {
                    cell,
                    digit,
                    by,
                }));
            }
            // As the singles of a route come: by the kind of house, then in reading order.
            singles[start..].sort_by_key(|forced| match forced.by {
                Constraint::PlaceFor(_, house) => Some((house.kind, forced.cell)),
                Constraint::DigitFor(_) => None,
            });
        }
    }

    fn unmet_constraint(&self) -> Option<Constraint> {
        let (possible, geometry) = (self.position.candidates | self.placed, self.geometry);
        (geometry.cells - possible.cells()).first().map(Constraint::DigitFor).or_else(|| {
            geometry.digits().find_map(|digit| {
                let house =
                    geometry.houses().find(|house| !house.cells.intersects(possible[digit]))?;
                Some(Constraint::PlaceFor(digit, house))
            })
        })
    }

    fn leading_to(&self, unmet: Constraint) -> Vec<Forced> {
        let mut must_be_gone = unmet.options();
        let mut needed = Vec::new();
        for (forced, removed) in self.history.iter().skip(1).rev() {
            if removed.intersects(&must_be_gone) {
                must_be_gone = must_be_gone | forced.by.options();
                needed.push(*forced);
            }
        }
        needed.reverse();
        needed
    }
}

impl Pattern for Refutation {
    fn cells(&self) -> CellSet {
        self.consequences.iter().map(|forced| forced.cell).chain([self.supposed.0]).collect()
    }

    fn premises(&self) -> Candidates {
        self.consequences.iter().fold(self.unmet.options(), |all, forced| all | forced.by.options())
    }

    fn location(&self, geometry: &Geometry) -> String {
        format!("that starts {}", geometry.around(CellSet::of(self.supposed.0)))
    }

    fn draw(&self, position: View<'_>, sketch: &mut Sketch) {
        let mut known = vec![self.supposed];
        for &Forced { cell, digit, by } in &self.consequences {
            let others =
                by.draw(position, &known, sketch) - Candidates::of(digit, CellSet::of(cell));
            if let [only] = Vec::from_iter(others.iter())[..] {
                sketch.strong(end(only), end((cell, digit)));
            }
            known.push((cell, digit));
        }
        self.unmet.draw(position, &known, sketch);
    }

    fn argument(&self) -> String {
        let (cell, digit) = self.supposed;
        let mut text = format!("Suppose that {cell} is {digit}.");
        for Forced { cell, digit, by } in &self.consequences {
            text += &match by {
                Constraint::DigitFor(_) => format!(" Then {cell} is {digit} (its last candidate)."),
                Constraint::PlaceFor(_, house) => {
                    format!(" Then {cell} is {digit} (the last place for it in {house}).")
                }
            };
        }
        match self.unmet {
            Constraint::DigitFor(cell) => format!("{text} That leaves no digit for {cell}."),
            Constraint::PlaceFor(digit, house) => {
                format!("{text} That leaves no place for {digit} in {house}.")
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    cell: Cell,
    digit: Digit,
}

/// Solves each of the cells with fewest candidates by exhaustive search.
pub(super) fn trial_and_error(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let Some(solutions) = solve_before(position.board(), search.deadline) else {
        return Flow::Break(());
    };
    let Solutions::Unique(solution) = solutions else { return CONTINUE };
    let choices = |cell| position.digits(cell).len();
    let fewest = position.empty_cells().into_iter().map(choices).min();
    for cell in position.empty_cells().into_iter().filter(|&cell| Some(choices(cell)) == fewest) {
        if let Some(digit) = solution.get(cell) {
            search.place(cell, digit, Trial { cell, digit })?;
        }
    }
    CONTINUE
}

impl Pattern for Trial {
    fn cells(&self) -> CellSet {
        CellSet::of(self.cell)
    }

    fn premises(&self) -> Candidates {
        Candidates::EMPTY
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        sketch.whole_cells(self.cells());
    }

    fn argument(&self) -> String {
        format!(
            "No pattern helps here. Try each candidate of {} and play on, guessing again where \
             you must: every digit but {} leads only to dead ends.",
            self.cell, self.digit
        )
    }
}
