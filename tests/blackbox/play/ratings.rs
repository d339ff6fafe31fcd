use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::*;

const SKILL: [&str; 4] = ["skill", "level", "level_chosen", "games_completed"];

#[track_caller]
fn assert_unbroken(newest_first: &[Value]) {
    for pair in newest_first.windows(2) {
        assert_eq!(pair[0]["before"], pair[1]["after"], "{pair:?}");
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn solo_play_follows_the_level_and_every_change_says_why() {
    let site = site(&UNFLAGGED).await;
    let (node, other_node, solo) = (site.node(0), site.node(1), json!({"mode": "solo"}));
    let guest = node.guest("Climber").await;
    assert_eq!(pick(&me(node, &guest).await, &SKILL), json!([0, "beginner", false, 0]));
    let trial = create(node, &guest, solo.clone()).await;
    assert_eq!(trial["tier"], "novice");

    let chosen = node.post_as(&guest, "/v1/me/level", json!({"level": "medium"})).await.ok();
    assert_eq!(
        (pick(&chosen, &SKILL), &chosen["active_games"]),
        (json!([40, "medium", true, 0]), &json!([]))
    );
    let game = create(node, &guest, solo.clone()).await;
    node.post_as(&guest, "/v1/me/level", json!({"level": "hard"}))
        .await
        .problem(409, "level_chosen");
    assert_eq!(game["tier"], "advanced");

    // Starting again resigns, and the page that has the old game open is told.
    let mut player = Player::join(node, &guest, text(&game["id"])).await;
    player.play(command("pause")).await;
    node.post_as(&guest, "/v1/me/preferences", json!({"errors_highlighted": true})).await.ok();
    let next = create(other_node, &guest, solo.clone()).await;
    assert_eq!((&next["tier"], &next["dial"]["feedback"]), (&json!("skilled"), &json!("instant")));
    let resigned = &player.socket.take("finished").await["results"][0]["rating_changes"][0];
    let keys = ["reason", "before", "after", "parts"];
    assert_eq!(pick(resigned, &keys), json!(["resigned", 40, 34, {"resignation_points": -6}]));
    assert_eq!(player.mirror(), player.game(node).await);

    let solved = &solve_alone(node, &guest, &next).await["results"][0]["rating_changes"][0];
    assert_eq!((&solved["after"], &solved["parts"]["pace_points"]), (&json!(44), &json!(10)));
    assert_eq!(pick(&me(node, &guest).await, &SKILL), json!([44, "medium", true, 1]));
    assert_eq!(&rating_changes(node, &guest, "limit=1").await[0], solved);

    tokio::join!(create(node, &guest, solo.clone()), create(other_node, &guest, solo));
    assert_eq!(me(node, &guest).await["active_games"].as_array().unwrap().len(), 1);
    let daily = create(node, &guest, json!({"mode": "daily"})).await;
    let rival = node.guest("Rival").await;
    let (mut duel, _) =
        start_together(&site, &[guest.clone(), rival], json!({"mode": "friend"})).await;
    let reset = node.post_as(&guest, "/v1/me/reset", json!({})).await.ok();
    assert_eq!(pick(&reset, &SKILL), json!([0, "beginner", false, 0]));
    let live = reset["active_games"].as_array().unwrap().iter();
    let live: Value = live.map(|game| pick(game, &["mode", "status", "moves_skill"])).collect();
    assert_eq!(live, json!([["friend", "playing", null], ["daily", "playing", null]]));
    duel[0].play(command("resign")).await;
    let finished = duel[0].socket.take("finished").await;
    assert_eq!(results(&finished, "rating_changes")[0], json!([]));
    assert_eq!(duel[0].mirror(), duel[0].game(node).await);
    solve_alone(node, &guest, &daily).await;
    assert_eq!(pick(&me(node, &guest).await, &["skill", "streak"]), json!([0, 1]));

    let first_page = node.get_as(&guest, "/v1/me/rating-changes?limit=4").await.ok();
    let rest =
        rating_changes(node, &guest, &format!("cursor={}", text(&first_page["next_cursor"]))).await;
    let all = [first_page["items"].as_array().unwrap().clone(), rest].concat();
    let reasons: Value = all.iter().map(|change| change["reason"].clone()).collect();
    assert_eq!(reasons, json!(["reset", "resigned", "solved", "resigned", "level_chosen"]));
    assert_unbroken(&all);
    for query in ["limit=0", "limit=many", "cursor=x", "rating=luck"] {
        let reply = node.get_as(&guest, &format!("/v1/me/rating-changes?{query}")).await;
        says(reply.problem(400, "invalid_value"), query.split('=').next().unwrap());
    }
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn twenty_games_that_end_together_leave_an_unbroken_chain() {
    let site = site(&UNFLAGGED).await;
    let guest = site.node(0).guest("Juggler").await;
    site.node(0).post_as(&guest, "/v1/me/level", json!({"level": "medium"})).await.ok();
    let mut games = Vec::new();
    let mut sockets = [(); 2].map(|()| Vec::new());
    for number in 0..20 {
        let request = json!({"mode": "bot", "tier": "novice", "dial": {"bot_strength": 1}});
        games.push(create(site.node(number), &guest, request).await["id"].take());
    }
    // A socket takes one command at a time, so it takes many to end games at once.
    for (number, pair) in games.chunks(2).enumerate() {
        let mut player = Player::join(site.node(number), &guest, text(&pair[0])).await;
        player.play(command("ready")).await;
        player.socket.send(json!({"type": "join", "game_id": pair[1]})).await;
        player.socket.send(json!({"type": "ready", "game_id": pair[1], "n": 1})).await;
        for _ in pair {
            player.socket.take("started").await;
        }
        sockets[number % 2].push((player.socket, pair));
    }
    join_all(sockets.iter_mut().flatten().map(async |(socket, pair)| {
        for id in *pair {
            socket.send(json!({"type": "resign", "game_id": id, "n": 2})).await;
        }
        for _ in *pair {
            socket.take("finished").await;
        }
    }))
    .await;

    let changes = rating_changes(site.node(1), &guest, "rating=skill").await;
    assert_unbroken(&changes);
    for id in &games {
        assert_eq!(changes.iter().filter(|change| change["game_id"] == *id).count(), 1);
    }
    assert_eq!(changes.iter().filter(|it| it["before"] != it["after"]).count(), 1 + 7);
    site.assert_audit_passes();

    // The audit notices a link that is missing or bent.
    site.execute_sql(r#"UPDATE rating_changes SET "before" = 33 WHERE "before" = 34"#).await;
    fails(site.run(&["audit"]), "does not start where the last ended");
    site.execute_sql(r#"DELETE FROM rating_changes WHERE "before" = 33"#).await;
    fails(site.run(&["audit"]), "a change of skill is missing");
}

/// Scenario 20.
#[tokio::test]
async fn a_friend_who_resigns_fifty_times_gives_a_bounded_gain_and_walking_away_loses() {
    let mut site = site(&[
        "--min-ms-per-cell",
        "0",
        "--countdown-ms",
        "0",
        "--clock-start",
        "2027-03-10T09:00:00Z",
    ])
    .await;
    let mut pair = [register(site.node(0), "Farmer").await, register(site.node(1), "Crop").await];
    let rated = json!({"mode": "friend", "tier": "novice", "rated": true});
    let stranger = site.node(0).guest("Stranger").await;
    site.node(0)
        .post_as(&stranger, "/v1/games", rated.clone())
        .await
        .problem(403, "not_registered");
    let invite = create(site.node(0), &pair[0], rated.clone()).await;
    let path = format!("/v1/invites/{}/accept", text(&invite["invite_code"]));
    site.node(0).post_as(&stranger, &path, json!({})).await.problem(403, "not_registered");
    let helped = json!({"mode": "friend", "rated": true, "dial": {"hints_allowed": true}});
    site.node(0).post_as(&pair[0], "/v1/games", helped).await.problem(400, "invalid_value");

    for number in 0..50 {
        let (mut players, _) = start_together(&site, &pair, rated.clone()).await;
        let reason = json!((number >= 5).then_some("daily_limit"));
        assert_eq!(players[0].snapshot["unrated_reason"], reason, "the lobby says so");
        players[1].play(command("resign")).await;
        let finished = players[0].socket.take("finished").await;
        assert_eq!(results(&finished, "unrated_reason"), json!([reason, reason]));
    }
    let gains = rating_changes(site.node(0), &pair[0], "rating=duel").await;
    assert_unbroken(&gains);
    assert_eq!(gains.len(), 5);
    assert_eq!(
        pick(&gains[4], &["reason", "before", "after"]),
        json!(["won_by_default", 1500, 1662.31])
    );
    let farmer = me(site.node(1), &pair[0]).await;
    assert_eq!(pick(&farmer, &["skill", "duel_rating"]), json!([0, gains[0]["after"]]));

    let [farmer, crop] = &mut pair;
    travel(&mut site, "2027-03-11T09:00:00Z", &mut [farmer, crop]).await;
    let (mut players, puzzle) = start_together(&site, &pair, rated).await;
    drop(players.remove(0));
    play_at_once(&mut players[0], &puzzle.right_moves()).await;
    let finished = players[0].socket.take("finished").await;
    assert_eq!(results(&finished, "outcome"), json!(["beaten", "solved"]));
    let loss = &finished["results"][0]["rating_changes"][1];
    assert!(loss["rating"] == "duel" && loss["after"].as_f64() < loss["before"].as_f64(), "{loss}");
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn an_implausible_solve_counts_once_the_host_clears_it_and_a_void_takes_it_back() {
    let site = site(&["--min-ms-per-cell", "5000", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    let node = site.node(0);
    let pair = [register(node, "Flash").await, register(node, "Plodder").await];
    let standing = async || {
        pick(&me(node, &pair[0]).await, &["skill", "games_completed", "streak", "duel_rating"])
    };
    let daily = create(node, &pair[0], json!({"mode": "daily"})).await;
    fails(site.run(&["admin", "void-daily", "Flash", "2027-03-10"]), "still playing");
    assert_eq!(solve_alone(node, &pair[0], &daily).await["results"][0]["flagged"], true);
    let (mut players, puzzle) =
        start_together(&site, &pair, json!({"mode": "friend", "rated": true})).await;
    play_at_once(&mut players[0], &puzzle.right_moves()).await;
    assert_eq!(standing().await, json!([0, 0, 1, 1500]));
    let result = &players[0].socket.take("finished").await["results"][0];
    assert_eq!(pick(result, &["flag_reason", "unrated_reason"]), json!(["time", "flagged"]));

    let flags = admin(&site, &["flags"]);
    for id in [text(&daily["id"]), &players[0].game_id] {
        says(&flags, id);
        admin(&site, &["clear-flag", id]);
        fails(site.run(&["admin", "clear-flag", id]), "no flag");
    }
    assert_eq!(standing().await, json!([20, 2, 1, 1662.31]));
    site.assert_audit_passes();

    admin(&site, &["void-daily", "Flash", "2027-03-10"]);
    fails(site.run(&["admin", "void-daily", "Flash", "2027-03-10"]), "void already");
    fails(site.run(&["admin", "void-daily", "Plodder", "2027-03-10"]), "did not play");
    assert_eq!(standing().await, json!([10, 1, 0, 1662.31]));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn clearing_a_flag_leaves_a_rivals_flag_and_a_void_result_as_they_are() {
    let site = site(&["--min-ms-per-cell", "5000"]).await;
    let node = site.node(0);
    let three =
        [register(node, "Ann").await, register(node, "Ben").await, register(node, "Cat").await];
    let (mut players, puzzle) =
        start_together(&site, &three, json!({"mode": "friend", "seat_count": 3})).await;
    for player in &mut players[..2] {
        play_at_once(player, &puzzle.right_moves()).await;
    }
    admin(&site, &["clear-flag", &players[0].game_id, "Ann"]);
    let flags = admin(&site, &["flags"]);
    assert!(flags.contains("Ben") && !flags.contains("Ann"), "{flags}");
    for (guest, games) in three.iter().zip([1, 0]) {
        assert_eq!(me(node, guest).await["games_completed"], games);
    }

    let (mut players, puzzle) =
        start_together(&site, &three[..2], json!({"mode": "friend", "rated": true})).await;
    play_at_once(&mut players[0], &puzzle.right_moves()).await;
    admin(&site, &["void", "Ann", &players[0].game_id]);
    fails(site.run(&["admin", "clear-flag", &players[0].game_id]), "the result is void");
    assert_eq!(me(node, &three[1]).await["duel_rating"].as_f64(), Some(1500.0));
    site.assert_audit_passes();
}
