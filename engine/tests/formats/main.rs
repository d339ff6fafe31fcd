//! Reading and writing puzzles, through the public interface.

mod drawing;
mod encodings;
mod grids;
mod hostile;
mod large_files;
mod lines;
mod other_programs;
mod puzzle_file;

use ninefold_engine::formats::{self, Puzzle};

const A: &str = ".13...5.....95.23......68...7...59...3.7.9.2...93...4...51......61.97.....4...18.";
const B: &str = "6....71.4.57..63...2...86..........7.1.6.4.3.8..........84...9...23..74.3.47....5";
const C: &str = ".....43.24..23...61....9.........128..2...9..315.........6....45...78..18.74.....";
const A_SOLVED: &str =
    "913278564846951237527436891472685913138749625659312748285164379361897452794523186";
const B_SOLVED: &str =
    "683297154957146382421538679246853917719624538835971426178465293562389741394712865";

/// Each puzzle's board, or its error.
fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let entries = formats::read(file.as_ref());
    entries
        .map(|entry| entry.map_or_else(|e| e.to_string(), |e| e.puzzle.board().to_string()))
        .collect()
}

fn puzzles(file: impl AsRef<[u8]>) -> Vec<Puzzle> {
    formats::read(file.as_ref()).map(|entry| entry.unwrap().puzzle).collect()
}

/// Checks that there is one result for each expectation, and that it contains it.
#[track_caller]
fn assert_reads(file: &str, expected: &[&str]) {
    let results = read(file);
    let matches = results.iter().zip(expected).all(|(result, expected)| result.contains(expected));
    assert!(matches && results.len() == expected.len(), "{file}\n{results:#?}\nnot {expected:#?}");
}

/// Nine lines, each `template` with the row's cells in place of its `c`s.
fn rows(puzzle: &str, template: &str, blank: &str) -> Vec<String> {
    let mut cells = puzzle.chars().map(|cell| cell.to_string().replace('.', blank));
    let mut fill = |part| if part == 'c' { cells.next().unwrap() } else { String::from(part) };
    (0..9).map(|_| template.chars().map(&mut fill).collect::<String>() + "\n").collect()
}

fn grid(puzzle: &str) -> String {
    rows(puzzle, "ccccccccc", ".").concat()
}
