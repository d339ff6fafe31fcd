use futures_util::future::join_all;
use ninefold_harness::{Guest, Socket, until};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_guest_registers_in_mid_game_keeps_everything_and_survives_a_lost_reply() {
    let mut site = site(&[]).await;
    let (mut player, puzzle) = Player::practice(site.node(0), json!({})).await;
    let (guest, moves) = (player.guest.clone(), puzzle.right_moves());
    player.play(place(moves[0])).await;

    let change = async |body| site.node(0).post_as(&guest, "/v1/me/preferences", body).await;
    change(json!({"theme": "dark"})).await.ok();
    change(json!({"theme": "plaid"})).await.problem(400, "invalid_value");
    change(json!({"sound": true})).await.problem(400, "unknown_key");
    let preferences = change(json!({"timer_shown": false})).await.ok();
    let expected = json!({
        "theme": "dark", "timer_shown": false, "errors_highlighted": false, "related_highlighted": true,
        "solver_tools": false, "digit_first": false, "sounds": true, "push_challenges": true,
        "push_lobby": true, "push_arenas": true, "push_ghosts": true, "push_passed": true,
    });
    assert_eq!(preferences, expected);
    let no_password = json!({"password": "", "new_password": PASSWORD});
    site.node(0)
        .post_as(&guest, "/v1/me/password", no_password)
        .await
        .problem(403, "not_registered");

    let upgrade = async |name: &str, password: &str| {
        let body = json!({"name": name, "password": password});
        site.node(1).post_as(&guest, "/v1/auth/register", body).await
    };
    for weak in ["short", "12345678", "zzzzzzzzzz", "PASSWORD", "ada lovelace"] {
        upgrade("Ada Lovelace", weak).await.problem(400, "weak_password");
    }
    upgrade("Ada", &PASSWORD.repeat(50)).await.problem(400, "invalid_value");
    let lost = upgrade("Ada", PASSWORD).await.ok();
    let repeated = upgrade("Ada", PASSWORD).await.ok();
    assert_eq!(repeated["player"]["id"], guest.id);
    assert_ne!(repeated["recovery_code"], lost["recovery_code"]);
    upgrade("Ada", NEW_PASSWORD).await.problem(409, "already_registered");
    upgrade("Grace", PASSWORD).await.problem(409, "already_registered");
    player.play(place(moves[1])).await;

    // The guest's session was this device's too, and must not outlive the logout.
    let logout = json!({"refresh_token": repeated["refresh_token"]});
    site.node(0).post("/v1/auth/logout", logout).await.ok();
    assert_eq!(player.socket.farewell().await, session_ended());
    assert_logged_out(site.node(1), &guest).await;

    site.restart().await;
    let ada = log_in(site.node(1), " ADA ", PASSWORD).await;
    let me = site.node(0).get_as(&ada, "/v1/me").await.ok();
    assert_eq!((text(&me["id"]), text(&me["name"])), (&*guest.id, "Ada"));
    assert_eq!(me["active_games"][0]["you"]["n"], 2);
    assert_eq!(site.node(0).get_as(&ada, "/v1/me/preferences").await.ok(), expected);
    let recover = json!({"name": "Ada", "recovery_code": repeated["recovery_code"], "password": NEW_PASSWORD});
    site.node(0).post("/v1/auth/recover", recover).await.ok();
    assert!(site.nodes.iter().all(|node| !node.log().contains(PASSWORD)));
}

