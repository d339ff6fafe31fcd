//! Nobody pays for what they did not see, or more than they were shown.

use ninefold_protocol::HintKind;

use super::*;

fn party(seat_count: u8) -> Header {
    Header { seat_count, ..header(Mode::Friend, SILENT) }
}

pub fn alone(mode: Mode) -> Table {
    Table::seated(mode, Dial { time_limit_ms: None, ..SILENT })
}

impl Table {
    fn go_away(&mut self, seat: SeatIndex) {
        self.enter(self.game.leave(self.game.holder(seat).unwrap(), self.now).unwrap());
    }

    fn come_back(&mut self, seat: SeatIndex) {
        self.enter(self.game.claim(seat, ConnectionId(99), self.now).unwrap());
    }

    pub fn play_made_at(&mut self, seat: SeatIndex, command: Command, made_ms: u32) -> Value {
        let noted = self.game.note_made_ms(self.order(seat, command), made_ms, self.now);
        noted.into_iter().for_each(|entry| self.enter(entry));
        self.play(seat, command)
    }

    /// A duel that began just after seat 1 had gone.
    fn begun_without_the_guest() -> Self {
        let mut table = Self::seated_with(Header { rated: true, ..party(2) });
        table.play(0, Command::Ready);
        table.play(1, Command::Ready);
        table.go_away(1);
        table.wait_without(Some(1), 3000);
        table
    }
}

#[test]
fn the_countdown_waits_for_a_ready_player_to_be_there() {
    let mut table = Table::seated(Mode::Friend, SILENT);
    table.play(1, Command::Ready);
    table.go_away(1);
    assert!(table.game.summary().absentees.is_empty(), "nobody waits yet");
    table.play(0, Command::Ready);
    assert_eq!(table.play(0, Command::Start)["code"], "too_few_ready");
    let view = table.view(None);
    assert_eq!((&view["status"], &view["seats"][1]["present"]), (&json!("waiting"), &json!(false)));
    assert_eq!(table.game.summary().absentees, [player(1).id]);

    table.come_back(1);
    assert_eq!(table.view(None)["status"], "countdown");
    assert!(table.game.summary().absentees.is_empty());
}

#[test]
fn a_seat_that_was_never_sent_the_givens_is_aborted_however_the_game_ends() {
    type End = fn(&mut Table);
    let endings: [(End, &str); 3] = [
        (|table| table.play_all(0, &puzzle().right_moves()), "solved"),
        (|table| table.wait_without(Some(1), LIMIT_MS), "timed_out"),
        (
            |it| it.enter(it.game.withdraw(1, Withdrawal::Abandon, it.now).unwrap()),
            "won_by_default",
        ),
    ];
    for (end, outcome) in endings {
        let mut table = Table::begun_without_the_guest();
        assert!(!table.view(Some(1)).to_string().contains(GIVENS));
        end(&mut table);
        assert_eq!(table.results("outcome"), json!([outcome, "aborted"]));
        assert_eq!(table.results("abort_reason"), json!([null, "absent"]));
        assert_eq!(table.view(None)["unrated_reason"], "absent");
        assert_eq!(table.game.summary().duel(), None);
        assert_eq!(
            table.game.next_series().wins.iter().map(|it| it.wins).collect::<Vec<_>>(),
            [0, 0]
        );
    }
}

#[test]
fn walking_away_after_seeing_the_givens_is_a_loss() {
    let mut table = Table::begun_without_the_guest();
    table.come_back(1);
    table.go_away(1);
    table.play_all(0, &puzzle().right_moves());
    assert_eq!(table.results("outcome"), json!(["solved", "beaten"]));
}

