use std::time::Duration;

use ninefold_engine::{
    Deadline, GradeError,
    formats::{self, Dialect, write_variant_file},
};
use serde_json::{Value, json};

use crate::{file, read};

#[test]
fn a_rule_that_makes_no_sense_is_refused_by_position_and_cause() {
    for (rule, expected) in [
        (
            json!({"type": "cage", "cells": ["r7c1"]}),
            "rules[1].cells[0] must be a cell of the board",
        ),
        (json!({"type": "cage", "cells": ["r01c1"]}), "must be a cell of the board"),
        (json!({"type": "cage", "cells": ["r1c1", "r1c1"]}), "rules[1] must name each cell once"),
        (json!({"type": "cage", "cells": []}), "must have from one cell"),
        (json!({"type": "cage", "cells": ["r1c1"], "sum": 4000}), "a sum from 1 to 45"),
        (
            json!({"type": "cage", "cells": ["r1c1"], "product": 4}),
            "unknown key \"product\" in rules[1]",
        ),
        (
            json!({"type": "line", "kind": "thermo", "cells": ["r1c1", "r1c3"]}),
            "one that touches it",
        ),
        (
            json!({"type": "line", "kind": "thermo", "cells": ["r1c1", "r1c2"], "closed": true}),
            "to be closed",
        ),
        (
            json!({"type": "line", "kind": "whisper", "cells": ["r1c1", "r1c2"]}),
            "rules[1].value is missing",
        ),
        (json!({"type": "line", "cells": ["r1c1", "r1c2"]}), "rules[1].kind is missing"),
        (json!({"type": "arrow", "bulb": [], "lines": [["r1c1"]]}), "a bulb of one cell"),
        (json!({"type": "arrow", "bulb": ["r3c3"], "lines": [[]]}), "start next to the bulb"),
        (
            json!({"type": "edge", "kind": "kropki", "color": "red", "cells": ["r1c1", "r1c2"]}),
            "color must be",
        ),
        (
            json!({"type": "edge", "kind": "xv", "letter": "X", "cells": ["r1c1", "r2c2"]}),
            "share a side",
        ),
        (
            json!({"type": "neighbours", "kind": "antiking", "within": "box"}),
            "unknown key \"within\"",
        ),
        (json!({"type": "box_grid", "box": [2, 2]}), "boxes of as many cells"),
        (json!({"type": "box_grid", "box": [2, 3], "count": [2, 3]}), "rules[1].count must be"),
        (json!({"type": "sandwich"}), "not supported: rule \"sandwich\" at rules[1]"),
    ] {
        let error = read(&file(&[0; 36], &[rule]).to_string()).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    assert!(
        read(&file(&[7; 36], &[]).to_string())
            .unwrap_err()
            .contains("givens[0] must be a number from 0 to 6")
    );
}

#[test]
fn placed_digits_and_pencil_marks_are_part_of_the_puzzle() {
    let mut file = file(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0], &[]);
    file["placed"] = json!({"r4c1": 4});
    file["candidates"] = json!({"r3c2": [3, 4]});
    let puzzle = read(&file.to_string()).unwrap();
    let solution = puzzle.solve(Deadline::NEVER).unwrap().map(|grid| grid.to_string());
    assert_eq!(solution, ninefold_engine::Solutions::Unique("1234341223414123".to_owned()));
    assert_eq!(read(&write_variant_file(&puzzle, Dialect::Current)).unwrap(), puzzle);

    file["solution"] = json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    assert!(read(&file.to_string()).unwrap_err().contains("does not solve"));
}

#[test]
fn a_variant_keeps_its_place_in_a_collection_and_is_never_taken_for_a_classic() {
    let variant = file(&[0; 81], &[json!({"type": "neighbours", "kind": "antiking"})]);
    let text = format!("{}{variant}\n{}\n", ".........\n".repeat(9), ".".repeat(81));
    let lines: Vec<_> =
        formats::read_any(text.as_bytes()).map(|entry| entry.unwrap().line).collect();
    assert_eq!(lines, [1, 10, 11]);
    let error = formats::read_one(&variant.to_string()).unwrap_err().to_string();
    assert!(
        error.ends_with("only a classic 9×9 puzzle will do here, and this has: anti-king rule"),
        "{error}"
    );

    let puzzle = read(&variant.to_string()).unwrap();
    assert_eq!(puzzle.solve(Deadline::after(Duration::ZERO)), None);
    assert_eq!(puzzle.grade(Duration::ZERO).unwrap_err(), GradeError::OutOfTime);
}

fn fpuzzle(rules: Value) -> Value {
    let mut file = json!({"size": 6, "grid": vec![vec![json!({}); 6]; 6]});
    file.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    file
}

