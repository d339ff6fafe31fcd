//! The review of a finished game.

use ninefold_harness::{Guest, Puzzle, Reply, Site};
use serde_json::{Value, json};

use crate::support::*;

async fn review(site: &Site, guest: &Guest, game_id: &str, query: &str) -> Reply {
    site.node(1).get_as(guest, &format!("/v1/games/{game_id}/review{query}")).await
}

async fn own_review(site: &Site, player: &Player) -> Reply {
    review(site, &player.guest, &player.game_id, "").await
}

async fn start(site: &Site, guest: &Guest, request: Value) -> Player {
    let game = site.node(0).post_as(guest, "/v1/games", request).await.ok();
    Player::join(site.node(0), guest, text(&game["id"])).await
}

/// A replay cannot tell apart two moments of one millisecond.
async fn let_time_pass(player: &mut Player) {
    let now = player.socket.sync().await;
    while player.socket.sync().await <= now {}
}

fn with(board: &str, moves: &[(u8, u8)]) -> String {
    let mut board = board.as_bytes().to_vec();
    moves.iter().for_each(|&(cell, digit)| board[usize::from(cell)] = b'0' + digit);
    String::from_utf8(board).unwrap()
}

/// A wrong move, and a right one that can be on the board beside it.
fn wrong_and_right(puzzle: &Puzzle) -> ((u8, u8), (u8, u8)) {
    let wrong = puzzle.wrong_moves()[0];
    let apart = |right: &(u8, u8)| right.0 != wrong.0 && right.1 != wrong.1;
    (wrong, puzzle.right_moves().into_iter().find(apart).unwrap())
}

/// Returns the longest.
fn assert_pauses_lead_on<'a>(review: &'a Value, puzzle: &Puzzle) -> &'a Value {
    let pauses = review["pauses"].as_array().unwrap();
    assert!((1..=3).contains(&pauses.len()), "{review}");
    assert!(pauses.is_sorted_by_key(|pause| -pause["pause_ms"].as_i64().unwrap()), "{review}");
    for pause in pauses {
        let step = pause["steps"].as_array().unwrap().last().unwrap();
        let cell = step["placement"]["cell"].as_u64().unwrap() as u8;
        assert_eq!(step["placement"]["digit"], puzzle.right_digit(cell), "{pause}");
        let is_empty = text(&pause["board"]).as_bytes()[usize::from(cell)] == b'.';
        assert!(is_empty || pause["wrong_cells"] == json!([cell]), "{pause}");
    }
    &pauses[0]
}

#[tokio::test]
async fn a_dead_end_is_traced_to_its_wrong_digit_and_can_be_played_on_from() {
    let mut site = site(&[]).await;
    let Duel { mut host, friend, puzzle } = Duel::start(&site).await;
    let (givens, (wrong, right)) = (puzzle.givens.to_string(), wrong_and_right(&puzzle));
    host.play_all(&[right, wrong]).await;
    own_review(&site, &host).await.problem(409, "game_not_finished");

    jump_ahead(&mut site, 120_000).await;
    host.reconnect(site.node(0)).await;
    host.play(command("resign")).await;
    let seen = own_review(&site, &host).await.ok();
    let made_ms = &host.game(site.node(0)).await["results"][0]["first_mistake"]["elapsed_ms"];
    let mistake = json!({
        "elapsed_ms": made_ms, "cell": wrong.0, "digit": wrong.1,
        "right_digit": puzzle.right_digit(wrong.0), "board": with(&givens, &[right]),
    });
    assert_eq!(seen["first_mistake"], mistake);
    let stuck = assert_pauses_lead_on(&seen, &puzzle);
    assert_eq!((&stuck["elapsed_ms"], &stuck["wrong_cells"]), (made_ms, &json!([wrong.0])));
    assert_eq!(stuck["board"], with(&givens, &[right, wrong]));
    assert!(stuck["pause_ms"].as_i64().unwrap() > 100_000, "{stuck}");

    let rivals = own_review(&site, &friend).await.ok();
    assert_eq!((&rivals["seat"], rivals.get("first_mistake")), (&json!(1), None));
    assert_eq!(assert_pauses_lead_on(&rivals, &puzzle)["board"], givens);

    let (watcher, id) = (site.node(0).guest("Watcher").await, &host.game_id);
    assert_eq!(review(&site, &watcher, id, "?seat=0").await.ok(), seen);
    for query in ["", "?seat=2", "?seat=-1", "?seat=mine"] {
        let refusal = review(&site, &watcher, id, query).await;
        assert!(refusal.problem(400, "invalid_value").contains("`seat`"), "{query}");
    }
    review(&site, &watcher, id, "?chair=0").await.problem(400, "unknown_key");
    review(&site, &watcher, &watcher.id, "").await.problem(404, "game_not_found");
    site.node(0).get(&format!("/v1/games/{id}/review")).await.problem(401, "bad_token");

    let mut again =
        start(&site, &host.guest, json!({"mode": "practice", "from_game_id": id})).await;
    let_time_pass(&mut again).await;
    again.play(command("resign")).await;
    let played_on = own_review(&site, &again).await.ok();
    assert_eq!(played_on.get("first_mistake"), None);
    let inherited = assert_pauses_lead_on(&played_on, &puzzle);
    assert_eq!(inherited["board"], stuck["board"]);
    assert_eq!(inherited["wrong_cells"], stuck["wrong_cells"]);
}

