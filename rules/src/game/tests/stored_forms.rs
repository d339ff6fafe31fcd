//! What is on users' disks. A failure here means that a change would misread stored games.

use ninefold_protocol::HintKind;

use super::*;
use crate::game::entry::{Refusal, Ruling};

fn assert_stored_as(action: Action, tail: &[u8]) {
    assert_bytes(action, &[&[2, 2], tail].concat());
}

fn assert_bytes(action: Action, bytes: &[u8]) {
    let entry = Entry { at: CREATED_AT + 1, action };
    assert_eq!(entry.encode(CREATED_AT), bytes, "{entry:?}");
    assert_eq!(Entry::decode(bytes, CREATED_AT), Ok(entry));
}

fn commanded(command: Command, ruling: Ruling) -> Action {
    Action::Commanded { seat: 1, n: 7, command, ruling }
}

#[test]
fn every_action_keeps_its_bytes() {
    assert_stored_as(Action::Seated { player: Uuid::max() }, &[&[1, 16][..], &[255; 16]].concat());
    assert_stored_as(Action::Claimed { seat: 1, connection: ConnectionId(300) }, &[2, 1, 172, 2]);
    assert_stored_as(Action::Left { seat: 0 }, &[3, 0]);
    for (tag, action) in (4..).zip([
        Action::CountdownEnded,
        Action::TimeUp,
        Action::InviteExpired,
        Action::Outage,
        Action::BotMoved,
        Action::DateClosed,
    ]) {
        assert_stored_as(action, &[tag]);
    }
    assert_stored_as(Action::Forfeited { seat: 3 }, &[10, 3]);
    assert_stored_as(Action::Abandoned, &[11]);
    assert_stored_as(Action::Shown { seats: 5 }, &[13, 5]);
    assert_stored_as(Action::Removed { seat: 2 }, &[14, 2]);
    assert_stored_as(Action::MadeAt { seat: 1, made_ms: 300 }, &[15, 1, 172, 2]);
    assert_stored_as(Action::SkillWaived { seat: 1 }, &[16, 1]);
    assert_stored_as(Action::DailyLimitReached, &[17]);
    assert_stored_as(Action::OffRoute { seat: 1 }, &[18, 1]);
    assert_stored_as(Action::Interrupted { number: 3, began_at: 4, stepped: true }, &[19, 3, 8, 1]);
    assert_stored_as(
        commanded(Command::Ready, Ruling::HintedAgain { first_n: 2 }),
        &[0, 1, 7, 0, 3, 2],
    );
    assert_stored_as(
        Action::Declined { player: Uuid::max() },
        &[&[12, 16][..], &[255; 16]].concat(),
    );
}

#[test]
fn every_command_keeps_its_bytes() {
    let commands: [(Command, &[u8]); 18] = [
        (Command::Ready, &[0]),
        (Command::place(80, 9), &[1, 0, 80, 9]),
        (Command::erase(3), &[1, 1, 3]),
        (Command::note(3, &[1, 3]), &[1, 2, 3, 5]),
        (Command::UNDO, &[1, 3]),
        (Command::REDO, &[1, 4]),
        (
            Command::mark(&[0, 9, 80], [&[1], &[2], &[3]], true),
            &[1, 5, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 4, 1],
        ),
        (Command::FILL_NOTES, &[1, 6]),
        (Command::Hint(HintKind::Nudge), &[2, 0]),
        (Command::Hint(HintKind::Explain), &[2, 1]),
        (Command::Hint(HintKind::Check), &[2, 2]),
        (Command::Hint(HintKind::Reveal), &[2, 3]),
        (Command::Pause, &[3]),
        (Command::Resume, &[4]),
        (Command::Resign, &[5]),
        (Command::OutOfRange { fingerprint: [9, 8, 7, 6] }, &[6, 9, 8, 7, 6]),
        (Command::Start, &[7]),
        (Command::Abort, &[8]),
    ];
    for (command, bytes) in commands {
        let refused = commanded(command, Ruling::Refused(Refusal::Given));
        assert_stored_as(refused, &[&[0, 1, 7], bytes, &[1, 1]].concat());
        let accepted = commanded(command, Ruling::Accepted);
        match bytes {
            [1, variant, fields @ ..] => {
                assert_bytes(accepted, &[&[136 + variant], fields, &[2, 7]].concat());
            }
            _ => assert_stored_as(accepted, &[&[0, 1, 7], bytes, &[0]].concat()),
        }
    }
}

