use ninefold_engine::formats::{MAX_PUZZLE_BYTES, read_one};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{A, B, C, assert_reads, grid, read};

#[test]
fn oversize_puzzles_are_refused_and_the_rest_are_read() {
    let huge = "1".repeat(MAX_PUZZLE_BYTES);
    assert_reads(&format!("{huge}1\n{A}"), &["line 1: this is larger than the 256 KiB", A]);
    assert_reads(&format!("{{\"meta\":\"{huge}\"}}\n{A}"), &["line 1: this is larger", A]);
    assert!(read_one(&format!("{A}{}", "\n".repeat(MAX_PUZZLE_BYTES))).is_err());
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    assert_reads(&"{\"a\":[".repeat(10_000), &["recursion limit"]);
    assert_reads(&format!("<opensudoku>{}", "<a>".repeat(100_000)), &["cut short"]);
}

#[test]
fn xml_entities_are_never_expanded() {
    let file = format!(
        "<!DOCTYPE opensudoku [<!ENTITY a \"{A}\">]>\n<opensudoku><game data=\"&a;\"/></opensudoku>"
    );
    assert_reads(&file, &["line 2: invalid XML"]);
}

#[test]
fn a_link_that_expands_without_end_is_refused() {
    // `{` and `"`, then codes that each repeat the last phrase and add a character to it.
    let literals = [(0, 2), (0x7b, 8), (0, 3), (0x22, 8)];
    let codes = literals.into_iter().chain((6..9000_usize).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<usize> =
        codes.flat_map(|(code, width)| (0..width).map(move |bit| code >> bit & 1)).collect();
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let letter = |bits: &[usize]| alphabet[bits.iter().fold(0, |sum, bit| sum * 2 + bit)];
    assert_reads(&bits.chunks(6).map(letter).collect::<String>(), &["larger than the 256 KiB"]);
}

#[test]
fn errors_quote_no_control_characters() {
    let results = read(format!("{A}\nred\u{1b}[31m\n{{\"format\":\"a\\nb\\u009b\"}}"));
    assert_eq!(results.len(), 3);
    assert!(!results.concat().contains(char::is_control), "{results:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn one_slip_in_a_puzzle_leaves_its_neighbours_alone(
        as_grid: bool,
        at in 0..80_usize,
        typed in "[0-9a-z.?é]{0,2}",
    ) {
        let write = |puzzle| if as_grid { grid(puzzle) } else { format!("{puzzle}\n") };
        let mut slipped = write(B);
        prop_assume!(&slipped[at..=at] != "\n");
        slipped.replace_range(at..=at, &typed);

        let results = read([write(A), slipped, write(C)].join("\n"));
        prop_assert_eq!(results.len(), 3, "{:?}", results);
        prop_assert_eq!([&results[0], &results[2]], [A, C]);
        let is_one_cell = typed.len() == 1 && typed.contains(|c| "0123456789.x".contains(c));
        prop_assert_eq!(results[1].starts_with("line "), !is_one_cell);
    }
}
