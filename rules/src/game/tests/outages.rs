//! An outage costs nobody anything.

use super::{fairness::alone, *};
use crate::uptime::Outage;

impl Table {
    /// The next outage, from now on. A negative one sets the clock back.
    fn suffer(&mut self, length_ms: Millis, stepped: bool) {
        let outage = Outage { began_at: self.now, ended_at: self.now + length_ms, stepped };
        let outages = vec![outage; self.game.outages_seen as usize + 1];
        while let Some(entry) = self.game.take_in_outage(&outages) {
            self.enter(entry);
        }
        self.wait(length_ms);
    }

    fn clock(&self) -> Millis {
        self.game.elapsed_ms(self.now)
    }
}

#[test]
fn an_outage_is_taken_off_a_dailys_clock_but_for_what_was_played_in_it() {
    let (mut table, moves) = (alone(Mode::Daily), puzzle().right_moves());
    table.wait(5_000);
    table.suffer(60_000, false);
    assert_eq!((table.clock(), &table.view(Some(0))["paused_ms"]), (5_000, &json!(60_000)));
    table.play_made_at(0, place(moves[0]), 9_000);
    table.play_all(0, &moves[1..]);
    assert_eq!(table.results("score_ms"), json!([9_000]));
    assert_eq!(table.results("flagged"), json!([null]), "what was gained causes no flag");
}

#[test]
fn a_bot_stops_with_the_clock() {
    let mut table = Table::started(modes::against_a_bot(SILENT));
    let (first_at, position) = (table.game.deadline_at().unwrap(), table.game.position());
    table.suffer(10 * LIMIT_MS, false);
    assert_eq!(table.game.position(), position + 1);
    assert_eq!(table.game.deadline_at(), Some(first_at + 10 * LIMIT_MS));
}

#[test]
fn a_race_goes_on_with_its_limit_moved_and_after_a_long_outage_moves_no_rating() {
    for (length_ms, stepped, counts) in
        [(30_000, false, true), (LIMIT_MS, true, true), (LIMIT_MS, false, false)]
    {
        let mut table = Table::started(Header { rated: true, ..header(Mode::Friend, SILENT) });
        table.wait(LIMIT_MS - 1);
        table.suffer(length_ms, stepped);
        table.play_made_at(0, place(puzzle().right_moves()[0]), u32::MAX);
        assert_eq!(table.view(None)["unrated_reason"], json!((!counts).then_some("outage")));
        assert_eq!(table.clock(), LIMIT_MS - 1);
        table.wait(1);
        let summary = table.game.summary();
        assert_eq!((summary.rated, summary.seats[1].ending.unwrap().moves_skill), (counts, counts));
    }
}

#[test]
fn an_invite_and_a_countdown_wait_for_the_server() {
    let mut table = Table::seated(Mode::Friend, SILENT);
    table.suffer(2 * day::DAY_MS, false);
    table.play(0, Command::Ready);
    table.play(1, Command::Ready);
    table.suffer(60_000, false);
    assert_eq!(table.view(None)["starts_at"], table.now + 3000);
}

#[test]
fn a_daily_that_closes_in_an_outage_costs_nothing_and_is_as_it_was_if_the_clock_is_corrected() {
    for corrected in [false, true] {
        let mut table = alone(Mode::Daily);
        table.suffer(400 * day::DAY_MS, false);
        table.wait(7_000);
        table.play(0, place(puzzle().wrong_moves()[0]));
        assert!(table.game.is_open_daily(table.now));
        if corrected {
            table.suffer(-400 * day::DAY_MS, true);
            assert_eq!(table.clock(), 7_000);
            let view = table.view(Some(0));
            assert_eq!((&view["started_at"], view.get("outage_ms")), (&json!(CREATED_AT), None));
        }
        table.wait(2 * day::DAY_MS);
        assert_eq!(
            table.results("outcome"),
            json!([if corrected { "expired" } else { "aborted" }])
        );
    }
}

#[test]
fn a_jump_to_just_before_its_close_does_not_end_a_daily() {
    let mut table = alone(Mode::Daily);
    table.suffer(table.game.deadline_at().unwrap() - table.now - 4_000, true);
    table.wait(60_000);
    assert!(!table.game.is_finished());
}

#[test]
fn a_game_that_was_paused_anyway_has_had_no_outage() {
    for (paused_for_ms, outage_ms) in [(2_000, json!(60_000)), (day::DAY_MS, json!(null))] {
        let mut table = alone(Mode::Solo);
        table.play(0, Command::Pause);
        table.wait(paused_for_ms);
        table.suffer(60_000, false);
        assert_eq!((table.clock(), &table.view(Some(0))["outage_ms"]), (0, &outage_ms));
    }
}

#[test]
fn what_was_played_while_a_step_was_being_stored_counts_once() {
    for step_ms in [day::DAY_MS / 2, -day::DAY_MS / 2] {
        let mut table = alone(Mode::Daily);
        let step = Outage { began_at: table.now, ended_at: table.now + step_ms, stepped: true };
        table.wait(4_000);
        table.play(0, place(puzzle().right_moves()[0]));
        table.enter(table.game.take_in_outage(&[step]).unwrap());
        table.now += step_ms;
        assert_eq!(table.clock(), 4_000);
    }
}
