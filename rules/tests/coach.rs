//! The coach, on simulated players who each lack one technique.
//!
//! A player knows the other techniques up to that one's band, takes the easiest step that they see, and
//! is blind to all that the missing technique shows. With no step in sight they search for one to four
//! minutes, and then get a digit some other way. Their times share no constant with the coach.

use std::{ops::ControlFlow, time::Duration};

use ninefold_engine::{
    Band, Cell, Deadline, Position, Puzzle, Rules, Step, Technique, generate, generate_with, grade,
};
use ninefold_protocol::Move;
use ninefold_rules::{
    Millis,
    game::review::Timeline,
    learn::coach::{GAMES_NEEDED, Stretch, report, study},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const GAMES: u64 = 12;
const PLAYERS_EACH: u64 = 10;

struct Player {
    rng: ChaCha8Rng,
    lacks: Option<Technique>,
    /// From half the usual time to twice that.
    slowness: f64,
}

impl Player {
    fn new(lacks: Option<Technique>, seed: u64) -> Self {
        let mut player = Self { rng: ChaCha8Rng::seed_from_u64(seed), lacks, slowness: 1.0 };
        player.slowness = 2.0_f64.powf(player.between(-1.0, 1.0));
        player
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.rng.next_u32()) / f64::from(u32::MAX)
    }

    fn sees(&self, position: &Position, hardest: Band) -> Option<Step> {
        let outcome = |step: &Step| Vec::from_iter(step.eliminations().chain(step.placement()));
        let mut missed = Vec::new();
        Technique::ALL.iter().take_while(|it| it.band() <= hardest).find_map(|&technique| {
            let mut found = None;
            let _ = position.visit(technique, Deadline::NEVER, |step| {
                if Some(technique) == self.lacks {
                    missed.extend(outcome(&step));
                } else if !outcome(&step).iter().any(|it| missed.contains(it)) {
                    found = Some(step);
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
            found
        })
    }

    fn gets_stuck(&self, puzzle: &Puzzle, hardest: Band) -> bool {
        let mut position = Position::new(&puzzle.givens);
        while let Some(step) = self.sees(&position, hardest) {
            position.apply(&step);
        }
        !position.is_solved()
    }

    fn play(&mut self, (puzzle, predicted_ms): &(Puzzle, Millis), hardest: Band) -> Vec<Stretch> {
        let (mut position, mut seconds, mut moves) =
            (Position::new(&puzzle.givens), 0.0, Vec::new());
        while !position.is_solved() {
            let step = self.sees(&position, hardest);
            let usual = match step.as_ref().map(|it| it.technique.band()) {
                Some(Band::VeryEasy) => 5.0,
                Some(Band::Easy) => 10.0,
                Some(Band::Medium) => 18.0,
                Some(_) => 35.0,
                None => self.between(60.0, 240.0),
            };
            // About log-normal, with a factor of 1.6 for one standard deviation.
            let luck: f64 = (0..3).map(|_| self.between(-0.47, 0.47)).sum();
            let interruption =
                if self.between(0.0, 1.0) < 0.01 { self.between(20.0, 240.0) } else { 0.0 };
            seconds += usual * self.slowness * luck.exp() + interruption;
            let mut placed = step.as_ref().and_then(Step::placement);
            match step {
                Some(step) => position.apply(&step),
                None => {
                    let empty = Cell::all().filter(|&it| position.board().get(it).is_none());
                    let cell = empty
                        .min_by_key(|&it| (position.digits(it).len(), self.rng.next_u32()))
                        .unwrap();
                    placed = puzzle.solution.get(cell).map(|digit| (cell, digit));
                    position.place(cell, placed.unwrap().1);
                }
            }
            let elapsed_ms = (seconds * 1000.0) as Millis;
            moves.extend(placed.map(|(cell, digit)| Move {
                elapsed_ms,
                cell: cell.into(),
                digit: Some(digit.get()),
            }));
        }
        let timeline = Timeline::alone(*puzzle, &moves, moves.last().unwrap().elapsed_ms).unwrap();
        study(&timeline, &Rules::classic(), *predicted_ms, None, Deadline::NEVER)
    }
}

/// Half of them cannot be solved without the technique, and the rest are any of the tier's.
fn puzzles(band: Band, technique: Option<Technique>) -> Vec<(Puzzle, Millis)> {
    let graded = |number: u64| {
        let needing = technique.filter(|_| number.is_multiple_of(2)).and_then(|technique| {
            let mut made =
                (1000 * number..).map(|seed| generate_with(band.tier(), technique, seed).unwrap());
            made.find(|puzzle| Player::new(Some(technique), 0).gets_stuck(puzzle, band))
        });
        let puzzle = needing.unwrap_or_else(|| generate(band.tier(), number).unwrap());
        (
            puzzle,
            (grade(&puzzle.givens, Duration::from_secs(60)).unwrap().time * 60_000.0) as Millis,
        )
    };
    (0..GAMES).map(graded).collect()
}

#[test]
fn it_names_the_missing_technique_in_nine_cases_of_ten() {
    use Technique::*;
    let lacking = [
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        XWing,
        Skyscraper,
        TwoStringKite,
        XyWing,
        UniqueRectangle,
        WWing,
    ];
    let mut wrong = Vec::new();
    for (number, technique) in (0..).zip(lacking) {
        let band = technique.band().max(Band::Easy);
        let puzzles = puzzles(band, Some(technique));
        for seed in 0..PLAYERS_EACH {
            let mut player = Player::new(Some(technique), number * PLAYERS_EACH + seed);
            let games: Vec<_> = puzzles.iter().map(|it| player.play(it, band)).collect();
            let named = report(&games).drill.map(|it| it.technique);
            if named.as_deref() != Some(technique.code()) {
                wrong.push((technique, named));
            }
        }
    }
    let players = lacking.len() * PLAYERS_EACH as usize;
    println!("{} of {players} were named wrongly: {wrong:?}", wrong.len());
    assert!(wrong.len() * 10 <= players);
}

#[test]
fn a_slow_player_who_is_only_interrupted_is_told_of_no_single() {
    let puzzles = puzzles(Band::VeryEasy, None);
    let is_advised = |&seed: &u64| {
        let mut player = Player { slowness: 3.0, ..Player::new(None, seed) };
        report(&Vec::from_iter(puzzles.iter().map(|it| player.play(it, Band::Easy))))
            .drill
            .is_some()
    };
    assert!((0..20).filter(is_advised).count() <= 4);
}

#[test]
fn it_shows_a_technique_that_has_been_learned_and_says_when_games_are_too_few() {
    let puzzles = puzzles(Band::Easy, Some(Technique::Pointing));
    let mut player = Player::new(Some(Technique::Pointing), 1);
    let mut games: Vec<_> = puzzles.iter().map(|it| player.play(it, Band::Easy)).collect();
    let early = report(&games[..GAMES_NEEDED - 1]);
    assert!(
        early.games < early.games_needed && early.drill.is_none() && early.techniques.is_empty()
    );

    player.lacks = None;
    games.extend(puzzles.iter().map(|it| player.play(it, Band::Easy)));
    let figures = report(&games).techniques.into_iter().find(|it| it.code == "pointing").unwrap();
    let [earlier, recent] = [figures.earlier, figures.recent]
        .map(Option::unwrap)
        .map(|it| it.spent_ms as f64 / it.predicted_ms as f64);
    assert!(earlier > 2.0 * recent, "{earlier} and then {recent}");
}
