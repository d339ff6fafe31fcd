//! Emotes, co-op selections, and a crowd of spectators.

use futures_util::future::join_all;
use ninefold_harness::{Backend, Guest, Node, Site};
use serde_json::{Value, json};

use crate::support::*;

/// Another node, unless its bus is deaf: a gesture is not stored, so only the bus can carry it.
fn reachable_node(site: &Site) -> &Node {
    site.node(usize::from(site.backend != Backend::DeafBus))
}

async fn gesture(player: &mut Player, mut message: Value) {
    message["game_id"] = json!(player.game_id);
    player.socket.send(message).await;
}

async fn emote(player: &mut Player, emote: &str) {
    gesture(player, json!({"type": "emote", "emote": emote})).await;
}

async fn select(player: &mut Player, cell: Option<i64>) {
    gesture(player, json!({"type": "select", "cell": cell})).await;
}

async fn emoted(player: &mut Player) -> Value {
    pick(&player.socket.take("emoted").await, &["seat", "emote"])
}

async fn selected(player: &mut Player) -> Value {
    pick(&player.socket.take("selected").await, &["seat", "cell"])
}

async fn error(player: &mut Player) -> Value {
    player.socket.take("error").await["code"].take()
}

async fn seat_all(site: &Site, guests: &[Guest], request: Value) -> String {
    let game = create(site.node(0), &guests[0], request).await;
    for guest in &guests[1..] {
        accept(site.node(0), guest, &game).await;
    }
    text(&game["id"]).to_owned()
}

#[also_on(cluster)]
#[tokio::test]
async fn emotes_come_from_seats_also_after_the_end_and_stop_at_a_block_or_a_flood() {
    let site = site(&[]).await;
    let (here, there) = (site.node(0), reachable_node(&site));
    let guests = people(&site, ["Ann", "Bob", "Cat", "Fan"]).await;
    let request = json!({"mode": "friend", "tier": "novice", "seat_count": 3});
    let id = seat_all(&site, &guests[..3], request).await;
    let mut ann = Player::join(here, &guests[0], &id).await;
    let mut bob = Player::join(there, &guests[1], &id).await;
    let mut cat = Player::join(there, &guests[2], &id).await;
    let mut fan = Player::join(there, &guests[3], &id).await;
    ann.play(command("resign")).await;
    fan.socket.take("finished").await;
    if site.backend == Backend::Cluster {
        site.redis[0].until_both_subscribe(&id).await;
    }

    emote(&mut ann, "good_game").await;
    for player in [&mut ann, &mut bob, &mut cat, &mut fan] {
        assert_eq!(emoted(player).await, json!([0, "good_game"]));
    }
    emote(&mut fan, "wow").await;
    assert_eq!(error(&mut fan).await, "not_seated");
    emote(&mut ann, "you are slow").await;
    assert_eq!(error(&mut ann).await, "invalid_value");
    select(&mut ann, Some(4)).await;
    assert_eq!(error(&mut ann).await, "invalid_value");

    act(here, &guests[1], "block", &guests[0]).await.ok();
    emote(&mut ann, "oops").await;
    for player in [&mut ann, &mut cat] {
        assert_eq!(emoted(player).await, json!([0, "oops"]));
    }
    emote(&mut bob, "wow").await;
    assert_eq!(emoted(&mut bob).await, json!([1, "wow"]));

    for _ in 0..30 {
        emote(&mut cat, "thanks").await;
    }
    assert_eq!(error(&mut cat).await, "rate_limited");
    for _ in 0..5 {
        assert_eq!(emoted(&mut ann).await, json!([2, "thanks"]));
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn partners_see_each_others_selections_whenever_they_come_and_spectators_never() {
    let site = site(&[]).await;
    let (here, there) = (site.node(0), reachable_node(&site));
    let guests = people(&site, ["Ann", "Bob", "Fan"]).await;
    let id = seat_all(&site, &guests[..2], json!({"mode": "coop", "tier": "novice"})).await;
    let mut ann = Player::join(here, &guests[0], &id).await;
    let mut fan = Player::join(here, &guests[2], &id).await;
    select(&mut ann, Some(3)).await;
    select(&mut ann, Some(40)).await;
    select(&mut ann, Some(81)).await;
    assert_eq!(error(&mut ann).await, "out_of_range");

    let mut bob = Player::join(there, &guests[1], &id).await;
    assert_eq!(selected(&mut bob).await, json!([0, 40]));
    bob.rejoin().await;
    assert_eq!(selected(&mut bob).await, json!([0, 40]));
    for cell in [Some(7), None, Some(8)] {
        select(&mut bob, cell).await;
        assert_eq!(selected(&mut ann).await, json!([1, cell]));
    }
    let mut tablet = Player::join(here, &guests[1], &id).await;
    assert_eq!(selected(&mut ann).await, json!([1, null]));
    bob.socket.take("replaced").await;
    select(&mut bob, Some(9)).await;
    assert_eq!(error(&mut bob).await, "replaced");
    select(&mut tablet, Some(10)).await;
    assert_eq!(selected(&mut ann).await, json!([1, 10]));
    drop(tablet);
    assert_eq!(selected(&mut ann).await, json!([1, null]));

    select(&mut fan, Some(1)).await;
    assert_eq!(error(&mut fan).await, "not_seated");
    emote(&mut ann, "hello").await;
    emoted(&mut fan).await;
    assert!(!fan.socket.transcript.iter().any(|it| it.contains("selected")));
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn spectators_who_come_in_during_a_burst_of_moves_miss_nothing_and_get_nothing_twice() {
    let site = site(&UNFLAGGED).await;
    let Duel { mut host, puzzle, .. } = Duel::start_with(&site, json!({"tier": "novice"})).await;
    let (fans, id) = (people(&site, ["A", "B", "C"]).await, host.game_id.clone());
    let mut crowd = Vec::new();
    let moves = puzzle.right_moves();
    for burst in moves[1..].chunks(moves.len() / 4) {
        let coming = (0..6).map(|it| Player::join(site.node(it), &fans[it % fans.len()], &id));
        crowd.extend(tokio::join!(join_all(coming), play_at_once(&mut host, burst)).0);
    }
    host.play(place(moves[0])).await;

    let last = crowd[0].game(site.node(0)).await;
    for fan in &mut crowd {
        fan.socket.take("finished").await;
        assert_eq!(fan.mirror(), last);
        let counts = fan.socket.unread.iter().filter_map(|it| it["filled"].as_u64());
        let seen_first = fan.snapshot["seats"][0]["filled"].as_u64().unwrap();
        assert_eq!(Vec::from_iter(counts), Vec::from_iter(seen_first + 1..=moves.len() as u64));
    }
}
