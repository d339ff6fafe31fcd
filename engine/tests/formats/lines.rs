use ninefold_engine::formats::{self, read_one};

use crate::{A, A_SOLVED, B, B_SOLVED, C, assert_reads, grid, puzzles, read};

#[test]
fn every_blank_character_reads_the_same() {
    for blank in [".", "0", "_", "-", "*", "X", "x", "·", "０"] {
        assert_eq!(read(A.replace('.', blank)), [A], "{blank}");
    }
    assert_eq!(read(A.replace("...", "…")), [A]);
}

#[test]
fn ids_ratings_and_comments_around_a_puzzle_are_passed_over() {
    for line in [
        format!("  {A}\t "),
        format!("42a54a763071 {A}  5.0"),
        format!("{A}:1:{A_SOLVED}"),
        format!("{A} # 30 givens"),
        format!("#12: {A}"),
        format!("7. {A} ED=1.2/1.2/1.2"),
        format!("=\"{A}\""),
        format!("https://example.com/play?board={A}&x=1"),
    ] {
        assert_eq!(read(&line), [A], "{line}");
    }
}

#[test]
fn cells_may_be_spaced_out_along_the_line() {
    let cells: Vec<String> = A.chars().map(String::from).collect();
    let rows: Vec<String> = grid(A).lines().map(String::from).collect();
    for line in [
        cells.join(" "),
        cells.join(",").replace('.', ""),
        format!("[{}]", cells.join(", ").replace('.', "0")),
        rows.join("/"),
        format!("{} {}", &A[..40], &A[40..]),
    ] {
        assert_eq!(read(&line), [A], "{line}");
    }
}

#[test]
fn a_rating_never_makes_up_for_a_missing_cell() {
    assert_reads(&format!("{} 5", &A[..80]), &["this has 80"]);
    assert_reads(&format!("{} 5.0", &A[..78]), &["this has 78"]);
}

#[test]
fn a_bad_line_is_named_and_keeps_its_place() {
    let typo = A.replacen('5', "S", 1);
    assert_reads(
        &format!("{A}\n{typo}\n\n{}\n{B}1\noops\n1234567\n{C}\n", &B[1..]),
        &[
            A,
            "line 2: 'S' at position 7 is neither a digit nor a blank",
            "line 4: a puzzle has 81 cells, and this has 80",
            "line 5: a puzzle has 81 cells, and this has 82",
            "line 6: \"oops\" is not a puzzle",
            "line 7: a row has 9 cells, and this has 7",
            C,
        ],
    );
}

#[test]
fn a_ruined_first_line_is_not_taken_for_a_title() {
    assert_reads(&format!("{}\n{A}", "abc".repeat(27)), &["line 1: 'a' at position 1", A]);
    assert_reads(&format!("{}\n{A}", B.replacen('2', "@", 1)), &["'@' at position 20", A]);
    assert_reads(&format!("{}\n{A}", "1.G.".repeat(64)), &["a 16×16 board", A]);
}

#[test]
fn titles_comments_and_statistics_are_not_puzzles() {
    assert_reads(&format!("# {C}\nEasy\n{A}\n{B}\nHard\n{C}\n"), &[A, B, C]);
    assert_reads(&format!("2026-01-31\n{A}\nGivens: 30\n{}\n{B}\n", "-".repeat(81)), &[A, B]);
    assert_reads(&format!("```\n{A}\n```\n"), &[A]);
}

#[test]
fn entries_know_their_lines() {
    let file = format!("# list\n{A}\n\nSecond\n{}{C}", grid(B));
    let lines: Vec<usize> = formats::read(file.as_bytes()).map(|e| e.unwrap().line).collect();
    assert_eq!(lines, [2, 5, 14]);
}

#[test]
fn a_solution_beside_the_puzzle_is_checked_and_never_taken_for_it() {
    assert_eq!(puzzles(format!("{A_SOLVED},{A}"))[0].solution, A_SOLVED.parse().ok());
    assert_reads(&format!("{A},{B_SOLVED}"), &["neither is the solution"]);
    assert_reads(&format!("{A} {B}"), &["neither is the solution"]);
    assert_reads(&format!("{},{A_SOLVED}", &A[1..]), &["this has 80"]);
    assert_reads(&format!("puzzle,solution\n,{A_SOLVED}"), &["line 2: this row of the table"]);
}

