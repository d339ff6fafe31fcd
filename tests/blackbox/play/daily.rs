use ninefold_harness::{Backend, Guest, Node, Puzzle, Site, until};
use serde_json::{Value, json};

use crate::support::*;

async fn site_at(instant: &str) -> Site {
    site(&[&UNFLAGGED[..], &["--clock-start", instant]].concat()).await
}

async fn start(node: &Node, guest: &Guest, date: &str) -> Value {
    create(node, guest, json!({"mode": "daily", "date": date})).await
}

#[also_on(cluster)]
#[tokio::test]
async fn everyone_gets_one_attempt_at_the_same_puzzle_and_one_briefing() {
    let site = site_at("2027-03-10T09:00:00Z").await;
    let (first, second) = (site.node(0), site.node(1));
    let (solver, quitter) = (first.guest("Solver").await, second.guest("Quitter").await);
    let daily = json!({"mode": "daily"});
    let (game, again, other) = tokio::join!(
        create(first, &solver, daily.clone()),
        create(second, &solver, daily.clone()),
        create(second, &quitter, daily.clone()),
    );
    assert_eq!((&again["id"], &other["givens"]), (&game["id"], &game["givens"]));
    assert_eq!(pick(&game, &["date", "ranked", "status"]), json!(["2027-03-10", true, "playing"]));
    let briefings: Vec<_> =
        [&game, &again].into_iter().filter_map(|it| it.get("briefing")).collect();
    assert_eq!(briefings.len(), 1, "{briefings:?}");
    assert!(text(&briefings[0]["message"]).contains(text(&game["tier"])));
    assert_eq!(first.post_as(&solver, "/v1/me/briefing", json!({})).await.ok(), json!({}));
    let scheduled = succeeds(ninefold(&["schedule", "2027-03"]));
    assert!(scheduled.contains(&format!("2027-03-10 {}\n", text(&game["tier"]))));

    let puzzle = Puzzle::new(text(&game["givens"]));
    let mut player = Player::join(first, &solver, text(&game["id"])).await;
    assert_eq!(player.ask(command("pause")).await["code"], "not_pausable");
    player.play(json!({"type": "hint", "kind": "nudge"})).await;
    make_a_mistake(&mut player, &puzzle).await;
    player.reconnect(second).await;
    assert_eq!(player.snapshot["status"], "playing");
    play_at_once(&mut player, &puzzle.right_moves()).await;
    let finished = player.socket.take("finished").await;
    let result = &finished["results"][0];
    assert_eq!(result["score_ms"], result["elapsed_ms"].as_i64().unwrap() + 60_000);
    assert_eq!(finished["solution"], json!(puzzle.solution));
    assert_eq!(create(first, &solver, daily).await["status"], "finished");

    let today = first.get_as(&solver, "/v1/daily").await.ok();
    assert_eq!(
        pick(&today, &["streak", "policy_version", "next_at"]),
        json!([1, "v1", 1_804_723_200_000_i64])
    );
    let share_text = text(&today["attempt"]["share_text"]);
    assert!(share_text.starts_with("Ninefold 2027-03-10") && share_text.ends_with("/daily"));
    says(share_text, "1 mistake · 1 hint\nhttp://");

    // No road leads from a resignation to the solution.
    let mut player = Player::join(second, &quitter, text(&other["id"])).await;
    player.play(command("resign")).await;
    assert_eq!(player.socket.take("finished").await.get("solution"), None);
    let replay_of = |game: &Value| format!("/v1/games/{}/replay", text(&game["id"]));
    assert_eq!(first.get_as(&quitter, &replay_of(&other)).await.ok().get("solution"), None);
    first.get_as(&quitter, &replay_of(&game)).await.problem(404, "game_not_found");
    for (key, value, code) in [
        ("puzzle", &game["givens"], "puzzle_in_play"),
        ("date", &game["date"], "date_not_open"),
        ("from_game_id", &other["id"], "date_not_open"),
    ] {
        let request = json!({"mode": "practice", key: value});
        first.post_as(&quitter, "/v1/games", request).await.problem(409, code);
    }
    site.assert_audit_passes();
}

/// Scenario 15.
#[tokio::test]
async fn a_daily_finished_after_midnight_counts_for_its_own_date_in_any_time_zone() {
    let mut site = site_at("2027-01-01T00:00:00Z").await;
    let mut guest = site.node(0).guest("Owl").await;
    // In the `TZ` variable, the sign is the other way round.
    let nights = [
        ("2027-06-14", "2027-06-15", "UTC0"),
        ("2027-12-31", "2028-01-01", "UTC-14"),
        ("2028-02-29", "2028-03-01", "UTC+12"),
    ];
    for (date, next_date, zone) in nights {
        site.nodes.iter_mut().for_each(|node| node.environment = vec![("TZ".into(), zone.into())]);
        travel(&mut site, &format!("{date}T23:58:00Z"), &mut [&mut guest]).await;
        let game = create(site.node(0), &guest, json!({"mode": "daily"})).await;
        let duel = create(site.node(0), &guest, json!({"mode": "friend"})).await;
        travel(&mut site, &format!("{next_date}T00:05:00Z"), &mut [&mut guest]).await;
        let node = site.node(1);
        solve_alone(node, &guest, &game).await;

        let attempt = node.get_as(&guest, &format!("/v1/daily?date={date}")).await.ok();
        assert_eq!(pick(&attempt["attempt"], &["ranked", "outcome"]), json!([true, "solved"]));
        let next = create(node, &guest, json!({"mode": "daily"})).await;
        assert_eq!(pick(&next, &["date", "status"]), json!([next_date, "playing"]));
        assert_eq!(pick(&next["briefing"], &["date", "streak"]), json!([next_date, 1]));
        let joined = accept(node, &node.guest("Lark").await, &duel).await;
        assert_eq!(pick(&joined, &["date", "tier"]), json!([date, game["tier"]]));
    }
}