#[test]
fn a_player_who_comes_late_can_neither_win_nor_lose_anything() {
    for (after_ms, reason) in [(10_000, json!(null)), (10_001, json!("absent"))] {
        let mut table = Table::begun_without_the_guest();
        table.wait_without(Some(1), after_ms);
        table.come_back(1);
        assert_eq!(table.view(Some(0))["unrated_reason"], reason);
        table.play(1, Command::Resign);
        let summary = table.game.summary();
        let moves_skill = summary.seats.iter().map(|it| it.ending.unwrap().moves_skill);
        assert_eq!(moves_skill.collect::<Vec<_>>(), [true, reason.is_null()]);
        assert_eq!(summary.rated, reason.is_null());
    }
}

#[test]
fn a_race_that_nobody_else_has_seen_is_left_for_free() {
    for command in [Command::Abort, Command::Resign] {
        let mut table = Table::begun_without_the_guest();
        table.play(0, command);
        assert_eq!(table.results("abort_reason"), json!(["called_off", "absent"]));
    }
}

#[test]
fn the_daily_limit_goes_with_the_guest_whom_it_was_about() {
    let mut table = Table::seated_with(Header { rated: true, ..party(2) });
    table.enter(table.game.reach_daily_limit(table.now).unwrap());
    table.enter(table.game.remove(player(1).id, table.now).unwrap());
    table.enter(table.game.admit(player(2).id, table.now).unwrap().unwrap());
    assert!(table.game.summary().rated);
}

#[test]
fn abort_is_free_or_is_refused() {
    let mut table = Table::seated(Mode::Friend, SILENT);
    table.play(0, Command::Ready);
    table.play(1, Command::Ready);
    table.play(1, Command::Abort);
    assert_eq!(table.results("abort_reason"), json!(["called_off", "left"]));

    let mut table = Table::racing(SILENT);
    assert_eq!(table.play(1, Command::Abort)["code"], "already_started");
    assert_eq!(table.view(None)["status"], "playing");
}

#[test]
fn a_seat_that_was_left_or_cleared_can_be_taken_again_and_the_race_waits_for_that() {
    let mut table = Table::seated_with(party(3));
    table.play(0, Command::Ready);
    table.play(1, Command::Ready);
    table.play(2, Command::Abort);
    assert_eq!((table.game.is_waiting(), table.game.free_seats()), (true, 1));

    table.enter(table.game.admit(player(2).id, table.now).unwrap().unwrap());
    assert_eq!(table.view(Some(2))["you"]["n"], 1, "the numbering goes on");
    table.enter(table.game.remove(player(2).id, table.now).unwrap());
    assert_eq!(table.game.admit(player(2).id, table.now), Err(NoSeat::Removed));

    table.enter(table.game.admit(player(3).id, table.now).unwrap().unwrap());
    assert_eq!((table.game.seat_of(player(3).id), table.game.next_n(2)), (Some(2), 1));
    table.come_back(2);
    table.play(2, Command::Ready);
    assert_eq!(table.view(None)["status"], "countdown");
}

#[test]
fn a_party_is_called_off_once_all_its_guests_have_said_no() {
    let invited = vec![player(1).id, player(2).id];
    let mut table = Table::with_guests(1, Header { invited, ..party(3) });
    table.enter(table.game.decline(player(1).id, table.now).unwrap());
    assert_eq!(table.view(Some(0))["declined"], json!([player(1).id]));
    table.enter(table.game.decline(player(2).id, table.now).unwrap());
    assert_eq!(table.results("abort_reason"), json!(["declined"]));
}

#[test]
fn a_hint_never_costs_more_than_was_asked_and_the_marks_of_a_check_stay() {
    let mut table = alone(Mode::Daily);
    let wrong = puzzle().wrong_moves()[0];
    table.play(0, place(wrong));
    for (kind, cost_ms, cells) in [
        (HintKind::Nudge, 30_000, json!([])),
        (HintKind::Explain, 30_000, json!([])),
        (HintKind::Reveal, 90_000, json!([wrong.0])),
    ] {
        let hint = table.play(0, Command::Hint(kind))["hint"].take();
        assert_eq!((&hint["cost_ms"], &hint["cells"]), (&json!(cost_ms), &cells));
    }
    let elsewhere = *puzzle().right_moves().last().unwrap();
    table.play(0, place(elsewhere));
    assert_eq!(table.play(0, Command::erase(elsewhere.0.into()))["wrong_cells"], json!([wrong.0]));
    table.play(0, Command::erase(wrong.0.into()));
    table.play(0, place(wrong));
    assert_eq!(table.view(Some(0))["you"]["wrong_cells"], json!([]), "a new digit is not checked");
}

