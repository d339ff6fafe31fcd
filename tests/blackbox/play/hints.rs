//! Hints and instant feedback, in live games.

use ninefold_engine::{Cell, Tier, generate};
use ninefold_harness::{Puzzle, Site};
use serde_json::{Value, json};

use crate::support::*;

fn hint(kind: &str) -> Value {
    json!({"type": "hint", "kind": kind})
}

fn erase(cell: u8) -> Value {
    json!({"type": "erase", "cell": cell})
}

fn candidate(value: &Value) -> (u8, u8) {
    (value["cell"].as_u64().unwrap() as u8, value["digit"].as_u64().unwrap() as u8)
}

fn name(cell: u8) -> String {
    Cell::new(cell).unwrap().to_string()
}

async fn practice(site: &Site, tier: Tier) -> (Player, Puzzle) {
    Player::practice(site.node(0), json!({"puzzle": generate(tier, 3).unwrap().givens})).await
}

/// Checks every step against the solution, and returns the move that they lead to.
fn follow(explained: &Value, puzzle: &Puzzle) -> (u8, u8) {
    let steps = explained["steps"].as_array().unwrap();
    for step in steps {
        for (cell, digit) in step["eliminations"].as_array().unwrap().iter().map(candidate) {
            assert_ne!(puzzle.right_digit(cell), digit, "{step}");
        }
        assert!(text(&explained["message"]).contains(text(&step["explanation"])));
    }
    let (cell, digit) = candidate(&steps.last().unwrap()["placement"]);
    assert_eq!(puzzle.right_digit(cell), digit, "{explained}");
    assert!(text(&explained["message"]).contains(&name(cell)), "{explained}");
    (cell, digit)
}

#[tokio::test]
async fn the_four_kinds_tell_more_and_more_of_one_step_and_each_has_its_cost() {
    let site = site(&[]).await;
    let (mut player, puzzle) = practice(&site, Tier::Skilled).await;
    let mut acks = Vec::new();
    for (kind, cost_ms) in
        [("nudge", 30_000), ("explain", 60_000), ("check", 90_000), ("reveal", 120_000)]
    {
        let ack = player.play(hint(kind)).await;
        assert_eq!((text(&ack["hint"]["kind"]), &ack["hint"]["cost_ms"]), (kind, &json!(cost_ms)));
        assert_eq!(ack.get("changes").is_some(), kind == "reveal", "{ack}");
        acks.push(ack);
    }
    let [nudge, explain, check, reveal] = [0, 1, 2, 3].map(|index| &acks[index]["hint"]);
    let (cell, digit) = follow(explain, &puzzle);
    assert_eq!((&nudge["technique"], nudge.get("steps")), (&explain["technique"], None));
    assert!(!text(&nudge["message"]).contains(&name(cell)), "{nudge}");
    assert_eq!(check["message"], "Every digit so far is right.");
    assert_eq!(reveal["message"], format!("{} is {digit}.", name(cell)));
    assert_eq!(acks[3]["changes"], json!([{"cell": cell, "digit": digit, "digits": []}]));

    let game = player.game(site.node(1)).await;
    assert_eq!((&game["you"]["hints"], &game["you"]["hint_cost_ms"]), (&json!(4), &json!(300_000)));
    assert_eq!(player.mirror(), game);
    player.play(command("undo")).await;
    assert_eq!(player.game(site.node(1)).await["you"]["hint_cost_ms"], 300_000);
}

#[tokio::test]
async fn a_hint_points_at_a_wrong_digit_first_and_ignores_wrong_notes() {
    let site = site(&[]).await;
    let (mut player, puzzle) = practice(&site, Tier::Advanced).await;
    let clean = player.play(hint("explain")).await["hint"].take();
    let wrong = puzzle.wrong_moves()[0];
    player.play(place(wrong)).await;
    let message = format!("The digit in {} is wrong.", name(wrong.0));
    let check = json!({"kind": "check", "cost_ms": 90_000, "message": message, "cells": [wrong.0]});
    for kind in ["nudge", "explain"] {
        let told =
            pick(&player.play(hint(kind)).await["hint"], &["cost_ms", "has_mistake", "cells"]);
        assert_eq!(told, json!([30_000, true, []]));
    }
    for kind in ["check", "reveal"] {
        let ack = player.play(hint(kind)).await;
        assert_eq!((&ack["hint"], ack.get("changes")), (&check, None));
    }
    player.rejoin().await;
    assert_eq!(player.snapshot["you"]["wrong_cells"], check["cells"]);

    player.play(erase(wrong.0)).await;
    for (cell, digit) in puzzle.right_moves() {
        player.play(note(cell, &[digit % 9 + 1])).await;
    }
    let mut again = player.play(hint("explain")).await["hint"].take();
    assert_eq!(std::mem::replace(&mut again["cost_ms"], clean["cost_ms"].clone()), 0);
    assert_eq!(again, clean);
    follow(&clean, &puzzle);
}

