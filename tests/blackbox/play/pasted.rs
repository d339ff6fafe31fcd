//! Practice on a puzzle that the player brings.

use futures_util::future::join_all;
use ninefold_engine::{Tier, formats, generate};
use ninefold_harness::{Guest, Node, Reply};
use serde_json::json;

use crate::support::*;

/// It has no solution, and takes a backtracking solver very long to refute (Peter Norvig's).
const BUILT_TO_BE_SLOW: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

async fn paste(node: &Node, guest: &Guest, puzzle: &str) -> Reply {
    node.post_as(guest, "/v1/games", json!({"mode": "practice", "puzzle": puzzle})).await
}

fn rows(line: &str, row: impl Fn(&str) -> String) -> String {
    (0..9).map(|index| row(&line[9 * index..][..9])).collect()
}

#[tokio::test]
async fn every_format_gives_the_same_graded_game() {
    let site = site(&[]).await;
    let givens = generate(Tier::Expert, 5).unwrap().givens;
    let (line, zeros) = (givens.to_string(), givens.to_string().replace('.', "0"));
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>();
    let mut predictions = Vec::new();
    for text in [
        format!("\u{feff}  {zeros} # from the paper\r\n\r\n"),
        format!("#A Morning 12\n{}", rows(&line, |row| format!("{row}\n"))),
        rows(&line, |row| format!("{}|{}|{}\r\n", &row[..3], &row[3..6], &row[6..])),
        rows(&line, |row| cells(row).join("\t").replace('.', "") + "\n"),
        format!("id,puzzle\n7,{zeros}\n"),
        format!("<?xml version=\"1.0\"?><opensudoku><game data=\"{zeros}\"/></opensudoku>"),
        formats::write_puzzle_file(&formats::Puzzle::new(givens)),
    ] {
        let game = paste(site.node(0), &site.node(0).guest("Reader").await, &text).await.ok();
        assert_eq!((&game["givens"], &game["tier"]), (&json!(line), &json!("expert")), "{text}");
        predictions.push(game["predicted_ms"].as_i64().unwrap());
    }
    predictions.dedup();
    assert_eq!(predictions.len(), 1);
}

#[tokio::test]
async fn a_bad_paste_is_refused_with_its_cause() {
    let site = site(&[]).await;
    let guest = site.node(0).guest("Reader").await;
    let puzzle = generate(Tier::Novice, 1).unwrap();
    let line = puzzle.givens.to_string();
    for (text, cause) in [
        (String::new(), "no puzzle"),
        (line[..80].to_owned(), "this has 80"),
        (format!("{line}\n{line}"), "line 2"),
        (format!("11{}", ".".repeat(79)), "no solution: 1 in r1c1 repeats the 1 in r1c2"),
        (
            format!("12345678.........9{}", ".".repeat(63)),
            "no solution: its digits leave none for r1c9",
        ),
        (format!("{}S{}", &line[..33], &line[34..]), "(r4c7)"),
        (rows(&format!("{}S{}", &line[..33], &line[34..]), |row| format!("{row}\n")), "(r4c7)"),
        (format!("12{}", ".".repeat(79)), "more than one solution: r1c3 can be 3 or 4"),
        (format!("Killer\n12{}", ".".repeat(79)), "a rule that was not read: killer"),
        ("https://sudokupad.app/a1b2c3d4e5".to_owned(), "this SudokuPad link"),
        (puzzle.solution.to_string(), "solved already"),
    ] {
        let reply = paste(site.node(0), &guest, &text).await;
        assert!(reply.problem(400, "invalid_puzzle").contains(cause), "{text}: {}", reply.text);
    }
    assert_eq!(site.node(0).get_as(&guest, "/v1/me").await.ok()["active_games"], json!([]));
}

#[tokio::test]
async fn a_puzzle_built_to_be_slow_gets_an_answer_and_games_go_on() {
    let site = site(&[]).await;
    let guest = site.node(0).guest("Reader").await;
    let pastes = join_all([(); 3].map(|()| paste(site.node(0), &guest, BUILT_TO_BE_SLOW)));
    let playing = async {
        let mut duel = Duel::start_with(&site, json!({"dial": {"hints_allowed": true}})).await;
        duel.host.play(json!({"type": "hint", "kind": "reveal"})).await;
    };
    for reply in tokio::join!(pastes, playing).0 {
        let detail = reply.problem(400, "invalid_puzzle");
        assert!(detail.contains("no solution") || detail.contains("too long"), "{detail}");
    }
}

#[tokio::test]
async fn ones_own_live_game_is_refused_however_far_it_is_solved_and_allowed_after_its_end() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let with = |moves: &[(u8, u8)]| {
        let mut line = puzzle.givens.to_string().into_bytes();
        moves.iter().for_each(|&(cell, digit)| line[usize::from(cell)] = b'0' + digit);
        String::from_utf8(line).unwrap()
    };
    let (right, wrong) = (puzzle.right_moves(), puzzle.wrong_moves());
    let mut lacks_a_given = puzzle.solution.to_string();
    lacks_a_given.replace_range(usize::from(puzzle.a_given())..=puzzle.a_given().into(), ".");
    for text in [with(&[]), with(&right[..20]), with(&wrong[..1]), lacks_a_given] {
        paste(site.node(1), &host.guest, &text).await.problem(409, "puzzle_in_play");
    }
    host.play(place(right[0])).await;
    host.play(command("resign")).await;
    assert_eq!(paste(site.node(1), &host.guest, &with(&[])).await.ok()["givens"], with(&[]));
}
