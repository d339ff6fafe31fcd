//! Twists that are asked for by code, and pasted variants.

use ninefold_engine::{Tier, formats, generate_twist, variant};
use serde_json::{Value, json};

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn each_mode_that_takes_a_tier_takes_a_code_and_killers_without_givens_keep_coming() {
    let site = site(&UNFLAGGED).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Chooser").await);
    let listed = node.get("/v1/twists").await.ok();
    for code in ["killer", "diagonal", "jigsaw+thermo"] {
        let twist =
            listed["items"].as_array().unwrap().iter().find(|it| it["code"] == code).unwrap();
        assert_eq!(twist["sentences"].as_array().unwrap().len(), code.split('+').count());
        assert!(twist["rules"].as_array().unwrap().len() > 1);
    }
    for mode in ["practice", "bot", "friend", "coop", "claim"] {
        let game =
            create(node, &guest, json!({"mode": mode, "tier": "novice", "twist": "thermo+jigsaw"}))
                .await;
        assert_eq!(game["twist"]["code"], "jigsaw+thermo");
    }
    let arena = json!({"name": "Cages", "starts_at": 0, "duration_ms": 600_000, "tier": "novice", "twist": "killer"});
    assert_eq!(node.post_as(&guest, "/v1/arenas", arena).await.ok()["twist"]["code"], "killer");
    let mut solutions = Vec::new();
    for _ in 0..2 {
        let game = create(
            node,
            &guest,
            json!({"mode": "practice", "tier": "advanced", "twist": "killer"}),
        )
        .await;
        assert_eq!(pick(&game, &["givens", "tier"]), json!([".".repeat(81), "advanced"]));
        solutions.push(solve_twist(node, &guest, &game).await["solution"].clone());
    }
    assert_ne!(solutions[0], solutions[1]);
    for request in [
        json!({"mode": "practice", "twist": "sandwich"}),
        json!({"mode": "practice", "twist": "arrow"}),
        json!({"mode": "practice", "twist": "killer+thermo"}),
        json!({"mode": "practice", "twist": 3}),
        json!({"mode": "solo", "twist": "killer"}),
        json!({"mode": "daily", "twist": "killer"}),
    ] {
        assert!(
            node.post_as(&guest, "/v1/games", request)
                .await
                .problem(400, "invalid_value")
                .contains("`twist`")
        );
    }
    site.assert_audit_passes();
}

fn file(rules: Value, givens: &str) -> String {
    let puzzle = variant::Puzzle::of_game(
        &serde_json::from_value(rules).unwrap(),
        &givens.parse().unwrap(),
        None,
    );
    formats::write_variant_file(&puzzle, formats::Dialect::Current)
}

#[tokio::test]
async fn practice_takes_a_pasted_variant_that_can_be_drawn_and_is_not_in_play() {
    let site = site(&[]).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Reader").await);
    let paste = async |puzzle: String| {
        node.post_as(&guest, "/v1/games", json!({"mode": "practice", "puzzle": puzzle})).await
    };

    let made = generate_twist("jigsaw+thermo".parse().unwrap(), Tier::Novice, 1).unwrap();
    let parity = if made.solution.to_string().as_bytes()[0] % 2 == 1 { "odd" } else { "even" };
    let with = |rule: Value| {
        let mut rules = made.rules.to_json();
        rules.as_array_mut().unwrap().push(rule);
        file(rules, &made.givens.to_string())
    };
    let bent = with(json!({"type": "region", "kind": "diagonal", "cells": ["r4c7", "r4c8"]}));
    says(paste(bent).await.problem(400, "invalid_puzzle"), "because of the diagonal");
    let wordy = with(json!({"type": "cell", "kind": parity, "cells": vec!["r1c1"; 701]}));
    says(paste(wordy).await.problem(400, "invalid_puzzle"), "700 cells");
    let three_kinds = with(json!({"type": "cell", "kind": parity, "cells": ["r1c1"]}));
    let classic_only = json!({"mode": "practice", "puzzle": three_kinds, "twist": false});
    node.post_as(&guest, "/v1/games", classic_only).await.problem(400, "invalid_puzzle");
    let game = paste(three_kinds).await.ok();
    assert_eq!(game["twist"]["name"], "Jigsaw, Thermo and Odd/Even");
    assert_eq!(solve_twist(node, &guest, &game).await["solution"], json!(made.solution));
    assert_eq!(node.get_as(&guest, "/v1/me/games").await.ok()["items"][0]["twist"], game["twist"]);

    // Whether its digits are right or wrong, the answer is the same.
    let killer =
        create(node, &guest, json!({"mode": "practice", "tier": "advanced", "twist": "killer"}))
            .await;
    let mut reordered = killer["rules"].clone();
    for rule in reordered.as_array_mut().unwrap().iter_mut().filter(|it| it["type"] == "cage") {
        rule["cells"].as_array_mut().unwrap().reverse();
    }
    for (rules, start) in [(&killer["rules"], ".."), (&killer["rules"], "11"), (&reordered, "11")] {
        let pasted = file(rules.clone(), &format!("{start}{}", ".".repeat(79)));
        paste(pasted).await.problem(409, "puzzle_in_play");
    }
    site.assert_audit_passes();
}
