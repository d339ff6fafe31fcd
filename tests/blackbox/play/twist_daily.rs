use ninefold_harness::{Socket, until};
use serde_json::{Value, json};

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn the_twist_daily_has_its_own_puzzle_attempt_and_board_and_keeps_the_streak() {
    let mut site = site_with_twist("diagonal+kropki", &UNFLAGGED).await;
    let (first, second) = (site.node(0), site.node(1));
    let (mut ann, bob) = (first.guest("Ann").await, second.guest("Bob").await);
    let request = json!({"mode": "daily", "twist": true});
    let (game, again, other) = tokio::join!(
        create(first, &ann, request.clone()),
        create(second, &ann, request.clone()),
        create(second, &bob, request.clone()),
    );
    assert_eq!(again["id"], game["id"]);
    assert_eq!(pick(&other, &["givens", "rules"]), pick(&game, &["givens", "rules"]));
    fails(site.run(&["admin", "event-day", "2027-03-10", "expert"]), "drawn");
    let classic = create(first, &ann, json!({"mode": "daily"})).await;
    assert_eq!(pick(&classic, &["twist", "rules"]), json!([null, null]));
    Player::join(first, &ann, text(&classic["id"])).await.play(command("resign")).await;

    let mut watcher = Socket::welcomed(&second.address(), &bob).await;
    watcher.send(json!({"type": "subscribe", "leaderboard": "twist"})).await;
    let finished = solve_twist(first, &ann, &game).await;
    let live = watcher.take_where("standings", |it| it["total"] == 1).await;
    assert_eq!(pick(&live, &["leaderboard", "date"]), json!(["twist", "2027-03-10"]));
    assert_kept_from_practice(second, &ann, &game).await;
    let result = pick(&finished["results"][0], &["score_ms", "elapsed_ms", "rating_changes"]);
    let line = &live["items"][0];
    assert_eq!(result, json!([line["value"], line["elapsed_ms"], []]));
    assert_eq!(second.get("/v1/leaderboards/daily").await.ok()["total"], 0);
    let profile = second.get(&format!("/v1/players/{}", ann.id)).await.ok();
    assert_eq!(pick(&profile, &["ranks", "streak"]), json!([{"twist": 1}, 1]));
    let today = first.get_as(&ann, "/v1/daily").await.ok();
    assert_eq!(today["attempt"]["outcome"], "resigned");
    assert_eq!(today["twist_predicted_ms"], game["predicted_ms"]);
    assert!(text(&today["twist_attempt"]["share_text"]).contains(" · Diagonal and Kropki\n"));
    let counted = "SELECT twist FROM puzzles WHERE solves = 1";
    until("the solve to count", async || site.query_sql(counted).await == ["diagonal+kropki"])
        .await;

    solve_twist(second, &bob, &other).await;
    fails(site.run(&["admin", "void-daily", &bob.id, "2027-03-10"]), "did not play the daily");
    admin(&site, &["void-daily", &bob.id, "2027-03-10", "--twist"]);
    assert_eq!(pick(&me(second, &bob).await, &["streak", "skill"]), json!([0, 0]));

    // A solve that is too fast stays off the board until the host clears it.
    site.nodes.iter_mut().for_each(|node| node.set_flag("--min-ms-per-cell", "10000"));
    admin(&site, &["event-day", "2027-03-11", "novice"]);
    admin(&site, &["event-day", "2027-03-12", "novice"]);
    travel(&mut site, "2027-03-12T12:00:00Z", &mut [&mut ann]).await;
    let node = site.node(1);
    let total = async |query: &str| {
        node.get(&format!("/v1/leaderboards/twist{query}")).await.ok()["total"].take()
    };
    let hasty = create(node, &ann, request).await;
    assert_eq!(results(&solve_twist(node, &ann, &hasty).await, "flagged"), json!([true]));
    assert_eq!(total("").await, 0);
    admin(&site, &["clear-flag", text(&hasty["id"])]);
    assert_eq!([total("").await, total("?date=2027-03-10").await], [1, 1]);
    assert_eq!(pick(&me(node, &ann).await, &["skill", "games_completed"]), json!([0, 0]));

    // A lost classic daily leaves the twist daily to keep the streak.
    for (twist, dates) in
        [(false, json!(["2027-03-11", null])), (true, json!([null, "2027-03-11"]))]
    {
        let today = node.get_as(&ann, "/v1/daily").await.ok();
        assert_eq!(pick(&today, &["catch_up_date", "twist_catch_up_date"]), dates);
        let late =
            create(node, &ann, json!({"mode": "daily", "date": "2027-03-11", "twist": twist}))
                .await;
        if twist {
            solve_twist(node, &ann, &late).await;
            assert_kept_from_practice(node, &ann, &late).await;
        } else {
            Player::join(node, &ann, text(&late["id"])).await.play(command("resign")).await;
        }
    }
    assert_eq!(me(node, &ann).await["streak"], 3);

    let archived = json!({"mode": "practice", "date": "2027-03-10", "twist": true});
    assert_eq!(create(node, &ann, archived).await["rules"], game["rules"]);
    let days = node.get_as(&ann, "/v1/daily/calendar").await.ok()["days"].take();
    assert_eq!(
        (&days[9]["twist"], &days[9]["twist_attempt"]["game_id"]),
        (&game["twist"], &game["id"])
    );
    assert_eq!(days[11]["twist"], hasty["twist"]);
    let twists: Vec<&Value> = days.as_array().unwrap().iter().map(|day| &day["twist"]).collect();
    assert!(twists.windows(8).all(|week| week[0].is_object() && !week[1..].contains(&week[0])));

    // Nobody asked for the classic daily of the 13th, and its twist daily alone keeps it open.
    admin(&site, &["event-day", "2027-03-13", "novice"]);
    travel(&mut site, "2027-03-13T12:00:00Z", &mut [&mut ann]).await;
    let last = create(site.node(0), &ann, json!({"mode": "daily", "twist": true})).await;
    site.restart_with("--clock-start", "2028-04-01T12:00:00Z").await;
    let node = site.node(0);
    let days = node.get("/v1/daily/calendar?month=2027-03").await.ok()["days"].take();
    assert_eq!(json!([days[12]["open_for"], days[13]["open_for"]]), json!(["practice", null]));
    let archived = json!({"mode": "practice", "date": "2027-03-13", "twist": true});
    assert_eq!(create(node, &node.guest("Late").await, archived).await["givens"], last["givens"]);
    site.assert_audit_passes();
}
