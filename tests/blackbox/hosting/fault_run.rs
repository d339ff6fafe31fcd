use std::{path::Path, time::Duration};

use ninefold_loadtests::{
    faults::{Plan, Run, Stored},
    players::{Exchange, GameLedger, Ledger},
};
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn assert_failing_checks(run: &Run, expected: &[&str]) {
    let report = run.check().unwrap();
    assert_eq!(report.failed(), expected, "\n{report}");
}

fn exchanges(ledger: &mut Ledger) -> impl Iterator<Item = &mut Exchange> {
    ledger.games.iter_mut().flat_map(|game| &mut game.seats).flat_map(|seat| &mut seat.exchanges)
}

fn played<'a>(ledger: &'a mut Ledger, mode: &str) -> impl Iterator<Item = &'a mut GameLedger> {
    let games = ledger.games.iter_mut();
    games.filter(move |it| it.view()["mode"] == mode && it.view()["started_at"].is_i64())
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn no_fault_loses_anything_and_each_check_fails_when_it_should() {
    let plan = Plan { seed: 1, tables: 16, rounds: 1, pace: Duration::from_millis(300) };
    let mut run = Run::play(Path::new(BINARY), plan).await;
    assert_failing_checks(&run, &[]);
    a_spoilt_ledger_is_noticed(&mut run);
    a_removed_entry_is_noticed(&mut run);
    a_broken_chain_of_ratings_is_noticed(&mut run);
}

fn a_spoilt_ledger_is_noticed(run: &mut Run) {
    let stored = Stored::read(&run.site).unwrap();
    let mut assert_noticed = |expected: &[&str], spoil: fn(&mut Ledger)| {
        let sound = run.ledger.clone();
        spoil(&mut run.ledger);
        let report = run.check_against(&stored);
        assert_eq!(report.failed(), expected, "\n{report}");
        run.ledger = sound;
    };
    assert_noticed(&["stored"], |ledger| {
        let placed = exchanges(ledger).find(|it| it.command["digit"] == 5 && !it.too_late);
        placed.unwrap().command["digit"] = json!(6);
    });
    assert_noticed(&["replies"], |ledger| {
        exchanges(ledger).find(|it| it.replies.len() > 1).unwrap().replies[1]["seq"] = json!(0);
    });
    assert_noticed(&["views", "results"], |ledger| {
        played(ledger, "friend").next().unwrap().seats[1].folded_view["results"][0]["place"] =
            json!(3);
    });
    // As if every reply had waited for the database to free a frozen node's locks.
    assert_noticed(&["freezes"], |ledger| {
        for exchange in exchanges(ledger) {
            exchange.settled_at = Some(exchange.first_sent_at + Duration::from_secs(3));
        }
    });
    assert_noticed(&["ratings"], |ledger| {
        let seat = &mut played(ledger, "daily").next().unwrap().seats[0];
        for view in [&mut seat.folded_view, &mut seat.final_snapshot] {
            let changes = view["results"][0]["rating_changes"].as_array_mut().unwrap();
            changes.push(changes[0].clone());
        }
    });
    assert_noticed(&["dailies"], |ledger| ledger.daily_starts[1].game_id = "another".to_owned());
    assert_noticed(&["bots"], |ledger| {
        let replays = played(ledger, "bot").map(|game| &mut game.seats[0].replay);
        let mut first_moves = replays.filter_map(|it| it["seats"][1]["moves"].get_mut(0));
        first_moves.next().unwrap()["elapsed_ms"] = json!(-1);
    });
    assert_noticed(&["queue"], |ledger| {
        ledger.ticket_uses.iter_mut().for_each(|it| it.queued_at = 0)
    });
    assert_noticed(&["coop"], |ledger| {
        let seat = &mut played(ledger, "coop").next().unwrap().seats[1];
        for view in [&mut seat.folded_view, &mut seat.final_snapshot] {
            view["you"]["board"] = json!(".".repeat(81));
        }
    });
}

fn a_removed_entry_is_noticed(run: &mut Run) {
    let is_resigned = |result: &Value| result["outcome"] == "resigned";
    let mut views = run.ledger.games_of("friend").map(GameLedger::view);
    let game = views.find(|it| it["results"].as_array().unwrap().iter().any(is_resigned)).unwrap();
    let (id, ends_at) = (game["id"].as_str().unwrap(), game["ends_at"].clone());
    let this_game = format!("game_key = (SELECT game_key FROM games WHERE id = '{id}')");
    let last = format!("(SELECT max(position) FROM entries WHERE {this_game})");

    run.site.postgres().sql(&format!(
        "CREATE TABLE removed AS SELECT * FROM entries WHERE {this_game} AND position = {last} / 2;
         DELETE FROM entries WHERE {this_game} AND position = (SELECT position FROM removed)"
    ));
    assert_failing_checks(run, &["stored", "audit"]);
    run.site.postgres().sql("INSERT INTO entries SELECT * FROM removed");

    // The whole last transaction goes, as when a replica that lagged is promoted. What is left
    // agrees with itself, so `audit` passes and only the ledger knows better.
    run.site.postgres().sql(&format!(
        "DELETE FROM entries WHERE {this_game} AND position = {last};
         DELETE FROM rating_changes WHERE {this_game};
         DELETE FROM ratings WHERE player_id IN (SELECT player_id FROM seats WHERE {this_game});
         UPDATE games SET finished_at = NULL, deadline_at = {ends_at} WHERE {this_game};
         UPDATE seats SET outcome = NULL, place = NULL, elapsed_ms = NULL, mistakes = NULL,
                          invalid_attempts = NULL, hints = NULL, ended_at = NULL WHERE {this_game}"
    ));
    assert_failing_checks(run, &["stored", "results", "ratings"]);
}

/// No game tells of a choice of level, so only the chain can miss one.
fn a_broken_chain_of_ratings_is_noticed(run: &mut Run) {
    run.site.postgres().sql("DELETE FROM rating_changes WHERE reason = 'level_chosen'");
    let report = run.check().unwrap();
    let ratings = report.findings.iter().find(|it| it.name == "ratings").unwrap();
    assert!(ratings.problems.iter().any(|it| it.contains("follows a change to None")), "{report}");
}
