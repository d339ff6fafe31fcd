//! Files that are longer than the text which the reader holds at once.

use ninefold_engine::formats::{self, MAX_PUZZLE_BYTES};

use crate::{A, B, assert_reads, grid, read, rows};

const LONG_BYTES: usize = 9 * MAX_PUZZLE_BYTES;

#[test]
fn every_puzzle_of_a_long_file_keeps_its_line() {
    let title = "\u{fffd}".repeat(400);
    for (start, each, end) in [
        ("", format!("{title}\r\n{A}\r\n"), ""),
        ("<opensudoku>", format!("<name>{title}</name>\n<game data='{A}'/>\n"), "</opensudoku>"),
    ] {
        let count = LONG_BYTES / each.len();
        let file = [start, &each.repeat(count), end].concat();
        let lines = formats::read(file.as_bytes()).map(|entry| entry.unwrap().line);
        assert!(lines.eq((1..=count).map(|number| 2 * number)), "{each}");
    }
}

#[test]
fn a_line_of_any_length_is_one_error() {
    let file = [A.as_bytes(), b"\n", &vec![0xff; LONG_BYTES], b"\n", &B.as_bytes()[1..]].concat();
    let errors = ["line 2: this is larger than", "line 3: a puzzle has 81"];
    let results = read(file);
    assert!(results.len() == 3 && results[1..].iter().zip(errors).all(|(a, b)| a.starts_with(b)));
    let tag = format!("<opensudoku><game data='{}'/>", "1".repeat(LONG_BYTES));
    assert_reads(&tag, &["larger than the 256 KiB"]);
}

#[test]
fn grids_are_read_in_batches_that_split_none() {
    let sheet = rows(A, "c,c,c,c,c,c,c,c,c", "").concat() + ",,,,,,,,\n";
    for (each, count) in [(grid(A) + "\n", 2100), (sheet, 26_000)] {
        assert_eq!(read(each.repeat(count)), vec![A; count]);
    }
    let results = read(&(grid(A) + "\n").repeat(2100)[10..]);
    assert!(results[0].contains("number 8"));
    assert_eq!(results[1..], vec![A; 2099]);
}
