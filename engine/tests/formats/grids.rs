use crate::{A, B, C, assert_reads, grid, puzzles, rows};

/// Rows in three bands, with `between` between them and `outside` above and below.
fn banded(rows: &[String], between: &str, outside: &str) -> String {
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    format!("{outside}{}{outside}", bands.join(between))
}

/// Ways to write a grid: a row, a blank, what lies between bands and what lies around them.
const LAYOUTS: [(&str, &str, &str, &str); 17] = [
    ("ccccccccc", "0", "", ""),
    ("ccccccccc", "-", "", ""),
    ("ccc ccc ccc ", ".", "\n", ""),
    ("ccc|ccc|ccc", ".", "-----------\n", ""),
    ("ccc|ccc|ccc", "X", "---------\n", ""),
    ("ccc|ccc|ccc", "-", "---+---+---\n", ""),
    (" c c c | c c c | c c c", "_", "-------|-------|-------\n", ""),
    (
        "| c c c | c c c | c c c |",
        " ",
        "+-------+-------+-------+\n",
        "+-------+-------+-------+\n",
    ),
    (
        "| c c c | c c c | c c c |",
        ".",
        ":-------+-------+-------:\n",
        ".-------.-------.-------.\n",
    ),
    ("║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " ", "╠═══╪═══╬═══╣\n", "╔═══╤═══╦═══╗\n"),
    ("A | c c c | c c c | c c c |", ".", "", ""),
    ("c,c,c,c,c,c,c,c,c", "", "", ""),
    ("c;c;c;c;c;c;c;c;c;", "0", "", ""),
    ("\"c\", \"c\", \"c\", \"c\", \"c\", \"c\", \"c\", \"c\", \"c\"", "", "", ""),
    ("c\tc\tc\tc\tc\tc\tc\tc\tc", "", "", ""),
    (",,c,c,c,c,c,c,c,c,c,", "0", "", ""),
    ("  [c, c, c, c, c, c, c, c, c],", "0", "", ""),
];

#[test]
fn every_layout_reads_the_same_however_its_grids_are_parted() {
    for (template, blank, between, outside) in LAYOUTS {
        let write = |puzzle| banded(&rows(puzzle, template, blank), between, outside);
        for parting in ["", "\n", " \n\n", "Grid 02\n", "\n# 2\n", "\n2026-01-31\n"] {
            assert_reads(&[A, B, C].map(write).join(parting), &[A, B, C]);
        }
    }
}

#[test]
fn a_missing_or_extra_row_spoils_only_its_own_grid() {
    for (template, blank, between, outside) in LAYOUTS {
        let write = |puzzle| banded(&rows(puzzle, template, blank), between, outside);
        for row in rows(B, template, blank) {
            for replacement in [String::new(), row.repeat(2)] {
                let grids = [write(A), write(B).replacen(&row, &replacement, 1), write(C)];
                for parting in ["\n\n", "Next\n"] {
                    assert_reads(&grids.join(parting), &[A, "a grid has 9 rows", C]);
                }
            }
        }
    }
}

#[test]
fn a_damaged_row_is_named_by_its_own_line() {
    for (index, row) in rows(B, "ccccccccc", ".").iter().enumerate() {
        for parting in ["", "\n"] {
            let file = [grid(A), grid(B).replace(row, &row[1..]), grid(C)].join(parting);
            let line = 10 + parting.len() + index;
            assert_reads(
                &file,
                &[A, &format!("line {line}: a row has 9 cells, and this has 8"), C],
            );
        }
    }
    assert_reads(&grid(A).replace("95.", "9S."), &["line 2: 'S' at position 5"]);
}

#[test]
fn a_sheets_number_formats_are_read_and_its_errors_are_named() {
    for format in ["c.0,", "c,00;", "c.000000E+00\t"] {
        assert_reads(&rows(B, &format.repeat(9), "0").concat(), &[B]);
    }
    let sheet = rows(B, "c,c,c,c,c,c,c,c,c", "").concat();
    assert_reads(&sheet.replacen('6', "#N/A", 1), &["line 1: \"#N/A\" in column 1"]);
    assert_reads(&sheet.replacen('5', "5.5", 1), &["line 2: \"5.5\" in column 2"]);
}

#[test]
fn rows_that_nothing_parts_are_not_guessed_at() {
    let file = format!("{}{}", &grid(A)[10..], grid(B));
    assert_reads(&file, &["number 17", "number 17"]);
    assert_reads(&file.replace('\n', "\n\n"), &["number 17", "number 17"]);
}

#[test]
fn words_in_place_of_a_row_give_one_error() {
    for row in rows(B, "ccccccccc", ".") {
        let file = [grid(A), grid(B).replace(&row, "smudge\n"), grid(C)].join("\n");
        assert_reads(&file, &[A, "a grid has 9 rows", C]);
    }
}

#[test]
fn bands_of_different_grids_are_never_joined() {
    let write = |puzzle| banded(&rows(puzzle, "ccccccccc", "."), "\n", "");
    assert_reads(&[write(A), write(B)[10..].to_owned(), write(C)].join("\n"), &[A, "number 8", C]);
    assert_reads(&[write(A)[31..].to_owned(), write(B)].join("\n"), &["number 15", "number 15"]);
    let touching = [write(A), write(B)[..82].to_owned()].concat();
    assert_reads(&touching, &["number 6", "rows are missing above", "number 2"]);
}

#[test]
fn stray_blank_lines_change_nothing() {
    assert_reads(&grid(A).replace('\n', "\n\n"), &[A]);
    assert_reads(&format!("{}\n{}", grid(A).replacen('\n', "\n  \n", 1), grid(B)), &[A, B]);
}

#[test]
fn a_row_without_givens_is_told_from_a_ruler() {
    let hollow = format!("{}{}{}", &A[..36], ".".repeat(9), &A[45..]);
    for (template, blank, between, outside) in LAYOUTS {
        assert_reads(&banded(&rows(&hollow, template, blank), between, outside), &[&hollow]);
    }
    let sheet = |puzzle: &str| rows(puzzle, "c,c,c,c,c,c,c,c,c", "").concat();
    assert_reads(&format!("{},,,,,,,,\n{},,,,,,,,\n", sheet(A), sheet(B)), &[A, B]);
    assert_reads(&format!("{},,,,,,,,\n", sheet(A)).repeat(12), &[A; 12]);
    assert_reads(&banded(&rows(A, "ccc|ccc|ccc", "-"), "---|---|---\n", ""), &[A]);
}

#[test]
fn an_edge_that_could_be_the_sheet_or_the_grid_is_refused() {
    let topless = format!("{}{}", ".".repeat(9), &A[9..]);
    let sheet = rows(&topless, "c,c,c,c,c,c,c,c,c", "").concat();
    assert_reads(&sheet, &[&topless]);
    assert_reads(&format!("{sheet},,,,,,,,\n"), &["empty rows make it unclear"]);
    assert_reads(&rows(B, ",,c,c,c,c,c,c,c,c,c,", "").concat(), &[B]);
    // The first and last columns of this puzzle have no givens.
    assert_reads(&rows(A, "c,c,c,c,c,c,c,c,c,", "").concat(), &["empty columns make it unclear"]);
}

#[test]
fn trimmed_tabs_are_restored_only_at_the_ends_of_rows() {
    let sheet = rows(A, "c\tc\tc\tc\tc\tc\tc\tc\tc", "");
    let trimmed = |trim: fn(&str) -> &str| sheet.iter().map(|row| trim(row)).collect::<Vec<_>>();
    assert_reads(&trimmed(str::trim_end).join("\n"), &[A]);
    assert_reads(&trimmed(str::trim).join("\n"), &["line 1: a row has 9 cells"]);
    assert_reads(sheet.concat().trim(), &["line 1: a row has 9 cells"]);
}

#[test]
fn column_labels_and_numbers_above_a_grid_are_not_rows() {
    assert_reads(&format!("  1 2 3 4 5 6 7 8 9\n{}", grid(A)), &[A]);
    assert_reads(&format!("104233\n{}\n104234\n{}", grid(A), grid(B)), &[A, B]);
    let table = rows(A, "| c | c | c | c | c | c | c | c | c |", " ").concat();
    assert_reads(&format!("{}|\n{}|\n{table}", "|   ".repeat(9), "|---".repeat(9)), &[A]);
}

#[test]
fn titles_and_sdk_headers_become_meta() {
    let read =
        puzzles(format!("Grid 01\n{}#ANinefold\n#B03-08-2026\n#Daily\n{}", grid(A), grid(B)));
    assert_eq!(read[0].meta_text("title"), Some("Grid 01"));
    assert_eq!(read[1].meta_text("author"), Some("Ninefold"));
    assert_eq!(read[1].meta_text("date"), Some("03-08-2026"));
    assert_eq!(read[1].meta.len(), 2);
    assert_reads(&format!("[Puzzle]\n{}[State]\n{}", grid(A), grid(B)), &[A]);
}

#[test]
fn other_kinds_of_grid_are_refused_by_name() {
    assert_reads(&"1..4.6\n".repeat(6), &["not supported: a 6×6 board"]);
    assert_reads(&rows(A, "| c c c | c c c | c c c |", "1278").concat(), &["pencil marks"]);
}
