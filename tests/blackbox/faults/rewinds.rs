//! The database goes back in time.

use ninefold_harness::{Link, Puzzle, Signal, Socket, until};

use super::*;

const STOCK: &str = "SELECT CAST(id AS text) FROM puzzles WHERE served_at IS NULL ORDER BY 1";

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn after_a_rewind_under_running_nodes_a_move_reaches_only_its_own_game() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let link = Link::to(site.postgres().port.number);
    site.restart_with(
        "--database-url",
        &format!("postgres://ninefold@127.0.0.1:{}/postgres", link.port()),
    )
    .await;
    let mut kept = Duel::start(&site).await;
    let moves = kept.puzzle.right_moves();
    kept.host.play_all(&moves[..2]).await;
    let late = site.node(0).guest("Late").await;
    succeeds(site.run(&["bank", "fill", "--count", "1", "--tier", "novice"]));
    let mut copy = site.postgres().copy();
    copy.restart().await;
    let practice = json!({"mode": "practice", "tier": "novice"});
    kept.host.play_all(&moves[2..6]).await;
    let lost = create(site.node(0), &late, practice).await;
    let mut player = Player::join(site.node(0), &late, text(&lost["id"])).await;

    // The first node sleeps while a stranger's game takes the key of the lost one.
    site.node_mut(0).process().signal(Signal::STOP);
    link.redirect(copy.port.number);
    site.postgres = Some(copy);
    until("the rewind to be noticed", async || site.node(1).log().contains("gone back in time"))
        .await;
    until("a write", async || site.node(1).post("/v1/auth/guest", json!({})).await.status == 200)
        .await;
    // The node has only just lost its database, so it may still say to try again.
    let stranger = site.node(1).guest("Stranger").await;
    let game = create(site.node(1), &stranger, json!({"mode": "practice", "tier": "novice"})).await;
    until("a join", async || {
        let mut socket = Socket::welcomed(&site.node(1).address(), &stranger).await;
        socket.send(json!({"type": "join", "game_id": game["id"]})).await;
        let answers =
            |it: &serde_json::Value| it["type"] == "snapshot" || it["code"] == "unavailable";
        socket.take_where("an answer", answers).await["type"] == "snapshot"
    })
    .await;
    let stranger = Player::join(site.node(1), &stranger, text(&game["id"])).await;
    player.send(place(Puzzle::new(text(&lost["givens"])).right_moves()[0])).await;
    site.node_mut(0).process().signal(Signal::CONT);
    assert_eq!(player.socket.farewell().await.1, 1012);
    assert!(player.socket.unread.iter().all(|it| it["type"] != "ack"));
    until("its own", async || site.node(0).log().contains("gone back in time")).await;
    assert_eq!(stranger.game(site.node(1)).await["you"]["n"], 0);
    assert_ne!(stranger.snapshot["givens"], lost["givens"], "the stock is retired");

    until("the first node", async || site.node(0).get_as(&late, "/v1/me").await.status == 200)
        .await;
    let mut socket = Socket::welcomed(&site.node(0).address(), &late).await;
    socket.send(json!({"type": "join", "game_id": lost["id"]})).await;
    assert_eq!(socket.take("error").await["code"], "game_not_found");
    kept.host.reconnect(site.node(0)).await;
    kept.friend.reconnect(site.node(1)).await;
    assert_eq!(kept.friend.snapshot["seats"][0]["filled"], 2);
    host_wins(&mut kept, 2).await;
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_restore_retires_the_stock_and_keeps_a_guest_who_has_refreshed_since() {
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let first = site.node(0).guest("Ann").await;
    succeeds(site.run(&["bank", "fill", "--count", "1", "--tier", "novice"]));
    let (file, mut tokens) = (site.scratch("backup.db"), vec![first]);
    succeeds(site.run(&["backup", &file]));
    for index in 0..4 {
        tokens.push(site.node(0).refresh(&tokens[index]).await);
    }
    assert_eq!(site.query_sql(STOCK).await.len(), 1);

    site.kill();
    std::fs::remove_dir_all(site.data_dir()).unwrap();
    succeeds(site.run(&["restore", &file]));
    assert_eq!(json!(site.query_sql(STOCK).await), json!([]));
    site.restart().await;
    let refresh = async |token: &str| {
        site.node(0).post("/v1/auth/refresh", json!({"refresh_token": token})).await.status
    };
    let mut forged = tokens[4].refresh_token.clone();
    forged.replace_range(40..41, if &forged[40..41] == "A" { "B" } else { "A" });
    assert_eq!(refresh(&forged).await, 401);
    assert_eq!(refresh(&tokens[4].refresh_token).await, 200);
    assert_eq!(refresh(&tokens[2].refresh_token).await, 401, "an old token stays spent");
}