fn rules_of(file: &Value) -> Vec<Value> {
    let written = write_variant_file(&read(&file.to_string()).unwrap(), Dialect::Current);
    serde_json::from_str::<Value>(&written).unwrap()["rules"].as_array().unwrap().clone()
}

#[test]
fn each_fpuzzles_rule_becomes_the_rule_of_the_puzzle_file() {
    let (theirs, ours) = (["R1C2", "R1C1"], ["r1c2", "r1c1"]);
    for (written, expected) in [
        (
            json!({"diagonal+": true}),
            json!({"type": "region", "kind": "diagonal", "cells": ["r1c6", "r2c5", "r3c4", "r4c3", "r5c2", "r6c1"]}),
        ),
        (
            json!({"diagonal-": true}),
            json!({"type": "region", "kind": "diagonal", "cells": ["r1c1", "r2c2", "r3c3", "r4c4", "r5c5", "r6c6"]}),
        ),
        (
            json!({"disjointgroups": true}),
            json!({"type": "region", "kind": "disjoint", "cells": ["r1c1", "r1c4", "r3c1", "r3c4", "r5c1", "r5c4"]}),
        ),
        (json!({"antiknight": true}), json!({"type": "neighbours", "kind": "antiknight"})),
        (json!({"antiking": true}), json!({"type": "neighbours", "kind": "antiking"})),
        (json!({"nonconsecutive": true}), json!({"type": "neighbours", "kind": "nonconsecutive"})),
        (
            json!({"extraregion": [{"cells": theirs}]}),
            json!({"type": "region", "kind": "extra", "cells": ours}),
        ),
        (
            json!({"killercage": [{"cells": theirs, "value": "7"}]}),
            json!({"type": "cage", "sum": 7, "cells": ours}),
        ),
        (
            json!({"killercage": [{"cells": theirs, "value": ""}]}),
            json!({"type": "cage", "cells": ours}),
        ),
        (
            json!({"thermometer": [{"lines": [theirs]}]}),
            json!({"type": "line", "kind": "thermo", "cells": ours}),
        ),
        (
            json!({"whispers": [{"lines": [theirs]}]}),
            json!({"type": "line", "kind": "whisper", "value": 3, "cells": ours}),
        ),
        (
            json!({"renban": [{"lines": [theirs]}], "line": [{"lines": [theirs], "isNewConstraint": true}]}),
            json!({"type": "line", "kind": "renban", "cells": ours}),
        ),
        (
            json!({"arrow": [{"cells": ["R1C2"], "lines": [theirs]}]}),
            json!({"type": "arrow", "bulb": ["r1c2"], "lines": [["r1c1"]]}),
        ),
        (
            json!({"difference": [{"cells": theirs}]}),
            json!({"type": "edge", "kind": "kropki", "color": "white", "cells": ours}),
        ),
        (
            json!({"ratio": [{"cells": theirs}]}),
            json!({"type": "edge", "kind": "kropki", "color": "black", "cells": ours}),
        ),
        (
            json!({"xv": [{"cells": theirs, "value": "V"}]}),
            json!({"type": "edge", "kind": "xv", "letter": "V", "cells": ours}),
        ),
        (
            json!({"odd": [{"cell": "R1C2"}]}),
            json!({"type": "cell", "kind": "odd", "cells": ["r1c2"]}),
        ),
        (
            json!({"even": [{"cell": "R1C2"}]}),
            json!({"type": "cell", "kind": "even", "cells": ["r1c2"]}),
        ),
    ] {
        assert_eq!(rules_of(&fpuzzle(written))[1], expected);
    }

    let mut jigsaw = fpuzzle(json!({}));
    (jigsaw["grid"][0][3], jigsaw["grid"][1][2]) = (json!({"region": 0}), json!({"region": 1}));
    let first = json!({"type": "box", "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r2c1", "r2c2"]});
    assert_eq!(rules_of(&jigsaw)[..2], [json!({"type": "grid"}), first]);
}

#[test]
fn an_fpuzzles_rule_that_only_looks_like_ours_is_refused() {
    let cells = ["R1C1", "R1C2"];
    for (rules, expected) in [
        (
            json!({"difference": [{"cells": cells, "value": "3"}]}),
            "a number of its own at difference[0]",
        ),
        (json!({"ratio": [{"cells": cells}], "nonconsecutive": true}), "together with dots"),
        (json!({"xv": [{"cells": cells, "value": "X"}], "negative": ["xv"]}), "rule \"negative\""),
        (
            json!({"killercage": [{"cells": cells, "value": "<9"}]}),
            "killercage[0].value must be a whole number",
        ),
    ] {
        let error = read(&fpuzzle(rules).to_string()).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
