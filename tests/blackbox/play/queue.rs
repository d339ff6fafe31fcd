//! The queue: pairing, the ready check, and who leaves it.

use ninefold_harness::{Guest, Node, Site, Socket, eventually, until};
use serde_json::{Value, json};

use crate::support::*;

async fn enqueue(node: &Node, guest: &Guest) -> Value {
    node.post_as(guest, "/v1/queue", json!({"tier": "novice"})).await.ok()
}

async fn status(node: &Node, guest: &Guest) -> Value {
    node.get_as(guest, "/v1/queue").await.ok()
}

async fn cancel(node: &Node, guest: &Guest) -> Value {
    node.post_as(guest, "/v1/queue/cancel", json!({})).await.ok()
}

/// Polls, as a client without a socket does.
async fn match_of(node: &Node, guest: &Guest) -> String {
    eventually("a match", async || status(node, guest).await["game_id"].as_str().map(Into::into))
        .await
}

/// Queues both, on different nodes, and joins them to their match.
async fn meet(site: &Site, first: &Guest, second: &Guest) -> (Player, Player) {
    enqueue(site.node(0), first).await;
    enqueue(site.node(1), second).await;
    let id = match_of(site.node(0), first).await;
    (Player::join(site.node(0), first, &id).await, Player::join(site.node(1), second, &id).await)
}

