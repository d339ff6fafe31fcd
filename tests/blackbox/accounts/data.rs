//! Export and deletion.

use ninefold_harness::{Guest, Puzzle, Site, until};
use serde_json::{Value, json};

use crate::support::*;

async fn new_game(site: &Site, guest: &Guest, request: Value) -> Player {
    let game = site.node(0).post_as(guest, "/v1/games", request).await.ok();
    Player::join(site.node(1), guest, text(&game["id"])).await
}

async fn count(site: &Site, rows: &str) -> usize {
    site.query_sql(&format!("SELECT CAST(count(*) AS TEXT) FROM {rows}")).await[0].parse().unwrap()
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
    let mut given_up = new_game(&site, &ada, json!({"mode": "daily"})).await;
    given_up.play(command("resign")).await;
    let playing = new_game(&site, &ada, json!({"mode": "practice"})).await;
    new_game(&site, &ada, json!({"mode": "friend"})).await;
    // More than two pages.
    let seed = r#"INSERT INTO rating_changes (player_id, rating, reason, "before", "after", parts, created_at)
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1100)
        SELECT id, 'skill', 'reset', 0, 0, '{}', n FROM players, numbers WHERE name_key IS NOT NULL ORDER BY n"#;
    site.execute_sql(seed).await;

    let reply = site.node(1).get_as(&ada, "/v1/me/export").await;
    assert!(reply.header("content-disposition").starts_with("attachment"));
    let (whole, export) = (reply.text.clone(), reply.ok());
    assert_eq!(export["player"]["name"], "Ada \"A\"");
    assert_eq!(export["preferences"]["theme"], "system");
    assert_eq!(export["sessions"].as_array().unwrap().len(), 1);
    let changes = export["rating_changes"].as_array().unwrap();
    assert_eq!(changes[0]["game_id"], given_up.game_id);
    assert!(changes[1..].iter().map(|it| it["created_at"].as_i64().unwrap()).eq(1..=1100));
    assert_eq!(changes[1]["parts"], json!({}));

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
        ("finished", true, false),
        ("playing", true, false),
        ("waiting", false, false),
    ];
    assert_eq!(shown, expected);
    assert_eq!(games[0]["moves"][0]["cell"], first_move.0);
    assert_eq!(games[3]["id"], playing.game_id);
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

#[also_on(cluster)]
#[tokio::test]
async fn a_deletion_leaves_only_a_nameless_seat_in_rivals_games() {
    let mut site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-10T12:00:00Z"]).await;
    let (ada, rival) = (register(site.node(0), "Ada").await, register(site.node(1), "Grace").await);
    let mut host = new_game(&site, &ada, json!({"mode": "friend", "rated": true})).await;
    let accept = format!("/v1/invites/{}/accept", text(&host.snapshot["invite_code"]));
    site.node(1).post_as(&rival, &accept, json!({})).await.ok();
    let mut friend = Player::join(site.node(0), &rival, &host.game_id).await;
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    let moves = Puzzle::new(text(&friend.socket.take("started").await["givens"])).right_moves();
    host.play(place(moves[0])).await;
    friend.play(place(moves[0])).await;
    new_game(&site, &ada, json!({"mode": "bot"})).await;

    site.node(0).post_as(&ada, "/v1/me/preferences", json!({"theme": "dark"})).await.ok();
    let mut finished = new_game(&site, &ada, json!({"mode": "practice"})).await;
    finished.play(command("resign")).await;
    let mut daily = new_game(&site, &ada, json!({"mode": "daily"})).await;
    daily.play_all(&Puzzle::new(text(&daily.snapshot["givens"])).right_moves()).await;
    let mut solo = new_game(&site, &ada, json!({"mode": "solo"})).await;
    let invite = new_game(&site, &ada, json!({"mode": "friend"})).await;

    let kept = new_game(&site, &rival, json!({"mode": "practice"})).await;
    let export = site.node(1).get_as(&ada, "/v1/me/export").await.ok();
    assert_eq!(export["daily_attempts"][0]["game_id"], daily.game_id);
    assert_eq!(export["daily_attempts"][0]["ranked"], true);

    let on_the_daily_leaderboard =
        async || site.node(1).get("/v1/leaderboards/daily").await.ok()["total"].take();
    assert_eq!(on_the_daily_leaderboard().await, 1);

    for wrong in [json!({}), json!({"password": NEW_PASSWORD})] {
        site.node(0).post_as(&ada, "/v1/me/delete", wrong).await.problem(401, "wrong_password");
    }
    site.node(0).post_as(&ada, "/v1/me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(on_the_daily_leaderboard().await, 0);
    assert_eq!(solo.socket.farewell().await, session_ended());
    assert_logged_out(site.node(1), &ada).await;
    try_login(site.node(1), "Ada", PASSWORD).await.problem(401, "wrong_password");
    let ending = friend.socket.take("finished").await;
    assert_eq!(results(&ending, "outcome"), json!(["resigned", "won_by_default"]));
    assert!(
        site.node(0).get_as(&rival, "/v1/me").await.ok()["duel_rating"].as_f64().unwrap() > 1500.0
    );
    let accept = format!("/v1/invites/{}/accept", text(&invite.snapshot["invite_code"]));
    site.node(1).post_as(&rival, &accept, json!({})).await.problem(409, "game_over");

    let of_deleted = "WHERE player_id IN (SELECT id FROM players WHERE deleted_at IS NOT NULL)";
    for table in ["sessions", "credentials", "preferences", "ratings", "rating_changes", "attempts"]
    {
        assert_eq!(count(&site, &format!("{table} {of_deleted}")).await, 0, "{table}");
    }
    assert_ne!(register(site.node(1), "Ada").await.id, ada.id);
    site.assert_audit_passes();

    // The games go a minute later, whichever node is running by then.
    let completed = async |site: &Site| {
        until("the second half", async || count(site, "erasures").await == 0).await;
        let orphans = "entries WHERE game_key NOT IN (SELECT game_key FROM games)";
        assert_eq!(count(site, orphans).await, 0);
        site.assert_audit_passes();
    };
    site.restart_with("--clock-start", "2027-03-10T12:04:00Z").await;
    completed(&site).await;
    assert_eq!(count(&site, "games").await, 2);
    assert_eq!(friend.game(site.node(0)).await["seats"][0]["player"]["name"], "Deleted player");
    assert_eq!(kept.game(site.node(0)).await["id"], kept.game_id);

    site.node(0).post_as(&rival, "/v1/me/delete", json!({"password": PASSWORD})).await.ok();
    site.restart_with("--clock-start", "2027-03-10T12:08:00Z").await;
    completed(&site).await;
    assert_eq!(count(&site, "games").await, 0);

    let guest = site.node(0).guest("Brief").await;
    site.node(0).post_as(&guest, "/v1/me/delete", json!({})).await.ok();
    assert_logged_out(site.node(1), &guest).await;
}
