//! A variant that is read as a classic must not get a confident `multiple` or `none`.

use serde_json::json;

use crate::{A, A_SOLVED, X, assert_answers, grid, other_programs::fpuzzle, puzzle_file::file};

#[test]
fn rules_in_words_are_named_as_the_likely_cause() {
    let expected = "line 1: the puzzle has several solutions as a classic, \
                    and its rules text may hold a rule that was not read";
    assert_answers(include_str!("inputs/rule-in-words.json"), &[expected]);
    for (board, rules, expected) in [
        (X, "Le due diagonali non hanno cifre ripetute.", expected),
        (A, "Digits a knight's move apart differ.", A_SOLVED),
        (X, "Normal sudoku rules apply.", "multiple"),
        (X, "Sudoku: Place 1–9 in every row, column and 3×3 box.", "multiple"),
    ] {
        let (mut theirs, mut ours) = (fpuzzle(board), file(board));
        (theirs["ruleset"], ours["meta"]) = (json!(rules), json!({"rules_text": rules}));
        assert_answers(&theirs.to_string(), &[expected]);
        assert_answers(&ours.to_string(), &[expected]);
    }
    for words in
        ["Rules: corners are odd", "Rules:\nCorners are odd", "Usual rules. Corners are odd"]
    {
        assert_answers(&format!("{words}\n{X}"), &["its rules text"]);
    }
    assert_answers(
        &format!("puzzle,rules\n{X},corners are prime\n{X},"),
        &["its rules text", "multiple"],
    );
}

#[test]
fn a_variants_name_is_noticed_wherever_it_stands() {
    for (name, rule) in
        [("Killer 12", "killer"), ("SUDOKU-X", "Sudoku X"), ("Anti-Knight", "anti-knight")]
    {
        for write in [
            |name, board| format!("{name}\n{board}"),
            |name, board| format!("{name}\nby Ann\n\n{}", grid(board)),
            |name, board| format!("#D{name}\n{}", grid(board)),
            |name, board| format!("{}\n{name}\n", grid(board)),
            |name, board| format!("{board} # {name}"),
            |name, board| format!("type,puzzle\n{name},{board}"),
            |name, board| format!("example.com/{name}/play?p={board}"),
            |name, board| format!("// {name}\n{}", file(board)),
            |name, board| json!({"type": name, "puzzle": board}).to_string(),
            |name, board| {
                format!("<opensudoku><name>{name}</name><game data='{board}'/></opensudoku>")
            },
            |name, board| {
                format!(
                    "<opensudoku><folder name='{name}'><game data='{board}'/></folder></opensudoku>"
                )
            },
        ] as [fn(&'static str, &'static str) -> String; 11]
        {
            assert_answers(&write(name, X), &[&format!("a rule that was not read: {rule}")]);
            assert_answers(&write(name, A), &[A_SOLVED]);
            assert_answers(&write("Sudoku X-Wing", X), &["multiple"]);
        }
    }
    assert_answers(&format!("Jigsaw\n11{}", &X[2..]), &["has no solution as a classic"]);
}

#[test]
fn a_title_holds_for_the_puzzles_under_it() {
    assert_answers(&format!("Killer\n{X}\n{X}\nEasy\n{X}"), &["killer", "killer", "multiple"]);
    let collection = format!("Killers\nNo. 1\n{X}\nNo. 2\n{X}\nClassics\n{X}");
    assert_answers(&collection, &["killer", "killer", "multiple"]);
    assert_answers(&format!("Killer\n{X}\nGivens: 29\n{X}"), &["killer", "killer"]);
    assert_answers(&format!("Easy\n{X}\nKiller\n{X}"), &["multiple", "killer"]);
    assert_answers(&format!("puzzle,variant\n{X},classic\n{X},thermo"), &["multiple", "thermo"]);
}

#[test]
fn a_variant_is_doubted_only_for_rules_that_it_lacks() {
    let mut puzzle = fpuzzle(&".".repeat(81));
    puzzle["killercage"] = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
    for (title, expected) in [("Killer", "multiple"), ("Killer sandwich", "rules that were read")] {
        puzzle["title"] = json!(title);
        assert_answers(&puzzle.to_string(), &[expected]);
    }
}

#[test]
fn parameters_colours_and_removed_candidates_are_signs_too() {
    assert_answers(&format!("example.com/?p={X}&x=1"), &["its link's parameters"]);
    assert_answers(&format!("example.com/?p={X}&lang=de"), &["multiple"]);
    let mut coloured = fpuzzle(X);
    coloured["grid"][4][4]["c"] = json!("#A8A8A8");
    assert_answers(&coloured.to_string(), &["its colours"]);
    assert_answers(
        &format!(":0000:x:{X}:413 913::\n:0000:x:{X}:::"),
        &["removed candidates", "multiple"],
    );
}
