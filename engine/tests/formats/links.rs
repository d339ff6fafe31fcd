use crate::{A, A_SOLVED, B, X, X_SOLVED, assert_answers, assert_reads, grid, puzzles};

/// Two characters for each cell, from its digit or 0.
fn packed(board: &str, radix: u32, code: impl Fn(u32) -> u32) -> String {
    let codes = board.chars().map(|cell| code(cell.to_digit(10).unwrap_or(0)));
    let digits = codes.flat_map(|code| [code / radix, code % radix]);
    digits.map(|digit| char::from_digit(digit, radix).unwrap()).collect()
}

#[test]
fn a_sudokuwiki_page_or_letter_gives_its_rule() {
    assert_answers(include_str!("inputs/diagonal-link.txt"), &[X_SOLVED]);
    let code = packed(X, 36, |digit| if digit == 0 { 18 + 511 } else { digit });
    for link in
        [format!("X9B{code}"), format!("[Try](https://sudokuwiki.org/sudokux.htm?bd=X9B{code}).")]
    {
        assert_answers(&link, &[X_SOLVED]);
    }
    assert_answers(&format!("https://www.sudokuwiki.org/sudoku.aspx?bd={A}"), &[A_SOLVED]);
    for (page, rule) in
        [("SudokuX", "diagonal"), ("Windoku", "window"), ("ColourSudoku", "disjoint")]
    {
        assert_reads(
            &format!("sudokuwiki.org/{page}.aspx?bd={A}"),
            &[&format!("this has: {rule}")],
        );
    }
}

#[test]
fn a_sudokuwiki_jigsaw_needs_its_pieces() {
    assert_answers(include_str!("inputs/jigsaw-link.txt"), &["a SudokuWiki jigsaw without"]);
    let map = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    assert_answers(&format!("shape=33&bd={A}&jigmap={map}"), &[A_SOLVED]);
    assert_answers(&format!("bd={A}&jigmap={}", &map[1..]), &["jigmap must give nine cells"]);
    assert_answers(&format!("J9B{}", "0ep".repeat(81)), &["jigsaw"]);
    assert_answers(&format!("bd={map},{}", "09".repeat(81)), &["a SudokuWiki killer"]);
}

#[test]
fn sudokuwikis_packed_cells_tell_givens_from_placed_digits() {
    let newer = packed(A, 36, |digit| if digit == 0 { 18 + 511 } else { digit });
    let older = packed(A, 32, |digit| if digit == 0 { 1022 } else { 1 << digit | 1 });
    for link in [
        format!("S9B0i{}", &newer[2..]),
        format!("sudoku.htm?bd=g0{}#top", &older[2..]),
        format!("g0{}", &older[2..]),
    ] {
        let puzzle = &puzzles(link)[0];
        assert_eq!(puzzle.givens.to_string(), A);
        assert_eq!(puzzle.placed.to_string(), format!("9{}", ".".repeat(80)));
    }
    assert_reads(&format!("S9B{}", &newer[1..]), &["SudokuWiki link is cut short"]);
}

#[test]
fn each_link_without_a_puzzle_names_its_site_and_what_to_paste() {
    let expected = ["line 1: this SudokuPad link", "line 2: this SudokuMaker link"];
    assert_reads(include_str!("inputs/other-links.txt"), &expected);
    for (link, site) in [
        ("Try this: beta.sudokupad.app/someone/a-name", "SudokuPad"),
        ("sclN4IgxgpgNlDOIC4DaoBuBDKBXAI", "SudokuPad"),
        ("https://f-puzzles.com/?id=yabcdefg", "?load="),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9swDL3", "Penpa+"),
        ("https://sudoku.coach/en/s/AbCd", "Sudoku Coach"),
        ("https://tinyurl.com/abcd1234", "the address that it leads to"),
        ("https://example.com/daily", "link to \"example.com\""),
    ] {
        assert_reads(link, &[site]);
        assert_reads(link, &["; paste "]);
        assert_reads(&format!("{link}\n{link}\n{A}\n{link}\n{B}"), &[site, site, A, site, B]);
    }
}

#[test]
fn a_link_that_says_where_a_puzzle_came_from_is_no_error() {
    for source in ["https://example.com/daily", "Source: sudokupad.app/abc", "# sudokupad.app/abc"]
    {
        assert_reads(&format!("{source}\n{A}"), &[A]);
        assert_reads(&format!("{source}\n{}\n{source}", grid(A)), &[A]);
    }
    let cited = format!("{A}\nSource: sudokupad.app/a\noops\nsudokupad.app/b");
    assert_reads(&cited, &[A, "line 3: ", "line 4: "]);
    assert_reads(&format!("{A},https://sudokupad.app/abc"), &[A]);
    assert_reads(&format!("{},https://sudokupad.app/abc", &A[1..]), &["this has 80"]);
    assert_reads(&format!("https://sudoku.coach/en/play/{A}"), &[A]);
}
