//! Seeded simulations. With `--nocapture` they print the figures of `docs/develop/internals.md`.

use std::sync::LazyLock;

use ninefold_engine::{Tier, Twist, generate, generate_twist, grade, route};

use super::*;

const GAMES: usize = 1000;
const PUZZLES_PER_TIER: usize = 10;

struct Table {
    tier: Tier,
    puzzle: Puzzle,
    route: Vec<Step>,
    predicted_ms: Millis,
}

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let table = |tier, seed| {
        let puzzle = generate(tier, seed as u64).unwrap();
        let ample = Duration::from_secs(60);
        let predicted_ms = (grade(&puzzle.givens, ample).unwrap().time * 60_000.0) as Millis;
        Table { tier, puzzle, route: route(&puzzle.givens, ample).steps, predicted_ms }
    };
    let tiers = Tier::ALL.into_iter();
    tiers.flat_map(|tier| (0..PUZZLES_PER_TIER).map(move |seed| table(tier, seed))).collect()
});

/// Five games on each puzzle at each strength.
static PLAYED: LazyLock<Vec<Played>> = LazyLock::new(|| {
    let games = TABLES.iter().flat_map(|table| STRENGTHS.map(move |strength| (table, strength)));
    let play = |(number, (table, strength)): (usize, (&'static Table, u8))| {
        let secret = secret(0, number);
        Played { table, strength, secret, moves: table.play(&table.route, strength, secret) }
    };
    games.flat_map(|game| [game; 5]).enumerate().map(play).collect()
});

struct Played {
    table: &'static Table,
    strength: u8,
    secret: [u8; 32],
    moves: Vec<BotMove>,
}

impl Table {
    fn play(&self, route: &[Step], strength: u8, secret: [u8; 32]) -> Vec<BotMove> {
        let strength = Strength::nearest(strength);
        perform(&self.puzzle, &Rules::classic(), route, self.predicted_ms, strength, secret)
    }

    fn is_wrong(&self, played: &BotMove) -> bool {
        played.digit.is_some() && played.digit != self.puzzle.solution.get(played.cell)
    }
}

fn secret(series: u8, number: usize) -> [u8; 32] {
    let mut secret = [series; 32];
    secret[..8].copy_from_slice(&(number as u64).to_le_bytes());
    secret
}

/// When a script ends, without the cost of its moves. The first test holds the two together.
fn finish_ms(predicted_ms: Millis, strength: u8, secret: [u8; 32]) -> f64 {
    f64::from(Strength::nearest(strength).duration_ms(predicted_ms, &mut Random::new(secret)))
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn assert_solves(puzzle: &Puzzle, moves: &[BotMove]) {
    assert_solves_under(&Rules::classic(), puzzle, moves);
}

fn assert_solves_under(rules: &Rules, puzzle: &Puzzle, moves: &[BotMove]) {
    let (mut board, mut before_ms) = (puzzle.givens, 0);
    for &BotMove { at_ms, cell, digit } in moves {
        assert!(at_ms >= before_ms + MIN_GAP_MS && !board.is_full());
        assert_eq!(puzzle.givens.get(cell), None, "{cell} is a given");
        assert_ne!(board.get(cell).is_some(), digit.is_some(), "{cell} is not filled or emptied");
        assert_eq!(digit.and_then(|digit| rules.conflicts(&board, cell, digit)), None);
        board.set(cell, digit);
        before_ms = at_ms;
    }
    assert_eq!(board, puzzle.solution);
}

#[test]
fn every_script_is_legal_and_ends_on_the_solution_at_its_drawn_time() {
    for Played { table, strength, secret, moves } in PLAYED.iter() {
        assert_solves(&table.puzzle, moves);
        let ended_ms = f64::from(moves.last().unwrap().at_ms);
        assert_eq!(ended_ms, finish_ms(table.predicted_ms, *strength, *secret));
    }
}

#[test]
fn scripts_keep_the_rules_of_every_twist_even_in_their_mistakes() {
    let mut erased = 0;
    for (number, twist) in Twist::pool().into_iter().enumerate() {
        let made = generate_twist(twist, Tier::ALL[number % 3], 1).unwrap();
        let puzzle = Puzzle { givens: made.givens, solution: made.solution };
        for game in 0..8 {
            let moves = script(&puzzle, &made.rules, 300_000, 1, secret(game, number));
            assert_solves_under(&made.rules, &puzzle, &moves);
            erased += moves.iter().filter(|it| it.digit.is_none()).count();
        }
    }
    assert!(erased > 100, "{erased}");
}

#[test]
fn a_route_that_is_cut_short_still_ends_on_the_solution() {
    for (number, table) in TABLES.iter().enumerate() {
        for kept in [0, table.route.len() / 3] {
            assert_solves(&table.puzzle, &table.play(&table.route[..kept], 1, secret(1, number)));
        }
    }
}

#[test]
fn absurd_arguments_still_give_a_legal_script() {
    let puzzle = TABLES[0].puzzle;
    for (predicted_ms, strength) in [(0, 8), (-5, 0), (Millis::MAX, 1), (60_000, 255)] {
        assert_solves(
            &puzzle,
            &script(&puzzle, &Rules::classic(), predicted_ms, strength, secret(2, 0)),
        );
    }
    let solved = Puzzle { givens: puzzle.solution, ..puzzle };
    assert_eq!(script(&solved, &Rules::classic(), 60_000, 4, secret(2, 0)), []);
}

#[test]
fn the_secret_decides_the_game() {
    let Table { puzzle, predicted_ms, .. } = &TABLES[PUZZLES_PER_TIER];
    let game = |number| script(puzzle, &Rules::classic(), *predicted_ms, 4, secret(3, number));
    let cells = |number| game(number).iter().map(|played| played.cell).collect::<Vec<_>>();
    assert_eq!(game(0), game(0));
    assert_ne!(cells(0), cells(1));
}

#[test]
fn the_middle_strengths_take_the_predicted_time_and_stronger_is_faster() {
    for tables in TABLES.chunks(PUZZLES_PER_TIER) {
        let tier = tables[0].tier;
        let pace = |strength: u8| {
            median(tables.iter().cycle().take(GAMES).enumerate().map(|(number, table)| {
                let secret = secret(10 * strength + tier as u8, number);
                finish_ms(table.predicted_ms, strength, secret) / table.predicted_ms as f64
            }))
        };
        let paces: Vec<f64> = STRENGTHS.map(pace).collect();
        println!("{tier}: median over predicted {paces:.2?}");
        assert!(paces[3..=4].iter().all(|pace| (pace - 1.0).abs() <= 0.15), "{tier}: {paces:?}");
        assert!(paces.is_sorted_by(|weaker, stronger| weaker > stronger), "{tier}: {paces:?}");
    }
}

/// The player takes exactly par, which is the hardest case: any spread of theirs evens the odds.
/// Par is always within the time limit, so the faster one wins.
#[test]
fn the_default_bot_is_an_even_match_at_every_skill() {
    let share = |skill: u8| {
        let strength = strength_for(skill);
        let wins = TABLES.iter().cycle().take(GAMES).enumerate().filter(|(number, table)| {
            let par_ms = table.predicted_ms as f64 * ((50.0 - f64::from(skill)) / 30.0).exp2();
            let matched_ms = matched_ms(table.predicted_ms, strength, skill);
            finish_ms(matched_ms, strength, secret(100 + skill, *number)) < par_ms
        });
        wins.count() * 100 / GAMES
    };
    let shares: Vec<usize> = (0..=100).map(share).collect();
    println!("the bot wins {:?} to {:?}%", shares.iter().min(), shares.iter().max());
    assert!(shares.iter().all(|share| (40..60).contains(share)), "{shares:?}");
}

#[test]
fn the_default_rises_with_skill_through_every_strength_and_only_it_is_matched() {
    let mut defaults: Vec<u8> = (0..=100).map(strength_for).collect();
    let firsts = STRENGTHS.map(|strength| defaults.iter().position(|&it| it == strength));
    println!("lowest skill for each strength {:?}", firsts.flatten().collect::<Vec<_>>());
    defaults.dedup();
    assert!(defaults.into_iter().eq(STRENGTHS));
    assert_eq!(matched_ms(300_000, 8, 0), 300_000);
}

#[test]
fn weaker_bots_make_more_mistakes() {
    let mean = |strength| {
        let games = PLAYED.iter().filter(|game| game.strength == strength);
        let wrong = |game: &Played| game.moves.iter().filter(|it| game.table.is_wrong(it)).count();
        games.clone().map(wrong).sum::<usize>() as f64 / games.count() as f64
    };
    let means: Vec<f64> = STRENGTHS.map(mean).collect();
    println!("mistakes a game {means:.1?}");
    assert!(means[7] > 0.0 && means[0] < 3.0, "{means:?}");
    assert!(means.is_sorted_by(|weaker, stronger| weaker > stronger), "{means:?}");
}

#[test]
fn pauses_are_longer_where_the_board_offers_no_single() {
    let (mut stuck, mut flowing, rules) = (Vec::new(), Vec::new(), Rules::classic());
    let sight = sight::Sight::new(&rules);
    for game in PLAYED.iter().step_by(7) {
        let (mut board, mut before_ms) = (game.table.puzzle.givens, 0);
        let whole_ms = f64::from(game.moves.last().unwrap().at_ms);
        for played in &game.moves {
            if played.digit.is_some() && !game.table.is_wrong(played) {
                let is_stuck = sight.singles(&rules.position(&board)).is_empty();
                let pauses = if is_stuck { &mut stuck } else { &mut flowing };
                pauses.push(f64::from(played.at_ms - before_ms) / whole_ms);
                board.set(played.cell, played.digit);
            }
            before_ms = played.at_ms;
        }
    }
    let ratio = median(stuck) / median(flowing);
    println!("the median pause at a hard step is {ratio:.0} times that at a single");
    assert!(ratio > 5.0, "{ratio}");
}

#[test]
fn long_stalls_do_not_turn_the_rest_of_a_game_into_a_burst() {
    for game in PLAYED.iter().filter(|game| game.strength == 4) {
        let gaps = game.moves.windows(2).map(|pair| f64::from(pair[1].at_ms - pair[0].at_ms));
        let haste = game.table.predicted_ms as f64 / f64::from(game.moves.last().unwrap().at_ms);
        let usual_ms = median(gaps) * haste;
        assert!(usual_ms > 1500.0, "{}: {usual_ms}", game.table.tier);
    }
}

#[test]
fn the_order_follows_digits_and_houses_and_not_the_page() {
    let pairs = || PLAYED.iter().flat_map(|game| game.moves.windows(2));
    let share = |holds: fn(BotMove, BotMove) -> bool| {
        pairs().filter(|pair| holds(pair[0], pair[1])).count() * 100 / pairs().count()
    };
    let onwards = share(|last, next| next.cell > last.cell);
    let linked = share(|last, next| next.digit == last.digit || next.cell.sees(last.cell));
    println!("{onwards}% of moves go on in reading order, {linked}% keep the digit or a house");
    assert!((45..55).contains(&onwards), "{onwards}");
    // In a random order, a third would.
    assert!((60..90).contains(&linked), "{linked}");
}
