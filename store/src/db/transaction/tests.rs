use std::sync::atomic::AtomicUsize;

use ninefold_harness::Postgres;
use tokio::sync::Barrier;

use super::*;
use crate::{Access, Location, db::open::strings};

async fn put(tx: &Transaction, name: &str) -> Result<()> {
    let sql = format!("INSERT INTO settings VALUES ('{name}', '') ON CONFLICT DO NOTHING");
    Ok(tx.execute_unprepared(&sql).await.map(drop)?)
}

async fn stored(store: &Store) -> Vec<String> {
    strings(&store.reader, "SELECT name FROM settings ORDER BY name").await.unwrap()
}

#[tokio::test]
async fn only_work_that_succeeds_and_is_not_discarded_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::Sqlite { data_dir: folder.path().to_owned() };
    let store = Store::open(&location, Access::Change).await.unwrap();
    let kept = store.transact(async |tx| put(&tx, "kept").await);
    let discarded = store.transact(async |tx| put(&tx, "discarded").await.and(tx.discard(7)));
    let failed =
        store.transact(async |tx| put(&tx, "failed").await.and(Err(StoreError::TooManyGames)));
    assert!(matches!(tokio::join!(kept, discarded, failed), (Ok(()), Ok(7), Err::<(), _>(_))));
    assert_eq!(stored(&store).await, ["kept"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_victim_of_a_deadlock_runs_again() {
    let postgres = Postgres::start().await;
    let store =
        Store::open(&Location::Postgres { url: postgres.url() }, Access::Change).await.unwrap();
    let (both_hold_one, runs) = (&Barrier::new(2), &AtomicUsize::new(0));
    let in_order = |first: &'static str, second: &'static str| {
        store.transact(move |tx| async move {
            put(&tx, first).await?;
            if runs.fetch_add(1, Relaxed) < 2 {
                both_hold_one.wait().await;
            }
            put(&tx, second).await
        })
    };
    tokio::try_join!(in_order("a", "b"), in_order("b", "a")).unwrap();
    assert_eq!(runs.load(Relaxed), 3);
    assert_eq!(stored(&store).await, ["a", "b"]);
}
