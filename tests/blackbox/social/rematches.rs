//! Rematches, the score of a series, and head-to-head records.

use ninefold_harness::{Guest, Puzzle, Site, Socket};
use serde_json::{Value, json};

use crate::support::*;

/// All join and get ready, and the game starts.
async fn start(site: &Site, guests: &[&Guest], game: &Value) -> (Vec<Player>, Puzzle) {
    let mut players = Vec::new();
    for (number, guest) in guests.iter().enumerate() {
        players.push(Player::join(site.node(number), guest, text(&game["id"])).await);
        players[number].play(command("ready")).await;
    }
    let started = players.last_mut().unwrap().socket.take("started").await;
    (players, Puzzle::new(text(&started["givens"])))
}

fn wins(game: &Value, player_id: &str) -> Value {
    let all = game["series"]["wins"].as_array().unwrap();
    all.iter().find(|it| it["player_id"] == player_id).unwrap()["wins"].clone()
}

#[also_on(cluster)]
#[tokio::test]
async fn offers_that_cross_make_one_game_and_the_series_and_the_record_keep_the_score() {
    let site = site(&UNFLAGGED).await;
    let (here, there) = (site.node(0), site.node(1));
    let guests = [register(here, "Ann").await, register(here, "Bob").await];
    let ([ann, bob], stranger) = (&guests, here.guest("Stranger").await);
    befriend(here, ann, bob).await;
    let request = json!({"mode": "friend", "tier": "novice", "rated": true});
    let (mut players, mut puzzle) = start_together(&site, &guests, request).await;
    rematch(here, ann, &players[0].game_id).await.problem(409, "game_not_finished");

    for (number, loser, score) in [(2, 1, [1, 0]), (3, 0, [1, 1]), (4, 1, [2, 1])] {
        players[loser].play(command("resign")).await;
        let id = players[0].game_id.clone();
        rematch(here, &stranger, &id).await.problem(403, "not_invited");
        let (first, second, again) = tokio::join!(
            rematch(here, ann, &id),
            rematch(there, bob, &id),
            rematch(there, ann, &id)
        );
        let (next, second, again) = (first.ok(), second.ok(), again.ok());
        assert_eq!([&second["id"], &again["id"]], [&next["id"]; 2]);
        assert_ne!(next["you"]["seat"], second["you"]["seat"]);
        assert_eq!(pick(&next, &["mode", "tier", "rated"]), json!(["friend", "novice", true]));
        assert_eq!(next["series"]["game_number"], number);
        assert_eq!([wins(&next, &ann.id), wins(&next, &bob.id)], score);
        for guest in &guests {
            assert!(unread(here, guest, "rematch").await.is_empty());
        }
        let before = puzzle.givens;
        (players, puzzle) = start(&site, &[ann, bob], &next).await;
        assert_ne!(puzzle.givens, before);
    }
    assert_eq!(site.query_sql("SELECT mode FROM games").await.len(), 4);
    let record = async |guest| friends(here, guest).await["friends"][0]["record"].take();
    assert_eq!(record(ann).await, json!({"wins": 2, "losses": 1, "draws": 0}));
    assert_eq!(record(bob).await, json!({"wins": 1, "losses": 2, "draws": 0}));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_rematch_that_was_declined_or_has_expired_can_be_asked_for_again_unless_blocked() {
    let mut site = site(&[]).await;
    let guests = people(&site, ["Ann", "Bob"]).await;
    befriend(site.node(0), &guests[0], &guests[1]).await;
    let request = json!({"mode": "friend", "tier": "novice", "dial": {"time_limit_ms": 1000}});
    let (mut players, _) = start_together(&site, &guests, request).await;
    players[1].socket.take("finished").await;
    let (id, [mut ann, mut bob]) = (players[0].game_id.clone(), guests);

    let declined = rematch(site.node(0), &ann, &id).await.ok();
    assert_eq!(declined["dial"]["time_limit_ms"], 1000);
    assert_eq!((&declined["series"]["draws"], wins(&declined, &ann.id)), (&json!(1), json!(0)));
    let notice = players[1].socket.take("rematch").await;
    assert_eq!(pick(&notice, &["game_id", "previous_game_id"]), json!([declined["id"], id]));
    answer(site.node(1), &bob, "decline", &notice).await.ok();
    withdrawn(&mut players[1].socket, &notice).await;

    let expired = rematch(site.node(0), &ann, text(&declined["id"])).await.ok();
    assert_ne!(expired["id"], declined["id"]);
    let later = jiff::Timestamp::from_millisecond(expired["expires_at"].as_i64().unwrap()).unwrap();
    travel(&mut site, &later.to_string(), &mut [&mut ann, &mut bob]).await;
    let node = site.node(1);
    assert!(unread(node, &bob, "rematch").await.is_empty());
    let third = rematch(node, &bob, &id).await.ok();
    assert_eq!(pick(&third, &["status", "series"]), json!(["waiting", declined["series"]]));
    assert_eq!(third["you"]["seat"], 0);
    let record = friends(node, &ann).await["friends"][0]["record"].take();
    assert_eq!(record, json!({"wins": 0, "losses": 0, "draws": 1}));

    act(node, &ann, "block", &bob).await.ok();
    rematch(node, &ann, &id).await.problem(409, "player_blocked");
    assert_eq!(rematch(node, &bob, &id).await.ok()["status"], "waiting");
    assert!(unread(node, &ann, "rematch").await.is_empty());
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn head_starts_follow_their_players_into_whichever_seats_they_take() {
    let site = site(&UNFLAGGED).await;
    let (node, guests) = (site.node(0), people(&site, ["Ann", "Bob", "Cat", "Dan"]).await);
    let dial = json!({"head_starts": [0, 3, 6, 9]});
    let request = json!({"mode": "friend", "tier": "novice", "seat_count": 4, "dial": dial});
    let (mut players, _) = start_together(&site, &guests, request).await;
    for loser in &mut players[1..] {
        loser.play(command("resign")).await;
    }
    let ([ann, bob, cat, dan], id) = (&guests, &players[0].game_id);

    let next = rematch(node, cat, id).await.ok();
    let mut host = Player::join(node, cat, text(&next["id"])).await;
    answer(node, ann, "decline", &next).await.ok();
    assert!(unread(node, ann, "rematch").await.is_empty());
    let mut rivals = Vec::new();
    for guest in [dan, bob] {
        rematch(site.node(1), guest, id).await.ok();
        rivals.push(Player::join(site.node(1), guest, &host.game_id).await);
        rivals.last_mut().unwrap().play(command("ready")).await;
    }
    host.play(command("start")).await;
    for (player, count) in [&mut host].into_iter().chain(&mut rivals).zip([6, 9, 3]) {
        let started = player.socket.take("started").await;
        assert_eq!(started["fixed_cells"].as_array().unwrap().len(), count);
    }
    rematch(node, ann, id).await.problem(409, "game_started");
    for rival in &mut rivals {
        rival.play(command("resign")).await;
    }
    host.socket.take("finished").await;
    assert_eq!(host.mirror()["dial"]["head_starts"], json!([6, 9, 3, 0]));
    let replay = node.get_as(cat, &format!("/v1/games/{}/replay", host.game_id)).await.ok();
    let empty = |board: &Value| text(board).matches('.').count();
    assert_eq!(empty(&replay["givens"]) - empty(&replay["seats"][1]["board"]), 9);

    let third = rematch(node, bob, &host.game_id).await.ok();
    assert_eq!((&third["seat_count"], wins(&third, &cat.id)), (&json!(3), json!(1)));
    assert_eq!(third["dial"]["head_starts"], json!([3, 6, 9]));
    site.assert_audit_passes();
}

#[tokio::test]
async fn the_queue_passes_over_a_blocked_pair_and_a_match_goes_on_as_a_race_between_friends() {
    let site = site(&[]).await;
    let (node, [ann, bob, cat]) = (site.node(0), people(&site, ["Ann", "Bob", "Cat"]).await);
    act(node, &bob, "block", &ann).await.ok();
    act(node, &bob, "block", &cat).await.ok();
    let mut socket = Socket::welcomed(&node.address(), &ann).await;
    for guest in [&bob, &ann, &cat] {
        node.post_as(guest, "/v1/queue", json!({"tier": "novice"})).await.ok();
    }
    let id = socket.take("matched").await["game_id"].take();
    let (mut players, _) = start(&site, &[&ann, &cat], &json!({"id": id})).await;
    players[0].play(command("resign")).await;

    let next = rematch(node, &ann, text(&id)).await.ok();
    assert_eq!((&next["mode"], wins(&next, &cat.id)), (&json!("friend"), json!(1)));
    assert_eq!(rematch(site.node(1), &cat, text(&id)).await.ok()["id"], next["id"]);
}

#[tokio::test]
async fn a_bot_accepts_at_once_and_partners_count_the_boards_that_they_solve() {
    let site = site(&UNFLAGGED).await;
    let (node, guests) = (site.node(0), people(&site, ["Ann", "Bob"]).await);
    let [ann, bob] = &guests;
    let request = json!({"mode": "bot", "tier": "novice", "dial": {"bot_strength": 2}});
    let (mut players, _) = start_together(&site, &guests[..1], request).await;
    players[0].play(command("resign")).await;
    let next = rematch(node, ann, &players[0].game_id).await.ok();
    assert_eq!(
        (&next["dial"]["bot_strength"], &next["seats"][1]["ready"]),
        (&json!(2), &json!(true))
    );
    assert_eq!(wins(&next, text(&next["seats"][1]["player"]["id"])), 1);

    let request = json!({"mode": "coop", "tier": "novice"});
    let (mut players, puzzle) = start_together(&site, &guests, request).await;
    play_at_once(&mut players[0], &puzzle.right_moves()).await;
    let next = rematch(node, bob, &players[0].game_id).await.ok();
    assert_eq!(
        json!([next["mode"], wins(&next, &ann.id), wins(&next, &bob.id)]),
        json!(["coop", 1, 1])
    );

    let alone = create(node, ann, json!({"mode": "practice", "tier": "novice"})).await;
    rematch(node, ann, text(&alone["id"])).await.problem(400, "invalid_value");
    rematch(node, bob, text(&alone["id"])).await.problem(404, "game_not_found");
}
