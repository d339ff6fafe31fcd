//! The puzzle file, for any board and rules.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    Cause,
    error::quote,
    json::{Field, Object},
    puzzle_file::{DIALECT, FORMAT, VERSION, check_keys},
    rule_list,
};
use crate::variant::{Grid, Layout, Puzzle, Shape, rule::Rule};

/// A way to spell the puzzle file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// `pencilmark-puzzle`.
    Current,
    /// `sudoku-puzzle`, which is all that pencilmark 1.0.0rc1 reads. It has no `placed`, so those
    /// digits are written as givens.
    Pypi,
}

pub(super) fn shape(file: &Object) -> Result<Shape, Cause> {
    let board = Field::required(file, "board")?;
    check_keys(board.object()?, "rows cols", "board")?;
    let (rows, columns) =
        (board.require("rows")?.whole()? as usize, board.require("cols")?.whole()? as usize);
    let digits = Field::required(file, "digits")?.whole()?;
    let fits = |side| (1..=Shape::MAX_SIDE).contains(&side);
    let unsupported = [
        (!fits(rows) || !fits(columns))
            .then(|| format!("a {rows}×{columns} board (a side may be 1 to {})", Shape::MAX_SIDE)),
        (!(1..=Shape::MAX_DIGITS.into()).contains(&digits))
            .then(|| format!("{digits} digits (there may be 1 to {})", Shape::MAX_DIGITS)),
    ];
    if unsupported.iter().any(Option::is_some) {
        return Err(Cause::Unsupported(unsupported.into_iter().flatten().collect()));
    }
    let givens = entries(&Field::required(file, "givens")?, rows * columns)?;
    let exists = givens.iter().map(|given| !given.value.is_null()).collect();
    Ok(Shape { rows, columns, digits: digits as u8, exists })
}

fn entries<'a>(list: &Field<'a>, area: usize) -> Result<Vec<Field<'a>>, Cause> {
    let items = list.items()?;
    if items.len() == area {
        Ok(items)
    } else {
        Err(list.invalid(format!("a list of {area} numbers")))
    }
}

/// A number from `least` up to the board's highest digit.
pub(super) fn number(field: &Field, least: u32, shape: &Shape) -> Result<u8, Cause> {
    let number = field.whole().ok().filter(|number| (least..=shape.digits.into()).contains(number));
    number
        .map(|number| number as u8)
        .ok_or_else(|| field.invalid(format!("a number from {least} to {}", shape.digits)))
}

pub(super) fn grid(list: &Field, shape: &Shape) -> Result<Grid, Cause> {
    let digit = |(item, &exists): (&Field, &bool)| match (exists, item.value) {
        (true, _) => number(item, 0, shape),
        (false, Value::Null) => Ok(0),
        (false, _) => Err(item.invalid("null, as in the givens")),
    };
    entries(list, shape.area())?
        .iter()
        .zip(&shape.exists)
        .map(digit)
        .collect::<Result<_, _>>()
        .map(Grid)
}

pub(super) fn read(file: &Object, shape: Shape, mut rules: Vec<Rule>) -> Result<Puzzle, Cause> {
    for (cell, marks) in by_cell(file, "candidates", &shape)? {
        let add = |digits: u16, mark: &Field| {
            Ok::<_, Cause>(digits | 1 << (number(mark, 1, &shape)? - 1))
        };
        rules.push(Rule::Marks { cell, digits: marks.items()?.iter().try_fold(0, add)? });
    }
    let givens = grid(&Field::required(file, "givens")?, &shape)?;
    let mut puzzle = Puzzle::new(Arc::new(Layout::new(shape.clone(), rules)), givens);
    if let Some(Value::Object(meta)) = file.get("meta") {
        puzzle.meta.clone_from(meta);
    }
    for (cell, digit) in by_cell(file, "placed", &shape)? {
        if puzzle.givens.0[cell] != 0 {
            return Err(digit.invalid("left out, since that cell has a given"));
        }
        puzzle.placed.0[cell] = number(&digit, 1, &shape)?;
    }
    puzzle.solution =
        Field::optional(file, "solution").map(|list| grid(&list, &shape)).transpose()?;
    if puzzle.solution.as_ref().is_some_and(|solution| !puzzle.is_solved_by(&solution.0)) {
        return Err(Cause::WrongSolution);
    }
    Ok(puzzle)
}

/// The entries of an optional object whose keys are cell names.
fn by_cell<'a>(
    file: &'a Object,
    key: &str,
    shape: &Shape,
) -> Result<Vec<(usize, Field<'a>)>, Cause> {
    let Some(field) = Field::optional(file, key) else { return Ok(Vec::new()) };
    let entry = |name: &String| match shape.named(&name.to_lowercase()) {
        Some(cell) => Ok((cell, field.require(name)?)),
        None => Err(Cause::UnknownKey { key: quote(name), place: key.to_owned() }),
    };
    field.object()?.keys().map(entry).collect()
}

/// The puzzle file for `puzzle`, on one line, so that several make a JSON Lines collection.
pub fn write_variant_file(puzzle: &Puzzle, dialect: Dialect) -> String {
    let shape = &puzzle.layout.shape;
    let numbers = |grid: &Grid| -> Value {
        grid.0
            .iter()
            .zip(&shape.exists)
            .map(|(digit, exists)| json!(exists.then_some(digit)))
            .collect()
    };
    let is_current = dialect == Dialect::Current;
    let placed = shape.cells().filter(|&cell| is_current && puzzle.placed.0[cell] != 0);
    let placed = placed.map(|cell| (shape.name(cell), json!(puzzle.placed.0[cell])));
    let candidates = puzzle.layout.rules.iter().filter_map(|rule| {
        let Rule::Marks { cell, digits } = rule else { return None };
        Some((shape.name(*cell), (1..=9).filter(|digit| digits >> (digit - 1) & 1 == 1).collect()))
    });
    let unless_empty = |object: Object| (!object.is_empty()).then_some(Value::Object(object));
    let fields = [
        ("format", Some(json!(if is_current { FORMAT } else { DIALECT }))),
        ("format_version", Some(json!(VERSION))),
        ("meta", unless_empty(puzzle.meta.clone())),
        ("board", Some(json!({"rows": shape.rows, "cols": shape.columns}))),
        ("digits", Some(json!(shape.digits))),
        (
            "givens",
            Some(if is_current { numbers(&puzzle.givens) } else { numbers(&puzzle.board()) }),
        ),
        ("placed", unless_empty(placed.collect())),
        ("solution", puzzle.solution.as_ref().map(numbers)),
        ("candidates", unless_empty(candidates.collect())),
        ("rules", Some(rule_list::write(&puzzle.layout, dialect))),
    ];
    fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect::<Value>().to_string()
}
