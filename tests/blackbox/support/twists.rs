//! What the tests of twists share.

use ninefold_engine::{Cell, Deadline, Digit, Rules, Solutions};
use ninefold_harness::{Guest, Node, Puzzle, Site};
use serde_json::{Value, json};

use super::*;

/// A served twist game, solved by the client from its `givens` and `rules` alone.
pub struct Served {
    pub rules: Rules,
    pub puzzle: Puzzle,
}

impl Served {
    pub fn of(game: &Value) -> Self {
        let rules: Rules = serde_json::from_value(game["rules"].clone()).unwrap();
        assert_eq!(rules.to_json(), game["rules"]);
        let givens = text(&game["givens"]).parse().unwrap();
        let Some(Solutions::Unique(solution)) = rules.solve(&givens, Deadline::NEVER) else {
            panic!("{game} has no one solution")
        };
        Self { rules, puzzle: Puzzle { givens, solution } }
    }

    pub fn all_moves(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let empty = Cell::all().filter(|&cell| self.puzzle.givens.get(cell).is_none());
        empty.flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
    }
}

pub async fn solve_twist(node: &Node, guest: &Guest, game: &Value) -> Value {
    let mut player = Player::join(node, guest, text(&game["id"])).await;
    play_at_once(&mut player, &Served::of(game).puzzle.right_moves()).await;
    player.socket.take("finished").await
}

/// Pastes the game's board with all but one cell solved, which any classic solver could finish.
pub async fn assert_kept_from_practice(node: &Node, guest: &Guest, game: &Value) {
    let served = Served::of(game);
    let mut board = served.puzzle.solution;
    board.set(served.all_moves().next().unwrap().0, None);
    let pasted = json!({"mode": "practice", "puzzle": board});
    node.post_as(guest, "/v1/games", pasted).await.problem(409, "puzzle_in_play");
}

/// Noon on a novice day whose record holds this twist, as if another pool had drawn it.
pub async fn site_with_twist(code: &str, flags: &[&str]) -> Site {
    let site = site(&[flags, &["--clock-start", "2027-03-10T12:00:00Z"]].concat()).await;
    let record = format!(
        "INSERT INTO days (date, tier, policy_version, twist)
         VALUES ('2027-03-10', 'novice', 'v1', '{code}')"
    );
    site.execute_sql(&record).await;
    site
}
