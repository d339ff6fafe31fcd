//! The queue where it takes PostgreSQL to show: a crowd over two nodes, and a node that hangs.

use std::path::Path;

use ninefold_harness::{Backend, until};
use ninefold_loadtests::queue::{gather, rush, stocked_site};
use serde_json::json;

use crate::support::*;

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_thousand_players_over_two_nodes_get_exactly_one_game_each() {
    let site = stocked_site(Path::new(BINARY), 510).await;
    let mut crowd = gather(&site, 1_000).await;
    let matches = rush(&site, &mut crowd).await;
    assert!(matches.values().all(|players| players.len() == 2));

    let sorted = |mut ids: Vec<String>| {
        ids.sort_unstable();
        ids
    };
    let games = site.query_sql("SELECT id::text FROM games").await;
    assert_eq!(sorted(games), sorted(matches.into_keys().collect()));
    let seated = site.query_sql("SELECT player_id::text FROM seats").await;
    assert_eq!(sorted(seated), sorted(crowd.iter().map(|it| it.guest.id.clone()).collect()));
    let puzzles = site.query_sql("SELECT DISTINCT puzzle_id::text FROM games").await;
    assert_eq!(puzzles.len(), 500);
    let unserved = site.query_sql("SELECT givens FROM puzzles WHERE served_at IS NULL").await;
    assert!(!unserved.is_empty(), "lost races used up puzzles");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_player_whom_a_frozen_node_has_locked_holds_up_nobody() {
    let site = site_on(Backend::Cluster, &[]).await;
    let mut seekers = gather(&site, 3).await;
    let first = seekers.remove(0);
    site.node(0).post_as(&first.guest, "/v1/queue", json!({"tier": "novice"})).await.ok();
    let id = site.sql_uuid(&first.guest.id);
    let hang =
        format!("SELECT 1 FROM players WHERE id = {id} FOR NO KEY UPDATE; SELECT pg_sleep(600)");
    let others_play = async {
        let asleep = "SELECT state FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        until("the lock", async || !site.query_sql(asleep).await.is_empty()).await;
        rush(&site, &mut seekers).await
    };
    tokio::select! {
        () = site.execute_sql(&hang) => panic!("the lock was given up"),
        matches = others_play => assert_eq!(matches.len(), 1),
    }
}
