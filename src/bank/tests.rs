use futures_util::{FutureExt, future::try_join_all};
use ninefold_engine::generate;
use ninefold_rules::bank::{Basis, Facts};
use ninefold_store::{Access, Location};
use sea_orm::sqlx::{ConnectOptions, Executor, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::*;
use crate::runtime::Metrics;

const TIER: Tier = Tier::Novice;

fn usual(seconds: i64) -> Facts {
    Facts {
        predicted_ms: 1000 * seconds,
        bottleneck: Some(seconds as f64 / 100.0),
        ..Facts::default()
    }
}

async fn empty_bank() -> (Arc<Bank>, TempDir) {
    let folder = TempDir::new().unwrap();
    let location = Location::Sqlite { data_dir: folder.path().to_owned() };
    let store = Store::open(&location, Access::Change).await.unwrap();
    (Bank::new(Arc::new(store), Clock::default(), CpuPool::with_threads(1)), folder)
}

async fn connect(folder: &TempDir) -> SqliteConnection {
    SqliteConnectOptions::new().filename(folder.path().join("ninefold.db")).connect().await.unwrap()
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
            assert!(ids.insert(bank.draw(SERVER, TIER.into(), preference).await.unwrap().id));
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
    let (metrics, depth) = (Metrics::default(), 5);
    add(&bank, 0..20, |_| usual(50)).await;
    let upkeep = async || {
        while bank.fill_emptiest(depth, &metrics).await.unwrap() {}
        while bank.revise().await.unwrap() {}
        ready(&bank).await.into_iter().sum::<u64>()
    };
    assert_eq!(upkeep().await, 20);
    bank.draw(SERVER, TIER.into(), None).await.unwrap();
    assert_eq!(upkeep().await, 19);
    bank.draw(SERVER, TIER.into(), Some(ItemDifficulty::Hard)).await.unwrap();
    assert_eq!(upkeep().await, 18 + maintenance::FILL_AT_ONCE);
}

#[tokio::test]
async fn a_twist_has_a_bank_of_its_own_which_is_filled_once_it_is_wanted() {
    let (bank, _folder) = empty_bank().await;
    let bank_key = BankKey { twist: "thermo".parse().ok(), tier: TIER };
    // Beside these, any real puzzle would be slow.
    add(&bank, 0..8, |_| usual(0)).await;
    assert!(!bank.fill_twist(30).await.unwrap());
    assert!(bank.draw(SERVER, bank_key, None).await.unwrap().variant.is_some());
    while bank.fill_twist(30).await.unwrap() {}
    let figures = bank.store.figures(bank_key).await.unwrap();
    assert_eq!((figures.ready, figures.by_basis[Basis::Load as usize]), (3, 0));
    assert_eq!(ready(&bank).await, [8, 0]);
    assert!(bank.draw(SERVER, TIER.into(), None).await.unwrap().variant.is_none());
    while bank.store.review_banks().await.unwrap() {}
    assert_eq!(bank.store.bank_keys().await.unwrap().last(), Some(&bank_key));
}

#[tokio::test]
async fn the_line_at_an_empty_tier_moves_while_the_database_is_busy() {
    let (bank, folder) = empty_bank().await;
    let taken = bank.cpu_pool.slot(Priority::Normal, SERVER).await.unwrap();
    let mut other_writer = connect(&folder).await;
    other_writer.execute("BEGIN IMMEDIATE").await.unwrap();

    let mut orders = Box::pin(try_join_all(
        (0..3).map(|_| bank.generate_on_demand(SERVER, TIER.into(), WAIT_AT_MOST)),
    ));
    assert!(orders.as_mut().now_or_never().is_none());
    drop(taken);
    let last_in_line = async {
        drop(bank.cpu_pool.slot(Priority::Normal, SERVER).await.unwrap());
        other_writer.execute("ROLLBACK").await.unwrap();
    };
    assert_eq!(tokio::join!(orders, last_in_line).0.unwrap().len(), 3);
}

#[tokio::test]
async fn a_game_that_gives_up_on_the_line_is_refused_only_if_the_tier_is_still_empty() {
    let (bank, _folder) = empty_bank().await;
    let _taken = bank.cpu_pool.slot(Priority::Normal, SERVER).await.unwrap();
    add(&bank, 0..1, |_| usual(50)).await;

    bank.generate_on_demand(SERVER, TIER.into(), Duration::ZERO).await.unwrap();
    assert_eq!(ready(&bank).await, [0, 0]);
    let refusal = bank.generate_on_demand(SERVER, TIER.into(), Duration::ZERO).await.err().unwrap();
    assert_eq!(refusal.code, Code::Unavailable);
}

#[tokio::test]
async fn a_damaged_puzzle_fails_one_draw_and_no_more() {
    let (bank, folder) = empty_bank().await;
    add(&bank, 0..1, |_| usual(50)).await;
    connect(&folder).await.execute("UPDATE puzzles SET solution = '?'").await.unwrap();
    assert_eq!(bank.draw(SERVER, TIER.into(), None).await.err().unwrap().code, Code::Internal);
    bank.draw(SERVER, TIER.into(), None).await.unwrap();
}
