use ninefold_protocol::Outcome::{self, *};
use uuid::Uuid;

use super::*;

/// A letter for each game: won, drawn, lost, a gift, called off, won with a flag, or lost to one.
fn points(games: &str) -> u32 {
    let seat =
        |outcome: Outcome, place| Played { outcome, place, elapsed_ms: 30_001, flagged: false };
    let (solved, beaten) = (seat(Solved, 1), seat(Beaten, 2));
    let score = games.chars().fold(Score::default(), |score, game| match game {
        'w' => score.after(solved, beaten),
        'r' => score.after(seat(WonByDefault, 1), seat(Resigned, 2)),
        'd' => score.after(seat(TimedOut, 1), seat(TimedOut, 1)),
        'l' => score.after(beaten, solved),
        'g' => {
            score.after(seat(WonByDefault, 1), Played { elapsed_ms: 30_000, ..seat(Resigned, 2) })
        }
        'c' => score.after(seat(Aborted, 1), seat(Aborted, 1)),
        'f' => score.after(Played { flagged: true, ..solved }, beaten),
        _ => score.after(beaten, Played { flagged: true, ..solved }),
    });
    score.points
}

#[test]
fn points_double_after_two_wins_in_a_row() {
    let cases = [
        ("www", 8),
        ("wwr", 8),
        ("wwdw", 8),
        ("wwlw", 6),
        ("dd", 2),
        ("ggg", 6),
        ("wwcw", 8),
        ("wwf", 4),
        ("wwxw", 8),
    ];
    assert_eq!(cases.map(|(games, _)| (games, points(games))), cases);
}

/// Players are numbered by rank. `rivals` have just played each other, and `apart` never may.
fn pairs(count: u128, rivals: &[[u128; 2]], apart: &[[u128; 2]], waited_ms: i64) -> Vec<[u128; 2]> {
    let entrant = |id: u128| Entrant {
        player: Uuid::from_u128(id),
        points: -(id as i64),
        free_since: -(id as i64),
        last_rival: rivals
            .iter()
            .find(|it| it.contains(&id))
            .map(|[a, b]| Uuid::from_u128(a + b - id)),
    };
    let kept_apart = |a: Uuid, b: Uuid| apart.contains(&[a.min(b).as_u128(), a.max(b).as_u128()]);
    let made = pair_up((0..count).map(entrant).collect(), waited_ms, kept_apart);
    let mut made: Vec<_> =
        made.iter().map(|&[a, b]| [a.min(b).as_u128(), a.max(b).as_u128()]).collect();
    made.sort_unstable();
    made
}

#[test]
fn neighbours_meet_and_whoever_has_waited_longest_is_not_left_over() {
    assert_eq!(pairs(4, &[], &[], 0), [[0, 1], [2, 3]]);
    assert_eq!(pairs(5, &[], &[], 0), [[0, 1], [3, 4]]);
}

#[test]
fn last_rivals_meet_again_only_when_nobody_else_is_free() {
    assert_eq!(pairs(4, &[[0, 1], [2, 3]], &[], 9_000), [[0, 2], [1, 3]]);
    assert!(!pairs(4, &[[2, 3]], &[], 9_000).contains(&[2, 3]));
    assert_eq!(pairs(4, &[[2, 3]], &[], 9_000).len(), 2);
    assert_eq!(pairs(3, &[[1, 2]], &[], 9_000), [[0, 2]]);
    assert_eq!(pairs(2, &[[0, 1]], &[], 0), [] as [[u128; 2]; 0]);
    assert_eq!(pairs(2, &[[0, 1]], &[], 1_500), [[0, 1]]);
}

#[test]
fn a_block_keeps_two_apart_for_good_but_leaves_neither_out() {
    assert_eq!(pairs(2, &[], &[[0, 1]], 9_000), [] as [[u128; 2]; 0]);
    assert_eq!(pairs(4, &[], &[[2, 3]], 0).len(), 2);
}
