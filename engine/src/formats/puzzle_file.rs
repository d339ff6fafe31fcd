//! The puzzle file, pencilmark's format. It is read strictly: nothing that could be a rule is
//! passed over.

use serde_json::{Value, json};

use super::{
    AnyPuzzle, Cause, Puzzle,
    error::quote,
    json::{Field, Object},
    rule_list, variant_file,
};
use crate::{
    Board, Cell, Digit, DigitSet, Solutions, solve,
    variant::{Shape, rule::Rule},
};

pub(super) const FORMAT: &str = "pencilmark-puzzle";
/// The name that pencilmark 1.0.0rc1 gives the same format.
pub(super) const DIALECT: &str = "sudoku-puzzle";
pub(super) const VERSION: u32 = 1;

const KEYS: &str = "format format_version $schema meta board digits givens placed solution \
                    candidates rules decorations style";

pub(super) fn read(file: &Object) -> Result<AnyPuzzle, Cause> {
    check_envelope(file)?;
    let shape = variant_file::shape(file)?;
    let mut rules = rule_list::read(&Field::required(file, "rules")?, &shape)?;
    rules.dedup();
    if rules == [Rule::CLASSIC] && shape == Shape::square(9) {
        read_classic(file).map(AnyPuzzle::Classic)
    } else {
        variant_file::read(file, shape, rules).map(AnyPuzzle::Variant)
    }
}

fn read_classic(file: &Object) -> Result<Puzzle, Cause> {
    let givens = Field::required(file, "givens")?;
    let mut puzzle = Puzzle::new(givens.board()?);
    if let Some(Value::Object(meta)) = file.get("meta") {
        puzzle.meta.clone_from(meta);
    }
    for (cell, digit) in by_cell(file, "placed")? {
        if puzzle.givens.get(cell).is_some() {
            return Err(digit.invalid("left out, since that cell has a given"));
        }
        puzzle.placed.set(cell, Some(digit.digit()?));
    }
    for (cell, marks) in by_cell(file, "candidates")? {
        let marks: Result<DigitSet, Cause> = marks.items()?.iter().map(Field::digit).collect();
        puzzle.candidates.insert(cell, marks?);
    }
    if depends_on_candidates(&puzzle) {
        return Err(Cause::Unsupported(vec!["\"candidates\" as clues (Sukaku)".to_owned()]));
    }
    puzzle.solution = Field::optional(file, "solution").map(|field| field.board()).transpose()?;
    if puzzle.solution.is_some_and(|solution| !puzzle.is_solved_by(&solution)) {
        return Err(Cause::WrongSolution);
    }
    Ok(puzzle)
}

fn check_envelope(file: &Object) -> Result<(), Cause> {
    let format = Field::required(file, "format")?;
    if ![FORMAT, DIALECT].contains(&format.text()?) {
        return Err(format.invalid("\"pencilmark-puzzle\""));
    }
    let version = Field::required(file, "format_version")?;
    if version.whole()? != VERSION {
        return Err(version.invalid("1"));
    }
    check_keys(file, KEYS, "the puzzle")
}

pub(super) fn check_keys(object: &Object, known: &str, place: &str) -> Result<(), Cause> {
    match object.keys().find(|&key| known.split(' ').all(|known| known != key)) {
        Some(key) => Err(Cause::UnknownKey { key: quote(key), place: place.to_owned() }),
        None => Ok(()),
    }
}

/// The entries of an optional object whose keys are cell names.
fn by_cell<'a>(file: &'a Object, key: &str) -> Result<Vec<(Cell, Field<'a>)>, Cause> {
    let Some(field) = Field::optional(file, key) else { return Ok(Vec::new()) };
    let entry = |name: &String| match Cell::all()
        .find(|cell| cell.to_string().eq_ignore_ascii_case(name))
    {
        Some(cell) => Ok((cell, field.require(name)?)),
        None => Err(Cause::UnknownKey { key: quote(name), place: key.to_owned() }),
    };
    field.object()?.keys().map(entry).collect()
}

/// Whether leaving the pencil marks out could change the puzzle's answer.
fn depends_on_candidates(puzzle: &Puzzle) -> bool {
    if puzzle.candidates.is_empty() {
        return false;
    }
    let board = puzzle.board();
    let rules_out = |(&cell, marks): (&Cell, &DigitSet)| {
        let fits = |digit| board.conflicts(cell, digit).next().is_none();
        let is_possible = |digit| board.get(cell).map_or_else(|| fits(digit), |own| own == digit);
        Digit::all().any(|digit| !marks.contains(digit) && is_possible(digit))
    };
    match solve(&board) {
        Solutions::None => false,
        Solutions::Unique(solution) => !puzzle.is_solved_by(&solution),
        Solutions::Multiple => puzzle.candidates.iter().any(rules_out),
    }
}

/// The puzzle file for `puzzle`, on one line, so that several make a JSON Lines collection.
pub fn write_puzzle_file(puzzle: &Puzzle) -> String {
    let numbers = |board: Board| -> Value {
        Cell::all().map(|cell| board.get(cell).map_or(0, Digit::get)).collect()
    };
    let placed: Object = Cell::all()
        .filter_map(|cell| Some((cell.to_string(), json!(puzzle.placed.get(cell)?))))
        .collect();
    let candidates: Object = (puzzle.candidates.iter())
        .map(|(cell, marks)| (cell.to_string(), marks.iter().map(Digit::get).collect()))
        .collect();
    let unless_empty = |object: Object| (!object.is_empty()).then_some(Value::Object(object));
    let fields = [
        ("format", Some(json!(FORMAT))),
        ("format_version", Some(json!(VERSION))),
        ("meta", unless_empty(puzzle.meta.clone())),
        ("board", Some(json!({"rows": 9, "cols": 9}))),
        ("digits", Some(json!(9))),
        ("givens", Some(numbers(puzzle.givens))),
        ("placed", unless_empty(placed)),
        ("solution", puzzle.solution.map(numbers)),
        ("candidates", unless_empty(candidates)),
        ("rules", Some(json!([{"type": "box_grid", "box": [3, 3], "count": [3, 3]}]))),
    ];
    let present = fields.into_iter().filter_map(|(key, value)| Some((key, value?)));
    present.collect::<Value>().to_string()
}
