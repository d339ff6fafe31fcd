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

fn cards(run: &Run) -> Vec<Value> {
    run.lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn grade_gives_a_card_or_an_error_for_each_puzzle() {
    let input = format!("{PUZZLE}\n{}\n{}\n{}\n{PUZZLE}", clashing(), ".".repeat(81), &PUZZLE[1..]);
    let run = run(&["grade", "-", "--json"], &input);
    let cards = cards(&run);
    assert_eq!((run.status, cards.len()), (1, 5));
    assert_eq!([&cards[0]["format"], &cards[0]["band"]], ["ninefold-grade", "Easy"]);
    assert_eq!((cards[0].get("steps"), cards[0].get("time_mean")), (None, None));
    assert_eq!(cards[1]["error"], "line 2: the puzzle has no solution");
    assert_eq!(cards[2]["error"], "line 3: the puzzle has several solutions");
    assert_eq!(cards[3]["line"], 4);
    assert_eq!(cards[4], cards[0]);
}

#[test]
fn requested_keys_are_added_and_the_steps_solve_the_puzzle() {
    let fields = "time_mean,time_p80,time_dist,issues";
    let card = &cards(&run(&["grade", "-", "--json", "--steps", "--fields", fields], PUZZLE))[0];
    let minutes = ["time", "time_mean", "time_p80"].map(|key| card[key].as_f64().unwrap());
    assert!(minutes[0] < minutes[1] && minutes[1] < minutes[2], "{minutes:?}");
    assert!(card["time_dist"].is_object() && card["issues"].is_array());

    let mut board = PUZZLE.as_bytes().to_vec();
    for placement in
        card["steps"].as_array().unwrap().iter().filter_map(|s| s["placement"].as_str())
    {
        let [b'r', row, b'c', column, b'=', digit] = *placement.as_bytes() else { panic!() };
        board[usize::from((row - b'1') * 9 + column - b'1')] = digit;
    }
    assert_eq!(board, SOLUTION.as_bytes());
    assert!(run(&["grade", "-", "--fields", "colour"], PUZZLE).stderr.contains("choose time_mean"));
}

#[test]
fn the_table_shows_the_numbers_of_the_card() {
    let card = &cards(&run(&["grade", "-", "--json"], PUZZLE))[0];
    let table = run(&["grade", "-"], &format!("# one\n{PUZZLE}")).lines;
    let row: Vec<&str> = table[1].split_whitespace().take(4).collect();
    assert_eq!(row, ["2", "Easy", &card["difficulty"].to_string(), &card["time"].to_string()]);
    assert_eq!(table.len(), 2);
}

#[test]
fn a_puzzle_that_meets_the_time_limit_has_an_unknown_band() {
    let needs_chains =
        "9..........53...6..8..59.3...4...87..3.5.8.4..56...3...1.47..9..9...14..........2";
    assert_ne!(cards(&run(&["grade", "-", "--json"], needs_chains))[0]["band"], "Unknown");
    let run = run(&["grade", "-", "--json", "--time-limit-ms", "0"], needs_chains);
    assert_eq!((run.status, &cards(&run)[0]["band"]), (0, &Value::from("Unknown")));
    assert!(run.stderr.contains("line 1: no grade in time; raise --time-limit-ms"));
}

fn calibrate(options: &[&str], header: &str, times: &[&str]) -> Run {
    let rows: String = times.iter().map(|time| format!("{PUZZLE};{time}\n")).collect();
    run(&[&["grade", "-", "--calibrate"], options].concat(), &format!("Puzzle;{header}\n{rows}"))
}

#[test]
fn calibration_plots_the_same_times_however_they_are_written() {
    let plot = calibrate(&[], "mean_seconds", &["90", "600"]);
    assert_eq!((plot.status, plot.lines.concat().matches("<circle").count()), (0, 2));
    assert_eq!(calibrate(&[], "Time (min)", &["1,5", "10"]).lines, plot.lines);
    assert_eq!(calibrate(&[], "time", &["1:30", "0:10:00"]).lines, plot.lines);
    let options = ["--time-column", "Zeit", "--time-unit", "seconds"];
    assert_eq!(calibrate(&options, "Zeit", &["90", "600"]).lines, plot.lines);
    assert_ne!(calibrate(&[], "median_seconds", &["90", "600"]).lines, plot.lines);
}

#[test]
fn calibration_names_each_time_that_it_cannot_read() {
    let plot = calibrate(&[], "seconds", &["90", "n/a", "1.140"]);
    assert_eq!((plot.status, plot.lines.concat().matches("<circle").count()), (1, 1));
    assert!(plot.stderr.contains("line 3: \"n/a\" is not a time"));
    assert!(plot.stderr.contains("line 4: \"1.140\" could be read two ways"));
    assert!(calibrate(&[], "time", &["90"]).stderr.contains("give --time-unit"));
    assert!(calibrate(&[], "seconds;minutes", &["60;1"]).stderr.contains("--time-column"));
}

#[test]
fn generated_puzzles_need_the_requested_technique() {
    let puzzles =
        generate(&["--tier", "expert", "--technique", "X-Wing", "--count", "2", "--seed", "1"]);
    let cards = cards(&run(&["grade", "-", "--json"], &puzzles.join("\n")));
    assert_eq!(cards.len(), 2);
    for card in cards {
        assert_eq!(card["band"], "Hard");
        assert!(card["contains"].as_array().unwrap().iter().any(|each| each["code"] == "x_wing"));
    }
    let refused = run(&["generate", "--tier", "novice", "--technique", "x_wing"], "");
    assert!(refused.status != 0 && refused.lines.is_empty() && refused.stderr.contains("X-Wing"));
}

#[test]
fn a_generated_twist_is_solved_graded_and_drawn_beside_a_classic() {
    let args = ["--tier", "skilled", "--twist", "killer+thermo", "--seed", "1"];
    let made = generate(&args).remove(0);
    let file: Value = serde_json::from_str(&made).unwrap();
    let solution: String =
        file["solution"].as_array().unwrap().iter().map(Value::to_string).collect();
    let dialect = generate(&[&args[..], &["--format", "pencilmark"]].concat()).remove(0);
    assert!(dialect.contains("sudoku-puzzle") && !dialect.contains("count"));
    let input = format!("{made}\n{PUZZLE}\n{dialect}\n");
    assert_eq!(run(&["solve", "-"], &input).lines, [&solution, SOLUTION, &solution]);

    let card = &cards(&run(&["grade", "-", "--json", "--fields", "time_dist"], &input))[0];
    assert_eq!(card["band"], "Easy");
    assert_eq!(card["time_dist"]["sigma_players"], 0.62);
    assert!(run(&["draw", "-"], &input).lines[0].contains("stroke-dasharray"));

    let hurried = run(&["solve", "-", "--time-limit-ms", "0"], &made);
    assert!(hurried.status == 1 && hurried.stderr.contains("raise --time-limit-ms"));
    let as_line = run(&[&["generate"], &args[..], &["--format", "line"]].concat(), "");
    assert!(as_line.status == 1 && as_line.stderr.contains("cannot hold a twist's rules"));
}

#[test]
fn twists_are_measured_and_the_pool_is_listed() {
    let measured = run(&["twists", "diagonal", "--samples", "1"], "").lines;
    assert!(measured[1].starts_with("diagonal ") && measured[1].contains('%'), "{measured:?}");
    assert!(run(&["twists", "--pool"], "").lines.len() >= 20);
}

/// Decoded at once, this file would take 96 MiB more. macOS does not enforce the limit.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_not_utf8_takes_little_more_memory_than_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, [&vec![0xff; 32 << 20], format!("\n{PUZZLE}").as_bytes()].concat()).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -d 80000 && exec "$0" solve "$1""#]);
    let output = command.arg(env!("CARGO_BIN_EXE_ninefold")).arg(file.path()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    assert!(lines.starts_with("error: line 1: this is larger"), "{:?}", output.status);
    assert_eq!(lines.lines().nth(1), Some(SOLUTION));
}

#[test]
fn the_pencilmark_card_leaves_out_what_its_schema_would_refuse() {
    let args = ["grade", "-", "--format", "pencilmark", "--fields", "time_p80,issues"];
    let run = run(&args, PUZZLE);
    let card = &cards(&run)[0];
    assert_eq!([&card["format"], &card["band"]], ["pencilmark-grade", "Easy"]);
    assert!(card["time_p80"].is_number() && card.get("contains").or(card.get("issues")).is_none());
    assert!(run.status == 0 && run.stderr.contains("leaves out issues"), "{}", run.stderr);
}

#[test]
fn a_variant_that_was_read_as_a_classic_is_an_error_in_every_command() {
    let input = format!("type,puzzle,seconds\nKiller,{},60", ".".repeat(81));
    for args in [&["solve", "-"][..], &["grade", "-"], &["grade", "-", "--calibrate"]] {
        let run = run(args, &input);
        let expected = "error: line 2: the puzzle has several solutions as a classic, and its";
        assert!(run.status == 1 && run.stderr.contains(expected), "{args:?}: {}", run.stderr);
    }
}
