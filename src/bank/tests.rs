use futures_util::{FutureExt, future::try_join_all};
use ninefold_engine::generate;
use sea_orm::sqlx::{ConnectOptions, Executor, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::*;
use crate::{
    metrics::Metrics,
    store::{Access, Location},
};

const TIER: Tier = Tier::Novice;

fn usual(index: i64) -> Facts {
    Facts {
        observed_ms: None,
        predicted_ms: 1000 * index,
        techniques: vec!["hidden_single".to_owned()],
        late_step: false,
        bottleneck: Some(index as f64 / 100.0),
    }
}

#[test]
fn each_criterion_marks_its_own_end_of_the_bank() {
    let mut sample: Vec<_> = (0..100).map(usual).collect();
    for (technique, uses) in [("pointing", 40), ("claiming", 20), ("x_wing", 3)] {
        sample[50..][..uses].iter_mut().for_each(|facts| facts.techniques.push(technique.into()));
    }
    sample[30].late_step = true;
    let thresholds = Thresholds::of(&sample);
    let marked = |basis| -> Vec<_> {
        (0..100).filter(|&index| thresholds.judge(&sample[index]).contains(&basis)).collect()
    };
    assert_eq!(marked(Basis::LateStep), [30]);
    assert_eq!(marked(Basis::Bottleneck), Vec::from_iter(0..10));
    assert_eq!(marked(Basis::Load), Vec::from_iter(76..100));
    assert_eq!(marked(Basis::RareTechnique), [50, 51, 52]);

    let unseen = Facts { techniques: vec!["medusa".to_owned()], bottleneck: None, ..usual(40) };
    assert_eq!(thresholds.judge(&unseen), [Basis::RareTechnique]);
}

#[test]
fn nothing_is_unusual_among_equals_or_in_a_bank_not_yet_measured() {
    assert_eq!(Thresholds::of(&vec![usual(0); 50]).judge(&usual(0)), []);
    assert_eq!(Thresholds::of(&[]).judge(&usual(99)), []);
}

#[test]
fn a_late_step_counts_only_where_a_third_of_the_bank_has_none() {
    let late = |late_step| Facts { late_step, ..usual(0) };
    let bank_with = |count| Thresholds::of(&Vec::from_iter((0..90).map(|it| late(it < count))));
    assert_eq!(bank_with(60).judge(&late(true)), [Basis::LateStep]);
    assert_eq!(bank_with(61).judge(&late(true)), []);
}

async fn empty_bank() -> (Arc<Bank>, TempDir) {
    let folder = TempDir::new().unwrap();
    let location = Location::Sqlite { data_dir: folder.path().to_owned() };
    let store = Store::open(&location, Access::Change).await.unwrap();
    (Bank::new(Arc::new(store), Clock::default()), folder)
}

/// Real puzzles with made-up facts.
async fn add(bank: &Bank, seeds: std::ops::Range<u64>, facts: impl Fn(u64) -> Facts) {
    let graded = |seed| {
        let graded = Graded::of(generate(TIER, seed).unwrap().givens, Duration::from_secs(60));
        Graded { facts: facts(seed), ..graded.unwrap() }
    };
    let puzzles: Vec<_> = seeds.map(graded).collect();
    bank.store.add_puzzles(TIER.into(), &puzzles, Source::Generated, 0).await.unwrap();
    while bank.store.review_banks().await.unwrap() {}
}

async fn ready(bank: &Bank) -> [u64; 2] {
    bank.store.ready_puzzles(TIER.into(), 10_000).await.unwrap()
}

#[tokio::test]
async fn a_draw_takes_the_preferred_kind_then_any_and_then_a_new_puzzle() {
    let (bank, _folder) = empty_bank().await;
    add(&bank, 0..12, |seed| Facts { late_step: seed < 4, ..usual(50) }).await;
    let (hard, standard) = (Some(ItemDifficulty::Hard), Some(ItemDifficulty::Standard));
    let mut ids = std::collections::HashSet::new();
    for (preference, draws, left) in
        [(standard, 3, [5, 4]), (hard, 4, [5, 0]), (hard, 5, [0, 0]), (hard, 1, [0, 0])]
    {
        for _ in 0..draws {
            assert!(ids.insert(bank.draw(TIER.into(), preference).await.unwrap().id));
        }
        assert_eq!(ready(&bank).await, left);
    }
}

#[tokio::test]
async fn older_puzzles_are_judged_again_as_their_bank_grows() {
    let (bank, _folder) = empty_bank().await;
    let lasting = |seed: u64| Facts { predicted_ms: seed as i64, ..usual(50) };
    add(&bank, 0..100, lasting).await;
    assert_eq!(ready(&bank).await, [76, 24]);
    // More than one page, and all slower than the first hundred.
    add(&bank, 100..600, lasting).await;
    assert_eq!(ready(&bank).await, [451, 149]);
}

#[tokio::test]
async fn upkeep_comes_to_rest_and_a_draw_that_misses_its_kind_buys_one_batch() {
    let (bank, _folder) = empty_bank().await;
    let (workshop, metrics, depth) = (Workshop::new(), Metrics::default(), 5);
    add(&bank, 0..20, |_| usual(50)).await;
    let upkeep = async || {
        while bank.fill_emptiest(&workshop, depth, &metrics).await.unwrap() {}
        while bank.revise(&workshop).await.unwrap() {}
        ready(&bank).await.into_iter().sum::<u64>()
    };
    assert_eq!(upkeep().await, 20);
    bank.draw(TIER.into(), None).await.unwrap();
    assert_eq!(upkeep().await, 19);
    bank.draw(TIER.into(), Some(ItemDifficulty::Hard)).await.unwrap();
    assert_eq!(upkeep().await, 18 + upkeep::FILL_AT_ONCE);
}

#[tokio::test]
async fn a_twist_has_a_bank_of_its_own_which_is_filled_once_it_is_wanted() {
    let (bank, _folder) = empty_bank().await;
    let (workshop, shelf) = (Workshop::new(), Shelf { twist: "thermo".parse().ok(), tier: TIER });
    // Beside these, any real puzzle would be slow.
    add(&bank, 0..8, |_| usual(0)).await;
    assert!(!bank.fill_twist(&workshop, 30).await.unwrap());
    assert!(bank.draw(shelf, None).await.unwrap().variant.is_some());
    while bank.fill_twist(&workshop, 30).await.unwrap() {}
    let census = bank.store.census(shelf).await.unwrap();
    assert_eq!((census.ready, census.by_basis[Basis::Load as usize]), (3, 0));
    assert_eq!(ready(&bank).await, [8, 0]);
    assert!(bank.draw(TIER.into(), None).await.unwrap().variant.is_none());
    while bank.store.review_banks().await.unwrap() {}
    assert_eq!(bank.store.shelves().await.unwrap().last(), Some(&shelf));
}

#[tokio::test]
async fn the_line_at_an_empty_tier_moves_while_the_database_is_busy() {
    let (bank, folder) = empty_bank().await;
    let line = &bank.urgent.turns[TIER as usize];
    let all = line.available_permits() as u32;
    let taken = line.acquire_many(all).await.unwrap();
    let file = SqliteConnectOptions::new().filename(folder.path().join("ninefold.db"));
    let mut other_writer = file.connect().await.unwrap();
    other_writer.execute("BEGIN IMMEDIATE").await.unwrap();

    let mut orders =
        Box::pin(try_join_all((0..3).map(|_| bank.make_to_order(TIER.into(), WAIT_AT_MOST))));
    assert!(orders.as_mut().now_or_never().is_none());
    drop(taken);
    let last_in_line = async {
        drop(line.acquire_many(all).await.unwrap());
        other_writer.execute("ROLLBACK").await.unwrap();
    };
    assert_eq!(tokio::join!(orders, last_in_line).0.unwrap().len(), 3);
}

#[tokio::test]
async fn a_game_that_gives_up_on_the_line_is_refused_only_if_the_tier_is_still_empty() {
    let (bank, _folder) = empty_bank().await;
    let line = &bank.urgent.turns[TIER as usize];
    let _taken = line.acquire_many(line.available_permits() as u32).await.unwrap();
    add(&bank, 0..1, |_| usual(50)).await;

    bank.make_to_order(TIER.into(), Duration::ZERO).await.unwrap();
    assert_eq!(ready(&bank).await, [0, 0]);
    let refusal = bank.make_to_order(TIER.into(), Duration::ZERO).await.err().unwrap();
    assert_eq!(refusal.code, Code::Unavailable);
}
