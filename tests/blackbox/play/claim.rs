//! Claim over the wire. The rules' own tests have its details.

use serde_json::json;

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn of_two_who_place_at_once_one_takes_each_cell() {
    let mut site = site(&[]).await;
    let guests = people(&site, ["Ann", "Bob", "Cat"]).await;
    let (mut players, puzzle) =
        start_together(&site, &guests, json!({"mode": "claim", "seat_count": 3})).await;
    for player in &mut players {
        player.socket.take("started").await;
    }
    assert_eq!(players[2].ask(place(puzzle.duplicate_moves()[0])).await["code"], "wrong");
    assert_eq!(
        players[2].ask(json!({"type": "hint", "kind": "nudge"})).await["code"],
        "hints_not_allowed"
    );
    let moves = puzzle.right_moves();
    let (last, contested) = moves.split_last().unwrap();
    let [ann, bob, cat] = &mut players[..] else { unreachable!() };
    let mut points = [0, 0, -1];
    for &next in contested {
        let replies = <[_; 2]>::from(tokio::join!(ann.ask(place(next)), bob.ask(place(next))));
        let winner = usize::from(replies[1]["type"] == "ack");
        assert_eq!(
            (&replies[winner]["type"], &replies[1 - winner]["code"]),
            (&json!("ack"), &json!("taken"))
        );
        let claimed = cat.socket.take("claimed").await;
        assert_eq!(pick(&claimed, &["seat", "cell", "digit"]), json!([winner, next.0, next.1]));
        points[winner] += 1;
    }
    assert_eq!(cat.mirror(), cat.game(site.node(0)).await);

    site.restart().await;
    ann.reconnect(site.node(0)).await;
    ann.play(place(*last)).await;
    points[0] += 1;
    let finished = ann.socket.take("finished").await;
    assert_eq!(results(&finished, "points"), json!(points));
    assert_eq!(results(&finished, "rating_changes"), json!([[], [], []]));
    assert_eq!(rematch(site.node(0), &guests[1], &ann.game_id).await.ok()["mode"], "claim");
    site.assert_audit_passes();
}

#[tokio::test]
async fn only_an_unrated_race_has_a_map() {
    let site = site(&[]).await;
    let dial = json!({"rival_view": "cells"});
    let mut duel = Duel::start_with(&site, json!({"dial": dial})).await;
    let first = duel.puzzle.right_moves()[0];
    duel.host.play(place(first)).await;
    assert_eq!(duel.friend.socket.take("progress").await["filled_cells"], json!([first.0]));
    for (mode, rated) in [("friend", true), ("coop", false), ("practice", false)] {
        let request = json!({"mode": mode, "rated": rated, "dial": dial});
        says(
            site.node(0)
                .post_as(&duel.host.guest, "/v1/games", request)
                .await
                .problem(400, "invalid_value"),
            "rival_view",
        );
    }
}
