//! Honest solves and copies, for the route check's tests and for the example that measures it.

use std::time::Duration;

use ninefold_engine::{
    Band, Board, Cell, Deadline, Digit, Puzzle, Rules, Tier, Twist, generate, generate_twist,
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use super::{Mark, Trail, bot};

#[derive(Clone, Copy, Debug)]
pub enum Solver {
    Bot,
    /// Guesses whenever stuck and now and then when not, and follows each guess through.
    Guesser,
    /// For three moves in ten, keeps up to three singles in the head and writes what they lead to.
    LookAhead,
    /// For three moves in ten, uses a harder technique though there are singles.
    Technician,
    ReadingOrder,
    BoxOrder,
    RandomOrder,
}

pub const HONEST: [Solver; 4] =
    [Solver::Bot, Solver::Guesser, Solver::LookAhead, Solver::Technician];
pub const COPIES: [Solver; 3] = [Solver::ReadingOrder, Solver::BoxOrder, Solver::RandomOrder];

/// A puzzle with no moves yet.
pub fn puzzle(tier: Tier, twisted: bool, seed: u64) -> Trail {
    let (rules, Puzzle { givens, solution }) = if twisted {
        let pool = Twist::pool();
        let made = generate_twist(pool[seed as usize % pool.len()], tier, seed).unwrap();
        (made.rules, Puzzle { givens: made.givens, solution: made.solution })
    } else {
        (Rules::classic(), generate(tier, seed).unwrap())
    };
    Trail { rules, tier, givens, solution, marks: Vec::new() }
}

pub fn solve(trail: &mut Trail, solver: Solver, seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut cells: Vec<_> = Cell::all().filter(|&it| trail.givens.get(it).is_none()).collect();
    match solver {
        Solver::Bot => {
            let puzzle = Puzzle { givens: trail.givens, solution: trail.solution };
            let script =
                bot::script(&puzzle, &trail.rules, 600_000, 1 + seed as u8 % 8, random.random());
            return trail.marks = script.iter().map(|it| Mark::Digit(it.cell, it.digit)).collect();
        }
        Solver::Guesser | Solver::LookAhead | Solver::Technician => {
            let mut person = Person { trail, random, board: trail.givens, marks: Vec::new() };
            while !person.board.is_full() {
                person.step(solver);
            }
            return trail.marks = person.marks;
        }
        Solver::ReadingOrder => {}
        Solver::BoxOrder => cells.sort_by_key(|it| (it.index() / 27, it.index() % 9 / 3)),
        Solver::RandomOrder => cells.shuffle(&mut random),
    }
    trail.marks = cells.iter().map(|&it| Mark::Digit(it, trail.solution.get(it))).collect();
}

struct Person<'a> {
    trail: &'a Trail,
    random: ChaCha8Rng,
    board: Board,
    marks: Vec<Mark>,
}

impl Person<'_> {
    fn step(&mut self, solver: Solver) {
        let Trail { rules, solution, tier, .. } = self.trail;
        let mut position = rules.position(&self.board);
        let singles = position.singles();
        match solver {
            Solver::Guesser if singles.is_empty() || self.random.random_bool(0.05) => {
                return self.guess();
            }
            Solver::LookAhead if self.random.random_bool(0.3) => {
                let mut seen = singles.clone();
                for _ in 0..self.random.random_range(1..=3) {
                    let Some(&(cell, digit)) = seen.choose(&mut self.random) else { break };
                    position.place(cell, digit);
                    seen = position.singles();
                    seen.retain(|it| !singles.contains(it));
                }
            }
            Solver::Technician if self.random.random_bool(0.3) => {
                let bands = [Band::Easy, Band::Medium, Band::Hard, Band::VeryHard];
                let band = bands.into_iter().rfind(|it| it.tier() <= *tier).unwrap_or(Band::Easy);
                position.eliminate_all(band, Deadline::NEVER);
            }
            _ => {}
        }
        let mut further = position.singles();
        further.retain(|it| !singles.contains(it));
        let found = further.choose(&mut self.random).or(singles.choose(&mut self.random)).copied();
        let (cell, digit) = found.unwrap_or_else(|| {
            let steps = rules.next_placement(&self.board, solution, Duration::from_secs(60));
            steps.unwrap().last().unwrap().placement().unwrap()
        });
        self.write(cell, Some(digit));
    }

    fn guess(&mut self) {
        let Trail { rules, solution, .. } = self.trail;
        let (before, mut position) = (self.board, rules.position(&self.board));
        let mut open: Vec<_> = Cell::all().filter(|&it| before.get(it).is_none()).collect();
        open.shuffle(&mut self.random);
        let cell =
            open.iter().copied().min_by_key(|&it| position.digits(it).len().abs_diff(2)).unwrap();
        let mut digits: Vec<_> = position.digits(cell).iter().collect();
        digits.shuffle(&mut self.random);
        for digit in digits {
            self.write(cell, Some(digit));
            if solution.get(cell) == Some(digit) {
                return;
            }
            position = rules.position(&self.board);
            while let Some(&(next, digit)) = position.singles().choose(&mut self.random)
                && position.digits(next).contains(digit)
            {
                position.place(next, digit);
                self.write(next, Some(digit));
            }
            let board = self.board;
            open.iter().filter(|&&it| board.get(it).is_some()).for_each(|&it| self.write(it, None));
        }
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        self.board.set(cell, digit);
        self.marks.push(Mark::Digit(cell, digit));
    }
}