#[test]
fn a_hint_for_the_same_board_is_stored_once_and_paid_for_once() {
    let mut table = alone(Mode::Daily);
    for kind in [HintKind::Explain, HintKind::Reveal] {
        let mut first = table.play(0, Command::Hint(kind));
        table.play(0, Command::UNDO);
        let again = table.play(0, Command::Hint(kind));
        first["hint"]["cost_ms"] = json!(0);
        assert_eq!((&again["hint"], &again["changes"]), (&first["hint"], &first["changes"]));
        assert!(table.log.last().unwrap().encode(CREATED_AT).len() < 12);
    }
    let you = table.view(Some(0))["you"].take();
    assert_eq!((&you["hints"], &you["hint_cost_ms"]), (&json!(2), &json!(180_000)));
}

#[test]
fn a_wrong_digit_taken_back_at_once_is_no_mistake() {
    let (wrong, elsewhere) = (puzzle().wrong_moves()[0], *puzzle().right_moves().last().unwrap());
    let right = puzzle().right_moves().into_iter().find(|it| it.0 == wrong.0).unwrap();
    let erase = Command::erase(wrong.0.into());
    let other =
        puzzle().wrong_moves().into_iter().find(|it| it.0 == wrong.0 && *it != wrong).unwrap();
    let cases = [
        (SILENT, 3000, vec![Command::UNDO], 0),
        (SILENT, 3000, vec![erase], 0),
        (SILENT, 3000, vec![place(wrong), place(right)], 0),
        (SILENT, 0, vec![place(other), Command::UNDO], 1),
        (SILENT, 3001, vec![Command::UNDO], 1),
        (SILENT, 0, vec![place(elsewhere), erase], 1),
        (SILENT, 0, vec![Command::Hint(HintKind::Check), erase], 1),
        (INSTANT, 0, vec![Command::UNDO], 1),
    ];
    for (dial, after_ms, commands, mistakes) in cases {
        let mut table = Table::seated(Mode::Practice, dial);
        table.play(0, place(wrong));
        table.wait(after_ms);
        commands.iter().for_each(|&it| drop(table.play(0, it)));
        table.play(0, Command::Resign);
        assert_eq!(table.results("mistakes"), json!([mistakes]), "{commands:?}");
        assert_eq!(table.results("first_mistake")[0].is_null(), mistakes == 0);
    }
}

#[test]
fn made_ms_adds_time_from_a_pause_and_never_takes_any_away() {
    let (mut table, moves) = (alone(Mode::Solo), puzzle().right_moves());
    let clock = |table: &Table| table.game.elapsed_ms(table.now);
    table.wait(4000);
    table.play_made_at(0, place(moves[0]), 9000);
    assert_eq!(clock(&table), 4000, "there has been no pause");
    table.go_away(0);
    table.wait(60_000);
    table.come_back(0);
    table.play_made_at(0, Command::Resume, 10_000);
    assert_eq!(clock(&table), 10_000);
    for (&next, (made_ms, expected)) in
        moves[1..].iter().zip([(57_000, 57_000), (1, 57_000), (u32::MAX, 64_000)])
    {
        table.play_made_at(0, place(next), made_ms);
        assert_eq!(clock(&table), expected);
    }
}

