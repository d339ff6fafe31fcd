//! Export and deletion.

use ninefold_harness::{Guest, Puzzle, Site};
use serde_json::{Value, json};

use crate::{accounts_support::*, hosting_support::sql, support::*};

async fn new_game(site: &Site, guest: &Guest, request: Value) -> Player {
    let game = site.node(0).post_as(guest, "/v1/games", request).await.ok();
    Player::join(site.node(1), guest, text(&game["id"])).await
}

#[tokio::test]
async fn an_export_holds_all_of_a_players_data_and_no_secret() {
    let site = site(&[]).await;
    let (ada, code) = register_with_code(site.node(0), "Ada \"A\"").await;
    let stranger =
        new_game(&site, &site.node(0).guest("Other").await, json!({"mode": "practice"})).await;

    let mut finished = new_game(&site, &ada, json!({"mode": "practice"})).await;
    let first_move = Puzzle::new(text(&finished.snapshot["givens"])).right_moves()[0];
    finished.play(place(first_move)).await;
    finished.play(command("resign")).await;
    let mut paused = new_game(&site, &ada, json!({"mode": "practice"})).await;
    paused.play(command("pause")).await;
    let playing = new_game(&site, &ada, json!({"mode": "practice"})).await;
    new_game(&site, &ada, json!({"mode": "friend"})).await;
    // More than two pages.
    let seed = r#"INSERT INTO rating_changes (player_id, rating, reason, "before", "after", parts, created_at)
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1100)
        SELECT id, 'skill', 'reset', 0, 0, '{}', n FROM players, numbers WHERE name_key IS NOT NULL ORDER BY n"#;
    sql(&site, seed).await;

    let reply = site.node(1).get_as(&ada, "/v1/me/export").await;
    assert!(reply.header("content-disposition").starts_with("attachment"));
    let (whole, export) = (reply.text.clone(), reply.ok());
    assert_eq!(export["player"]["name"], "Ada \"A\"");
    assert_eq!(export["preferences"]["theme"], "system");
    assert_eq!(export["sessions"].as_array().unwrap().len(), 1);
    let changes = export["rating_changes"].as_array().unwrap();
    assert!(changes.iter().map(|it| it["created_at"].as_i64().unwrap()).eq(1..=1100));
    assert_eq!(changes[0]["parts"], json!({}));

    let games = export["games"].as_array().unwrap();
    let shown: Vec<_> = games
        .iter()
        .map(|game| {
            (text(&game["status"]), game["givens"].is_string(), game["solution"].is_string())
        })
        .collect();
    let expected = [
        ("finished", true, true),
        ("paused", false, false),
        ("playing", true, false),
        ("waiting", false, false),
    ];
    assert_eq!(shown, expected);
    assert_eq!(games[0]["moves"][0]["cell"], first_move.0);
    assert_eq!(games[2]["id"], playing.game_id);
    for secret in [
        "argon2",
        "hash",
        &code,
        &ada.refresh_token,
        &stranger.game_id,
        text(&paused.snapshot["givens"]),
    ] {
        assert!(!whole.contains(secret), "{secret}");
    }
}
