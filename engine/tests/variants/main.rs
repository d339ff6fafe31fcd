mod examples;
mod game;
mod random;
mod reading;
mod twists;

use std::time::Duration;

use ninefold_engine::{
    CardStep,
    formats::{self, AnyPuzzle},
    variant::{Puzzle, Step},
};
use serde_json::{Value, json};

const AMPLE: Duration = Duration::from_secs(120);

fn read(text: &str) -> Result<Puzzle, String> {
    match formats::read_any(text.as_bytes())
        .next()
        .unwrap()
        .map_err(|error| error.to_string())?
        .puzzle
    {
        AnyPuzzle::Variant(puzzle) => Ok(puzzle),
        AnyPuzzle::Classic(_) => Err("a classic".to_owned()),
    }
}

/// A square board with the usual boxes, and `extra` rules.
fn file(givens: &[u8], extra: &[Value]) -> Value {
    let side = givens.len().isqrt();
    let boxes = json!({"type": "box_grid", "box": [side.isqrt(), side / side.isqrt()]});
    let rules = [&[boxes][..], extra].concat();
    json!({
        "format": "pencilmark-puzzle", "format_version": 1, "board": {"rows": side, "cols": side},
        "digits": side, "givens": givens, "rules": rules,
    })
}

fn assert_sound(steps: &[Step], solution: &[u8]) {
    for step in steps {
        let places_right = step.placement().is_none_or(|(cell, digit)| solution[cell] == digit);
        let keeps_right = step.eliminations().all(|(cell, digit)| solution[cell] != digit);
        assert!(places_right && keeps_right, "{}: {}", step.technique, step.explanation());
    }
}
