use serde_json::{Value, json};

use crate::{A, B, assert_reads, puzzles};

/// Puzzle A with a title, compressed by the Python package `lzstring`.
const COMPRESSED: &str = include_str!("fpuzzles.txt").trim_ascii();

fn fpuzzle() -> Value {
    let cell = |cell: &u8| match cell {
        b'.' => json!({}),
        digit => json!({"value": digit - b'0', "given": true}),
    };
    let rows = A.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect::<Value>());
    json!({"size": 9, "author": "Ninefold", "grid": rows.collect::<Value>()})
}

#[test]
fn fpuzzles_gives_its_givens_and_not_a_players_entries() {
    let mut file = fpuzzle();
    file["grid"][0][0] = json!({"value": 2, "region": 0, "c": "#A8A8A8"});
    file["antiking"] = json!(false);
    file["killercage"] = json!([]);
    assert_reads(&file.to_string(), &[A]);
    assert_eq!(puzzles(file.to_string())[0].meta_text("author"), Some("Ninefold"));
}

#[test]
fn an_unsupported_fpuzzles_rule_is_refused_by_name() {
    let mut file = fpuzzle();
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
fn a_link_to_a_variant_is_not_read_as_a_classic() {
    assert_reads(&format!("https://www.sudokuwiki.org/sudoku.aspx?bd={A}"), &[A]);
    assert_reads(&format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={A}"), &["not supported"]);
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
