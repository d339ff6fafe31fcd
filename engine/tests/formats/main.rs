//! Reading and writing puzzles, through the public interface.

mod drawing;
mod encodings;
mod grids;
mod hostile;
mod large_files;
mod lines;
mod links;
mod other_programs;
mod puzzle_file;
mod unread_rules;

use ninefold_engine::{
    Deadline, GradeError, Solutions,
    formats::{self, AnyPuzzle, Puzzle},
    solve,
};

const A: &str = ".13...5.....95.23......68...7...59...3.7.9.2...93...4...51......61.97.....4...18.";
const B: &str = "6....71.4.57..63...2...86..........7.1.6.4.3.8..........84...9...23..74.3.47....5";
const C: &str = ".....43.24..23...61....9.........128..2...9..315.........6....45...78..18.74.....";
const A_SOLVED: &str =
    "913278564846951237527436891472685913138749625659312748285164379361897452794523186";
const B_SOLVED: &str =
    "683297154957146382421538679246853917719624538835971426178465293562389741394712865";

/// It has several solutions as a classic, and one with the diagonals.
const X: &str = "51..2....68.53....2...1...882..4.75...........37.5..947...6...3....87.15....9..76";
const X_SOLVED: &str =
    "514728369689534127273619548826943751945176832137852694791265483362487915458391276";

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

/// What `ninefold solve` prints for each puzzle.
fn answers(file: &str) -> Vec<String> {
    let answer = |entry: formats::Entry<AnyPuzzle>| {
        let solutions = match &entry.puzzle {
            AnyPuzzle::Classic(puzzle) => solve(&puzzle.board()).map(|it| it.to_string()),
            AnyPuzzle::Variant(puzzle) => {
                puzzle.solve(Deadline::NEVER).unwrap().map(|it| it.to_string())
            }
        };
        let (word, error) = match solutions {
            Solutions::Unique(solution) => return solution,
            Solutions::None => ("none", GradeError::NoSolution),
            Solutions::Multiple => ("multiple", GradeError::SeveralSolutions),
        };
        entry.unread_rule(error).map_or(word.to_owned(), |error| error.to_string())
    };
    let entries = formats::read_any(file.as_bytes());
    entries.map(|entry| entry.map_or_else(|error| error.to_string(), answer)).collect()
}

#[track_caller]
fn assert_reads(file: &str, expected: &[&str]) {
    assert_each(file, &read(file), expected);
}

#[track_caller]
fn assert_answers(file: &str, expected: &[&str]) {
    assert_each(file, &answers(file), expected);
}

/// Checks that there is one result for each expectation, and that it contains it.
#[track_caller]
fn assert_each(file: &str, results: &[String], expected: &[&str]) {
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
