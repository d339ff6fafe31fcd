use ninefold_engine::formats::{Puzzle, write_puzzle_file};
use serde_json::{Value, json};

use crate::{A, A_SOLVED, B, B_SOLVED, C, X_SOLVED, assert_answers, assert_reads, puzzles};

fn numbers(board: &str) -> Value {
    board.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect()
}

pub fn file(board: &str) -> Value {
    json!({
        "format": "pencilmark-puzzle", "format_version": 1,
        "board": {"rows": 9, "cols": 9}, "digits": 9, "givens": numbers(board),
        "rules": [{"type": "box_grid", "box": [3, 3], "count": [3, 3]}],
    })
}

fn changed(changes: Value) -> String {
    let mut file = file(A);
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file.to_string()
}

#[test]
fn a_classic_is_written_with_only_the_required_keys() {
    assert_eq!(write_puzzle_file(&Puzzle::new(A.parse().unwrap())), file(A).to_string());
}

#[test]
fn the_manuals_example_is_read() {
    let manual = include_str!("../../../docs/puzzles/formats.md");
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("json");
    assert_reads(example, &[A]);
    assert!(manual.contains(A_SOLVED));
}

#[test]
fn every_optional_part_survives_a_round_trip() {
    let full = changed(json!({
        "meta": {"title": "Two\nlines", "org.example": {"list": [1, null]}},
        "placed": {"r1c1": 9}, "candidates": {"r1c4": [2, 4]}, "solution": numbers(A_SOLVED),
    }));
    let puzzle = &puzzles(&full)[0];
    assert_eq!(puzzle.givens.to_string(), A);
    assert_eq!(puzzle.board().to_string(), A.replacen('.', "9", 1));
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parse(&write_puzzle_file(puzzle)), parse(&full));
}

#[test]
fn the_dialect_and_ignorable_keys_are_read() {
    let rule =
        json!({"type": "box_grid", "box": [3, 3], "origin": "r1c1", "id": "a", "label": "b"});
    let extras = json!({
        "format": "sudoku-puzzle", "rules": [rule], "$schema": "x", "style": {}, "decorations": [1],
    });
    assert_reads(&changed(extras), &[A]);
}

#[test]
fn what_is_not_understood_is_refused_by_name_and_position() {
    let classic = &file(A)["rules"][0];
    let with_rule = |rule| json!({"rules": [classic, rule]});
    for (changes, expected) in [
        (json!({"format": "other"}), r#"format must be "pencilmark-puzzle", not "other""#),
        (json!({"format_version": 2}), "format_version must be 1, not 2"),
        (json!({"layers": {}}), r#"unknown key "layers" in the puzzle"#),
        (json!({"board": {"rows": 9, "cols": 9, "wrap": 1}}), r#"unknown key "wrap" in board"#),
        (json!({"board": {"rows": 9}}), "board.cols is missing"),
        (json!({"board": {"rows": 16, "cols": 16}, "digits": 16}), "not supported: 16 digits"),
        (json!({"digits": "9"}), r#"digits must be a whole number, not "9""#),
        (
            json!({"givens": numbers(&A[1..])}),
            "givens must be a list of 81 numbers, not a list of 80",
        ),
        (json!({"givens": vec![10; 81]}), "givens[0] must be a number from 0 to 9, not 10"),
        (json!({"givens": vec![(); 81]}), "rules[0] must lie wholly on the board"),
        (json!({"rules": []}), "no houses"),
        (json!({"rules": [{"type": "grid"}]}), "will do here, and this has: no 3×3 boxes"),
        (json!({"rules": [{"type": "box_grid", "box": [1, 9]}]}), "no 3×3 boxes"),
        (
            with_rule(json!({"type": "box_grid", "box": [3, 3], "origin": "r7c7"})),
            "rules[1] must lie",
        ),
        (with_rule(json!({"type": "box_grid", "box": [3, 3], "x": 1})), r#""x" in rules[1]"#),
        (with_rule(json!({"type": "cage", "cells": ["r1c1"]})), "and this has: cage"),
        (
            with_rule(json!({"type": "line", "kind": "zipper"})),
            r#""line" of kind "zipper" at rules[1]"#,
        ),
        (json!({"placed": {"r1c2": 1}}), "placed.r1c2 must be left out"),
        (json!({"placed": {"r0c1": 1}}), r#"unknown key "r0c1" in placed"#),
        (json!({"solution": numbers(B_SOLVED)}), "the solution does not solve the puzzle"),
    ] {
        assert_reads(&changed(changes), &[expected]);
    }
}

#[test]
fn pencil_marks_are_refused_when_the_answer_depends_on_them() {
    assert_reads(&changed(json!({"candidates": {"r1c1": [2, 7]}})), &["as clues"]);
    let open = json!({"givens": vec![0; 81], "candidates": {"r1c1": [2, 7]}});
    assert_reads(&changed(open), &["as clues"]);
}

#[test]
fn a_repeated_key_cannot_hide_a_rule() {
    let twice = file(A).to_string().replacen('{', r#"{"rules":[{"type":"cage"}],"#, 1);
    assert_reads(&twice, &[r#"the key "rules" is repeated"#]);
}

#[test]
fn collections_may_be_lines_arrays_or_indented_objects() {
    let (a, b) = (file(A), file(B));
    assert_reads(&format!("{a}\n\n{b}\n{C}\n"), &[A, B, C]);
    assert_reads(&format!("// saved\n```json\n{a:#}\n{b:#}\n```"), &[A, B]);
    assert_reads(&json!([a, b]).to_string(), &[A, B]);
    assert_reads(&format!("{:#}", json!([a, {}, b])), &[A, "line 107: this JSON is neither", B]);
}

#[test]
fn a_damaged_object_spoils_only_itself() {
    let (a, b) = (file(A), file(B).to_string());
    for end in 1..b.len() {
        assert_reads(&format!("{a}\n{}\n{a}\n", &b[..end]), &[A, "line 2: invalid JSON", A]);
    }
    let indented = format!("{a:#}").replace("\"digits\":", "\"digits\"");
    assert_reads(&format!("{b}\n{indented}\n{b}"), &[B, "expected `:` at line 9, column 12", B]);
}

#[test]
fn pencilmarks_newer_spellings_are_read() {
    let solution =
        "384175692279436185165289437916728543547613829823954761632547918791862354458391276";
    assert_answers(include_str!("inputs/neighbors.json"), &[solution]);
    let wrapped = include_str!("inputs/wrapped.json");
    assert_answers(
        &wrapped.replace("r1c", "R1C").replace("\"diagonal\"", "\"color\""),
        &[X_SOLVED],
    );
}

#[test]
fn a_puzzle_may_be_wrapped_in_another_object() {
    assert_answers(include_str!("inputs/wrapped.json"), &[X_SOLVED]);
    let titled =
        json!({"title": "Outer", "spec": {"format": "pencilmark-spec"}, "puzzle": file(A)});
    assert_eq!(puzzles(titled.to_string())[0].meta_text("title"), Some("Outer"));
    let list = json!({"puzzles": [titled, 5, {"id": 2, "puzzle": B}, file(C)]});
    assert_reads(&format!("{list:#}"), &[A, "this JSON is neither", B, C]);
}
