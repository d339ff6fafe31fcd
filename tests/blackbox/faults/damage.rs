//! What is stored is damaged, or gone.

use ninefold_harness::until;

use super::*;

#[also_on(cluster)]
#[tokio::test]
async fn a_live_game_with_a_damaged_log_is_set_aside_once_and_stands_in_nobodys_way() {
    let mut site = site(&[]).await;
    let junk = if site.postgres.is_some() { "'\\x7f'" } else { "x'7f'" };
    let damages = [
        format!(r#"UPDATE entries SET body = {junk} WHERE game_key = 1 AND "position" = 2"#),
        r#"DELETE FROM entries WHERE game_key = 2 AND "position" = 2"#.to_owned(),
        "UPDATE games SET header = '{' WHERE game_key = 3".to_owned(),
    ];
    let mut players = Vec::new();
    for _ in &damages {
        let guest = site.node(0).guest("Ann").await;
        let (mut player, puzzle) = begin(site.node(0), &guest, "solo").await;
        player.play_all(&puzzle.right_moves()[..2]).await;
        players.push(player);
    }
    site.kill();
    site.execute_sql(&damages.join(";")).await;
    site.restart().await;

    let node = site.node(0);
    node.post_as(&players[0].guest, "/v1/me/reset", json!({})).await.ok();
    for player in &players {
        create(node, &player.guest, json!({"mode": "solo"})).await;
        assert_eq!(me(node, &player.guest).await["active_games"].as_array().unwrap().len(), 1);
    }
    assert_eq!(results(&players[1].game(node).await, "abort_reason"), json!(["damaged"]));
    assert_no_rating_moved(&site, &players[1].guest).await;
    let (mut counted, logs) = (0.0, site.nodes.iter().map(|it| it.log()).collect::<String>());
    for node in &site.nodes {
        counted += node.metric("ninefold_damaged_games_total").await.unwrap();
    }
    assert_eq!((counted, logs.matches("set aside").count()), (3.0, 3), "{logs}");
    for player in &players {
        fails(site.run(&["audit"]), &player.game_id);
    }
}

#[tokio::test]
async fn nothing_is_acknowledged_into_a_folder_that_has_been_moved() {
    let site = site_on(Backend::Sqlite, &[]).await;
    let (node, (mut player, puzzle)) =
        (site.node(0), Player::practice(site.node(0), json!({})).await);
    std::fs::rename(site.data_dir(), site.scratch("elsewhere")).unwrap();
    until("/readyz to fail", async || node.get("/readyz").await.text.contains("moved or deleted"))
        .await;
    let first = place(puzzle.right_moves()[0]);
    assert_eq!(player.ask_as(1, first.clone()).await["code"], "unavailable");
    says(&node.log(), "moved, replaced or deleted");

    std::fs::rename(site.scratch("elsewhere"), site.data_dir()).unwrap();
    until("the move", async || player.ask_as(1, first.clone()).await["type"] == "ack").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_node_that_has_a_game_in_memory_stops_once_another_has_set_it_aside() {
    let site = site_on(Backend::Cluster, &[]).await;
    let (mut player, puzzle) = Player::practice(site.node(0), json!({})).await;
    player.play_all(&puzzle.right_moves()[..2]).await;
    site.execute_sql(r#"DELETE FROM entries WHERE "position" = 2"#).await;
    assert_eq!(player.game(site.node(1)).await["status"], "finished");
    assert_eq!(player.ask(place(puzzle.right_moves()[2])).await["type"], "refused");
    assert_eq!(player.socket.take("snapshot").await["game"]["status"], "finished");
}
