//! Marks on many cells, and filled notes.

use ninefold_engine::Cell;

use super::*;

/// In `GIVENS`, the first eight cells are empty and the ninth is a 6.
const GIVEN: i64 = 8;

fn practice() -> Table {
    Table::seated(Mode::Practice, SILENT)
}

fn sheet(table: &Table, seat: SeatIndex) -> Value {
    let you = &table.view(Some(seat))["you"];
    json!([you["board"], you["notes"], you["corners"], you["colours"]])
}

#[test]
fn a_mark_goes_to_every_cell_that_can_take_it_and_is_one_step() {
    let mut table = practice();
    let before = sheet(&table, 0);
    let ack = table.play(0, Command::mark(&[0, 1, GIVEN], [&[2], &[3], &[4]], false));
    let marked = |cell| json!({"cell": cell, "digits": [2], "corners": [3], "colours": [4]});
    let given = json!({"cell": GIVEN, "digit": 6, "digits": [], "colours": [4]});
    assert_eq!(ack["changes"], json!([marked(0), marked(1), given]));
    let after = sheet(&table, 0);
    assert_eq!(table.play(0, Command::UNDO)["can_undo"], false);
    assert_eq!(sheet(&table, 0), before);
    table.play(0, Command::REDO);
    assert_eq!(sheet(&table, 0), after);
    table.play(0, Command::mark(&[0, 1, GIVEN], [&[2], &[3], &[4]], true));
    assert_eq!(sheet(&table, 0), before);
    assert_eq!(
        table.play(0, Command::mark(&[81], [&[1], &[], &[]], false))["code"],
        "out_of_range"
    );
}

#[test]
fn a_digit_clears_corner_marks_as_it_does_notes_and_leaves_colours() {
    let mut table = practice();
    let (cell, digit) = puzzle().right_moves()[0];
    let marks: &[i64] = &[digit.into()];
    table.play(0, Command::mark(&[0, 1], [&[], marks, marks], false));
    let before = sheet(&table, 0);
    let ack = table.play(0, place((cell, digit)));
    let expected = json!([
        {"cell": 0, "digit": digit, "digits": [], "colours": [digit]},
        {"cell": 1, "digits": [], "colours": [digit]},
    ]);
    assert_eq!(ack["changes"], expected);
    table.play(0, Command::UNDO);
    assert_eq!(sheet(&table, 0), before);
}

#[test]
fn filled_notes_follow_a_wrong_digit_and_not_the_solution() {
    let mut table = practice();
    table.play(0, place(puzzle().wrong_moves()[0]));
    let before = sheet(&table, 0);
    table.play(0, Command::FILL_NOTES);
    let board = *table.game.board(0);
    let notes = Cell::all().filter(|&cell| board.get(cell).is_none()).filter_map(|cell| {
        let free =
            ninefold_engine::Digit::all().filter(|&it| board.conflicts(cell, it).next().is_none());
        Some(Vec::from_iter(free))
            .filter(|it| !it.is_empty())
            .map(|it| json!({"cell": cell, "digits": it}))
    });
    assert_eq!(sheet(&table, 0)[1], Value::from_iter(notes));
    table.play(0, Command::UNDO);
    assert_eq!(sheet(&table, 0), before);
    table.play(0, Command::Resign);
    assert_eq!(table.results("auto_notes"), json!([true]));
}

#[test]
fn the_dial_can_forbid_filled_notes_as_a_game_from_before_them_does() {
    for auto_notes in [Some(false), None] {
        let mut table = Table::seated(Mode::Practice, Dial { auto_notes, ..SILENT });
        assert_eq!(table.play(0, Command::FILL_NOTES)["code"], "auto_notes_not_allowed");
        table.play(0, Command::Resign);
        assert_eq!(table.results("auto_notes"), json!([null]));
    }
}

#[test]
fn a_partner_learns_nothing_of_marks_and_does_not_overtake_them() {
    let mut table = Table::started(header(Mode::Coop, SILENT));
    table.sent = Default::default();
    let before = sheet(&table, 1);
    table.play(0, Command::mark(&[0, 1], [&[1], &[2], &[3]], false));
    assert!(table.sent[1..].iter().all(Vec::is_empty));
    assert_eq!(sheet(&table, 1), before);
    table.play(1, place(puzzle().right_moves()[0]));
    assert_eq!(table.play(0, Command::UNDO)["type"], "ack");
    assert_eq!(sheet(&table, 0), sheet(&table, 1));
}

#[test]
fn marking_the_whole_board_fills_the_log_sooner() {
    let mut table = practice();
    let cells = Vec::from_iter(0..81);
    let mark = |count: usize| Command::mark(&cells, [&[], &[], &[1]], count % 2 == 1);
    let taken = (0..1000).position(|count| table.submit(table.order(0, mark(count))).is_err());
    assert_eq!(taken, Some(834));
}
