//! Lessons, drills and the coach.

use std::time::Duration;

use ninefold_engine::{Band, Technique, Tier, generate_with, route};
use serde_json::json;

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn a_listed_technique_has_a_lesson_and_a_drill_that_any_node_can_judge() {
    let site = site(&["--bank-depth", "0"]).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Learner").await);
    let path = node.get("/v1/techniques").await.ok();
    assert_eq!(
        pick(&path["items"][0], &["code", "name", "band"]),
        json!(["full_house", "Full House", "Very Easy"])
    );
    for code in ["hidden_single", "jellyfish", "bug_plus_one", "rule_of_45"] {
        let lesson = node.get(&format!("/v1/lessons/{code}")).await.ok();
        assert_eq!(lesson["example"]["step"]["summary"], lesson["summary"]);
        let drill = node.post_as(&guest, "/v1/drills", json!({"technique": code})).await.ok();
        let path = format!("/v1/drills/{}/answer", text(&drill["id"]));
        let open = &drill["candidates"][0];
        let absent = (1..=9).find(|&it| !open["digits"].as_array().unwrap().contains(&json!(it)));
        let guess = json!({"cell": open["cell"], "digit": absent.unwrap_or(1)});
        let told = site.node(1).post_as(&guest, &path, guess).await.ok();
        assert!(told["right"] == false || absent.is_none());
        let answer = told["step"].get("placement").unwrap_or(&told["step"]["eliminations"][0]);
        assert_eq!(site.node(1).post_as(&guest, &path, answer.clone()).await.ok()["right"], true);
        node.post_as(&guest, &path, json!({"cell": 81, "digit": 1}))
            .await
            .problem(400, "invalid_value");
    }
    assert!(node.get("/v1/lessons/thermo").await.ok()["example"]["rules"].is_array());
    node.get("/v1/lessons/guessing").await.problem(404, "not_found");
    node.post_as(&guest, "/v1/drills", json!({"technique": "guessing"}))
        .await
        .problem(400, "invalid_value");
    node.post_as(&guest, "/v1/drills/7/answer", json!({"cell": 0, "digit": 1}))
        .await
        .problem(404, "not_found");
}

#[also_on(cluster)]
#[tokio::test]
async fn the_review_and_then_the_coach_name_the_technique_at_the_long_pauses() {
    let mut site = site(&["--clock-start", "2031-03-10T12:00:00Z"]).await;
    let mut guest = site.node(0).guest("Learner").await;
    let mut games = Vec::new();
    for seed in 0..5 {
        let puzzle = generate_with(Tier::Expert, Technique::XWing, seed).unwrap();
        let steps = route(&puzzle.givens, Duration::from_secs(60)).steps;
        let easy = steps
            .iter()
            .take_while(|it| it.technique.band() < Band::Hard)
            .filter_map(|it| it.placement());
        let easy: Vec<(u8, u8)> = easy.map(|(cell, digit)| (cell.into(), digit.get())).collect();
        let game =
            create(site.node(0), &guest, json!({"mode": "practice", "puzzle": puzzle.givens}))
                .await;
        let mut player = Player::join(site.node(0), &guest, text(&game["id"])).await;
        play_at_once(&mut player, &easy).await;
        player.play(command("pause")).await;
        games.push(text(&game["id"]).to_owned());
    }

    // Each was stared at for three minutes without a connection, and then given up.
    travel(&mut site, "2031-03-10T13:00:00Z", &mut [&mut guest]).await;
    let (node, mut advised) = (site.node(1), Vec::new());
    for (played, id) in games.iter().enumerate() {
        let coach = node.get_as(&guest, "/v1/me/coach").await.ok();
        assert_eq!(coach, json!({"games": played, "games_needed": 5, "techniques": []}));
        let mut player = Player::join(node, &guest, id).await;
        player.play(json!({"type": "resign", "made_ms": 180_000})).await;
        let review = node.get_as(&guest, &format!("/v1/games/{id}/review")).await.ok();
        let steps = review["pauses"][0]["steps"].as_array().unwrap();
        assert!(steps.iter().any(|it| it["technique"] == review["drill"]["technique"]), "{review}");
        advised.push(review["drill"]["technique"].clone());
    }
    let coach = node.get_as(&guest, "/v1/me/coach").await.ok();
    assert!(advised.contains(&coach["drill"]["technique"]), "{coach}");
    assert_eq!(coach["techniques"][0]["code"], coach["drill"]["technique"]);
    assert!(coach["drill"]["lost_ms"].as_i64() > Some(150_000), "{coach}");
}
