use std::{path::Path, time::Duration};

use ninefold_loadtests::{
    faults::{Plan, Run},
    players::{Exchange, Ledger},
};
use serde_json::json;

use crate::support::BINARY;

async fn play(seed: u64) -> Run {
    let plan = Plan { seed, pairs: 16, rounds: 1, pace: Duration::from_millis(300) };
    Run::play(Path::new(BINARY), plan).await
}

#[track_caller]
fn assert_failing_checks(run: &Run, expected: &[&str]) {
    let report = run.check().unwrap();
    assert_eq!(report.failed(), expected, "\n{report}");
}

/// Spoils the ledger, checks, and puts it back.
#[track_caller]
fn assert_noticed(run: &mut Run, expected: &[&str], spoil: impl FnOnce(&mut Ledger)) {
    let sound = run.ledger.clone();
    spoil(&mut run.ledger);
    assert_failing_checks(run, expected);
    run.ledger = sound;
}

fn exchanges(ledger: &mut Ledger) -> impl Iterator<Item = &mut Exchange> {
    ledger.games.iter_mut().flat_map(|game| &mut game.seats).flat_map(|seat| &mut seat.exchanges)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn no_fault_loses_a_move_and_the_checks_notice_a_ledger_that_differs() {
    let mut run = play(1).await;
    assert_failing_checks(&run, &[]);

    assert_noticed(&mut run, &["stored"], |ledger| {
        let placed = exchanges(ledger).find(|it| it.command["digit"] == 5 && !it.too_late);
        placed.unwrap().command["digit"] = json!(6);
    });
    assert_noticed(&mut run, &["replies"], |ledger| {
        exchanges(ledger).find(|it| it.replies.len() > 1).unwrap().replies[1]["seq"] = json!(0);
    });
    assert_noticed(&mut run, &["views", "results"], |ledger| {
        ledger.games[0].seats[1].folded_view["results"][0]["place"] = json!(3);
    });
    // As if every reply had waited for the database to free a frozen node's locks.
    assert_noticed(&mut run, &["freezes"], |ledger| {
        for exchange in exchanges(ledger) {
            exchange.settled_at = Some(exchange.first_sent_at + Duration::from_secs(3));
        }
    });
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn the_checker_fails_when_an_entry_is_removed_from_the_middle_or_the_tail_of_a_log() {
    let mut run = play(2).await;
    assert_failing_checks(&run, &[]);
    let mut views = run.ledger.games.iter().map(|game| &game.seats[0].final_snapshot);
    let is_resigned = |result: &serde_json::Value| result["outcome"] == "resigned";
    let game = views.find(|it| it["results"].as_array().unwrap().iter().any(is_resigned)).unwrap();
    let (id, ends_at) = (game["id"].as_str().unwrap(), game["ends_at"].clone());
    let this_game = format!("game_key = (SELECT game_key FROM games WHERE id = '{id}')");
    let last = format!("(SELECT max(position) FROM entries WHERE {this_game})");

    run.site.postgres().sql(&format!(
        "CREATE TABLE removed AS SELECT * FROM entries WHERE {this_game} AND position = {last} / 2;
         DELETE FROM entries WHERE {this_game} AND position = (SELECT position FROM removed)"
    ));
    assert_failing_checks(&run, &["stored", "audit"]);
    run.site.postgres().sql("INSERT INTO entries SELECT * FROM removed");
    assert_failing_checks(&run, &[]);

    // The whole last transaction goes, as when a replica that lagged is promoted. What is left
    // agrees with itself, so `audit` passes and only the ledger knows better.
    run.site.postgres().sql(&format!(
        "DELETE FROM entries WHERE {this_game} AND position = {last};
         UPDATE games SET finished_at = NULL, deadline_at = {ends_at} WHERE {this_game};
         UPDATE seats SET outcome = NULL, place = NULL, elapsed_ms = NULL, mistakes = NULL,
                          invalid_attempts = NULL, hints = NULL WHERE {this_game}"
    ));
    assert_failing_checks(&run, &["stored", "results"]);
}
