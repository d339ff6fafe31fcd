//! The puzzle commands, run as a user runs them.

use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

const PUZZLE: &str =
    ".13...5.....95.23......68...7...59...3.7.9.2...93...4...51......61.97.....4...18.";
const SOLUTION: &str =
    "913278564846951237527436891472685913138749625659312748285164379361897452794523186";

struct Run {
    status: i32,
    lines: Vec<String>,
    stderr: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(args: &[&str], input: &str) -> Run {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command that refuses its arguments exits without reading.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().unwrap(),
        lines: String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn generate(args: &[&str]) -> Vec<String> {
    let run = run(&[&["generate"], args].concat(), "");
    assert_eq!((run.status, &*run.stderr), (0, ""));
    run.lines
}

fn clashing() -> String {
    PUZZLE.replacen('.', "1", 1)
}

#[test]
fn none_and_multiple_are_answers_not_errors() {
    let run = run(&["solve", "-"], &format!("{PUZZLE}\n{}\n{}\n", clashing(), ".".repeat(81)));
    assert_eq!(run.lines, [SOLUTION, "none", "multiple"]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
}

#[test]
fn a_bad_puzzle_keeps_its_line_and_fails_the_run() {
    let run = run(&["solve", "-"], &format!("{PUZZLE}\n\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    let error = "error: line 3: a puzzle has 81 cells, and this has 80";
    assert_eq!(run.lines, [SOLUTION, error, SOLUTION]);
    assert_eq!((run.status, run.stderr.trim()), (1, error));
}

#[test]
fn a_file_saved_on_windows_is_solved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rätsel.csv");
    let text = format!("\u{feff}Name;Puzzle\r\nMärz;{PUZZLE}\r\n");
    fs::write(&path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(run(&["solve", path.to_str().unwrap()], "").lines, [SOLUTION]);
}

#[test]
fn missing_and_empty_files_fail_with_their_cause() {
    let missing = run(&["solve", "no-such-file.txt"], "");
    assert!(missing.status != 0 && missing.stderr.contains("cannot read no-such-file.txt"));
    let empty = run(&["solve", "-"], "");
    assert!(empty.status != 0 && empty.stderr.contains("no puzzle found"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["generate", "--tier", "novice", "--count", "100000000"]);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

#[test]
fn a_seed_repeats_its_puzzles_and_shares_none_with_another() {
    let seeded = |seed| generate(&["--tier", "novice", "--count", "20", "--seed", seed]);
    assert_eq!(seeded("1"), seeded("1"));
    let all: HashSet<String> = ["0", "1", "2", "3"].into_iter().flat_map(seeded).collect();
    assert_eq!(all.len(), 80);
    assert_ne!(generate(&["--tier", "novice"]), generate(&["--tier", "novice"]));
}

#[test]
fn both_output_formats_hold_the_same_solvable_puzzles() {
    let args = ["--tier", "skilled", "--count", "3", "--seed", "5", "--format"];
    let [lines, files] =
        ["line", "puzzle-file"].map(|form| generate(&[&args[..], &[form]].concat()));
    let stated = |file: &String| -> String {
        let file: Value = serde_json::from_str(file).unwrap();
        file["solution"].as_array().unwrap().iter().map(Value::to_string).collect()
    };
    let solutions: Vec<String> = files.iter().map(stated).collect();
    assert_eq!(solutions.len(), 3);
    assert_eq!(run(&["solve", "-"], &lines.join("\n")).lines, solutions);
    assert_eq!(run(&["solve", "-"], &files.join("\n")).lines, solutions);
}

#[test]
fn an_unknown_tier_is_refused_with_the_choices() {
    let run = run(&["generate", "--tier", "easy"], "");
    assert!(run.status != 0 && run.lines.is_empty() && run.stderr.contains("novice, skilled"));
}

#[test]
fn draw_prints_one_document_for_each_puzzle() {
    let run = run(&["draw", "-"], &format!("Tea & <toast>\n{PUZZLE}\n{PUZZLE}\n"));
    assert_eq!((run.status, run.lines.len()), (0, 2));
    assert!(run.lines.iter().all(|line| line.starts_with("<svg ") && line.ends_with("</svg>")));
    assert!(run.lines[0].contains("Tea &amp; &lt;toast&gt;"));
}

#[test]
fn drawings_are_numbered_by_place_and_overwrite_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["draw", "-", "--out-dir", folder.path().to_str().unwrap()];
    let first = run(&args, &format!("{}\n{PUZZLE}\n", &PUZZLE[1..]));
    let path = folder.path().join("0002.svg");
    assert_eq!((first.status, first.lines[1].as_str()), (1, path.to_str().unwrap()));

    let drawing = fs::read_to_string(&path).unwrap();
    let second = run(&args, &format!("{SOLUTION}\n{SOLUTION}\n"));
    assert!(second.status != 0 && second.stderr.contains("0002.svg"));
    assert_eq!(fs::read_to_string(&path).unwrap(), drawing);
}
