use ninefold_protocol::HintKind;

use super::*;
use crate::game::decide::MAX_ENTRIES_PER_SEAT;

#[test]
fn a_duplicate_is_an_invalid_attempt_unless_its_digit_is_right() {
    let (puzzle, mut table) = (puzzle(), Table::racing(SILENT));
    // A wrong digit, and a cell in its sight where that digit belongs.
    let (wrong, blocked) = puzzle
        .wrong_moves()
        .into_iter()
        .find_map(|(cell, digit)| {
            let peer =
                puzzle.empty_peers(cell).into_iter().find(|&it| puzzle.right_digit(it) == digit)?;
            Some(((cell, digit), (peer, digit)))
        })
        .unwrap();
    table.play(0, place(wrong));
    let own_fault = table.play(0, place(blocked));
    let careless = table.play(1, place(puzzle.duplicate_moves()[0]));
    assert_eq!(own_fault["cells"], json!([wrong.0]));
    for key in ["type", "code", "message"] {
        assert_eq!(own_fault[key], careless[key]);
    }
    table.play(0, Command::Resign);
    assert_eq!(table.results("invalid_attempts"), json!([0, 1]));
    assert_eq!(table.results("mistakes"), json!([1, 0]));
}

#[test]
fn undo_refunds_no_mistake_and_redo_makes_it_again() {
    let mut table = Table::racing(SILENT);
    let wrong = puzzle().wrong_moves()[0];
    table.wait(1234);
    for command in [place(wrong), place(wrong), Command::UNDO, Command::REDO, Command::Resign] {
        assert_eq!(table.play(0, command)["type"], "ack");
        table.wait(2000);
    }
    assert_eq!(table.results("mistakes"), json!([2, 0]));
    let first = json!({"elapsed_ms": 1234, "cell": wrong.0, "digit": wrong.1});
    assert_eq!(table.results("first_mistake"), json!([first, null]));
}

#[test]
fn at_the_time_limit_seats_are_placed_by_right_minus_wrong() {
    let (right, wrong) = (puzzle().right_moves(), *puzzle().wrong_moves().last().unwrap());
    let places = |first: &[(u8, u8)], second: &[(u8, u8)]| {
        let mut table = Table::racing(SILENT);
        for (seat, moves) in [(0, first), (1, second)] {
            table.play_all(seat, moves);
        }
        table.wait(LIMIT_MS + 30_000);
        assert_eq!(table.results("outcome"), json!(["timed_out", "timed_out"]));
        assert_eq!(table.results("elapsed_ms"), json!([LIMIT_MS, LIMIT_MS]));
        table.results("place")
    };
    assert_eq!(places(&right[..2], &right[..1]), json!([1, 2]));
    assert_eq!(places(&[right[0], wrong], &right[..1]), json!([2, 1]));
    assert_eq!(places(&[right[0], right[1], wrong], &right[..1]), json!([1, 1]));
}

#[test]
fn a_deadline_noticed_over_thirty_seconds_late_aborts_the_game() {
    let mut late_limit = Table::racing(SILENT);
    late_limit.wait(LIMIT_MS + 30_001);
    let mut late_countdown = Table::seated(Mode::Friend, SILENT);
    late_countdown.play(0, Command::Ready);
    late_countdown.play(1, Command::Ready);
    late_countdown.wait(33_001);
    assert_eq!(late_countdown.view(Some(0)).get("givens"), None);
    for table in [late_limit, late_countdown] {
        assert_eq!(table.results("outcome"), json!(["aborted", "aborted"]));
    }
}

#[test]
fn an_invite_expires_at_its_own_instant_however_late_that_is_noticed() {
    let mut table = Table::seated(Mode::Friend, SILENT);
    table.wait(10 * day::DAY_MS);
    assert_eq!(table.game.summary().finished_at, Some(CREATED_AT + day::DAY_MS));
    assert_eq!(table.game.admit(Uuid::max(), table.now), Err(NoSeat::Expired));
}

#[test]
fn instant_mistakes_lock_a_racer_for_longer_each_time() {
    let mut table = Table::racing(INSTANT);
    let wrong = puzzle().wrong_moves()[0];
    for lockout in [15_000, 30_000, 60_000, 60_000] {
        let ack = table.play(0, place(wrong));
        assert_eq!(
            (&ack["unlocks_at"], &ack["wrong_cells"]),
            (&json!(table.now + lockout), &json!([wrong.0]))
        );
        table.wait(lockout - 1);
        assert_eq!(table.play(0, Command::UNDO)["code"], "locked");
        table.wait(1);
        assert_eq!(table.play(0, Command::UNDO)["wrong_cells"], json!([]));
    }

    let mut alone = Table::seated(Mode::Practice, INSTANT);
    assert_eq!(alone.play(0, place(wrong)).get("unlocks_at"), None);
}

#[test]
fn a_pause_stops_the_clock_and_moves_the_time_limit() {
    let mut table = Table::seated(Mode::Practice, SILENT);
    table.wait(5000);
    table.play(0, Command::Pause);
    table.wait(100 * LIMIT_MS);
    assert_eq!(table.view(Some(0))["elapsed_ms"], 5000);
    assert_eq!(table.play(0, Command::Hint(HintKind::Reveal))["code"], "not_playing");
    table.play(0, Command::Resume);
    assert_eq!(table.game.deadline_at(), Some(table.now + LIMIT_MS - 5000));
}

#[test]
fn a_full_log_takes_only_a_resignation_and_from_any_connection() {
    let mut table = Table::racing(SILENT);
    while table.submit(table.order(0, Command::UNDO)).is_ok() {}
    assert_eq!(table.game.seat(0).entries, MAX_ENTRIES_PER_SEAT);
    assert_eq!(table.submit(table.order(0, Command::REDO)), Err(Code::LogFull));
    assert_eq!(table.play(1, place(puzzle().right_moves()[0]))["type"], "ack");

    let connection = ConnectionId(99);
    assert_eq!(table.game.claim(0, connection, table.now), None);
    table.submit(SeatCommand { connection, ..table.order(0, Command::Resign) }).unwrap();
    assert_eq!(table.results("outcome"), json!(["resigned", "won_by_default"]));
}

#[test]
fn the_audit_refuses_an_entry_that_the_rules_would_not_give() {
    let table = Table::racing(SILENT);
    let command = place(puzzle().duplicate_moves()[0]);
    let accepted = Action::Commanded { seat: 0, n: 2, command, ruling: entry::Ruling::Accepted };
    for action in [
        accepted,
        Action::TimeUp,
        Action::Seated { player: Uuid::max() },
        Action::Shown { seats: 1 },
    ] {
        assert!(
            verify(&table.game, &Entry { at: table.now, action: action.clone() }).is_err(),
            "{action:?}"
        );
    }
}
