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