#[tokio::test]
async fn a_head_start_and_a_partners_digits_are_on_the_reviewed_board() {
    let site = site(&[]).await;
    let (mut host, mut friend) = Duel::seat(&site, json!({"dial": {"head_starts": [5]}})).await;
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    let started = host.socket.take("started").await;
    let_time_pass(&mut host).await;
    host.play(command("resign")).await;
    assert_ne!(started["board"], started["givens"]);
    assert_eq!(own_review(&site, &host).await.ok()["pauses"][0]["board"], started["board"]);
    assert_eq!(own_review(&site, &friend).await.ok()["pauses"][0]["board"], started["givens"]);

    let mut host = start(&site, &host.guest, json!({"mode": "coop"})).await;
    let accept = format!("/v1/invites/{}/accept", text(&host.snapshot["invite_code"]));
    site.node(1).post_as(&friend.guest, &accept, json!({})).await.ok();
    let mut partner = Player::join(site.node(1), &friend.guest, &host.game_id).await;
    host.play(command("ready")).await;
    partner.play(command("ready")).await;
    let puzzle = Puzzle::new(text(&partner.socket.take("started").await["givens"]));
    let (wrong, right) = wrong_and_right(&puzzle);
    host.play(place(right)).await;
    partner.play(place(wrong)).await;
    let_time_pass(&mut partner).await;
    host.play(place((wrong.0, puzzle.right_digit(wrong.0)))).await;
    let rest = puzzle.right_moves().into_iter().filter(|&it| it != right && it.0 != wrong.0);
    host.play_all(&rest.collect::<Vec<_>>()).await;

    let partners = own_review(&site, &partner).await.ok();
    assert_eq!(partners["first_mistake"]["board"], with(&puzzle.givens.to_string(), &[right]));
    assert!(partners["first_mistake"]["undone_after_ms"].is_i64(), "{partners}");
    assert_pauses_lead_on(&partners, &puzzle);
    let hosts = own_review(&site, &host).await.ok();
    assert_eq!((hosts.get("first_mistake"), &hosts["pauses"]), (None, &partners["pauses"]));
}

#[tokio::test]
async fn an_open_daily_is_reviewed_only_by_a_player_who_solved_it() {
    let mut site = site(&["--clock-start", "2027-03-01T12:00:00Z"]).await;
    let (ana, ben) = (site.node(0).guest("Ana").await, site.node(1).guest("Ben").await);
    let mut solver = start(&site, &ana, json!({"mode": "daily"})).await;
    let mut quitter = start(&site, &ben, json!({"mode": "daily"})).await;
    let puzzle = Puzzle::new(text(&solver.snapshot["givens"]));
    solver.play_all(&puzzle.right_moves()).await;
    quitter.play(place(puzzle.wrong_moves()[0])).await;
    quitter.play(command("resign")).await;

    assert_pauses_lead_on(&own_review(&site, &solver).await.ok(), &puzzle);
    assert!(own_review(&site, &quitter).await.problem(409, "game_not_finished").contains("daily"));
    let replay = site.node(1).get_as(&ben, &format!("/v1/games/{}/replay", solver.game_id)).await;
    let peek = review(&site, &ben, &solver.game_id, "?seat=0").await;
    assert!(peek.status >= 400);
    assert_eq!((peek.status, &peek.body["code"]), (replay.status, &replay.body["code"]));

    site.restart_with("--clock-start", "2027-03-03T00:00:01Z").await;
    quitter.guest = site.node(0).refresh(&ben).await;
    let opened = own_review(&site, &quitter).await.ok();
    assert_eq!(opened["first_mistake"]["cell"], puzzle.wrong_moves()[0].0);
    review(&site, &quitter.guest, &solver.game_id, "?seat=0").await.ok();
}
