//! No node could store a move.

use ninefold_harness::until;

use super::*;

#[also_on(cluster)]
#[tokio::test]
async fn an_outage_is_taken_off_every_clock_and_a_long_one_unrates_a_duel() {
    let mut timed = Timed::start().await;
    let site = &timed.site;
    let [ann, bob] = people(site, ["Ann", "Bob"]).await;
    let (mut daily, _) = begin(site.node(0), &ann, "daily").await;
    let race = create(site.node(0), &bob, json!({"mode": "bot"})).await;
    let mut racer = Player::join(site.node(0), &bob, text(&race["id"])).await;
    racer.play(command("ready")).await;
    racer.socket.take("started").await;
    let pair = [register(site.node(0), "Cy").await, register(site.node(1), "Di").await];
    let rated = json!({"mode": "friend", "rated": true});
    let (mut players, _) = start_together(site, &pair, rated).await;
    for player in &mut players {
        player.socket.take("started").await;
    }
    let ends_at = number(&players[0].game(site.node(0)).await["ends_at"]);

    let [host, friend] = &mut players[..] else { unreachable!() };
    let guests = &mut [&mut daily.guest, &mut racer.guest, &mut host.guest, &mut friend.guest];
    timed.go_down_for(5 * HOUR_MS, guests).await;
    let site = &timed.site;
    let duel = friend.game(site.node(1)).await;
    assert_eq!(pick(&duel, &["status", "unrated_reason"]), json!(["playing", "outage"]));
    assert_eq!(number(&duel["ends_at"]) - ends_at, number(&duel["outage_ms"]));
    assert!(number(&duel["paused_ms"]) >= 5 * HOUR_MS);
    assert!(number(&solve_on(site, &mut daily).await["score_ms"]) < 5 * MINUTE_MS);
    assert_eq!(solve_on(site, &mut racer).await["place"], 1);
    assert_eq!(solve_on(site, host).await["unrated_reason"], "outage");
    assert_no_rating_moved(site, &friend.guest).await;
    let history = site.node(0).get_as(&friend.guest, "/v1/me/games").await.ok();
    assert_eq!(history["items"][0]["unrated_reason"], "outage");
    assert_eq!(site.node(0).metric("ninefold_outages").await, Some(1.0));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_holiday_with_the_server_off_ends_no_streak_and_resigns_no_daily() {
    let mut timed = Timed::start().await;
    let [mut ann, bob] = people(&timed.site, ["Ann", "Bob"]).await;
    solve(timed.site.node(0), &ann, "daily").await;
    let (mut unfinished, _) = begin(timed.site.node(0), &bob, "daily").await;

    timed.go_down_for(10 * DAY_MS, &mut [&mut ann, &mut unfinished.guest]).await;
    assert_eq!(today(&timed.site, &ann).await[1], 1);
    solve(timed.site.node(1), &ann, "daily").await;
    assert_eq!(today(&timed.site, &ann).await[1], 2);
    // The clock is believed after an hour of running.
    let site = &mut timed.site;
    let later = jiff::Timestamp::now().as_millisecond() + timed.ahead_ms + 2 * HOUR_MS;
    let later = jiff::Timestamp::from_millisecond(later).unwrap().to_string();
    travel(site, &later, &mut [&mut unfinished.guest]).await;
    let ended = unfinished.game(site.node(0)).await;
    assert_eq!(
        pick(&ended["results"][0], &["outcome", "abort_reason"]),
        json!(["aborted", "outage"])
    );
    assert_no_rating_moved(site, &unfinished.guest).await;
    site.assert_audit_passes();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_postgres_that_has_room_for_its_heartbeat_and_none_for_moves_is_down() {
    let mut site = Site::start(BINARY, Backend::Cluster, 1, &["--bank-depth", "0"]).await;
    let ann = site.node(0).guest("Ann").await;
    let (mut player, puzzle) = begin(site.node(0), &ann, "daily").await;
    site.postgres().sql(
        "CREATE FUNCTION is_full() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;
         CREATE TRIGGER is_full BEFORE INSERT ON entries EXECUTE FUNCTION is_full()",
    );
    assert_eq!(player.ask(place(puzzle.right_moves()[0])).await["code"], "unavailable");
    assert_eq!(player.socket.farewell().await.1, 1012);
    let is_old = "SELECT extract(epoch FROM now()) * 1000 - alive_at > 12000 FROM heartbeat";
    until("an outage", async || site.postgres().sql(is_old) == "t").await;
    site.node(0).get("/readyz").await.problem(503, "unavailable");

    site.postgres().sql("DROP TRIGGER is_full ON entries");
    until("its end", async || site.node(0).metric("ninefold_outages").await == Some(1.0)).await;
    assert!(number(&player.game(site.node(0)).await["paused_ms"]) > 10_000);
}
