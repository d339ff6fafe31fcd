//! Random rules in any combination, against a plain reading of what each means.

use ninefold_engine::{Cell, Deadline, RuledPosition, Rules, Solutions, Tier, generate};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{AMPLE, assert_sound, file, read};

fn holds(rule: &Value, grid: &[u8]) -> bool {
    let side = grid.len().isqrt();
    let digit = |name: &Value| {
        let name = name.as_str().unwrap().as_bytes();
        u64::from(grid[usize::from(name[1] - b'1') * side + usize::from(name[3] - b'1')])
    };
    let digits =
        |names: &Value| names.as_array().into_iter().flatten().map(digit).collect::<Vec<_>>();
    let held = digits(&rule["cells"]);
    let mut sorted = held.clone();
    sorted.sort_unstable();
    let each_pair = |digits: &[u64], fit: &dyn Fn(u64, u64) -> bool| {
        digits.windows(2).all(|pair| fit(pair[0], pair[1]))
    };
    let apart = |steps: &[(usize, usize)], fit: fn(u8, u8) -> bool| {
        let pairs = (0..grid.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let mut pairs = pairs.filter(|&(a, b)| {
            steps.contains(&((a / side).abs_diff(b / side), (a % side).abs_diff(b % side)))
        });
        pairs.all(|(one, other)| fit(grid[one], grid[other]))
    };
    let total: u64 = held.iter().sum();
    match ["color", "letter", "kind", "type"].iter().find_map(|key| rule[key].as_str()).unwrap() {
        "extra" => each_pair(&sorted, &|a, b| a != b),
        "cage" => each_pair(&sorted, &|a, b| a != b) && rule["sum"] == total,
        "thermo" => each_pair(&held, &|a, b| a < b),
        "whisper" => each_pair(&held, &|a, b| a.abs_diff(b) >= rule["value"].as_u64().unwrap()),
        "renban" | "white" => each_pair(&sorted, &|a, b| a + 1 == b),
        "black" => sorted[1] == 2 * sorted[0],
        "X" => total == 10,
        "V" => total == 5,
        "odd" => total % 2 == 1,
        "even" => total.is_multiple_of(2),
        "antiknight" => apart(&[(1, 2), (2, 1)], |a, b| a != b),
        "antiking" => apart(&[(1, 1)], |a, b| a != b),
        "nonconsecutive" => apart(&[(0, 1), (1, 0)], |a, b| a.abs_diff(b) != 1),
        _ => {
            digits(&rule["bulb"]).iter().fold(0, |number, digit| 10 * number + digit)
                == digits(&rule["lines"][0]).iter().sum::<u64>()
        }
    }
}

/// A kind of rule, its first cell, and the ways in which it goes on from there.
type Sketch = (usize, usize, Vec<usize>);

fn sketches(most: usize) -> impl Strategy<Value = Vec<Sketch>> {
    prop::collection::vec(
        (0..16_usize, 0..81_usize, prop::collection::vec(0..4_usize, 1..7)),
        1..most,
    )
}

/// A cage gets the sum that it has in `grid`.
fn rule((kind, start, turns): &Sketch, grid: &[u8]) -> Option<Value> {
    let side = grid.len().isqrt();
    let mut path = vec![start % grid.len()];
    for &turn in turns {
        let (row, column) = (path[path.len() - 1] / side, path[path.len() - 1] % side);
        let (row, column) = [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ][turn];
        if row < side
            && column < side
            && !path.contains(&(row * side + column))
            && path.len() < side
        {
            path.push(row * side + column);
        }
    }
    let cells: Vec<_> =
        path.iter().map(|cell| format!("r{}c{}", cell / side + 1, cell % side + 1)).collect();
    let (pair, sum) = (cells.get(..2)?, path.iter().map(|&cell| grid[cell]).sum::<u8>());
    Some(match kind {
        0 => json!({"type": "region", "kind": "extra", "cells": cells}),
        1 => json!({"type": "line", "kind": "thermo", "cells": cells}),
        2 => json!({"type": "line", "kind": "whisper", "value": side / 2, "cells": cells}),
        3 => json!({"type": "line", "kind": "renban", "cells": cells}),
        4 | 5 => {
            json!({"type": "edge", "kind": "kropki", "color": (["white", "black"][kind - 4]), "cells": pair})
        }
        6 | 7 => {
            json!({"type": "edge", "kind": "xv", "letter": (["X", "V"][kind - 6]), "cells": pair})
        }
        8 | 9 => json!({"type": "cell", "kind": (["odd", "even"][kind - 8]), "cells": cells[..1]}),
        10 => {
            json!({"type": "neighbours", "kind": (["antiknight", "antiking", "nonconsecutive"][start % 3])})
        }
        11 | 12 => json!({"type": "arrow", "bulb": cells[..1], "lines": [cells[1..]]}),
        13 if cells.len() > 2 => json!({"type": "arrow", "bulb": pair, "lines": [cells[2..]]}),
        _ => json!({"type": "cage", "sum": sum, "cells": cells}),
    })
}

/// All 288 of them.
fn small_grids() -> Vec<Vec<u8>> {
    (0..16).fold(vec![Vec::new()], |starts: Vec<Vec<u8>>, cell| {
        let sees = |other: usize| {
            other / 4 == cell / 4
                || other % 4 == cell % 4
                || (other / 8, other % 4 / 2) == (cell / 8, cell % 4 / 2)
        };
        let longer = starts
            .iter()
            .flat_map(|start| (1..=4).map(move |digit| [&start[..], &[digit]].concat()));
        longer
            .filter(|grid| (0..cell).all(|other| !sees(other) || grid[other] != grid[cell]))
            .collect()
    })
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    }
}