#[tokio::test]
async fn a_hint_and_the_start_time_survive_a_reload_a_reconnect_and_a_restart() {
    let mut site = site(&[]).await;
    let mut duel = Duel::start_with(&site, json!({"dial": {"hints_allowed": true}})).await;
    let player = &mut duel.host;
    let ack = player.play(hint("reveal")).await;
    let before = but_for_presence(&player.game(site.node(0)).await);
    assert_eq!(before["you"]["hint_cost_ms"], 120_000);
    assert!(before["started_at"].is_i64());

    player.rejoin().await;
    assert_eq!(but_for_presence(&player.snapshot), before);
    player.reconnect(site.node(1)).await;
    assert_eq!(but_for_presence(&player.snapshot), before);
    site.restart().await;
    player.reconnect(site.node(0)).await;
    assert_eq!(but_for_presence(&player.snapshot), before);
    assert_eq!(player.ask_as(player.n, hint("reveal")).await, ack);
    assert_eq!(but_for_presence(&player.game(site.node(1)).await), before);
    site.assert_audit_passes();
}

#[tokio::test]
async fn hints_alone_finish_a_game_of_every_tier_and_never_contradict_the_solution() {
    let site = site(&[]).await;
    for tier in Tier::ALL {
        let (mut player, puzzle) = practice(&site, tier).await;
        let (mut hints, mut eliminated) = (0, false);
        for turn in 0..puzzle.right_moves().len() {
            let explained = player.play(hint("explain")).await["hint"].take();
            eliminated |= explained["steps"].as_array().unwrap().len() > 1;
            let next = follow(&explained, &puzzle);
            let ack = player.play(if turn % 2 == 0 { place(next) } else { hint("reveal") }).await;
            assert_eq!(candidate(&ack["changes"][0]), next);
            hints += 1 + turn % 2;
        }
        assert!(eliminated || tier < Tier::Advanced, "{tier} took only singles");
        let end = player.socket.take("finished").await;
        assert_eq!(results(&end, "outcome"), json!(["solved"]));
        assert_eq!(results(&end, "mistakes"), json!([0]));
        assert_eq!(results(&end, "hints"), json!([hints]));
    }
    site.assert_audit_passes();
}

#[tokio::test]
async fn hints_are_refused_free_of_charge_where_the_dial_has_none() {
    let site = site(&[]).await;
    let no_hints = json!({"dial": {"hints_allowed": false}});
    let (solo, _) = Player::practice(site.node(0), no_hints).await;
    for mut player in [solo, Duel::start(&site).await.host] {
        for kind in ["nudge", "explain", "check", "reveal"] {
            assert_eq!(player.ask(hint(kind)).await["code"], "hints_not_allowed");
        }
        assert_eq!(player.game(site.node(0)).await["you"]["hints"], 0);
    }
}

#[tokio::test]
async fn instant_feedback_marks_wrong_cells_and_locks_nobody_out_of_practice() {
    let site = site(&[]).await;
    let instant = json!({"dial": {"feedback": "instant"}});
    let (mut player, puzzle) = Player::practice(site.node(0), instant).await;
    let (cell, digit) = puzzle.wrong_moves()[0];
    let ack = player.play(place((cell, digit))).await;
    assert_eq!((&ack["wrong_cells"], ack.get("unlocks_at")), (&json!([cell]), None));
    let repaired = player.play(place((cell, puzzle.right_digit(cell)))).await;
    assert_eq!(repaired["wrong_cells"], json!([]));
}

#[tokio::test]
async fn an_instant_mistake_in_a_race_locks_that_seat_for_15_30_and_then_60_seconds() {
    let mut site = site(&[]).await;
    let dial = json!({"dial": {"feedback": "instant", "hints_allowed": true}});
    let Duel { mut host, mut friend, puzzle } = Duel::start_with(&site, dial).await;
    let wrong = puzzle.wrong_moves()[0];
    let mut ahead_ms = 0;
    for (round, lockout_ms) in [15_000, 30_000, 60_000, 60_000].into_iter().enumerate() {
        let before = host.socket.sync().await;
        let ack = host.play(place(wrong)).await;
        let locked_at = ack["unlocks_at"].as_i64().unwrap() - lockout_ms;
        // After a jump the nodes' clocks differ a little, and a log keeps to the later one.
        let after = host.socket.sync().await.max(friend.socket.sync().await);
        assert!((before..=after).contains(&locked_at), "{ack}");
        for attempt in [erase(wrong.0), command("undo"), hint("nudge")] {
            assert_eq!(host.ask(attempt).await["code"], "locked");
        }
        friend.play(place(puzzle.right_moves()[round])).await;

        ahead_ms += lockout_ms;
        jump_ahead(&mut site, ahead_ms + 1000 * (round as i64 + 1)).await;
        host.reconnect(site.node(0)).await;
        friend.reconnect(site.node(1)).await;
        assert_eq!(host.snapshot["you"]["unlocks_at"], ack["unlocks_at"]);
        assert_eq!(host.snapshot["you"]["wrong_cells"], json!([wrong.0]));
        host.play(erase(wrong.0)).await;
    }
    host.play(command("resign")).await;
    assert_eq!(results(&host.socket.take("finished").await, "mistakes"), json!([4, 0]));
}
