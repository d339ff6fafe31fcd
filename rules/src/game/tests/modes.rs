//! What sets parties, head starts, bots, co-op and the daily apart from a plain duel.

use ninefold_engine::{Cell, Digit};
use ninefold_protocol::HintKind;

use super::*;

const BOT_PACE_MS: u32 = 7000;

pub fn with_head_starts(dial: Dial) -> Header {
    let cells = puzzle().right_moves().into_iter().rev().filter_map(|(cell, _)| Cell::new(cell));
    let dial = Dial { head_starts: vec![0, 5], ..dial };
    Header { head_start_order: cells.take(5).collect(), ..header(Mode::Friend, dial) }
}

pub fn against_a_bot(dial: Dial) -> Header {
    let script = (1..).zip(puzzle().right_moves()).map(|(number, (cell, digit))| {
        (number * BOT_PACE_MS, Cell::new(cell).unwrap(), Digit::new(digit))
    });
    Header {
        bot_moves: script.collect(),
        ..header(Mode::Bot, Dial { bot_strength: Some(4), ..dial })
    }
}

fn party(seat_count: u8) -> Header {
    Header { seat_count, ..header(Mode::Friend, SILENT) }
}

fn daily() -> Table {
    Table::seated(Mode::Daily, Dial { time_limit_ms: None, ..SILENT })
}

#[test]
fn a_party_is_placed_in_the_order_of_solving_and_ends_with_one_seat_left() {
    let mut table = Table::started(party(4));
    table.play_all(2, &puzzle().right_moves());
    table.play(0, Command::Resign);
    assert_eq!(table.view(None)["status"], "playing");
    assert_eq!(table.view(Some(0)).get("solution"), None);
    assert_eq!(table.play(2, Command::UNDO)["code"], "not_playing");
    table.play_all(1, &puzzle().right_moves());
    assert_eq!(table.results("outcome"), json!(["resigned", "solved", "solved", "beaten"]));
    assert_eq!(table.results("place"), json!([4, 2, 1, 3]));
}

#[test]
fn a_host_starts_a_party_without_those_who_are_missing_or_not_ready() {
    let mut table = Table::with_guests(3, party(4));
    assert_eq!(table.play(0, Command::Start)["code"], "too_few_ready");
    table.play(2, Command::Ready);
    assert_eq!(table.play(2, Command::Start)["code"], "not_host");
    table.play(0, Command::Start);
    assert_eq!(table.game.admit(Uuid::max(), table.now), Err(NoSeat::Started));
    table.wait(3000);
    table.play(0, Command::Resign);
    assert_eq!(table.results("outcome"), json!(["resigned", "aborted", "won_by_default"]));
    assert_eq!(table.results("place"), json!([2, 3, 1]));
}

#[test]
fn a_guest_who_leaves_a_waiting_party_does_not_call_it_off_but_its_host_does() {
    let mut table = Table::seated_with(party(3));
    table.play(1, Command::Resign);
    assert_eq!(table.view(None)["status"], "waiting");
    table.play(0, Command::Resign);
    assert_eq!(table.results("outcome"), json!(["aborted", "aborted", "aborted"]));
}

#[test]
fn a_head_start_is_hidden_until_the_start_and_then_fixed() {
    let waiting = Table::seated_with(with_head_starts(SILENT)).view(Some(1));
    assert_eq!(
        (&waiting["seats"][1]["filled"], waiting["you"].get("fixed_cells")),
        (&json!(0), None)
    );

    let mut table = Table::started(with_head_starts(SILENT));
    let last = *puzzle().right_moves().last().unwrap();
    assert_eq!(table.view(Some(0))["seats"][1]["filled"], 5);
    assert_eq!(table.play(1, Command::erase(last.0.into()))["code"], "given");
    assert_eq!(table.play(0, place(last))["type"], "ack");
    assert!(!table.game.header().moves_skill());
}

#[test]
fn a_bot_moves_at_its_own_instants_however_late_they_are_entered() {
    let solves_after_ms = Millis::from(BOT_PACE_MS) * puzzle().right_moves().len() as Millis;
    let [mut watched, mut left_alone] = [(); 2].map(|()| Table::started(against_a_bot(SILENT)));
    assert_eq!(left_alone.game.summary().deadline_at, Some(left_alone.now + solves_after_ms));
    (0..LIMIT_MS / 1000).for_each(|_| watched.wait(1000));
    left_alone.wait(10 * LIMIT_MS);
    assert_eq!(watched.log, left_alone.log);
    assert_eq!(watched.results("outcome"), json!(["beaten", "solved"]));
    assert_eq!(watched.results("elapsed_ms")[1], solves_after_ms);
}

#[test]
fn a_bot_stops_at_the_time_limit() {
    let limit_ms = 3 * Millis::from(BOT_PACE_MS);
    let mut table = Table::started(against_a_bot(Dial { time_limit_ms: Some(limit_ms), ..SILENT }));
    table.wait(limit_ms);
    assert_eq!(table.view(None)["seats"][1]["filled"], 2);
    assert_eq!(table.results("place"), json!([2, 1]));
}