#[also_on(cluster)]
#[tokio::test]
async fn a_registered_name_is_one_players_alone_however_it_is_written() {
    let site = site(&[]).await;
    let (earlier, other) = (site.node(0).guest("zoë").await, site.node(0).guest("Other").await);
    let spellings = ["Zoë", "ZOE\u{308}", "Ｚｏë", "Z\u{200b}oë", "Z o ë", "Z\u{43e}\u{451}"];
    let racing = spellings.iter().enumerate().map(|(index, name)| {
        site.node(index).post("/v1/auth/register", json!({"name": name, "password": PASSWORD}))
    });
    let mut replies = join_all(racing).await;
    replies.sort_by_key(|reply| reply.status);
    for loser in replies.split_off(1) {
        loser.problem(409, "name_taken");
    }
    let zoe = Guest::from_reply(&replies.remove(0).ok());
    assert_eq!(name_of(site.node(1), &earlier).await, "zoë (guest)");

    let grace = register(site.node(0), "Grace").await;
    let rename = async |who: &Guest, name: &str| {
        site.node(1).post_as(who, "/v1/me/name", json!({"name": name})).await
    };
    site.node(0).post("/v1/auth/guest", json!({"name": "ZOË"})).await.problem(409, "name_taken");
    for who in [&other, &grace] {
        rename(who, "ZOË").await.problem(409, "name_taken");
        for reserved in ["Bot 3", "ＢＯＴ", "Deleted Player", "Ada (guest)", ""] {
            rename(who, reserved).await.problem(400, "invalid_name");
        }
    }
    assert_eq!(rename(&zoe, "ZOË").await.ok()["name"], "ZOË");
    rename(&zoe, "Talbot").await.ok();
    assert_eq!(log_in(site.node(0), "talbot", PASSWORD).await.id, zoe.id);
    try_login(site.node(0), "Zoë", PASSWORD).await.problem(401, "wrong_password");
    rename(&other, "Zoë").await.ok();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_new_password_a_recovery_and_a_logout_everywhere_end_the_other_sessions() {
    let site = site(&[]).await;
    let (here, there) = (site.node(0), site.node(1));
    let (phone, first_code) = register_with_code(here, "Ada").await;
    let bystander = register(here, "Grace").await;
    let laptop = log_in(there, "Ada", PASSWORD).await;
    let mut phone_socket = Socket::welcomed(&there.address(), &phone).await;
    let mut laptop_socket = Socket::welcomed(&there.address(), &laptop).await;

    let change = |old: &str| json!({"password": old, "new_password": NEW_PASSWORD});
    here.post_as(&phone, "/v1/me/password", change("a guess")).await.problem(401, "wrong_password");
    here.post_as(&phone, "/v1/me/password", change(PASSWORD)).await.ok();
    assert_eq!(laptop_socket.farewell().await, session_ended());
    assert_logged_out(there, &laptop).await;
    phone_socket.sync().await;
    try_login(there, "Ada", PASSWORD).await.problem(401, "wrong_password");

    let renew = async |body| here.post_as(&phone, "/v1/me/recovery-code", body).await;
    renew(json!({})).await.problem(401, "wrong_password");
    let code =
        text(&renew(json!({"password": NEW_PASSWORD})).await.ok()["recovery_code"]).to_owned();
    let recover = async |name: &str, code: &str| {
        let body = json!({"name": name, "recovery_code": code, "password": PASSWORD});
        here.post("/v1/auth/recover", body).await
    };
    for (name, code) in [("Ada", &*first_code), ("Ada", ""), ("Grace", &code), ("Nobody", &code)] {
        recover(name, code).await.problem(401, "bad_recovery_code");
    }
    let recovered = recover("ada", &code.to_lowercase().replace('-', " ")).await.ok();
    recover("Ada", &code).await.problem(401, "bad_recovery_code");
    assert_logged_out(there, &phone).await;

    let (tablet, laptop) = (Guest::from_reply(&recovered), log_in(there, "Ada", PASSWORD).await);
    let mut laptop_socket = Socket::welcomed(&there.address(), &laptop).await;
    let everywhere = json!({"refresh_token": tablet.refresh_token, "everywhere": true});
    here.post("/v1/auth/logout", everywhere.clone()).await.ok();
    assert_eq!(phone_socket.farewell().await, session_ended());
    assert_eq!(laptop_socket.farewell().await, session_ended());
    assert_logged_out(there, &tablet).await;
    here.post("/v1/auth/logout", everywhere).await.problem(401, "bad_token");
    assert_eq!(name_of(there, &bystander).await, "Grace");
    recover("Ada", text(&recovered["recovery_code"])).await.ok();
}

#[tokio::test]
async fn a_game_outlives_its_token_and_a_lost_refresh_can_be_repeated_five_minutes_later() {
    let mut site = site(&[]).await;
    let body = json!({"name": "Ada", "password": PASSWORD});
    let signed_in = site.node(0).post("/v1/auth/register", body).await.ok();
    let (ada, expires_at) =
        (Guest::from_reply(&signed_in), signed_in["expires_at"].as_i64().unwrap());
    let game = site.node(0).post_as(&ada, "/v1/games", json!({"mode": "practice"})).await.ok();
    let moves = ninefold_harness::Puzzle::new(text(&game["givens"])).right_moves();
    let instant = |ms| jiff::Timestamp::from_millisecond(ms).unwrap().to_string();
    let join = async |address: String, guest: &Guest| {
        let mut player = Player::join_at(&address, guest, text(&game["id"])).await;
        // The jump of the clock looks like an absence, which pauses a game.
        if player.snapshot["status"] == "paused" {
            player.play(command("resume")).await;
        }
        player
    };

    site.restart_with("--clock-start", &instant(expires_at - 6000)).await;
    let mut player = join(site.node(0).address(), &ada).await;
    until("the expiry", async || player.socket.sync().await >= expires_at).await;
    site.node(0).get_as(&ada, "/v1/me").await.problem(401, "expired_token");
    let _lost = site.node(0).refresh(&ada).await;
    player.play(place(moves[0])).await;

    site.restart_with("--clock-start", &instant(expires_at + 5 * 60_000)).await;
    let retried = site.node(1).refresh(&ada).await;
    let mut player = join(site.node(1).address(), &retried).await;
    player.play_all(&moves[1..]).await;
    assert_eq!(results(&player.socket.take("finished").await, "outcome"), json!(["solved"]));
    assert_eq!(site.node(0).refresh(&retried).await.id, ada.id);
}

#[tokio::test]
async fn a_login_past_the_limit_of_sessions_ends_the_stalest() {
    let site = site(&[]).await;
    let stalest = register(site.node(0), "Ada").await;
    let id = if site.postgres.is_some() { "gen_random_uuid()" } else { "randomblob(16)" };
    let seed = format!(
        "INSERT INTO sessions (id, player_id, device_id, salt, token_hash, expires_at)
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 98)
         SELECT {id}, player_id, {id}, salt, token_hash, expires_at + n FROM sessions, numbers"
    );
    site.execute_sql(&seed).await;

    let hundredth = log_in(site.node(1), "Ada", PASSWORD).await;
    assert_eq!(name_of(site.node(0), &stalest).await, "Ada");
    log_in(site.node(1), "Ada", PASSWORD).await;
    assert_logged_out(site.node(0), &stalest).await;
    assert_eq!(name_of(site.node(0), &hundredth).await, "Ada");
}
