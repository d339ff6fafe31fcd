use ninefold_harness::{Guest, Node, eventually, until};
use serde_json::{Value, json};

use crate::support::*;

async fn once_paused(node: &Node, guest: &Guest) -> Value {
    eventually("the pause", async || {
        let game = node.get_as(guest, "/v1/me").await.ok()["active_games"][0].take();
        (game["status"] == "paused").then_some(game)
    })
    .await
}

#[tokio::test]
async fn practice_plays_at_once_and_ends_when_the_board_is_full() {
    let site = site(&[]).await;
    let (mut solo, puzzle) = Player::practice(site.node(0), json!({"tier": "advanced"})).await;
    assert_eq!(
        (text(&solo.snapshot["status"]), text(&solo.snapshot["tier"])),
        ("playing", "advanced")
    );
    solo.play_all(&puzzle.right_moves()).await;
    assert_eq!(results(&solo.socket.take("finished").await, "outcome"), json!(["solved"]));
    assert_eq!(solo.mirror(), solo.game(site.node(1)).await);
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_pause_hides_the_board_and_its_time_does_not_count() {
    let mut site = site(&[]).await;
    let (mut solo, puzzle) = Player::practice(site.node(0), json!({})).await;
    let moves = puzzle.right_moves();
    solo.play(place(moves[0])).await;
    solo.play(note(moves[1].0, &[3])).await;
    let playing = solo.mirror();
    solo.play(command("pause")).await;
    assert_eq!(solo.ask(place(moves[1])).await["code"], "not_playing");

    let paused = solo.game(site.node(1)).await;
    assert_eq!(solo.mirror(), paused);
    assert_eq!(
        (paused.get("givens"), paused["you"].get("board"), paused["you"].get("notes")),
        (None, None, None)
    );

    jump_ahead(&mut site, 600_000).await;
    solo.reconnect(site.node(1)).await;
    assert_eq!(solo.snapshot, paused);
    solo.play(command("resume")).await;
    let resumed = solo.socket.take("resumed").await;
    assert_eq!(
        (&resumed["board"], &resumed["notes"]),
        (&playing["you"]["board"], &playing["you"]["notes"])
    );
    solo.play(command("resign")).await;
    let elapsed_ms =
        solo.socket.take("finished").await["results"][0]["elapsed_ms"].as_i64().unwrap();
    assert!((paused["elapsed_ms"].as_i64().unwrap()..600_000).contains(&elapsed_ms));
}

#[tokio::test]
async fn leaving_losing_the_socket_and_logging_out_each_pause_it() {
    let site = site(&[]).await;
    let (mut left, _) = Player::practice(site.node(0), json!({})).await;
    left.socket.send(json!({"type": "leave", "game_id": left.game_id})).await;
    left.socket.sync().await;
    assert_eq!(left.game(site.node(1)).await["status"], "paused");

    let (Player { guest, socket, .. }, _) = Player::practice(site.node(0), json!({})).await;
    drop(socket);
    once_paused(site.node(1), &guest).await;

    let (out, _) = Player::practice(site.node(0), json!({})).await;
    site.node(1)
        .post("/v1/auth/logout", json!({"refresh_token": out.guest.refresh_token}))
        .await
        .ok();
    until("the pause", async || {
        String::from_utf8_lossy(&site.run(&["audit", "--game", &out.game_id]).stdout)
            .contains("Left")
    })
    .await;
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn the_close_of_a_replaced_socket_does_not_pause_it() {
    let site = site(&[]).await;
    let (old, puzzle) = Player::practice(site.node(0), json!({})).await;
    let mut new = Player::join(site.node(1), &old.guest, &old.game_id).await;
    let sockets = async || site.node(0).metric("ninefold_sockets").await;
    let with_old = sockets().await;
    drop(old);
    until("the old socket to go", async || sockets().await < with_old).await;
    new.play(place(puzzle.right_moves()[0])).await;
}

#[tokio::test]
async fn after_a_crash_it_is_paused_as_of_the_last_sign_of_life() {
    let mut site = site(&[]).await;
    let (mut solo, puzzle) = Player::practice(site.node(0), json!({})).await;
    let started_at = solo.snapshot["started_at"].as_i64().unwrap();
    solo.play(place(puzzle.right_moves()[0])).await;
    // Thinking, with no move, for long enough that only the socket shows the player is there.
    let moved_ms = solo.socket.sync().await - started_at;
    until("time to pass", async || solo.socket.sync().await - started_at > moved_ms + 8000).await;
    site.kill();
    let crashed_ms = jiff::Timestamp::now().as_millisecond() - started_at;

    jump_ahead(&mut site, 600_000).await;
    let paused = once_paused(site.node(1), &solo.guest).await;
    assert!(
        (moved_ms + 1..=crashed_ms).contains(&paused["elapsed_ms"].as_i64().unwrap()),
        "{paused}"
    );
    assert_eq!(paused["seats"][0]["filled"], 1);
    site.assert_audit_passes();
}

#[tokio::test]
async fn time_that_was_played_offline_goes_back_on_the_clock() {
    let mut site = site(&[]).await;
    let (mut player, puzzle) = Player::practice(site.node(0), json!({})).await;
    player.socket.send(json!({"type": "leave", "game_id": player.game_id})).await;
    player.socket.sync().await;
    jump_ahead(&mut site, 60_000).await;
    player.reconnect(site.node(0)).await;
    player.play(command("resume")).await;
    let mut offline = place(puzzle.right_moves()[0]);
    offline["made_ms"] = json!(57_000);
    player.play(offline).await;
    player.play(json!({"type": "resign", "made_ms": 0})).await;
    let elapsed_ms = results(&player.socket.take("finished").await, "elapsed_ms")[0].take();
    assert!(elapsed_ms.as_i64() >= Some(57_000), "{elapsed_ms}");
    assert_eq!(player.mirror(), player.game(site.node(0)).await);
    site.assert_audit_passes();
}
