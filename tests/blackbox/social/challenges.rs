//! A challenge is listed, answered, and ends with what it rested on.

use ninefold_harness::{Guest, Node, Socket};
use serde_json::{Value, json};

use crate::support::*;

async fn listed(node: &Node, guest: &Guest) -> Vec<Value> {
    let page = node.get_as(guest, "/v1/challenges").await.ok();
    items(&page).iter().map(|it| it["game_id"].clone()).collect()
}

#[also_on(cluster)]
#[tokio::test]
async fn a_challenge_is_listed_until_it_is_answered_and_its_sender_is_told() {
    let site = site(&[]).await;
    let (node, [ann, bob]) = (site.node(0), people(&site, ["Ann", "Bob"]).await);
    befriend(node, &ann, &bob).await;
    let mut phone = Socket::welcomed(&site.node(1).address(), &ann).await;
    for (verb, told) in [("decline", "challenge_declined"), ("accept", "challenge_accepted")] {
        let game = act(node, &ann, "challenge", &bob).await.ok();
        let mut socket = Socket::welcomed(&node.address(), &bob).await;
        let id = socket.take("challenge").await["id"].take();
        socket.send(json!({"type": "read", "id": id})).await;
        socket.sync().await;
        assert_eq!(listed(site.node(1), &bob).await, [game["id"].clone()]);

        answer(node, &bob, verb, &game).await.ok();
        let notice = phone.take(told).await;
        assert_eq!((&notice["game_id"], &notice["by"]["name"]), (&game["id"], &json!("Bob")));
        assert_eq!(listed(node, &bob).await, [] as [Value; 0]);
    }
}

#[tokio::test]
async fn a_challenge_ends_with_the_friendship_or_with_either_account() {
    let site = site(&[]).await;
    let node = site.node(0);
    for (verb, accepted) in
        [("remove", false), ("remove", true), ("block", false), ("block", true), ("delete", false)]
    {
        for by_host in [false, true] {
            let [host, guest] = people(&site, ["Host", "Guest"]).await;
            befriend(node, &host, &guest).await;
            let game = act(node, &host, "challenge", &guest).await.ok();
            if accepted {
                accept(node, &guest, &game).await;
            }
            let (actor, other) = if by_host { (&host, &guest) } else { (&guest, &host) };
            match verb {
                "delete" => node.post_as(actor, "/v1/me/delete", json!({})).await.ok(),
                _ => act(node, actor, verb, other).await.ok(),
            };
            assert_eq!(me(node, other).await["active_games"], json!([]), "{verb} {by_host}");
            assert_eq!(listed(node, other).await, [] as [Value; 0], "{verb} {by_host}");
            if verb == "block" && !by_host && !accepted {
                assert_eq!(
                    unread(node, &host, "challenge_declined").await.len(),
                    1,
                    "as for any no"
                );
            }
        }
    }
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_late_cancel_or_decline_leaves_the_friendship_alone() {
    let site = site(&[]).await;
    let (node, [ann, bob]) = (site.node(0), people(&site, ["Ann", "Bob"]).await);
    for (by, verb, of) in [(&ann, "cancel", &bob), (&bob, "decline", &ann)] {
        ask(node, &ann, &bob).await.ok();
        act(node, by, verb, of).await.ok();
        assert_eq!(friends(node, &bob).await["incoming"], json!([]));
        assert_eq!(unread(node, &bob, "friend_request").await, [] as [Value; 0]);
    }
    befriend(node, &ann, &bob).await;
    for verb in ["cancel", "decline"] {
        assert_eq!(act(node, &ann, verb, &bob).await.ok()["friends"][0]["player"]["id"], bob.id);
    }
}
