use ninefold_engine::{Cell, Digit};

use super::*;

#[test]
fn a_full_board_takes_no_time_and_has_no_difficulty() {
    let card = card_of(boards_along(EASY).last().unwrap());
    assert_eq!((card.difficulty, card.time), (0.0, 0.0));
}

#[test]
fn the_last_few_cells_take_seconds() {
    for (board, empty) in boards_along(EXPERT).iter().rev().skip(1).zip(1..=5) {
        let card = card_of(board);
        assert!(card.time > 0.0 && card.time * 60.0 < 10.0 * f64::from(empty), "{}", card.time);
        assert!((0.0..0.1).contains(&card.difficulty), "{}", card.difficulty);
    }
}

#[test]
fn a_puzzle_gets_quicker_as_it_is_filled_in() {
    let times: Vec<_> = boards_along(EASY).iter().step_by(5).map(|at| card_of(at).time).collect();
    assert!(times.is_sorted_by(|earlier, later| earlier > later), "{times:?}");
}

#[test]
fn a_short_hard_ending_is_harder_than_a_long_easy_puzzle() {
    let still_hard = |board: &&Board| card_of(board).band == card(HARD).band;
    let ending = *boards_along(HARD).iter().rfind(still_hard).unwrap();
    assert!(ending.filled() > board(EASY).filled() + 15);
    assert!(card_of(&ending).difficulty > card(EASY).difficulty);
}

#[test]
fn mirroring_and_relabelling_move_the_grade_only_by_sampling_noise() {
    for text in [VERY_EASY, EASY] {
        let mut image = Board::EMPTY;
        for cell in Cell::all() {
            let relabelled = board(text).get(cell).and_then(|digit| Digit::new(10 - digit.get()));
            image.set(Cell::new(cell.column() * 9 + cell.row()).unwrap(), relabelled);
        }
        assert!((card_of(&image).difficulty - card(text).difficulty).abs() < 0.2);
    }
}

#[test]
fn median_difficulty_and_time_rise_from_tier_to_tier() {
    let medians = Tier::ALL.map(|tier| {
        let cards = generated_cards(tier, 31);
        let median = |of: fn(&Card) -> f64| {
            let mut values: Vec<_> = cards.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        (median(|card| card.difficulty), median(|card| card.time))
    });
    assert!(medians.is_sorted_by(|low, high| low.0 < high.0 && low.1 < high.1), "{medians:?}");
}
