//! `Rules`, as a server uses them.

use ninefold_engine::{Board, Cell, Deadline, Digit, Rules, Tier, generate, grade};
use serde_json::{Value, json};

use crate::AMPLE;

fn classic_with(rule: Value) -> Rules {
    serde_json::from_value(json!([{"type": "box_grid", "box": [3, 3]}, rule])).unwrap()
}

/// Enters `r1c1=5` and the like in turn. Of the last, gives the cells that it conflicts with.
fn enter(rules: &Rules, moves: &str) -> Option<String> {
    let (mut board, mut conflict) = (Board::EMPTY, None);
    for (name, digit) in moves.split(' ').map(|entry| entry.split_once('=').unwrap()) {
        assert_eq!(conflict, None, "{moves}");
        let cell = Cell::all().find(|cell| cell.to_string() == name).unwrap();
        let digit = Digit::new(digit.parse().unwrap()).unwrap();
        conflict = rules.conflicts(&board, cell, digit);
        assert_eq!(
            rules.position(&board).digits(cell).contains(digit),
            conflict.is_none(),
            "{moves}"
        );
        board.set(cell, Some(digit));
    }
    Some(conflict?.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_placement_is_refused_only_for_what_the_board_shows() {
    let three = ["r3c3", "r3c4", "r4c4"];
    let cage = json!({"type": "cage", "sum": 10, "cells": three});
    let thermo = json!({"type": "line", "kind": "thermo", "cells": three});
    let arrow = json!({"type": "arrow", "bulb": ["r2c2"], "lines": [three]});
    let dot = json!({"type": "edge", "kind": "kropki", "color": "black", "cells": three[..2]});
    for (rule, moves, expected) in [
        (&cage, "r3c3=7", None),
        (&cage, "r3c3=8", Some("")),
        (&cage, "r3c3=3 r4c4=3", Some("r3c3")),
        (&cage, "r3c3=1 r3c4=2 r4c4=6", Some("r3c3 r3c4")),
        (&thermo, "r3c3=8", Some("")),
        (&thermo, "r3c3=4 r4c4=5", Some("r3c3")),
        (&thermo, "r3c3=4 r4c4=6", None),
        (&arrow, "r2c2=2", Some("")),
        (&arrow, "r2c2=6 r4c4=5", Some("r2c2")),
        (&dot, "r3c3=7", None),
        (&dot, "r3c3=4 r3c4=3", Some("r3c3")),
        (&json!({"type": "line", "kind": "renban", "cells": three}), "r3c3=4 r4c4=7", Some("r3c3")),
        (
            &json!({"type": "line", "kind": "whisper", "cells": three}),
            "r3c3=4 r3c4=8",
            Some("r3c3"),
        ),
        (&json!({"type": "cell", "kind": "even", "cells": three}), "r3c3=5", Some("")),
        (
            &json!({"type": "neighbours", "kind": "antiknight"}),
            "r3c3=5 r4c9=5 r4c5=5",
            Some("r3c3 r4c9"),
        ),
    ] {
        assert_eq!(
            enter(&classic_with(rule.clone()), moves).as_deref(),
            expected,
            "{rule} {moves}"
        );
    }
    let latin = serde_json::from_value(json!([{"type": "grid"}])).unwrap();
    assert_eq!(enter(&latin, "r1c1=5 r2c2=5"), None);
}

#[test]
fn rules_say_what_they_mean_and_where_they_are() {
    let rules = classic_with(json!({"type": "cage", "sum": 3, "cells": ["r3c3", "r4c4"]}));
    assert_eq!(
        rules.sentences()[1],
        "The digits in a dashed cage add up to its number, and do not repeat."
    );
    assert_eq!(rules.clue_sentences(), ["A cage of 3 covers r3c3 and r4c4."]);
    assert_eq!(rules.peers(Cell::new(20).unwrap()).count(), 21);
    assert_eq!(
        serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(),
        rules
    );
    assert_eq!(
        Rules::classic().to_json(),
        json!([{"type": "box_grid", "box": [3, 3], "count": [3, 3]}])
    );
}

#[test]
fn solutions_are_counted_as_the_classic_solver_counts_them() {
    let mut board = generate(Tier::Skilled, 1).unwrap().givens;
    Cell::all().take(14).for_each(|cell| board.set(cell, None));
    let count = ninefold_engine::count_solutions(&board, 100_000);
    assert!(count > 1);
    assert_eq!(Rules::classic().count_solutions(&board, 100_000, Deadline::NEVER), Some(count));
}

#[test]
fn a_classic_keeps_its_difficulty_under_the_variant_grader() {
    // The same houses again, so nothing changes but the code that grades it.
    let same: Rules = classic_with(json!({"type": "grid"}));
    assert!(!same.is_classic());
    for tier in [Tier::Novice, Tier::Skilled, Tier::Advanced, Tier::Expert] {
        for seed in 0..5 {
            let givens = generate(tier, seed).unwrap().givens;
            let (classic, variant) =
                (grade(&givens, AMPLE).unwrap(), same.grade(&givens, AMPLE).unwrap());
            assert_eq!(variant.band, classic.band);
            assert!(
                (variant.difficulty - classic.difficulty).abs() < 0.5,
                "{tier} {seed}: {} for {}",
                variant.difficulty,
                classic.difficulty
            );
        }
    }
}
