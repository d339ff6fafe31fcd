//! Corner marks, colours and filled notes: stored, private, and on the daily's row.

use ninefold_harness::Puzzle;
use serde_json::{Value, json};

use crate::support::*;

fn layers(game: &Value) -> Value {
    pick(&game["you"], &["notes", "corners", "colours"])
}

#[also_on(cluster)]
#[tokio::test]
async fn marks_outlive_a_restart_and_are_in_their_owners_replay_and_play_on_only() {
    let mut site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle, .. } = Duel::start(&site).await;
    let cells = [puzzle.right_moves()[0].0, puzzle.right_moves()[1].0];
    host.play(json!({"type": "mark", "cells": cells, "corners": [4], "colours": [7]})).await;
    host.play(command("fill_notes")).await;
    friend.play(command("resign")).await;
    let before = host.game(site.node(0)).await;
    assert_eq!(
        before["you"]["colours"],
        json!(cells.map(|cell| json!({"cell": cell, "digits": [7]})))
    );

    site.restart().await;
    let (node, id) = (site.node(1), text(&before["id"]));
    assert_eq!(layers(&host.game(node).await), layers(&before));
    let path = format!("/v1/games/{id}/replay");
    let own = node.get_as(&host.guest, &path).await.ok();
    let marks = own["seats"][0]["marks"].as_array().unwrap();
    assert_eq!(
        pick(&marks[0], &["cell", "digits", "corners", "colours"]),
        json!([cells[0], [], [4], [7]])
    );
    assert_eq!(marks.len(), cells.len() + puzzle.right_moves().len());
    for other in [&friend.guest, &node.guest("Watcher").await] {
        let seen = [&path, &format!("/v1/games/{id}")];
        for path in seen {
            let text = node.get_as(other, path).await.text;
            assert!(!text.contains("colours") && !text.contains("\"marks\""), "{text}");
        }
    }
    let next = create(node, &host.guest, json!({"mode": "practice", "from_game_id": id})).await;
    assert_eq!(layers(&next), layers(&before));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_dailys_row_shows_that_its_notes_were_filled() {
    let site = site(&[&UNFLAGGED[..], &["--clock-start", "2031-03-10T12:00:00Z"]].concat()).await;
    let node = site.node(0);
    for fills in [true, false] {
        let guest = node.guest("Solver").await;
        let game = create(node, &guest, json!({"mode": "daily"})).await;
        let mut player = Player::join(node, &guest, text(&game["id"])).await;
        if fills {
            player.play(command("fill_notes")).await;
        }
        play_at_once(&mut player, &Puzzle::new(text(&game["givens"])).right_moves()).await;
        let expected = json!(fills.then_some(true));
        assert_eq!(leaderboard(node, &guest, "daily").await["you"]["auto_notes"], expected);
        assert_eq!(node.get_as(&guest, "/v1/daily").await.ok()["attempt"]["auto_notes"], expected);
    }
    site.assert_audit_passes();
}

#[tokio::test]
async fn filled_notes_are_allowed_by_default_and_never_in_a_rated_duel() {
    let site = site(&[]).await;
    let node = site.node(0);
    let ann = register(node, "Ann").await;
    for (rated, allowed) in [(false, true), (true, false)] {
        let game = create(node, &ann, json!({"mode": "friend", "rated": rated})).await;
        assert_eq!(game["dial"]["auto_notes"], allowed);
    }
    for request in [
        json!({"mode": "friend", "rated": true, "dial": {"auto_notes": true}}),
        json!({"mode": "daily", "dial": {"auto_notes": false}}),
    ] {
        let reply = node.post_as(&ann, "/v1/games", request).await;
        assert!(reply.problem(400, "invalid_value").contains("auto_notes"));
    }
}
