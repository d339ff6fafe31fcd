#![no_main]

use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use ninefold_engine::{
    formats::{self, AnyPuzzle, Dialect},
    svg, variant,
};

fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = formats::read_any(bytes).collect();
    assert!(!entries.is_empty(), "a file gives at least a puzzle or an error");

    let mut previous_line = 1;
    for entry in entries {
        let line = entry.as_ref().map_or_else(formats::ReadError::line, |entry| entry.line);
        assert!(line >= previous_line, "puzzles come in order");
        previous_line = line;
        match entry.map(|entry| entry.puzzle) {
            Ok(AnyPuzzle::Classic(puzzle)) => check(puzzle),
            Ok(AnyPuzzle::Variant(puzzle)) => check_variant(puzzle),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn check(mut puzzle: formats::Puzzle) {
    assert!(!svg::draw(&puzzle).contains(char::is_control));

    // JSON does not promise to keep the last digit of a fraction.
    puzzle.meta.retain(|_, value| value.is_string());
    let file = formats::write_puzzle_file(&puzzle);
    let again: Vec<_> = formats::read(file.as_bytes()).map(|entry| entry.unwrap().puzzle).collect();
    assert_eq!(again, [puzzle], "a puzzle survives the puzzle file");
}

fn check_variant(mut puzzle: variant::Puzzle) {
    assert!(!puzzle.draw().contains(char::is_control));
    let _ = puzzle.grade(Duration::from_millis(20));

    puzzle.meta.retain(|_, value| value.is_string());
    let file = formats::write_variant_file(&puzzle, Dialect::Current);
    let again = formats::read_any(file.as_bytes()).next().unwrap().unwrap().puzzle;
    assert_eq!(again, AnyPuzzle::Variant(puzzle), "a variant survives the puzzle file");
}
