use serde_json::{Value, json};

use crate::{A, A_SOLVED, B, assert_answers, assert_reads, puzzles};

/// Puzzle A with a title, compressed by the Python package `lzstring`.
const COMPRESSED: &str = include_str!("fpuzzles.txt").trim_ascii();

pub fn fpuzzle(board: &str) -> Value {
    let cell = |cell: &u8| match cell {
        b'.' => json!({}),
        digit => json!({"value": digit - b'0', "given": true}),
    };
    let rows = board.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect::<Value>());
    json!({"size": 9, "author": "Ninefold", "grid": rows.collect::<Value>()})
}

#[test]
fn fpuzzles_gives_its_givens_and_not_a_players_entries() {
    let mut file = fpuzzle(A);
    file["grid"][0][0] = json!({"value": 2, "region": 0, "c": "#A8A8A8"});
    file["antiking"] = json!(false);
    file["killercage"] = json!([]);
    assert_reads(&file.to_string(), &[A]);
    assert_eq!(puzzles(file.to_string())[0].meta_text("author"), Some("Ninefold"));
}

#[test]
fn an_unsupported_fpuzzles_rule_is_refused_by_name() {
    let mut file = fpuzzle(A);
    file["grid"][0][0] = json!({"region": 1, "givenPencilMarks": [1, 2]});
    file["negative"] = json!(["xv"]);
    file["line"] = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let expected = "line 1: not supported: rule \"negative\", \
                    drawing \"line\" (it may stand for a rule), rule \"givenPencilMarks\"";
    assert_reads(&file.to_string(), &[expected]);
}

#[test]
fn fpuzzles_links_are_decompressed() {
    for link in [
        COMPRESSED.to_owned(),
        format!("https://www.f-puzzles.com/?load={}", COMPRESSED.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{}?x=1", COMPRESSED.replace('/', "%2F")),
    ] {
        assert_reads(&link, &[A]);
        assert_eq!(puzzles(link)[0].meta_text("title"), Some("Süß ✓"));
    }
    assert_reads(&format!("{}\n{B}", &COMPRESSED[..200]), &["line 1: this f-puzzles link", B]);
}

#[test]
fn hodoku_marks_placed_digits_with_a_plus() {
    let solution =
        "589274163634581297712396854371652489245918376896743512428167935963825741157439628";
    assert_answers(include_str!("inputs/hodoku.txt"), &[solution]);

    let marked = format!("+9{}+6", &A[1..80]);
    for line in [
        marked.clone(),
        format!(":0100:5:{marked}:512 513:537 539::"),
        format!("{marked},{A_SOLVED}"),
    ] {
        let read = puzzles(format!("{line}\n").repeat(9));
        assert_eq!((read.len(), read[8].givens.to_string()), (9, A.to_owned()));
        assert_eq!(read[8].placed.to_string(), format!("9{}6", ".".repeat(79)));
    }
    assert_reads(&marked[2..], &["this has 80"]);
    assert_reads(&format!("+{}", &A[..80]), &["'+' at position 1"]);
}

#[test]
fn a_saved_opensudoku_game_gives_the_cells_that_are_not_editable() {
    let solution =
        "469187532387259461521463897145378629936512748278946315894731256752694183613825974";
    assert_answers(include_str!("inputs/saved.opensudoku"), &[solution]);

    for (version, notes) in [(1, "1,2,"), (1, "-"), (2, "3|"), (3, "511"), (4, "3|0"), (5, "3|0|2")]
    {
        let cell =
            |cell| if cell == '.' { format!("7|{notes}|1|") } else { format!("{cell}|{notes}|0|") };
        let cells: String = A.chars().map(cell).collect();
        for (root, key, end) in
            [("opensudoku", "data", "&#10;"), ("opensudoku2", "cells_data", "\n")]
        {
            let file =
                |cells| format!("<{root}><game {key}='version: {version}{end}{cells}'/></{root}>");
            assert_reads(&file(&cells[..]), &[A]);
            assert_reads(&file(&cells[..cells.len() - 2]), &["cut short or damaged"]);
        }
    }
    assert_reads("<opensudoku><game data='version: 9 0|'/></opensudoku>", &["of version \"9\""]);
}

#[test]
fn opensudoku_gives_each_game_with_the_collections_details() {
    let file = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Tea &amp; toast</name>\n\
         <!-- <game data=\"{B}\"/> -->\n<game data=\"{}\"/>\n<game data='123'/>\n<game/>\n\
         <folder><game state=\"1\" data=\"{B}\"></game></folder>\n</opensudoku>",
        A.replace('.', "0")
    );
    assert_reads(&file, &[A, "line 6: a puzzle has 81 cells", "line 7: the game's \"data\"", B]);
    let first = ninefold_engine::formats::read(file.as_bytes()).next().unwrap().unwrap();
    assert_eq!((first.line, first.puzzle.meta_text("title")), (5, Some("Tea & toast")));
}

#[test]
fn broken_or_foreign_xml_is_named() {
    assert_reads(&format!("<opensudoku>\n<game data=\"{A}\"/>\n"), &[A, "cut short"]);
    assert_reads("<?xml version=\"1.0\"?><svg/>", &["its root element is \"svg\""]);
}
