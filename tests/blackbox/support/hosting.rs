//! What the tests of hosting share.

use std::process::{Command, Output};

use ninefold_harness::Node;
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

/// The host plays all but the first `played` right moves, and both see the win.
pub async fn host_wins(duel: &mut Duel, played: usize) {
    duel.host.play_all(&duel.puzzle.right_moves()[played..]).await;
    for player in [&mut duel.host, &mut duel.friend] {
        let finished = player.socket.take("finished").await;
        assert_eq!(results(&finished, "outcome"), json!(["solved", "beaten"]));
    }
}

/// The method and path of every route, with `id` for each parameter.
pub async fn routes(node: &Node, id: &str) -> Vec<(reqwest::Method, String)> {
    let document = node.get("/v1/openapi.json").await.ok();
    let mut routes = Vec::new();
    for (pattern, operations) in document["paths"].as_object().unwrap() {
        let parts = pattern.split('/').map(|it| if it.starts_with('{') { id } else { it });
        let path = parts.collect::<Vec<_>>().join("/");
        let methods = operations.as_object().unwrap().keys();
        routes.extend(methods.map(|it| (it.to_uppercase().parse().unwrap(), path.clone())));
    }
    routes
}
