//! Endings that race one another, on two nodes where there are two.

use futures_util::future::join_all;
use ninefold_harness::Site;
use serde_json::{Value, json};

use crate::support::*;

/// Both players are one digit from the end. Returns that move.
async fn all_but_one(duel: &mut Duel) -> Value {
    let mut moves = duel.puzzle.right_moves();
    let last = place(moves.pop().unwrap());
    for &next in &moves {
        duel.host.send(place(next)).await;
        duel.friend.send(place(next)).await;
    }
    tokio::join!(duel.host.socket.sync(), duel.friend.socket.sync());
    last
}

/// The outcomes, once every view has shown the same single result.
async fn one_result(site: &Site, duel: &mut Duel) -> Value {
    let finished = duel.host.socket.take("finished").await;
    assert_eq!(duel.friend.socket.take("finished").await, finished);
    for player in [&mut duel.host, &mut duel.friend] {
        player.socket.sync().await;
        assert!(player.socket.unread.iter().all(|message| message["type"] != "finished"));
        for node in &site.nodes {
            assert_eq!(player.game(node).await, player.mirror());
        }
    }
    results(&finished, "outcome")
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn a_finish_races_the_other_finish_and_a_resignation() {
    let site = site(&[]).await;
    for round in 0..6 {
        let mut duel = Duel::start_with(&site, json!({"tier": "novice"})).await;
        let last = all_but_one(&mut duel).await;
        let resigns = round % 2 == 1;
        let rival = if resigns { command("resign") } else { last.clone() };
        let (first, second) = tokio::join!(duel.host.ask(last), duel.friend.ask(rival));

        let (expected, loser) = match (first["type"] == "ack", resigns) {
            (true, _) => (json!(["solved", "beaten"]), second),
            (false, true) => (json!(["won_by_default", "resigned"]), first),
            (false, false) => (json!(["beaten", "solved"]), first),
        };
        assert_eq!(loser["code"], "game_over");
        assert_eq!(one_result(&site, &mut duel).await, expected);
    }
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_finish_races_the_time_limit() {
    let site = site(&[]).await;
    let race = async |early_ms: i64| {
        let request = json!({"tier": "novice", "dial": {"time_limit_ms": 8000}});
        let mut duel = Duel::start_with(&site, request).await;
        let last = all_but_one(&mut duel).await;
        // Aiming at an instant is the point here. Whichever side wins, there must be one result.
        let left_ms = duel.host.mirror()["ends_at"].as_i64().unwrap()
            - jiff::Timestamp::now().as_millisecond();
        tokio::time::sleep(std::time::Duration::from_millis((left_ms - early_ms).max(0) as u64))
            .await;
        let reply = duel.host.ask(last).await;

        let outcomes = one_result(&site, &mut duel).await;
        if reply["type"] == "ack" {
            assert_eq!(outcomes, json!(["solved", "beaten"]));
            assert!(duel.host.mirror()["results"][0]["elapsed_ms"].as_i64().unwrap() < 8000);
        } else {
            assert_eq!(
                (text(&reply["code"]), outcomes),
                ("game_over", json!(["timed_out", "timed_out"]))
            );
        }
    };
    join_all([500, 4, 2, 0].map(race)).await;
    site.assert_audit_passes();
}