#[test]
fn an_edit_has_the_short_form_for_as_many_seats_as_fit() {
    let undo =
        |seat| Action::Commanded { seat, n: 7, command: Command::UNDO, ruling: Ruling::Accepted };
    assert_bytes(undo(15), &[251, 2, 7]);
    assert_stored_as(undo(16), &[0, 16, 7, 1, 3, 0]);
}

#[test]
fn every_ruling_keeps_its_bytes() {
    use Refusal::*;
    let refusals = [
        Duplicate,
        Given,
        OutOfRange,
        NotPlaying,
        NotWaiting,
        NotPausable,
        NotPaused,
        NothingToUndo,
        NothingToRedo,
        HintsNotAllowed,
        NoHint,
        Locked,
        NotHost,
        TooFewReady,
        Overtaken,
        AlreadyStarted,
        AutoNotesNotAllowed,
    ];
    for (tag, refusal) in (0..).zip(refusals) {
        assert_stored_as(
            commanded(Command::Ready, Ruling::Refused(refusal)),
            &[0, 1, 7, 0, 1, tag],
        );
    }
    let hint = r#"{"kind":"check","cost_ms":90000,"message":"m","cells":[4]}"#;
    let ruling = Ruling::Hinted(serde_json::from_str(hint).unwrap());
    let bytes = [&[0, 1, 7, 0, 2, hint.len() as u8], hint.as_bytes()].concat();
    assert_stored_as(commanded(Command::Ready, ruling), &bytes);
}

#[test]
fn a_header_keeps_its_keys() {
    let stored = json!({
        "format": 1, "rules_version": 1, "id": Uuid::nil(), "mode": "friend", "created_at": CREATED_AT,
        "date": "2027-01-15", "tier": "skilled", "rated": false, "seat_count": 2, "countdown_ms": 3000,
        "dial": {"feedback": "silent", "hints_allowed": true, "time_limit_ms": LIMIT_MS},
        "grade": {"grader_version": "1.0.0", "difficulty": 3.75, "predicted_ms": 150_000},
        "invite_code": "K7MPQ4", "givens": GIVENS, "solution": puzzle().solution,
        "expires_at": CREATED_AT + day::DAY_MS, "min_ms_per_cell": 400,
    });
    let read_and_written = |stored: &Value| Header::decode(&stored.to_string()).unwrap().encode();
    let first =
        Header { rules_version: 1, ..header(Mode::Friend, Dial { auto_notes: None, ..SILENT }) };
    assert_eq!(read_and_written(&stored), first.encode());

    let mut full = stored;
    let optional = json!({
        "invited": [Uuid::max()], "head_start_order": [3, 1], "bot_moves": [[900, 3, 7], [950, 3, null]],
        "series": {
            "game_number": 2, "previous_game_id": Uuid::nil(),
            "wins": [{"player_id": Uuid::max(), "wins": 1}], "draws": 0,
        },
        "opening": {"board": GIVENS, "notes": [[0, 5]], "corners": [[1, 2]], "colours": [[8, 1]]},
        "unrated_reason": "guest", "archive_date": "2027-01-02", "outages_before": 2,
    });
    full.as_object_mut().unwrap().extend(optional.as_object().unwrap().clone());
    full["dial"]["auto_notes"] = json!(true);
    (full["dial"]["head_starts"], full["dial"]["bot_strength"]) = (json!([2, 0]), json!(4));
    assert_eq!(serde_json::from_str::<Value>(&read_and_written(&full)).unwrap(), full);
}

#[test]
fn what_a_newer_release_wrote_is_refused_and_not_misread() {
    assert!(Entry::decode(&[3, 2, 4], 0).is_err());
    assert!(Entry::decode(&[2, 2, 4, 0], 0).is_err());
    let newer = Header { rules_version: RULES_VERSION + 1, ..header(Mode::Friend, SILENT) };
    assert!(Header::decode(&newer.encode()).is_err());
}
