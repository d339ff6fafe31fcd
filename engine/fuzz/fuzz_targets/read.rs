#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_engine::{formats, svg};

fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = formats::read(bytes).collect();
    assert!(!entries.is_empty(), "a file gives at least a puzzle or an error");

    let mut previous_line = 1;
    for entry in entries {
        let line = entry.as_ref().map_or_else(formats::ReadError::line, |entry| entry.line);
        assert!(line >= previous_line, "puzzles come in order");
        previous_line = line;
        match entry {
            Ok(entry) => check(entry.puzzle),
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
