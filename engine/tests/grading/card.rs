use ninefold_engine::{Band, GRADER_VERSION, GradeError, Percentile};

use super::*;

/// Stored grades are trusted while the version stays. If this fails, change the version too.
#[test]
fn this_version_gives_these_grades() {
    let summary = |text| {
        let Card { band, difficulty, time, .. } = card(text);
        format!("{} {difficulty:.2} {time:.2}", band.unwrap())
    };
    assert_eq!(GRADER_VERSION, "1.2.0");
    assert_eq!(
        [VERY_EASY, EASY, MEDIUM, HARD, VERY_HARD, EXPERT, EXTREME].map(summary),
        [
            "Very Easy 1.35 2.46",
            "Easy 4.81 5.42",
            "Medium 6.20 7.19",
            "Hard 6.88 8.17",
            "Very Hard 7.12 8.64",
            "Expert 8.02 10.43",
            "Extreme 11.53 21.84",
        ]
    );
}

#[test]
fn a_puzzle_gets_exactly_the_same_numbers_every_time() {
    let (first, second) = (card(HARD), card(HARD));
    assert_eq!((first.difficulty, first.time), (second.difficulty, second.time));
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_refused_with_the_cause() {
    let refusal = |givens| grade(&givens, Duration::MAX).unwrap_err();
    assert_eq!(refusal(Board::EMPTY), GradeError::SeveralSolutions);
    assert_eq!(refusal(board(&VERY_EASY.replacen('.', "5", 1))), GradeError::NoSolution);
}

#[test]
fn a_card_that_runs_out_of_time_has_no_band_and_understates() {
    let (cut_short, whole) = (grade(&board(EXTREME), Duration::ZERO).unwrap(), card(EXTREME));
    assert_eq!(cut_short.band, None);
    assert!((0.0..whole.difficulty).contains(&cut_short.difficulty));
    assert!((0.0..whole.time).contains(&cut_short.time));
}

#[test]
fn contains_lists_each_technique_of_the_steps_once_easiest_first() {
    let card = card(HARD);
    assert!(card.contains.is_sorted_by(|easier, harder| easier < harder));
    assert!(card.steps.iter().all(|step| card.contains.contains(&step.technique)));
    let is_used = |technique| card.steps.iter().any(|step| step.technique == technique);
    assert!(card.contains.iter().copied().all(is_used));
    assert_eq!(card.contains.last().unwrap().band(), Band::Hard);
}

#[test]
fn times_are_log_normal_around_the_median() {
    let card = card(EASY);
    let over_median = |percent| card.time_percentile(Percentile::new(percent).unwrap()) / card.time;
    assert_eq!(over_median(50), 1.0);
    assert!((over_median(80) - 1.944).abs() < 1e-3);
    assert!((over_median(20) * over_median(80) - 1.0).abs() < 1e-9);
    assert!((card.time_mean() / card.time - 1.366).abs() < 1e-3);
}