#[test]
fn in_co_op_undo_takes_back_only_ones_own_move_while_it_still_stands() {
    let mut table = Table::started(header(Mode::Coop, SILENT));
    let wrong = *puzzle().wrong_moves().last().unwrap();
    let (first, mended) = (puzzle().right_moves()[0], (wrong.0, puzzle().right_digit(wrong.0)));
    table.play_all(0, &[first, wrong]);
    assert_eq!(table.play(1, Command::UNDO)["code"], "nothing_to_undo");
    table.play_all(1, &[mended]);

    let refused = table.play(0, Command::UNDO);
    assert_eq!((&refused["code"], &refused["can_undo"]), (&json!("overtaken"), &json!(true)));
    assert_eq!(table.play(0, Command::UNDO)["changes"], json!([{"cell": first.0, "digits": []}]));
    assert_eq!(table.view(Some(0))["you"]["board"], table.view(Some(1))["you"]["board"]);
    assert_eq!(table.view(None)["seats"][0]["filled"], 1);
}

#[test]
fn partners_solve_together_and_play_on_when_one_leaves() {
    let mut table = Table::started(Header { seat_count: 3, ..header(Mode::Coop, SILENT) });
    let moves = puzzle().right_moves();
    table.play_all(0, &moves[..10]);
    table.play(0, Command::Resign);
    table.play_all(1, &moves[10..20]);
    table.play_all(2, &moves[20..]);
    assert_eq!(table.results("outcome"), json!(["resigned", "solved", "solved"]));
    assert_eq!(table.results("place"), json!([3, 1, 1]));
}

#[test]
fn a_digit_that_would_break_a_twists_rule_is_refused_and_names_it() {
    let rules = json!([
        {"type": "box_grid", "box": [3, 3]},
        {"type": "line", "kind": "thermo", "cells": ["r1c2", "r1c3"]},
    ]);
    let variant = serde_json::from_value(json!({"twist": "thermo", "rules": rules})).unwrap();
    let mut table = Table::started(Header { variant, ..header(Mode::Coop, SILENT) });
    let at_the_bulb = table.play(0, place((1, 9)));
    assert_eq!((&at_the_bulb["code"], at_the_bulb.get("cells")), (&json!("duplicate"), None));
    table.play_all(0, &[(1, 8)]);
    table.play(0, Command::erase(1));
    table.play_all(1, &[(2, 3)]);
    assert_eq!(table.play(0, Command::UNDO)["code"], "overtaken");
    let refused = table.play(0, place((1, 8)));
    assert_eq!(refused["message"], "8 in r1c2 breaks the thermometer from r1c2.");
    assert_eq!((&refused["code"], &refused["cells"]), (&json!("duplicate"), &json!([2])));
    assert!(!header(Mode::Coop, SILENT).encode().contains("variant"));
}

#[test]
fn a_daily_scores_its_time_with_the_cost_of_mistakes_and_hints() {
    let mut table = daily();
    assert_eq!(table.play(0, Command::Pause)["code"], "not_pausable");
    assert_eq!(table.game.leave(ConnectionId(0), table.now), None);
    table.play(0, Command::Hint(HintKind::Explain));
    table.play_all(0, &puzzle().wrong_moves()[..1]);
    table.wait(200_000);
    table.play(0, Command::UNDO);
    table.play_all(0, &puzzle().right_moves());
    assert_eq!(table.view(Some(0))["results"][0]["score_ms"], 200_000 + 60_000 + 30_000);
}

#[test]
fn a_daily_expires_and_only_then_shows_itself_to_others() {
    let (mut resigned, mut forgotten) = (daily(), daily());
    let closes_at = resigned.game.header().expires_at.unwrap();
    resigned.play(0, Command::Resign);
    resigned.now = closes_at - 1;
    assert_eq!(resigned.view(Some(0)).get("solution"), None);
    assert!(!resigned.game.is_visible_to(Some(Uuid::max()), resigned.now));
    resigned.wait(1);
    assert_eq!(resigned.view(Some(0))["solution"], json!(puzzle().solution));
    assert!(resigned.game.is_visible_to(Some(Uuid::max()), resigned.now));

    forgotten.wait(30 * day::DAY_MS);
    assert_eq!(forgotten.results("outcome"), json!(["expired"]));
    assert_eq!(forgotten.game.summary().finished_at, Some(closes_at));
}

#[test]
fn a_solve_is_flagged_only_below_the_least_time_for_its_empty_cells() {
    let least_ms = 400 * puzzle().right_moves().len() as Millis;
    for (mode, elapsed_ms, flagged) in [
        (Mode::Solo, least_ms - 1, true),
        (Mode::Solo, least_ms, false),
        (Mode::Practice, 0, false),
    ] {
        let mut table = Table::seated(mode, SILENT);
        table.wait(elapsed_ms);
        table.play_all(0, &puzzle().right_moves());
        assert_eq!(table.game.summary().has_flag(), flagged, "{mode:?} in {elapsed_ms} ms");
    }
}