async fn change_ticket(site: &Site, guest: &Guest, change: &str) {
    let id = site.sql_uuid(&guest.id);
    site.execute_sql(&format!("UPDATE tickets SET {change} WHERE player_id = {id}")).await;
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn two_who_queue_play_a_rated_match_even_across_a_crash() {
    let mut site = site(&[]).await;
    let (ann, bob) = (register(site.node(0), "Ann").await, register(site.node(1), "Bob").await);
    let refused = site.node(0).post_as(&ann, "/v1/queue", json!({"tier": "cosy"})).await;
    assert!(refused.problem(400, "invalid_value").contains("tier"));
    let ticket = site.node(0).post_as(&ann, "/v1/queue", json!({})).await.ok();
    assert_eq!(ticket["bot_offer_at"], ticket["queued_at"].as_i64().unwrap() + 20_000);

    site.restart().await;
    let mut phone = Socket::welcomed(&site.node(0).address(), &ann).await;
    assert_eq!(status(site.node(1), &ann).await, json!({"ticket": ticket}));
    site.node(1).post_as(&bob, "/v1/queue", json!({})).await.ok();
    let id = phone.take("matched").await["game_id"].take();
    let mut late = Socket::welcomed(&site.node(1).address(), &bob).await;
    assert_eq!(late.take("matched").await["game_id"], id);

    let mut first = Player::join(site.node(0), &ann, text(&id)).await;
    let mut second = Player::join(site.node(1), &bob, text(&id)).await;
    let day = format!("/v1/daily?date={}", text(&first.snapshot["date"]));
    let day_tier = site.node(0).get(&day).await.ok()["tier"].take();
    assert_eq!(
        pick(&first.snapshot, &["mode", "status", "rated", "tier", "givens", "invite_code"]),
        json!(["match", "waiting", true, day_tier, null, null])
    );
    first.play(command("ready")).await;
    second.play(command("ready")).await;
    second.socket.take("started").await;
    assert_eq!(enqueue(site.node(1), &ann).await["game_id"], id, "one match at a time");
    second.play(command("resign")).await;
    assert!(me(site.node(0), &ann).await["duel_rating"].as_f64() > Some(1500.0));
    for guest in [&ann, &bob] {
        assert_eq!(status(site.node(0), guest).await, json!({}));
    }

    let guest = site.node(0).guest("Cy").await;
    let (with_a_guest, _) = meet(&site, &ann, &guest).await;
    assert_eq!(pick(&with_a_guest.snapshot, &["rated", "tier"]), json!([false, "novice"]));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_no_show_costs_the_rival_no_place_and_a_second_brings_a_cooldown() {
    let mut site = site(&["--ready-check-ms", "60000"]).await;
    let (ann, bob) = (site.node(0).guest("Ann").await, site.node(1).guest("Bob").await);
    let ticket = enqueue(site.node(0), &ann).await;
    let (_, mut declining) = meet(&site, &ann, &bob).await;
    declining.play(command("resign")).await;
    assert_eq!(status(site.node(0), &ann).await, json!({"ticket": ticket}));
    assert_eq!(status(site.node(1), &bob).await, json!({}));

    let (mut ready, _) = meet(&site, &ann, &bob).await;
    ready.play(command("ready")).await;
    jump_ahead(&mut site, 60_000).await;
    assert_eq!(results(&ready.game(site.node(0)).await, "outcome"), json!(["aborted", "aborted"]));
    assert_eq!(status(site.node(0), &ann).await, json!({"ticket": ticket}));
    assert!(status(site.node(1), &bob).await["cooldown_ends_at"].is_i64());
    let refused = site.node(1).post_as(&bob, "/v1/queue", json!({})).await;
    refused.problem(429, "queue_cooldown");
    assert!((1..=31).contains(&refused.header("retry-after").parse::<u32>().unwrap()));

    site.execute_sql("UPDATE no_shows SET last_at = last_at - 30000").await;
    let (cancelling, mut declining) = meet(&site, &ann, &bob).await;
    assert_eq!(cancel(site.node(1), &ann).await["game"]["id"], cancelling.game_id);
    declining.play(command("resign")).await;
    assert_eq!(status(site.node(0), &ann).await, json!({}), "she had cancelled");
}

#[also_on(cluster)]
#[tokio::test]
async fn a_long_wait_brings_a_bot_and_a_wider_range_and_those_who_have_gone_leave() {
    let site = site(&[]).await;
    let node = site.node(0);
    let [ann, gone, banned, deleted, weak] = futures_util::future::join_all(
        ["Ann", "Gone", "Ban", "Del", "Weak"].map(|it| node.guest(it)),
    )
    .await
    .try_into()
    .unwrap();
    node.post_as(&ann, "/v1/me/level", json!({"level": "expert"})).await.ok();
    site.execute_sql("UPDATE ratings SET duel_rating = 9000").await;
    let mut phone = Socket::welcomed(&site.node(1).address(), &ann).await;
    enqueue(node, &ann).await;
    change_ticket(&site, &ann, "queued_at = queued_at - 20000, seen_at = seen_at - 20000").await;
    let offer = phone.take("bot_offer").await;
    let bot_game = create(node, &ann, json!({"mode": "bot", "tier": "novice"})).await;
    assert_eq!(offer["bot_strength"], bot_game["dial"]["bot_strength"]);

    let only_ann_waits = async || site.query_sql("SELECT tier FROM tickets").await.len() == 1;
    enqueue(node, &gone).await;
    change_ticket(&site, &gone, "seen_at = seen_at - 30000").await;
    until("the ticket to expire", only_ann_waits).await;
    enqueue(node, &deleted).await;
    assert!(node.post_as(&deleted, "/v1/me/delete", json!({})).await.status < 300);
    assert!(only_ann_waits().await);
    enqueue(node, &banned).await;
    admin(&site, &["ban", &banned.id]);
    until("the banned to leave", only_ann_waits).await;

    let _socket = Socket::welcomed(&node.address(), &weak).await;
    enqueue(node, &weak).await;
    assert_eq!(cancel(node, &weak).await, json!({}), "their ratings are too far apart");
    enqueue(node, &weak).await;
    change_ticket(&site, &ann, "queued_at = queued_at - 200000").await;
    assert_eq!(phone.take("matched").await["game_id"], match_of(node, &weak).await);
    assert_eq!(phone.take("withdrawn").await["id"], offer["id"]);
}

#[also_on(cluster)]
#[tokio::test]
async fn two_tabs_and_a_cancel_against_a_match_give_one_game_of_two_players_or_none() {
    let site = site(&[]).await;
    let (here, there) = (site.node(0), site.node(1));
    for round in 0..8 {
        let (ann, bob) = (here.guest("Ann").await, there.guest("Bob").await);
        let (tab, other_tab) = tokio::join!(enqueue(here, &ann), enqueue(there, &ann));
        assert_eq!(tab, other_tab);
        let late_cancel = async {
            // Sweeps the cancel across the moment of the match.
            tokio::time::sleep(std::time::Duration::from_millis(round * round * 2)).await;
            cancel(here, &ann).await
        };
        let (_, left) = tokio::join!(enqueue(there, &bob), late_cancel);
        let matched = &left["game"]["id"];
        assert_eq!(&cancel(there, &bob).await["game"]["id"], matched);
        for guest in [&ann, &bob] {
            let games = me(here, guest).await["active_games"].take();
            assert_eq!(games.as_array().unwrap().len(), usize::from(!matched.is_null()));
            assert_eq!(&games[0]["id"], matched);
        }
    }
}

#[tokio::test]
async fn a_player_is_never_paired_with_one_who_blocks_them() {
    let site = site(&[]).await;
    let node = site.node(0);
    let (ann, bob, cy) = (node.guest("Ann").await, node.guest("Bob").await, node.guest("Cy").await);
    node.post_as(&bob, &format!("/v1/friends/{}/block", ann.id), json!({})).await.ok();
    enqueue(node, &ann).await;
    enqueue(site.node(1), &bob).await;
    enqueue(node, &cy).await;
    assert_eq!(match_of(node, &ann).await, match_of(node, &cy).await);
    assert_eq!(cancel(node, &bob).await, json!({}));
}