#[test]
fn what_a_spreadsheet_did_to_the_digits_is_named() {
    let (a, b) = (A.replace('.', "0"), B.replace('.', "0"));
    assert_reads(&format!("puzzle,n\n6E+80,1\n{b},2"), &["line 2: a spreadsheet turned", B]);
    assert_reads("6,00007E+80;1", &["a spreadsheet turned"]);
    assert_reads(&format!("{}{}", &b[..15], "0".repeat(66)), &["a spreadsheet turned"]);
    assert_reads(&format!("{}.0", &b[..79]), &["a spreadsheet turned"]);
    assert_reads(&a[1..], &["dropped its leading zeros"]);
}

#[test]
fn a_table_gives_its_other_columns_as_meta() {
    for delimiter in [",", ";", "\t"] {
        let file = format!(
            "sep=,\nWeek 5,,\n\nTitle,Puzzle,Seconds\n,,s\n\"A \"\"nice\"\" one\",{A},303\n\
             ,,\n#2,\"{B}\", 41 \nTotal,,344\n"
        );
        let read = puzzles(file.replace(',', delimiter));
        assert_eq!(read.len(), 2);
        assert_eq!(read[0].meta_text("title"), Some("A \"nice\" one"));
        assert_eq!(read[1].meta_text("seconds"), Some("41"));
    }
}

#[test]
fn a_table_row_without_a_puzzle_keeps_its_place() {
    assert_reads(&format!("id,puzzle\n1,{A}\n2,n/a\n3,{B}"), &[A, "line 3: this row", B]);
    assert_reads(&format!("puzzle\n{A}\nn/a\n{B}"), &[A, "line 3: \"n/a\"", B]);
    assert_reads(&format!("id,puzzle\n1,{A}\noops\n2,n/a"), &[A, "line 3", "line 4"]);
    assert_reads(&format!("id,puzzle\n1,n/a\n2,{B}"), &["line 2: this row", B]);
    assert_reads(&format!("puzzle,level\n#NUM!,easy\n{B},hard"), &["line 2: this row", B]);
}

#[test]
fn quotes_in_a_table_hide_no_row() {
    assert_reads(&format!("puzzle,note\n{A},\"two\nlines, 2\"\n{B},x"), &[A, B]);
    assert_reads(&format!("note,puzzle\n\"two\nlines\",{A}\nx,{B}"), &[A, B]);
    assert_reads(&format!("puzzle,note\n{A},5\" wide\nn/a,1\n{B},x"), &[A, "line 3", B]);
    assert_reads(&format!("puzzle,note\n{A},\"open\nn/a,1\n{B},x"), &[A, "line 3", B]);
}

#[test]
fn a_paste_must_hold_exactly_one_puzzle() {
    assert_eq!(read_one(&format!("Today\n{}", grid(A))).unwrap().puzzle.board().to_string(), A);
    let error = |text: &str| read_one(text).unwrap_err().to_string();
    assert!(error(&format!("{A}\n{B}")).starts_with("line 2: a second puzzle"));
    assert!(error(&format!("{A}\n{}", &B[1..])).contains("this has 80"));
    assert!(error("").contains("no puzzle found"));
    assert!(error("hello").contains("no puzzle found"));
}

#[test]
fn bad_lines_in_a_row_are_never_taken_for_one_grid() {
    let smudged = A[..70].replace("..", "??").replacen("??", "..", 7);
    for bad in [&A[..15], &A[9..15], &smudged] {
        for count in [8, 9, 10, 18] {
            let expected = [vec![A], vec!["line "; count], vec![B]].concat();
            assert_reads(&format!("{A}\n{}{B}", format!("{bad}\n").repeat(count)), &expected);
        }
    }
    assert_reads(&format!("{smudged}\n{}{smudged}", grid(B)), &["line 1: ", B, "line 11: "]);
}
