use std::time::Duration;

use ninefold_engine::next_placement;
use ninefold_protocol::{Player, SeatReplay};
use uuid::Uuid;

use super::*;

const GIVENS: &str =
    ".13...5.....95.23......68...7...59...3.7.9.2...93...4...51......61.97.....4...18.";
const SOLUTION: &str =
    "913278564846951237527436891472685913138749625659312748285164379361897452794523186";

/// Each move is milliseconds, a cell, and a digit or 0 to erase.
fn replay(seats: &[&[(Millis, u8, u8)]]) -> Replay {
    let seat = |(seat, moves): (u8, &&[(Millis, u8, u8)])| SeatReplay {
        seat,
        player: Player { id: Uuid::nil(), name: "Player".into(), bot: false },
        board: GIVENS.into(),
        marks: Vec::new(),
        moves: (moves.iter())
            .map(|&(elapsed_ms, cell, digit)| Move {
                elapsed_ms,
                cell,
                digit: (digit > 0).then_some(digit),
            })
            .collect(),
    };
    let seats = (0..).zip(seats).map(seat).collect();
    Replay {
        twist: None,
        rules: None,
        game_id: Uuid::nil(),
        givens: GIVENS.into(),
        solution: Some(SOLUTION.into()),
        seats,
    }
}

/// The givens, with this for the start of the first row.
fn board(start: &str) -> String {
    format!("{start}{}", &GIVENS[start.len()..])
}

fn pauses(timeline: &Timeline) -> Vec<Pause> {
    timeline.longest_pauses(&Rules::classic(), |board, solution| {
        next_placement(board, solution, Duration::from_secs(60))
    })
}

fn spans(timeline: &Timeline) -> Vec<(Millis, Millis)> {
    pauses(timeline).iter().map(|pause| (pause.elapsed_ms, pause.pause_ms)).collect()
}

#[test]
fn the_first_mistake_has_its_board_and_how_long_it_stayed() {
    let replay = replay(&[&[(10, 3, 2), (30, 0, 7), (40, 4, 4), (95, 0, 9)]]);
    let mistake = Move { elapsed_ms: 30, cell: 0, digit: Some(7) };
    let expected = FirstMistake {
        elapsed_ms: 30,
        cell: 0,
        digit: 7,
        right_digit: 9,
        board: board(".132"),
        undone_after_ms: Some(65),
    };
    assert_eq!(
        Timeline::of(&replay, 0, false, 100).unwrap().first_mistake(mistake),
        Some(expected)
    );
}

#[test]
fn the_longest_three_pauses_include_the_first_look_and_the_last() {
    let replay = replay(&[&[(50, 3, 2), (55, 0, 7), (85, 0, 0), (95, 0, 9)]]);
    let timeline = Timeline::of(&replay, 0, false, 195).unwrap();
    assert_eq!(spans(&timeline), [(95, 100), (0, 50), (55, 30)]);
    let seen: Vec<_> = pauses(&timeline).into_iter().map(|it| (it.board, it.wrong_cells)).collect();
    assert_eq!(seen, [(board("9132"), vec![]), (board(""), vec![]), (board("7132"), vec![0])]);
}

#[test]
fn the_way_on_is_worked_out_without_the_wrong_digits() {
    let replay = replay(&[&[(0, 0, 7)], &[]]);
    let [misled, clean] =
        [0, 1].map(|seat| pauses(&Timeline::of(&replay, seat, false, 9).unwrap()));
    assert!(misled[0].steps.last().unwrap().placement.is_some());
    assert_eq!(misled[0].steps, clean[0].steps);
}

#[test]
fn a_pause_is_still_shown_when_the_engine_runs_out_of_time() {
    let pauses = Timeline::of(&replay(&[&[]]), 0, false, 9)
        .unwrap()
        .longest_pauses(&Rules::classic(), |_, _| None);
    assert_eq!((pauses[0].pause_ms, pauses[0].steps.len()), (9, 0));
}

#[test]
fn partners_share_pauses_and_repairs_but_not_mistakes() {
    let replay = replay(&[&[(20, 0, 7)], &[(5, 3, 2), (60, 0, 9)]]);
    let [erring, mending] = [0, 1].map(|seat| Timeline::of(&replay, seat, true, 70).unwrap());
    let wrong = Move { elapsed_ms: 20, cell: 0, digit: Some(7) };
    let mistake = erring.first_mistake(wrong).unwrap();
    assert_eq!((mistake.board, mistake.undone_after_ms), (board(".132"), Some(40)));
    assert_eq!(mending.first_mistake(wrong), None);
    assert_eq!(spans(&erring), [(20, 40), (5, 15), (60, 10)]);
    assert_eq!(pauses(&erring), pauses(&mending));

    let rival = Timeline::of(&replay, 0, false, 70).unwrap().first_mistake(wrong).unwrap();
    assert_eq!((rival.board, rival.undone_after_ms), (board(""), None));
}

#[test]
fn a_game_that_never_ran_has_no_pauses() {
    assert_eq!(spans(&Timeline::of(&replay(&[&[]]), 0, false, 0).unwrap()), []);
}
