use futures_util::future::join_all;
use ninefold_harness::{Puzzle, eventually, until};
use serde_json::{Value, json};

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn history_and_statistics_tell_what_was_played_by_tier_and_by_day() {
    let mut site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-09T09:00:00Z"]).await;
    let (mut keen, mut rival) =
        (register(site.node(0), "Keen").await, site.node(1).guest("Rival").await);
    let solo = create(site.node(0), &keen, json!({"mode": "solo"})).await;
    let solo_ms = solve_alone(site.node(0), &keen, &solo).await["results"][0]["elapsed_ms"].take();
    let mut unanswered = Player::join(
        site.node(0),
        &keen,
        text(&create(site.node(0), &keen, json!({"mode": "friend"})).await["id"]),
    )
    .await;
    unanswered.play(command("resign")).await;

    travel(&mut site, "2027-03-10T09:00:00Z", &mut [&mut keen, &mut rival]).await;
    let (node, pair) = (site.node(1), [keen.clone(), rival.clone()]);
    let (mut partners, puzzle) =
        start_together(&site, &pair, json!({"mode": "coop", "tier": "expert"})).await;
    make_a_mistake(&mut partners[0], &puzzle).await;
    play_at_once(&mut partners[1], &puzzle.right_moves()).await;
    let (mut sparring, _) =
        start_together(&site, &pair[..1], json!({"mode": "bot", "tier": "novice"})).await;
    sparring[0].play(command("resign")).await;
    create(node, &keen, json!({"mode": "practice"})).await;

    let first_page = node.get_as(&keen, "/v1/me/games?limit=2").await.ok();
    let [against_bot, together] = &first_page["items"].as_array().unwrap()[..] else {
        panic!("{first_page}")
    };
    assert_eq!(pick(&against_bot["seats"][1], &["outcome", "place"]), json!(["won_by_default", 1]));
    assert_eq!(against_bot["seats"][1]["player"], sparring[0].snapshot["seats"][1]["player"]);
    assert_eq!(
        (&together["mode"], &together["seats"][1]["player"]["name"]),
        (&json!("coop"), &json!("Rival"))
    );
    let rest = format!("/v1/me/games?cursor={}", text(&first_page["next_cursor"]));
    let rest = node.get_as(&keen, &rest).await.ok();
    assert_eq!((&rest["items"][0]["game_id"], rest["items"].get(1)), (&solo["id"], None));
    assert_eq!(node.get_as(&keen, "/v1/me/games?mode=solo").await.ok(), rest);

    let own = node.get_as(&keen, "/v1/me/stats").await.ok();
    let novice = json!({
        "tier": "novice", "games": 2, "solved": 1, "mistakes": 0, "hints": 0,
        "best_ms": solo_ms, "median_ms": solo_ms, "predicted_ms": solo["predicted_ms"],
    });
    let shared = json!({"tier": "expert", "games": 1, "solved": 1, "mistakes": 1, "hints": 0});
    assert_eq!(own["by_tier"], json!([novice, shared]));
    let by_day = |figures: &Value| {
        figures["by_day"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| pick(it, &["date", "games"]))
            .collect::<Value>()
    };
    assert_eq!(by_day(&own), json!([["2027-03-09", 1], ["2027-03-10", 2]]));
    let server = eventually("the tallies", async || {
        Some(node.get("/v1/stats?days=1").await.ok()).filter(|it| it["games"] == 4)
    })
    .await;
    assert_eq!((&server["by_tier"][0], by_day(&server)), (&novice, json!([["2027-03-10", 3]])));
    says(node.get("/v1/stats?days=0").await.problem(400, "invalid_value"), "`days`");

    let profile = node.get(&format!("/v1/players/{}", keen.id)).await.ok();
    assert_eq!(
        pick(&profile, &["registered", "skill", "games_completed", "sri", "ranks"]),
        json!([true, 4, 1, 6, {}])
    );
    node.get("/v1/players/nobody").await.problem(404, "player_not_found");
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn thirty_real_solves_replace_the_proxies_either_way() {
    let mut site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    for date in ["2027-03-09", "2027-03-10"] {
        admin(&site, &["event-day", date, "novice"]);
    }
    succeeds(site.run(&["bank", "fill", "--tier", "novice", "--count", "20"]));
    let mut guests = join_all((0..30).map(|number| site.node(number).guest("Solver"))).await;
    let mut games = Vec::new();
    for guest in &guests {
        games.push(create(site.node(0), guest, json!({"mode": "daily"})).await);
    }
    let quick =
        create(site.node(0), &guests[0], json!({"mode": "daily", "date": "2027-03-09"})).await;
    let of = |game: &Value| format!("WHERE givens = '{}'", text(&game["givens"]));
    let (slow, quick) = (of(&games[0]), of(&quick));
    // A proxy calls the one hard, and it lacks just one more quick solve.
    site.execute_sql(&format!("UPDATE puzzles SET predicted_ms = 9000000, solves = 29, log_time_sum = 290, item_difficulty = 'hard', difficulty_basis = 'proxy:load' {quick}")).await;

    travel(&mut site, "2027-03-10T10:00:00Z", &mut guests.iter_mut().collect::<Vec<_>>()).await;
    let verdict = async |which: &str| {
        let columns = "CAST(solves AS text) || ' ' || item_difficulty || ' ' || difficulty_basis";
        site.query_sql(&format!("SELECT {columns} FROM puzzles {which}")).await.remove(0)
    };
    let moves = Puzzle::new(text(&games[0]["givens"])).right_moves();
    let solve = async |number: usize| {
        let mut player =
            Player::join(site.node(number), &guests[number], text(&games[number]["id"])).await;
        play_at_once(&mut player, &moves).await;
    };
    join_all((0..29).map(solve)).await;
    until("29 solves", async || verdict(&slow).await.starts_with("29")).await;
    assert!(!verdict(&slow).await.contains("observed"));

    solve(29).await;
    let yesterday =
        create(site.node(0), &guests[0], json!({"mode": "daily", "date": "2027-03-09"})).await;
    solve_alone(site.node(0), &guests[0], &yesterday).await;
    until("the slow verdict", async || verdict(&slow).await == "30 hard observed").await;
    until("the quick verdict", async || verdict(&quick).await.trim() == "30 standard").await;
}
