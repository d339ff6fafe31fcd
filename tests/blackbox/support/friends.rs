//! What the tests of friends, challenges, rematches and emotes share.

use ninefold_harness::{Guest, Node, Reply, Site, Socket};
use serde_json::{Value, json};

use super::*;

pub async fn people<const N: usize>(site: &Site, names: [&str; N]) -> [Guest; N] {
    let mut guests = Vec::new();
    for name in names {
        guests.push(site.node(0).guest(name).await);
    }
    guests.try_into().unwrap()
}

pub async fn ask(node: &Node, from: &Guest, to: &Guest) -> Reply {
    node.post_as(from, "/v1/friends/request", json!({"player_id": to.id})).await
}

/// `verb` is the last part of the route.
pub async fn act(node: &Node, from: &Guest, verb: &str, to: &Guest) -> Reply {
    node.post_as(from, &format!("/v1/friends/{}/{verb}", to.id), json!({})).await
}

pub async fn befriend(node: &Node, one: &Guest, other: &Guest) {
    ask(node, one, other).await.ok();
    act(node, other, "accept", one).await.ok();
}

pub async fn friends(node: &Node, guest: &Guest) -> Value {
    node.get_as(guest, "/v1/friends").await.ok()
}

/// `verb` is `accept` or `decline`.
pub async fn answer(node: &Node, guest: &Guest, verb: &str, offer: &Value) -> Reply {
    let path = format!("/v1/invites/{}/{verb}", text(&offer["invite_code"]));
    node.post_as(guest, &path, json!({})).await
}

pub async fn rematch(node: &Node, guest: &Guest, game_id: &str) -> Reply {
    node.post_as(guest, &format!("/v1/games/{game_id}/rematch"), json!({})).await
}

/// The first guest makes a club, and the others join it. Gives its path, and the club.
pub async fn club(node: &Node, guests: &[&Guest]) -> (String, Value) {
    let mut club = node.post_as(guests[0], "/v1/clubs", json!({"name": "The Otters"})).await.ok();
    for guest in &guests[1..] {
        club = join_club(node, guest, &club).await.ok();
    }
    (format!("/v1/clubs/{}", text(&club["id"])), club)
}

pub async fn join_club(node: &Node, guest: &Guest, club: &Value) -> Reply {
    node.post_as(guest, "/v1/clubs/join", json!({"invite_code": club["invite_code"]})).await
}

/// Solves today's daily. Each check adds to its score far more than the solve takes.
pub async fn solve_daily(node: &Node, guest: &Guest, checks: usize) -> String {
    let (mut player, puzzle) = begin(node, guest, "daily").await;
    let moves = puzzle.right_moves();
    for &next in &moves[..checks] {
        player.play(json!({"type": "hint", "kind": "check"})).await;
        player.play(place(next)).await;
    }
    play_at_once(&mut player, &moves[checks..]).await;
    player.game_id
}

/// Each row's rank, name and value.
pub fn table(page: &Value) -> Value {
    items(page).iter().map(|it| json!([it["rank"], it["player"]["name"], it["value"]])).collect()
}

/// The unread notices of one type.
pub async fn unread(node: &Node, guest: &Guest, kind: &str) -> Vec<Value> {
    let mut socket = Socket::welcomed(&node.address(), guest).await;
    socket.sync().await;
    socket.unread.into_iter().filter(|it| it["type"] == kind).collect()
}

pub async fn withdrawn(socket: &mut Socket, notice: &Value) {
    let wanted = json!({"type": "withdrawn", "id": notice["id"]});
    socket.take_where("a withdrawal", |it| *it == wanted).await;
}
