//! The order of a bot's moves, and the effort before each.
//!
//! Every order of singles ends in the same position. So the bot takes singles as they catch its
//! eye, and whenever none is left it stands where the engine's route takes its next harder step.

use ninefold_engine::{Band, Cell, Digit, Puzzle, RuledPosition, Rules, Step, Technique};

use super::{
    random::Random,
    sight::{Placement, Sight},
};

/// The deviation of the logarithm of one pause.
const PAUSE_SPREAD: f64 = 0.55;
// A single that has to be searched for takes an effort of about 1.
const FIRST_LOOK: f64 = 0.4;
const SLIP: f64 = 0.8;
const NOTICING_AT_ONCE: f64 = 0.4;
const TRACING_BACK: f64 = 2.5;
/// Of the steps in one stall, the hardest counts in full and the others by this much.
const FURTHER_STEP: f64 = 0.25;
/// How much likelier a mistake is when stuck, where it is a guess.
const TEMPTATION: f64 = 5.0;
/// How many right digits go in before a mistake is noticed, with weights.
const NOTICED_AFTER: [(u8, f64); 5] = [(0, 4.0), (1, 1.0), (2, 2.0), (4, 2.0), (7, 1.0)];

pub(super) struct PlannedEdit {
    pub cell: Cell,
    pub digit: Option<Digit>,
    pub effort: f64,
    pub ends_stall: bool,
}

#[derive(Clone, Copy)]
struct Mistake {
    placed: Placement,
    age: u8,
    noticed_at_age: u8,
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    rules: &'a Rules,
    sight: Sight<'a>,
    random: &'a mut Random,
    /// The right digits only.
    position: RuledPosition,
    last: Option<Placement>,
    mistake: Option<Mistake>,
    edits: Vec<PlannedEdit>,
}

pub(super) fn through(
    puzzle: &Puzzle,
    rules: &Rules,
    route: &[Step],
    mistakes: f64,
    random: &mut Random,
) -> Vec<PlannedEdit> {
    let mut hard_steps = route.iter().filter(|step| step.technique > Technique::NakedSingle);
    let (sight, position) = (Sight::new(rules), rules.position(&puzzle.givens));
    let mut walk = Walk {
        puzzle,
        rules,
        sight,
        random,
        position,
        last: None,
        mistake: None,
        edits: Vec::new(),
    };
    let risk = mistakes / (Cell::COUNT - puzzle.givens.filled()) as f64;
    while let Some(found) = walk.find_next(&mut hard_steps) {
        let mut effort = found.effort;
        if walk.edits.is_empty() {
            effort += FIRST_LOOK;
        }
        let risk = if found.was_stuck { risk * TEMPTATION } else { risk };
        if walk.mistake.is_none() && walk.random.chance(risk) {
            // A guess comes after some honest looking, and saves none of it.
            walk.blunder(SLIP.max(effort / 2.0), found.was_stuck);
        }
        walk.repair_if_noticed(found.placement);
        walk.place(found.placement, effort, found.was_stuck);
    }
    walk.edits
}

struct Found {
    placement: Placement,
    effort: f64,
    was_stuck: bool,
}

impl Walk<'_> {
    /// `None` when the board is full.
    fn find_next<'s>(&mut self, hard_steps: &mut impl Iterator<Item = &'s Step>) -> Option<Found> {
        let (mut hardest, mut all) = (0.0, 0.0);
        let (placement, scanning) = loop {
            if let Some(single) = self.spot_single() {
                break single;
            }
            // A twist's route can place a digit by a clue before the last single is taken.
            let is_done = |(cell, _): Placement| self.position.board().get(cell).is_some();
            let step = hard_steps.find(|step| !step.placement().is_some_and(is_done));
            let effort = effort_of(step.map_or(Band::Extreme, |step| step.technique.band()));
            (hardest, all) = (effort.max(hardest), all + effort);
            match step.map(|step| (step, step.placement())) {
                Some((step, None)) => self.position.apply(step),
                Some((_, Some(placement))) => break (placement, 0.0),
                None => break (self.lucky_guess()?, 0.0),
            }
        };
        let effort = scanning + hardest + FURTHER_STEP * (all - hardest);
        Some(Found { placement, effort, was_stuck: hardest > 0.0 })
    }

    /// The less there is to see, and the further from the last move, the longer it takes.
    fn spot_single(&mut self) -> Option<(Placement, f64)> {
        let mut singles = self.sight.singles(&self.position);
        let in_sight: f64 = singles.iter().map(|(_, visibility)| visibility).sum();
        for (single, weight) in &mut singles {
            *weight *= self.sight.attention(self.last, *single);
        }
        let single = self.random.choose(&singles)?;
        let flow = self.sight.attention(self.last, single).powf(-0.35);
        Some((single, flow * (0.4 + 4.0 / (1.0 + in_sight))))
    }

    fn lucky_guess(&self) -> Option<Placement> {
        let open = Cell::all().filter(|&cell| self.position.board().get(cell).is_none());
        let cell = open.min_by_key(|&cell| self.position.digits(cell).len())?;
        Some((cell, self.puzzle.solution.get(cell)?))
    }

    /// Places a wrong digit that breaks no rule, most often near the last move and in a cell with
    /// few candidates. Near the end there is no such digit.
    fn blunder(&mut self, effort: f64, ends_stall: bool) {
        let mut tempting = Vec::new();
        for cell in Cell::all() {
            let digits = self.position.digits(cell);
            for digit in digits.iter().filter(|&it| Some(it) != self.puzzle.solution.get(cell)) {
                let weight = self.sight.attention(self.last, (cell, digit));
                tempting.push(((cell, digit), weight / digits.len().pow(3) as f64));
            }
        }
        if let Some(placed) = self.random.choose(&tempting) {
            let noticed_at_age = self.random.choose(&NOTICED_AFTER).unwrap_or(0);
            self.mistake = Some(Mistake { placed, age: 0, noticed_at_age });
            self.edit(placed.0, Some(placed.1), effort, ends_stall);
        }
    }

    /// A mistake is noticed in its own time, or when it stands in the way of the `next` digit.
    fn repair_if_noticed(&mut self, next: Placement) {
        let Some(mistake) = &mut self.mistake else { return };
        let Mistake { placed: (cell, digit), age, noticed_at_age } = *mistake;
        mistake.age += 1;
        let mut board = *self.position.board();
        board.set(cell, Some(digit));
        let is_in_the_way =
            cell == next.0 || self.rules.conflicts(&board, next.0, next.1).is_some();
        if age == noticed_at_age || is_in_the_way {
            self.mistake = None;
            self.edit(cell, None, if age == 0 { NOTICING_AT_ONCE } else { TRACING_BACK }, false);
        }
    }

    fn place(&mut self, (cell, digit): Placement, effort: f64, ends_stall: bool) {
        self.position.place(cell, digit);
        self.last = Some((cell, digit));
        self.edit(cell, Some(digit), effort, ends_stall);
    }

    fn edit(&mut self, cell: Cell, digit: Option<Digit>, effort: f64, ends_stall: bool) {
        let effort = effort * self.random.log_normal(PAUSE_SPREAD);
        self.edits.push(PlannedEdit { cell, digit, effort, ends_stall });
    }
}

fn effort_of(band: Band) -> f64 {
    match band {
        Band::VeryEasy | Band::Easy => 5.0,
        Band::Medium => 11.0,
        Band::Hard => 18.0,
        Band::VeryHard => 22.0,
        Band::Expert => 28.0,
        Band::Extreme => 36.0,
    }
}