/// Scenario 16.
#[tokio::test]
async fn tomorrows_tier_is_public_and_its_puzzle_is_nobodys_guess() {
    let flags = ["--clock-start", "2027-03-10T09:00:00Z"];
    let (one, other) = tokio::join!(site(&flags), site_on(Backend::Sqlite, &flags));
    let mut seen = Vec::new();
    for node in [one.node(0), other.node(0)] {
        let guest = node.guest("Early").await;
        for mode in ["daily", "practice"] {
            let request = json!({"mode": mode, "date": "2027-03-11"});
            node.post_as(&guest, "/v1/games", request).await.problem(409, "date_not_open");
        }
        assert_eq!(node.get("/v1/daily?date=2027-03-11").await.ok().get("predicted_ms"), None);
        let calendar = node.get("/v1/daily/calendar?month=2027-04").await.ok();
        seen.push((calendar, start(node, &guest, "2027-03-10").await["givens"].take()));
    }
    assert_eq!(seen[0].0, seen[1].0);
    assert_ne!(seen[0].1, seen[1].1);

    let node = one.node(0);
    for (query, code, named) in [
        ("?date=2027-02-30", "invalid_value", "`date`"),
        ("?date=20270310", "invalid_value", "`date`"),
        ("?day=1", "unknown_key", "`day`"),
        ("/calendar?month=2027-13", "invalid_value", "`month`"),
    ] {
        assert!(node.get(&format!("/v1/daily{query}")).await.problem(400, code).contains(named));
    }
    for month in ["0001-01", "9999-12"] {
        let calendar = node.get(&format!("/v1/daily/calendar?month={month}")).await.ok();
        assert_eq!(calendar["days"].as_array().unwrap().len(), 31);
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn a_streak_survives_a_catch_up_and_an_excused_day_and_closed_days_open_to_all() {
    let mut site = site_at("2027-03-01T12:00:00Z").await;
    let (mut keen, mut idle) = (site.node(0).guest("Keen").await, site.node(0).guest("Idle").await);
    let first = start(site.node(0), &keen, "2027-03-01").await;
    solve_alone(site.node(0), &keen, &first).await;
    start(site.node(0), &idle, "2027-03-01").await;
    fails(site.run(&["admin", "event-day", "2027-03-01", "ultimate"]), "drawn");
    admin(&site, &["event-day", "2027-03-03", "novice"]);

    travel(&mut site, "2027-03-03T12:00:00Z", &mut [&mut keen, &mut idle]).await;
    let node = site.node(1);
    let today = node.get_as(&keen, "/v1/daily").await.ok();
    let keys = ["tier", "policy_version", "streak", "catch_up_date"];
    assert_eq!(pick(&today, &keys), json!(["novice", "event", 1, "2027-03-02"]));
    for (date, ranked) in [("2027-03-02", false), ("2027-03-03", true)] {
        let game = start(node, &keen, date).await;
        assert_eq!(game["ranked"], ranked);
        solve_alone(node, &keen, &game).await;
    }
    assert_eq!(me(node, &keen).await["streak"], 3);

    // Nobody looks at the forgotten game, and it expires all the same.
    until("the expiry", async || !rating_changes(node, &idle, "").await.is_empty()).await;
    assert_eq!(rating_changes(node, &idle, "").await[0]["reason"], "expired");
    let replay = node.get_as(&idle, &format!("/v1/games/{}/replay", text(&first["id"]))).await.ok();
    let practice = create(node, &idle, json!({"mode": "practice", "date": "2027-03-01"})).await;
    assert_eq!(practice["archive_date"], "2027-03-01");
    assert_eq!((&replay["givens"], &practice["givens"]), (&first["givens"], &first["givens"]));
    let late = json!({"mode": "daily", "date": "2027-02-28"});
    node.post_as(&idle, "/v1/games", late).await.problem(409, "date_not_open");

    travel(&mut site, "2027-03-06T12:00:00Z", &mut [&mut keen]).await;
    let node = site.node(0);
    assert_eq!(pick(&me(node, &keen).await, &["streak", "best_streak"]), json!([0, 3]));
    admin(&site, &["excuse-day", "2027-03-04"]);
    assert_eq!(me(node, &keen).await["streak"], 3);
    let calendar = node.get_as(&keen, "/v1/daily/calendar").await.ok();
    let days = &calendar["days"].as_array().unwrap()[2..7];
    let days: Value = days.iter().map(|day| pick(day, &["open_for", "event", "excused"])).collect();
    let expected = json!([
        ["practice", true, null],
        ["practice", null, true],
        ["daily", null, null],
        ["daily", null, null],
        [null, null, null]
    ]);
    assert_eq!(days, expected);
    assert_eq!(calendar["days"][0]["attempt"]["game_id"], first["id"]);
    site.assert_audit_passes();
}
