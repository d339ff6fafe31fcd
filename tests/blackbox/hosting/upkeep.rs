//! Cleaning up, and the audit.

use ninefold_harness::until;
use serde_json::json;
use uuid::Uuid;

use crate::support::*;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[tokio::test]
async fn an_invite_expires_after_a_day_and_its_code_is_freed_after_a_week() {
    let mut site = site(&[]).await;
    let host = site.node(0).guest("Host").await;
    let game = site.node(0).post_as(&host, "/v1/games", json!({"mode": "friend"})).await.ok();
    let invite = format!("/v1/invites/{}", text(&game["invite_code"]));

    jump_ahead(&mut site, 2 * DAY_MS).await;
    until("the sweep", async || {
        site.query_sql("SELECT outcome FROM seats WHERE outcome IS NOT NULL").await == ["aborted"]
    })
    .await;
    site.node(0).get(&invite).await.problem(410, "invite_expired");

    jump_ahead(&mut site, 8 * DAY_MS).await;
    until("the code to be freed", async || site.node(0).get(&invite).await.status == 404).await;
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_session_unused_for_a_year_is_deleted_and_a_used_one_is_kept() {
    let mut site = site(&[]).await;
    let (gone, regular) = (site.node(0).guest("Gone").await, site.node(0).guest("Regular").await);
    jump_ahead(&mut site, 200 * DAY_MS).await;
    let regular = site.node(0).refresh(&regular).await;

    jump_ahead(&mut site, 400 * DAY_MS).await;
    let owners = "SELECT name FROM sessions JOIN players ON players.id = player_id";
    until("the old session to go", async || site.query_sql(owners).await == ["Regular"]).await;
    site.node(0).refresh(&regular).await;
    let body = json!({"refresh_token": gone.refresh_token});
    site.node(0).post("/v1/auth/refresh", body).await.problem(401, "bad_token");
}

#[also_on(cluster)]
#[tokio::test]
async fn a_guest_who_never_played_is_deleted_once_their_sign_in_has_ended() {
    let mut site = site(&[]).await;
    let node = site.node(0);
    let (idle, leaver) = (node.guest("Idle").await, node.guest("Leaver").await);
    let (account, (player, _)) =
        (register(node, "Ada").await, Player::practice(node, json!({})).await);
    let exists = async |site: &ninefold_harness::Site, id: &str| {
        site.node(0).get(&format!("/v1/players/{id}")).await.status == 200
    };
    node.post_as(&leaver, "/v1/auth/logout", json!({})).await.ok();
    assert!(!exists(&site, &leaver.id).await && exists(&site, &idle.id).await);

    jump_ahead(&mut site, 400 * DAY_MS).await;
    until("the idle guest to go", async || !exists(&site, &idle.id).await).await;
    assert!(exists(&site, &account.id).await && exists(&site, &player.guest.id).await);
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_guest_whose_sign_in_ended_just_before_a_crash_is_deleted_all_the_same() {
    let mut site = site(&[]).await;
    let node = site.node(0);
    let (idle, account) = (node.guest("Idle").await, register(node, "Ada").await);
    let (player, _) = Player::practice(node, json!({})).await;
    // More than a page of players, all before the others in the order of ids.
    let crowd = (1..=600).map(|n| format!("({})", site.sql_uuid(&Uuid::from_u128(n).to_string())));
    let crowd = format!("FROM (VALUES {}) AS seeded", crowd.collect::<Vec<_>>().join(", "));
    site.execute_sql(&format!("DELETE FROM sessions; {}", add_guests(&crowd))).await;

    jump_ahead(&mut site, 0).await;
    let is_gone =
        async |id: &str| site.node(0).get(&format!("/v1/players/{id}")).await.status == 404;
    until("the idle guest to go", async || is_gone(&idle.id).await).await;
    assert!(!is_gone(&account.id).await && !is_gone(&player.guest.id).await);
    assert_eq!(site.query_sql("SELECT name FROM players WHERE deleted_at > 0").await.len(), 1);
}

#[tokio::test]
async fn the_audit_names_each_game_that_was_tampered_with() {
    let mut site = site(&[]).await;
    let mut ids = Vec::new();
    for _ in 0..5 {
        let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
        host.play_all(&puzzle.right_moves()[..5]).await;
        host.play(command("resign")).await;
        ids.push(host.game_id);
    }
    site.kill();
    says(&succeeds(site.run(&["audit"])), "games: 5,");

    let keys = site.query_sql("SELECT CAST(game_key AS text) FROM games ORDER BY created_at").await;
    let last = r#"(SELECT max("position") FROM entries WHERE game_key = KEY)"#;
    let tamperings = [
        (
            "UPDATE seats SET outcome = 'solved' WHERE seat = 0".to_owned(),
            "the stored seats or results",
        ),
        (
            "UPDATE seats SET elapsed_ms = elapsed_ms - 1 WHERE seat = 1".to_owned(),
            "the stored seats or results",
        ),
        (format!(r#"DELETE FROM entries WHERE "position" = {last} - 2"#), "an entry is missing"),
        (format!(r#"DELETE FROM entries WHERE "position" = {last}"#), "the stored end"),
    ];
    for ((statement, problem), (key, id)) in tamperings.iter().zip(keys.iter().zip(&ids)) {
        site.execute_sql(&format!("{statement} AND game_key = KEY").replace("KEY", key)).await;
        fails(site.run(&["audit"]), &format!("game {id}: {problem}"));
    }
    fails(site.run(&["audit"]), "games: 5, of which 4 disagree");
    succeeds(site.run(&["audit", "--game", &ids[4]]));
}