#[test]
fn in_coop_an_old_move_gives_way_and_an_undo_that_no_longer_fits_is_dropped() {
    let mut table = Table::started(header(Mode::Coop, SILENT));
    let wrong = puzzle().wrong_moves()[0];
    let right = puzzle().right_moves().into_iter().find(|it| it.0 == wrong.0).unwrap();
    table.wait(9000);
    table.play(0, place(right));
    assert_eq!(table.play_made_at(1, place(wrong), 2000)["code"], "overtaken");
    assert_eq!(table.play_made_at(1, place(wrong), 9000)["type"], "ack");

    table.play(1, Command::erase(wrong.0.into()));
    let in_its_row = |it: &(u8, u8)| it.1 == wrong.1 && it.0 / 9 == wrong.0 / 9;
    table.play(0, place(puzzle().right_moves().into_iter().find(in_its_row).unwrap()));
    assert_eq!(table.play(1, Command::UNDO)["code"], "overtaken");
    assert_eq!(table.play(1, Command::UNDO)["type"], "ack");
    assert_eq!(table.game.seat(1).invalid_attempts, 0);
}

#[test]
fn a_new_start_ends_only_the_games_that_nobody_else_plays() {
    let tables = [
        (alone(Mode::Solo), true),
        (Table::started(modes::against_a_bot(SILENT)), true),
        (alone(Mode::Daily), false),
        (Table::racing(SILENT), false),
    ];
    for (mut table, ends) in tables {
        table.enter(table.game.withdraw(0, Withdrawal::Restart, table.now).unwrap());
        assert_eq!(table.game.withdraw(0, Withdrawal::Restart, table.now), None);
        if ends {
            assert_eq!(table.results("abort_reason")[0], "abandoned");
        } else {
            table.play_all(0, &puzzle().right_moves());
            assert!(!table.game.summary().seats[0].ending.unwrap().moves_skill);
        }
    }
}

#[test]
fn the_time_floor_follows_the_puzzle_and_the_host() {
    for (rules_version, min_ms_per_cell, after_ms, reason) in [
        (2, 400, 99_999, json!("time")),
        (2, 400, 100_000, json!(null)),
        (2, 200, 50_000, json!(null)),
        (2, 0, 0, json!(null)),
        (1, 400, 25_000, json!(null)),
    ] {
        let mut header = Header { rules_version, min_ms_per_cell, ..header(Mode::Solo, SILENT) };
        header.grade.predicted_ms = 1_200_000;
        let mut table = Table::seated_with(header);
        table.wait(after_ms);
        table.play_all(0, &puzzle().right_moves());
        assert_eq!(table.results("flag_reason")[0], reason, "{min_ms_per_cell} {after_ms}");
    }
}

#[test]
fn a_game_keeps_the_rules_that_it_was_pinned_with() {
    let pinned = |header| Header { rules_version: 1, ..header };
    let mut table =
        Table::seated_with(pinned(header(Mode::Daily, Dial { time_limit_ms: None, ..SILENT })));
    table.play(0, place(puzzle().wrong_moves()[0]));
    assert_eq!(table.play(0, Command::Hint(HintKind::Nudge))["hint"]["cost_ms"], 90_000);
    table.play(0, Command::UNDO);
    table.play(0, Command::REDO);
    table.play(0, Command::UNDO);
    table.wait(2 * day::DAY_MS);
    assert_eq!(
        (table.results("outcome"), table.results("mistakes")),
        (json!(["resigned"]), json!([2]))
    );

    let mut table = Table::seated_with(pinned(party(3)));
    assert_eq!(table.game.leave(ConnectionId(1), table.now), None);
    let rated = Table::seated_with(pinned(Header { rated: true, ..party(2) }));
    assert_eq!(rated.game.pair_to_rate(), None);
    table.play(0, Command::Ready);
    table.play(1, Command::Ready);
    table.play(2, Command::Abort);
    assert_eq!(table.view(None)["status"], "countdown");

    let mut table = Table::seated_with(pinned(party(3)));
    table.play(1, Command::Resign);
    assert_eq!(table.game.admit(player(1).id, table.now), Err(NoSeat::Left));
}
