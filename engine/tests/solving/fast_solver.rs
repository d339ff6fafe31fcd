use std::time::Duration;

use ninefold_engine::{
    Board, Cell, Deadline, Digit, Solutions, Tier, count_solutions, generate, solve, solve_before,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{AMPLE_TIME, board, is_valid_and_full};

/// Plain backtracking, too simple to share a mistake with the fast solver.
fn count_plainly(board: &mut Board, limit: usize) -> usize {
    let options = |cell: Cell| -> Vec<Digit> {
        Digit::all().filter(|&digit| board.conflicts(cell, digit).next().is_none()).collect()
    };
    let empty = Cell::all().filter(|&cell| board.get(cell).is_none());
    let Some((cell, digits)) =
        empty.map(|cell| (cell, options(cell))).min_by_key(|(_, digits)| digits.len())
    else {
        return usize::from(is_valid_and_full(board));
    };
    let mut count = 0;
    for digit in digits {
        if count < limit {
            board.set(cell, Some(digit));
            count += count_plainly(board, limit - count);
        }
    }
    board.set(cell, None);
    count
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn counts_as_plain_backtracking_does(seed: u64, edits in prop::collection::vec((0..81_u8, 0..60_u8), 0..16)) {
        let mut givens = generate(Tier::Novice, seed)?.givens;
        for (cell, value) in edits {
            let cell = Cell::new(cell).unwrap();
            givens.set(cell, Digit::new(value).filter(|&digit| givens.conflicts(cell, digit).next().is_none()));
        }
        let expected = count_plainly(&mut givens, 20);
        prop_assert_eq!(count_solutions(&givens, 20), expected);
        match solve(&givens) {
            Solutions::None => prop_assert_eq!(expected, 0),
            Solutions::Multiple => prop_assert!(expected > 1),
            Solutions::Unique(solution) => {
                prop_assert_eq!(expected, 1);
                prop_assert!(is_valid_and_full(&solution));
                prop_assert!(Cell::all().all(|cell| givens.get(cell).is_none_or(|given| solution.get(cell) == Some(given))));
            }
        }
    }
}

#[test]
fn any_two_givens_that_clash_leave_no_solution() {
    for cell in Cell::all() {
        for peer in cell.peers() {
            let mut clashing = Board::EMPTY;
            clashing.set(cell, Digit::new(5));
            clashing.set(peer, Digit::new(5));
            assert_eq!(solve(&clashing), Solutions::None, "{cell} and {peer}");
        }
    }
}

#[test]
fn a_full_board_is_its_own_solution_unless_it_repeats_a_digit() {
    let solution = generate(Tier::Novice, 1).unwrap().solution;
    assert_eq!(solve(&solution), Solutions::Unique(solution));
    assert_eq!(solve(&board(&"123456789".repeat(9))), Solutions::None);
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 1000] {
        assert_eq!(count_solutions(&Board::EMPTY, limit), limit);
    }
}

/// Four digits have only three cells in the middle box, which no quick check notices.
fn hidden_contradiction() -> Board {
    board(&format!("{0}123...4..4.....123{0}.........", ".".repeat(27)))
}

#[test]
fn a_long_search_gives_up_at_its_deadline() {
    assert_eq!(solve_before(&hidden_contradiction(), Deadline::after(Duration::ZERO)), None);
}

#[test]
fn a_contradiction_hidden_in_a_nearly_empty_board_is_found() {
    assert_eq!(
        solve_before(&hidden_contradiction(), Deadline::after(AMPLE_TIME)),
        Some(Solutions::None)
    );
}