#[test]
fn the_solver_and_the_visible_checks_agree_with_trying_every_grid() {
    let grids = small_grids();
    assert_eq!(grids.len(), 288);
    proptest!(config(200), |(chosen in 0..288_usize, sketches in sketches(16), spoil in any::<bool>())| {
        let rules = sketches.iter().filter_map(|sketch| rule(sketch, &grids[chosen])).enumerate();
        let rules = rules.filter(|(index, rule)| (spoil && *index == 0) || holds(rule, &grids[chosen]));
        let rules: Vec<_> = rules.map(|(_, rule)| rule).collect();
        let puzzle = read(&file(&[0; 16], &rules).to_string()).unwrap();

        let solutions: Vec<_> = grids.iter().filter(|grid| rules.iter().all(|rule| holds(rule, grid))).collect();
        prop_assert_eq!(&grids.iter().filter(|grid| puzzle.is_solved_by(grid)).collect::<Vec<_>>(), &solutions);
        let expected = match solutions[..] {
            [] => Solutions::None,
            [only] => Solutions::Unique(only.clone()),
            _ => Solutions::Multiple,
        };
        prop_assert_eq!(puzzle.solve(Deadline::NEVER).unwrap().map(|grid| grid.digits().to_vec()), expected);
    });
}

#[test]
fn no_step_contradicts_the_solution_under_any_mix_of_rules() {
    let order = Just(Vec::from_iter(0..81_usize)).prop_shuffle();
    proptest!(config(24), |(seed in any::<u64>(), sketches in sketches(60), order in order)| {
        let solution: Vec<u8> = generate(Tier::Novice, seed).unwrap().solution.to_string().bytes().map(|digit| digit - b'0').collect();
        let mut rules: Vec<_> = sketches.iter().filter_map(|sketch| rule(sketch, &solution)).filter(|rule| holds(rule, &solution)).collect();
        rules.push(json!({"type": "cage", "cells": ["r1c1", "r1c2"]}));
        let puzzle = |givens: &[u8]| read(&file(givens, &rules).to_string()).unwrap();
        let mut givens = solution.clone();
        for cell in order {
            givens[cell] = 0;
            if puzzle(&givens).solve(Deadline::NEVER) == Some(Solutions::Multiple) {
                givens[cell] = solution[cell];
            }
        }
        let card = puzzle(&givens).grade(AMPLE).unwrap();
        prop_assert!(card.band.is_some());
        assert_sound(&card.steps, &solution);
    });
}

/// Tries every digit that breaks no rule, in a cell with the fewest.
fn count_plainly(position: &RuledPosition, limit: usize) -> usize {
    let empty = Cell::all().filter(|&cell| position.board().get(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| position.digits(cell).len()) else { return 1 };
    let mut count = 0;
    for digit in position.digits(cell).iter() {
        if count < limit {
            let mut next = position.clone();
            next.place(cell, digit);
            count += count_plainly(&next, limit - count);
        }
    }
    count
}

#[test]
fn counts_of_solutions_agree_with_plain_backtracking() {
    // So many solutions take the solver through several restarts, and to its derived sums.
    const LIMIT: usize = 3000;
    let order = Just(Vec::from_iter(Cell::all())).prop_shuffle();
    proptest!(config(24), |(seed in any::<u64>(), sketches in sketches(40), order in order)| {
        let mut board = generate(Tier::Novice, seed).unwrap().solution;
        let solution: Vec<u8> = board.to_string().bytes().map(|digit| digit - b'0').collect();
        let rules: Vec<_> = sketches.iter().filter_map(|sketch| rule(sketch, &solution)).filter(|rule| holds(rule, &solution)).collect();
        let rules: Rules = serde_json::from_value(file(&solution, &rules)["rules"].take()).unwrap();
        for cell in order {
            board.set(cell, None);
            let count = rules.count_solutions(&board, LIMIT, Deadline::NEVER).unwrap();
            if count > LIMIT / 10 {
                prop_assert_eq!(count, count_plainly(&rules.position(&board), LIMIT));
                break;
            }
        }
    });
}
