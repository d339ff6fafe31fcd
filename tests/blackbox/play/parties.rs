//! Races of more than two, head starts, playing on, co-op and bots.

use futures_util::future::join_all;
use ninefold_harness::{Guest, Puzzle, Site, until};
use serde_json::{Value, json};

use crate::support::*;

async fn guests(site: &Site, count: usize) -> Vec<Guest> {
    join_all(
        (0..count).map(async |number| site.node(number).guest(&format!("Guest {number}")).await),
    )
    .await
}

async fn assert_all_add_up(site: &Site, players: &mut [Player]) {
    for player in players {
        let fresh = player.game(site.node(0)).await;
        until("the events", async || {
            player.socket.sync().await;
            player.mirror()["seq"] == fresh["seq"]
        })
        .await;
        assert_eq!(player.mirror(), fresh);
    }
}

#[tokio::test]
async fn eight_race_for_places_and_the_last_plays_on() {
    let mut site = site(&UNFLAGGED).await;
    let guests = guests(&site, 8).await;
    let (mut players, puzzle) = start_together(
        &site,
        &guests,
        json!({"mode": "friend", "seat_count": 8, "tier": "novice"}),
    )
    .await;
    let moves = puzzle.right_moves();
    play_at_once(&mut players[5], &moves).await;
    assert_eq!(me(site.node(0), &guests[5]).await["skill"], 10, "skill moves as the seat ends");
    play_at_once(&mut players[7], &moves[..9]).await;
    players[7].play(note(moves[9].0, &[2, 7])).await;

    site.restart().await;
    for (number, player) in players.iter_mut().enumerate() {
        player.reconnect(site.node(number + 1)).await;
    }
    let play_on = json!({"mode": "practice", "from_game_id": players[7].game_id});
    site.node(0)
        .post_as(&guests[7], "/v1/games", play_on.clone())
        .await
        .problem(409, "game_not_finished");
    players[0].play(command("resign")).await;
    for seat in [3, 1, 6, 2, 4] {
        play_at_once(&mut players[seat], &moves).await;
    }
    let finished = players[7].socket.take("finished").await;
    assert_eq!(results(&finished, "place"), json!([8, 3, 5, 2, 6, 1, 4, 7]));
    assert_eq!(finished["results"][5]["rating_changes"][0]["after"], 10);
    assert_all_add_up(&site, &mut players).await;

    site.node(0)
        .post_as(&guests[5], "/v1/games", play_on.clone())
        .await
        .problem(400, "invalid_value");
    let practice = create(site.node(0), &guests[7], play_on).await;
    let sheet = |game: &Value| pick(&game["you"], &["board", "notes"]);
    assert_eq!(sheet(&practice), sheet(&players[7].mirror()));
    let mut player = Player::join(site.node(1), &guests[7], text(&practice["id"])).await;
    play_at_once(&mut player, &moves[9..]).await;
    assert_eq!(player.socket.take("finished").await["results"][0]["rating_changes"], json!([]));
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_host_starts_a_party_that_is_not_full_and_a_head_start_moves_no_skill() {
    let site = site(&UNFLAGGED).await;
    let (node, guests) = (site.node(0), guests(&site, 3).await);
    for (request, named) in [
        (json!({"mode": "friend", "seat_count": 9}), "`seat_count` must be from 2 to 8"),
        (json!({"mode": "coop", "seat_count": 5}), "`seat_count` must be from 2 to 4"),
        (json!({"mode": "friend", "dial": {"head_starts": [31]}}), "`head_starts`"),
        (json!({"mode": "friend", "dial": {"head_starts": [1, 1, 1]}}), "`head_starts`"),
        (json!({"mode": "bot", "dial": {"head_starts": [0, 1]}}), "`head_starts`"),
        (json!({"mode": "bot", "dial": {"bot_strength": 9}}), "`bot_strength`"),
        (json!({"mode": "bot", "rated": true}), "`rated`"),
        (json!({"mode": "solo", "tier": "expert"}), "`tier`"),
        (json!({"mode": "daily", "dial": {"feedback": "instant"}}), "`dial`"),
        (json!({"mode": "match"}), "queue"),
    ] {
        says(
            node.post_as(&guests[0], "/v1/games", request).await.problem(400, "invalid_value"),
            named,
        );
    }

    let request = json!({"mode": "friend", "seat_count": 6, "dial": {"head_starts": [0, 12]}});
    let game = create(node, &guests[0], request).await;
    accept(site.node(1), &guests[1], &game).await;
    let id = text(&game["id"]);
    let mut players = [
        Player::join(node, &guests[0], id).await,
        Player::join(site.node(1), &guests[1], id).await,
    ];
    players[1].play(command("ready")).await;
    players[0].play(command("start")).await;
    let started = players[1].socket.take("started").await;
    let path = format!("/v1/invites/{}/accept", text(&game["invite_code"]));
    node.post_as(&guests[2], &path, json!({})).await.problem(409, "game_started");
    assert_eq!(players[0].socket.take("started").await.get("board"), None);
    assert_eq!(players[0].socket.take("progress").await["filled"], 12);

    let fixed = started["fixed_cells"].as_array().unwrap();
    let mut moves = Puzzle::new(text(&started["givens"])).right_moves();
    moves.retain(|(cell, _)| !fixed.contains(&json!(cell)));
    play_at_once(&mut players[1], &moves).await;
    let finished = players[0].socket.take("finished").await;
    assert_eq!(results(&finished, "rating_changes"), json!([[], []]));
    let replay = node.get_as(&guests[2], &format!("/v1/games/{id}/replay")).await.ok();
    assert_eq!(replay["seats"][1]["board"], started["board"]);
    assert_all_add_up(&site, &mut players).await;
    site.assert_audit_passes();
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn partners_who_write_in_one_cell_at_once_end_with_the_same_board() {
    let site = site(&[]).await;
    let guests = guests(&site, 4).await;
    let (mut players, puzzle) =
        start_together(&site, &guests[..3], json!({"mode": "coop", "seat_count": 3})).await;
    let mut spectator = Player::join(site.node(1), &guests[3], &players[0].game_id).await;
    let wrong = puzzle.wrong_moves()[0];
    let right = (wrong.0, puzzle.right_digit(wrong.0));
    let edits = [place(wrong), place(right), json!({"type": "erase", "cell": wrong.0})];
    join_all(players.iter_mut().zip(edits).map(async |(player, edit)| {
        for _ in 0..10 {
            player.play(edit.clone()).await;
        }
    }))
    .await;
    assert_all_add_up(&site, &mut players).await;
    let boards: Vec<_> = players.iter().map(|it| it.mirror()["you"]["board"].take()).collect();
    assert!(boards.iter().all(|board| *board == boards[0]), "{boards:?}");

    players[0].play(json!({"type": "erase", "cell": wrong.0})).await;
    players[0].play(place(wrong)).await;
    players[1].play(place(right)).await;
    assert_eq!(players[0].ask(command("undo")).await["code"], "overtaken");
    let reveals = players.iter_mut().map(|it| it.play(json!({"type": "hint", "kind": "reveal"})));
    let mut filled: Vec<_> = join_all(reveals)
        .await
        .iter()
        .map(|ack| ack["changes"][0]["cell"].as_u64().unwrap() as u8)
        .collect();
    filled.push(right.0);
    let mut moves = puzzle.right_moves();
    moves.retain(|(cell, _)| !filled.contains(cell));
    assert_eq!(moves.len() + 4, puzzle.right_moves().len(), "each reveal has a cell of its own");
    let shares = players.iter_mut().zip(moves.chunks(moves.len().div_ceil(3)));
    join_all(shares.map(async |(player, share)| play_at_once(player, share).await)).await;
    let finished = spectator.socket.take("finished").await;
    assert_eq!(results(&finished, "place"), json!([1, 1, 1]));
    assert!(spectator.socket.unread.iter().all(|message| message.get("cell").is_none()));
    players.push(spectator);
    assert_all_add_up(&site, &mut players).await;
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_bot_duel_interrupted_by_a_kill_ends_with_the_moves_of_one_left_alone() {
    let mut site = site(&["--clock-start", "2027-03-10T09:00:00Z"]).await;
    let mut guest = site.node(0).guest("Sparrer").await;
    let matched = create(site.node(0), &guest, json!({"mode": "bot"})).await;
    assert_eq!(
        (&matched["dial"]["bot_strength"], &matched["seats"][1]["player"]["bot"]),
        (&json!(1), &json!(true))
    );
    assert_eq!(matched.get("invite_code"), None);

    // Twins: the second game is given the header of the first, under its own id.
    let request = json!({"mode": "bot", "tier": "novice", "dial": {"bot_strength": 8}});
    let mut ids = Vec::new();
    for _ in 0..2 {
        ids.push(text(&create(site.node(0), &guest, request.clone()).await["id"]).to_owned());
    }
    let [watched, twin] = &ids[..] else { unreachable!() };
    let copy = format!(
        "(SELECT replace(header, '{watched}', '{twin}') FROM games WHERE header LIKE '%{watched}%')"
    );
    site.execute_sql(&format!("UPDATE games SET header = {copy} WHERE header LIKE '%{twin}%'"))
        .await;

    let mut player = Player::join(site.node(0), &guest, watched).await;
    player.play(command("ready")).await;
    assert_eq!(player.socket.take("progress").await["seat"], 1);
    travel(&mut site, "2027-03-10T09:01:00Z", &mut [&mut guest]).await;
    let mut player = Player::join(site.node(1), &guest, twin).await;
    player.play(command("ready")).await;
    player.socket.take("started").await;

    // The twin is not touched again until all its moves are in the past.
    travel(&mut site, "2027-03-10T09:10:30Z", &mut [&mut guest]).await;
    until("the sweep", async || rating_changes(site.node(0), &guest, "").await.len() == 2).await;
    let replay =
        async |id| site.node(0).get_as(&guest, &format!("/v1/games/{id}/replay")).await.ok();
    let (interrupted, left_alone) = (replay(watched).await, replay(twin).await);
    assert!(interrupted["seats"][1]["moves"].as_array().unwrap().len() > 30);
    assert_eq!(interrupted["seats"], left_alone["seats"]);
    assert_eq!(rating_changes(site.node(0), &guest, "").await[0]["reason"], "beaten");
    site.assert_audit_passes();
}
