//! What the tests of dailies, ratings and the larger games share.

use ninefold_harness::{Guest, Node, Puzzle, Site};
use serde_json::{Value, json};

use super::*;

pub const UNFLAGGED: [&str; 2] = ["--min-ms-per-cell", "0"];

pub async fn create(node: &Node, guest: &Guest, request: Value) -> Value {
    node.post_as(guest, "/v1/games", request).await.ok()
}

pub async fn accept(node: &Node, guest: &Guest, game: &Value) -> Value {
    let path = format!("/v1/invites/{}/accept", text(&game["invite_code"]));
    node.post_as(guest, &path, json!({})).await.ok()
}

pub async fn me(node: &Node, guest: &Guest) -> Value {
    node.get_as(guest, "/v1/me").await.ok()
}

/// Newest first.
pub async fn rating_changes(node: &Node, guest: &Guest, query: &str) -> Vec<Value> {
    let page = node.get_as(guest, &format!("/v1/me/rating-changes?{query}")).await.ok();
    page["items"].as_array().unwrap().clone()
}

pub fn pick(object: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|&key| object[key].clone()).collect()
}

/// A game, less what changes when a player comes or goes.
pub fn but_for_presence(game: &Value) -> Value {
    let mut game = game.clone();
    game["seq"].take();
    game["seats"].as_array_mut().unwrap().iter_mut().for_each(|seat| drop(seat["present"].take()));
    game
}

/// A wrong digit that is taken back, but only after another move.
pub async fn make_a_mistake(player: &mut Player, puzzle: &Puzzle) {
    let wrong = puzzle.wrong_moves()[0];
    for next in [place(wrong), note(wrong.0, &[1]), command("undo"), command("undo")] {
        player.play(next).await;
    }
}

/// Sends the moves all at once, and waits for the last one's `ack`.
pub async fn play_at_once(player: &mut Player, moves: &[(u8, u8)]) {
    for &next in moves {
        player.send(place(next)).await;
    }
    let last = player.reply(player.n).await;
    assert_eq!(last["type"], "ack", "{last}");
}

/// Solves a one-seat game, and returns the `finished` event.
pub async fn solve_alone(node: &Node, guest: &Guest, game: &Value) -> Value {
    let mut player = Player::join(node, guest, text(&game["id"])).await;
    play_at_once(&mut player, &Puzzle::new(text(&game["givens"])).right_moves()).await;
    player.socket.take("finished").await
}

/// The first guest makes the game, all join it on nodes in turn, and it starts.
pub async fn start_together(
    site: &Site,
    guests: &[Guest],
    request: Value,
) -> (Vec<Player>, Puzzle) {
    let game = create(site.node(0), &guests[0], request).await;
    for (number, guest) in guests.iter().enumerate().skip(1) {
        accept(site.node(number), guest, &game).await;
    }
    let mut players = Vec::new();
    for (number, guest) in guests.iter().enumerate() {
        players.push(Player::join(site.node(number), guest, text(&game["id"])).await);
        players[number].play(command("ready")).await;
    }
    // A fresh look does not wait for a bus that may be deaf.
    let givens = ninefold_harness::eventually("the start", async || {
        players[0].game(site.node(0)).await["givens"].as_str().map(str::to_owned)
    });
    let puzzle = Puzzle::new(&givens.await);
    (players, puzzle)
}

/// Restarts the site at an instant, and renews the guests' tokens.
pub async fn travel(site: &mut Site, instant: &str, guests: &mut [&mut Guest]) {
    site.restart_with("--clock-start", instant).await;
    for guest in guests {
        **guest = site.node(0).refresh(guest).await;
    }
}

#[track_caller]
pub fn admin(site: &Site, words: &[&str]) -> String {
    succeeds(site.run(&[&["admin"], words].concat()))
}
