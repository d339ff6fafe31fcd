//! Ghosts, pasted races, and a friend's pace in an open daily.

use ninefold_harness::{Guest, Node, Puzzle, Reply, Socket};
use serde_json::{Value, json};

use crate::support::*;

const NEWSPAPER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

async fn make_ghost(node: &Node, guest: &Guest, game_id: &str, body: Value) -> Reply {
    node.post_as(guest, &format!("/v1/games/{game_id}/ghost"), body).await
}

#[also_on(cluster)]
#[tokio::test]
async fn a_ghost_is_raced_once_by_each_and_its_owner_hears_and_answers() {
    let mut site = site(&[]).await;
    let [bob, cat] = people(&site, ["Bob", "Cat"]).await;
    let (mut owner, puzzle) = Player::practice(site.node(0), json!({"puzzle": NEWSPAPER})).await;
    let (solo, moves) = (owner.guest.clone(), puzzle.right_moves());
    make_ghost(site.node(0), &solo, &owner.game_id, json!({}))
        .await
        .problem(409, "game_not_finished");
    make_ghost(site.node(0), &bob, &owner.game_id, json!({})).await.problem(404, "game_not_found");
    for &next in &moves[..4] {
        owner.play(json!({"type": "hint", "kind": "check"})).await;
        owner.play(place(next)).await;
    }
    play_at_once(&mut owner, &moves[4..]).await;
    let made = make_ghost(site.node(0), &solo, &owner.game_id, json!({})).await.ok();
    assert_eq!(made, make_ghost(site.node(0), &solo, &owner.game_id, json!({})).await.ok());
    let code = text(&made["ghost_code"]);
    assert_eq!(made["link"], format!("http://{}/ghosts/{code}", site.node(0).address()));

    let (path, request) =
        (format!("/v1/ghosts/{code}"), json!({"mode": "ghost", "ghost_code": code}));
    let (game, again) = tokio::join!(
        create(site.node(0), &bob, request.clone()),
        create(site.node(1), &bob, request.clone())
    );
    assert_eq!(game["id"], again["id"]);
    assert_eq!(pick(&game["seats"][1]["player"], &["name", "bot"]), json!(["Solo", true]));
    for shown in [game.to_string(), site.node(0).get(&path).await.text] {
        assert!(!shown.contains(NEWSPAPER) && !shown.contains(&owner.game_id));
    }
    site.node(0).post_as(&solo, "/v1/games", request.clone()).await.problem(400, "invalid_value");

    let mut racer = Player::join(site.node(1), &bob, text(&game["id"])).await;
    racer.play(command("ready")).await;
    assert_eq!(racer.socket.take("seat_finished").await["seat"], 1);
    site.restart().await;
    let node = site.node(0);
    let mut phone = Socket::welcomed(&site.node(1).address(), &solo).await;
    racer.reconnect(node).await;
    play_at_once(&mut racer, &moves).await;
    let finished = racer.socket.take("finished").await;
    assert_eq!(
        (results(&finished, "place"), results(&finished, "rating_changes")),
        (json!([1, 2]), json!([[], []]))
    );
    let result = phone.take("ghost_result").await;
    assert_eq!(pick(&result, &["score_ms", "ghost_score_ms"]), results(&finished, "score_ms"));
    assert_eq!(create(node, &bob, request.clone()).await["id"], game["id"]);

    // A game that is called off before its start is no attempt.
    let unused = create(node, &cat, request.clone()).await;
    let mut peeker = Player::join(node, &cat, text(&unused["id"])).await;
    peeker.play(command("abort")).await;
    let replay = node.get_as(&cat, &format!("/v1/games/{}/replay", peeker.game_id)).await.ok();
    let export = node.get_as(&cat, "/v1/me/export").await.ok();
    let shown = json!([peeker.socket.take("finished").await, replay, export]).to_string();
    assert!(!shown.contains(NEWSPAPER) && !shown.contains(&puzzle.solution.to_string()), "{shown}");
    assert_ne!(create(node, &cat, request.clone()).await["id"], unused["id"]);
    let all = node.get_as(&bob, &path).await.ok();
    assert_eq!(
        (ranked_names(&all), &all["unsolved"][0]["name"]),
        (vec!["Bob", "Solo"], &json!("Cat"))
    );
    assert_eq!((&all["game_id"], &all["taken"]), (&game["id"], &json!(2)));
    assert_eq!(items(&node.get_as(&bob, "/v1/ghosts").await.ok())[0]["ghost_code"], code);

    let answer = create(node, &solo, json!({"mode": "practice", "tier": "novice"})).await;
    solve_alone(node, &solo, &answer).await;
    let stranger = node.guest("Stranger").await;
    make_ghost(node, &solo, text(&answer["id"]), json!({"to": stranger.id}))
        .await
        .problem(403, "not_friends");
    let sent = make_ghost(node, &solo, text(&answer["id"]), json!({"to": bob.id})).await.ok();
    assert_eq!(racer.socket.take("ghost_challenge").await["ghost_code"], sent["ghost_code"]);
    act(node, &solo, "block", &stranger).await.ok();
    node.post_as(&stranger, "/v1/games", request).await.problem(403, "not_invited");

    node.post_as(&solo, "/v1/me/delete", json!({})).await.ok();
    node.get(&path).await.problem(404, "not_found");
    let history = node.get_as(&bob, "/v1/me/games").await.ok();
    assert_eq!(items(&history)[0]["seats"][1]["player"]["name"], "Deleted player");
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn an_open_daily_is_no_ghost_but_gives_its_pace_to_friends_and_clubmates() {
    let site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    let (node, [ann, bob, cat, dan]) =
        (site.node(0), people(&site, ["Ann", "Bob", "Cat", "Dan"]).await);
    befriend(node, &ann, &bob).await;
    club(node, &[&ann, &cat, &dan]).await;
    act(node, &ann, "block", &dan).await.ok();
    let game_id = solve_daily(node, &ann, 0).await;
    make_ghost(node, &ann, &game_id, json!({})).await.problem(409, "date_not_open");

    let path = format!("/v1/daily/paces/{}", ann.id);
    for companion in [&bob, &cat] {
        assert_eq!(ranked_names(&node.get_as(companion, "/v1/daily/paces").await.ok()), ["Ann"]);
        let steps = node.get_as(companion, &path).await.ok()["steps"].take();
        let counts = steps.as_array().unwrap().iter().map(|it| it["filled"].as_u64().unwrap());
        assert!(
            counts.clone().count() > 30 && counts.zip(1..).all(|(filled, number)| filled == number)
        );
    }
    node.get_as(&dan, &path).await.problem(404, "player_not_found");
    node.get_as(&bob, &format!("{path}?twist=true")).await.problem(404, "player_not_found");
    let shared = node.get_as(&ann, "/v1/daily").await.ok()["attempt"]["share_text"].take();
    assert!(text(&shared).ends_with(&format!("\nhttp://{}/daily", node.address())), "{shared}");
}

#[tokio::test]
async fn a_pasted_puzzle_is_a_friend_race_that_moves_nothing() {
    let site = site(&UNFLAGGED).await;
    let mut duel = Duel::start_with(&site, json!({"puzzle": NEWSPAPER})).await;
    assert_eq!(duel.puzzle.givens, Puzzle::new(NEWSPAPER).givens);
    play_at_once(&mut duel.host, &duel.puzzle.right_moves()).await;
    assert_eq!(
        results(&duel.host.socket.take("finished").await, "rating_changes"),
        json!([[], []])
    );
    let rated = json!({"mode": "friend", "puzzle": NEWSPAPER, "rated": true});
    site.node(0).post_as(&duel.host.guest, "/v1/games", rated).await.problem(400, "invalid_value");
    site.assert_audit_passes();
}
