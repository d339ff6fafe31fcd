//! A wall clock is wrong, or steps.

use ninefold_harness::{Socket, until};

use super::*;

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_cluster_has_the_time_of_its_database() {
    let (mut site, clock) = (site_on(Backend::Cluster, &UNFLAGGED).await, WallClock::new());
    let [ann, bob] = people(&site, ["Ann", "Bob"]).await;
    let (live, _) = begin(site.node(0), &ann, "daily").await;
    site.node_mut(1).environment = clock.env();
    for ahead_ms in [2 * DAY_MS, -100_000] {
        clock.set_ahead_ms(ahead_ms);
        site.node_mut(1).start().await;
        let (node, before) = (site.node(1), jiff::Timestamp::now().as_millisecond());
        let time = Socket::welcomed(&node.address(), &bob).await.sync().await;
        assert!((before - 1000..before + MINUTE_MS).contains(&time));
        let game = live.game(node).await;
        assert_eq!((&game["status"], game.get("solution")), (&json!("playing"), None));
        let skew_seconds = node.metric("ninefold_clock_skew_seconds").await.unwrap();
        assert!((skew_seconds - ahead_ms as f64 / 1000.0).abs() < 10.0, "{skew_seconds}");
    }
    says(&site.node(1).log(), "clock skew");
}

#[also_on(cluster)]
#[tokio::test]
async fn a_step_of_the_clock_is_charged_to_nobody_and_never_turns_time_back() {
    let mut timed = Timed::start().await;
    let ann = timed.site.node(0).guest("Ann").await;
    let (mut player, _) = begin(timed.site.node(0), &ann, "daily").await;
    timed.step(8 * MINUTE_MS);
    assert_eq!(player.socket.farewell().await, ("restarting".to_owned(), 1012));
    player.reconnect(timed.site.node(0)).await;
    let (before, date) = (player.socket.sync().await, today(&timed.site, &ann).await);

    timed.step(-DAY_MS);
    until("the step to be seen", async || {
        timed.site.node(0).metric("ninefold_clock_skew_seconds").await < Some(-80_000.0)
    })
    .await;
    assert!(player.socket.sync().await > before);
    assert_eq!(today(&timed.site, &ann).await, date);
    let result = solve_on(&timed.site, &mut player).await;
    assert!((1..4 * MINUTE_MS).contains(&number(&result["score_ms"])), "{result}");
    timed.site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_host_who_corrects_a_boot_far_ahead_finds_everything_as_it_was() {
    let mut timed = Timed::start().await;
    let [mut ann, bob] = people(&timed.site, ["Ann", "Bob"]).await;
    solve(timed.site.node(0), &ann, "daily").await;
    let (mut live, _) = begin(timed.site.node(0), &bob, "daily").await;
    let before = today(&timed.site, &ann).await;

    timed.go_down_for(400 * DAY_MS, &mut [&mut live.guest]).await;
    let node = timed.site.node(0);
    assert_eq!(live.game(node).await.get("solution"), None);
    let registered = register(node, "Cy").await;
    log_in(node, "Cy", PASSWORD).await;
    create(node, &registered, json!({"mode": "practice"})).await;
    let unwatched =
        create(node, &live.guest, json!({"mode": "practice", "dial": {"time_limit_ms": 5_000}}))
            .await;
    let archive = json!({"mode": "practice", "date": before[0]});
    node.post_as(&live.guest, "/v1/games", archive).await.problem(409, "date_not_open");

    timed.go_down_for(-400 * DAY_MS, &mut [&mut ann, &mut live.guest]).await;
    assert_eq!(today(&timed.site, &ann).await, before);
    let (node, practice) = (timed.site.node(0), json!({"mode": "practice"}));
    let registered = log_in(node, "Cy", PASSWORD).await;
    assert_eq!(create(node, &registered, practice).await["briefing"]["date"], before[0]);
    let outcome = format!(
        "SELECT outcome FROM seats JOIN games USING (game_key) WHERE outcome IS NOT NULL AND id = {}",
        timed.site.sql_uuid(text(&unwatched["id"]))
    );
    until("a deadline", async || timed.site.query_sql(&outcome).await == ["timed_out"]).await;
    let result = solve_on(&timed.site, &mut live).await;
    assert!((1..5 * MINUTE_MS).contains(&number(&result["score_ms"])), "{result}");
    assert_eq!(today(&timed.site, &live.guest).await, before);
    timed.site.assert_audit_passes();
}
