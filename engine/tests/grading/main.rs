//! The grader, through the crate's public functions. Every puzzle here came from our generator.

mod card;
mod issues;
mod json;
mod plot;
mod scale;
mod shape;

use std::time::Duration;

use ninefold_engine::{Board, Card, Tier, generate, grade};

const VERY_EASY: &str =
    "54...637.1.7.546..6.9......7.4.8.52.28.....67.16.7.4.9......9.6..196.2.4.624...58";
const EASY: &str =
    "...2.9..1......8..153..8..2..68...79..7...5..53...76..9..7..245..1......3..6.2...";
const MEDIUM: &str =
    "9.....7.52......8..67..4...52...8.....39.54.....3...78...6..93..8......14.2.....7";
const HARD: &str =
    "....1.28....2.87.3..23..61.12...95.....1.7.....78...26.51..29..2.49.3....39.8....";
const VERY_HARD: &str =
    "..4.16.....83.91...2......35.2..7..94.......76..4..5.28......4...79.43.....85.9..";
const EXPERT: &str =
    "...91..547....69......3.1.6..3.....8.4.....6.9.....7..6.5.4......28....743..61...";
const EXTREME: &str =
    "..24.....54..17....67.8.43.4.....51..5.....8..78.....9.34.6.95....94..63.....31..";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn card_of(givens: &Board) -> Card {
    grade(givens, Duration::MAX).unwrap()
}

fn card(text: &str) -> Card {
    card_of(&board(text))
}

fn generated_cards(tier: Tier, count: u64) -> Vec<Card> {
    (0..count).map(|seed| card_of(&generate(tier, seed).unwrap().givens)).collect()
}

/// The board after each digit that the route places.
fn boards_along(text: &str) -> Vec<Board> {
    let mut board = board(text);
    let placements = card(text).steps.into_iter().filter_map(|step| step.placement());
    let boards = placements.map(|(cell, digit)| {
        board.set(cell, Some(digit));
        board
    });
    boards.collect()
}
