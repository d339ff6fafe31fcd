//! What the tests of hosting share.

use std::process::{Command, Output};

use ninefold_harness::{Node, Puzzle, Site};
use sea_orm::{ConnectionTrait, Database, Statement};
use serde_json::json;

use super::*;

/// A node that has not been started, for settings that `site` cannot make.
pub fn node_with(flags: &[&str]) -> Node {
    let quick = ["--countdown-ms", "50", "--bank-depth", "0"];
    Node::new(BINARY, flags.iter().chain(&quick).map(|&flag| flag.to_owned()).collect())
}

/// Starts a node that must give up, and returns all that it printed.
pub async fn refusal(mut node: Node) -> String {
    node.launch();
    node.started().await.expect_err("the server started")
}

pub fn ninefold(words: &[&str]) -> Output {
    Command::new(BINARY).args(words).output().unwrap()
}

#[track_caller]
pub fn succeeds(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn fails(output: Output, reason: &str) {
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!output.status.success(), "it succeeded: {printed}");
    says(&printed, reason);
}

#[track_caller]
pub fn says(printed: &str, wanted: &str) {
    assert!(printed.contains(wanted), "{wanted:?} is not in:\n{printed}");
}

/// Runs a statement behind the server's back, and returns the first column, which must be text.
pub async fn sql(site: &Site, statement: &str) -> Vec<String> {
    match &site.postgres {
        Some(postgres) => postgres.sql(statement).lines().map(str::to_owned).collect(),
        None => sqlite(site.data_dir().join("ninefold.db").to_str().unwrap(), statement).await,
    }
}

pub async fn sqlite(file: &str, statement: &str) -> Vec<String> {
    let database = Database::connect(format!("sqlite://{file}?mode=rwc")).await.unwrap();
    let statement = Statement::from_string(database.get_database_backend(), statement);
    let rows = database.query_all_raw(statement).await.unwrap();
    database.close().await.unwrap();
    rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
}

/// As `Duel::start`, for nodes that are not those of a site.
pub async fn duel_between(first: &Node, second: &Node) -> Duel {
    let (host, friend) = (first.guest("Host").await, second.guest("Friend").await);
    let game = first.post_as(&host, "/v1/games", json!({"mode": "friend"})).await.ok();
    let accept = format!("/v1/invites/{}/accept", text(&game["invite_code"]));
    second.post_as(&friend, &accept, json!({})).await.ok();
    let mut host = Player::join(first, &host, text(&game["id"])).await;
    let mut friend = Player::join(second, &friend, text(&game["id"])).await;
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    let started = host.socket.take("started").await;
    assert_eq!(friend.socket.take("started").await, started);
    Duel { host, friend, puzzle: Puzzle::new(text(&started["givens"])) }
}

/// The host plays all but the first `played` right moves, and both see the win.
pub async fn host_wins(duel: &mut Duel, played: usize) {
    duel.host.play_all(&duel.puzzle.right_moves()[played..]).await;
    for player in [&mut duel.host, &mut duel.friend] {
        let finished = player.socket.take("finished").await;
        assert_eq!(results(&finished, "outcome"), json!(["solved", "beaten"]));
    }
}
