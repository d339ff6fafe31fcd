use ninefold_engine::IssueKind;

use super::*;

const UNIQUE_RECTANGLE: &str =
    ".3..2..95.7...4.8.......264.238.6.......7.......2.165.215.......8.4...7.46..1..2.";

fn kinds(card: &Card) -> Vec<IssueKind> {
    card.issues().iter().map(|issue| issue.kind).collect()
}

#[test]
fn an_ordinary_puzzle_has_no_issues() {
    for text in [VERY_EASY, EASY, MEDIUM, HARD] {
        assert_eq!(kinds(&card(text)), []);
    }
}

#[test]
fn a_puzzle_is_trivial_from_49_givens() {
    for givens in boards_along(VERY_EASY) {
        assert_eq!(kinds(&card_of(&givens)).contains(&IssueKind::Trivial), givens.filled() >= 49);
    }
}

#[test]
fn one_more_given_breaks_the_symmetry() {
    assert_eq!(kinds(&card_of(&boards_along(EASY)[0])), [IssueKind::Asymmetric]);
}

#[test]
fn a_mirror_counts_as_symmetry() {
    let solution = boards_along(EASY).last().unwrap().to_string();
    let top_corners_empty = format!(".{}.{}", &solution[1..8], &solution[9..]);
    assert_eq!(kinds(&card(&top_corners_empty)), [IssueKind::Trivial]);
}

#[test]
fn a_puzzle_that_starts_at_a_stall_has_no_opening() {
    let singles = card(MEDIUM).steps.iter().map_while(|step| step.placement()).count();
    let boards = boards_along(MEDIUM);
    assert!(kinds(&card_of(&boards[singles - 1])).contains(&IssueKind::NoOpening));
    assert!(!kinds(&card_of(&boards[singles - 2])).contains(&IssueKind::NoOpening));
}

#[test]
fn techniques_that_some_solvers_object_to_are_flagged() {
    assert_eq!(kinds(&card(UNIQUE_RECTANGLE)), [IssueKind::Uniqueness]);
    assert!(kinds(&card(EXTREME)).contains(&IssueKind::Trial));
}
