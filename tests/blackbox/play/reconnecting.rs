use ninefold_harness::Mirror;
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn a_player_who_drops_comes_back_to_the_result() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let moves = puzzle.right_moves();
    friend.play(place(moves[0])).await;
    friend.play(note(moves[1].0, &[4, 7])).await;
    let before = friend.mirror();
    let Player { guest, game_id, socket, .. } = friend;
    drop(socket);

    host.play_all(&moves).await;
    let finished = host.socket.take("finished").await;
    let back = Player::join(site.node(1), &guest, &game_id).await.snapshot;
    assert_eq!(back["status"], "finished");
    assert_eq!(
        (&back["results"], &back["solution"]),
        (&finished["results"], &finished["solution"])
    );
    assert_eq!(results(&back, "outcome"), json!(["solved", "beaten"]));
    assert_eq!(back["you"], before["you"]);
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn every_snapshot_taken_while_moves_stream_adds_up_to_the_next() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let watcher = site.node(1).guest("Watcher").await;
    let mut watcher = Player::join(site.node(1), &watcher, &host.game_id).await;
    let join = json!({"type": "join", "game_id": host.game_id});
    for (index, &next) in puzzle.right_moves().iter().enumerate() {
        host.send(note(next.0, &[1, next.1])).await;
        host.send(place(next)).await;
        friend.send(if index % 3 == 2 { command("undo") } else { place(next) }).await;
        for player in [&mut host, &mut friend, &mut watcher] {
            player.socket.send(join.clone()).await;
        }
    }

    for player in [&mut host, &mut friend, &mut watcher] {
        player.socket.take("finished").await;
        player.socket.sync().await;
        let mut mirror: Option<Mirror> = None;
        let mut snapshots = 0;
        for message in player.socket.transcript.iter().map(|it| it.parse::<Value>().unwrap()) {
            if message["type"] == "snapshot" {
                snapshots += 1;
                mirror.iter().for_each(|mirror| assert_eq!(mirror.0, message["game"]));
                mirror = Some(Mirror(message["game"].clone()));
            } else if let Some(mirror) = &mut mirror {
                mirror.fold(&message);
            }
        }
        assert_eq!(snapshots, puzzle.right_moves().len() + 1);
        assert_eq!(mirror.unwrap().0, player.game(site.node(0)).await);
    }
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn the_newest_connection_takes_the_seat_and_the_older_is_told() {
    let site = site(&[]).await;
    let Duel { host: mut old, mut friend, puzzle } = Duel::start(&site).await;
    let moves = puzzle.right_moves();
    old.play(place(moves[0])).await;

    // The old socket stays open and silent, as a phone's does when it changes network.
    let mut new = Player::join(site.node(1), &old.guest, &old.game_id).await;
    // Its node may not have heard yet, and still must not take this move.
    assert_eq!(old.ask(place(moves[5])).await["code"], "replaced");
    new.play(place(moves[1])).await;
    assert_eq!(old.socket.take("replaced").await["game_id"], old.game_id);
    assert_eq!(old.ask_as(old.n, place(moves[5])).await["code"], "replaced");

    friend.play(place(moves[0])).await;
    new.socket.take("progress").await;
    old.socket.sync().await;
    assert!(old.socket.unread.iter().all(|message| message["type"] != "progress"));

    // The old tab's user asks for the game back.
    old.rejoin().await;
    old.play(place(moves[2])).await;
    new.socket.take("replaced").await;
    assert_eq!(old.mirror()["seats"][0]["filled"], 3);
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn of_two_tabs_that_join_at_once_exactly_one_has_the_seat() {
    let site = site(&[]).await;
    let Duel { host, puzzle, .. } = Duel::start(&site).await;
    let join = |number| Player::join(site.node(number), &host.guest, &host.game_id);
    for next in puzzle.right_moves().into_iter().take(10) {
        let (mut first, mut second) = tokio::join!(join(0), join(1));
        let erase = json!({"type": "erase", "cell": next.0});
        let replies = tokio::join!(first.ask(place(next)), second.ask(erase));
        let mut answers =
            [replies.0, replies.1].map(|it| text(it.get("code").unwrap_or(&it["type"])).to_owned());
        answers.sort();
        assert_eq!(answers, ["ack", "replaced"]);
    }
}

#[tokio::test]
async fn a_login_alone_finds_the_live_game_with_its_board_notes_and_clock() {
    let mut site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let moves = puzzle.right_moves();
    host.play(place(moves[0])).await;
    host.play(note(moves[1].0, &[2, 6])).await;
    site.restart().await;

    let guest = site.node(1).refresh(&host.guest).await;
    let me = site.node(1).get_as(&guest, "/v1/me").await.ok();
    let [game] = &me["active_games"].as_array().unwrap()[..] else { panic!("{me}") };
    assert_eq!(but_for_presence(game), but_for_presence(&host.mirror()));
    assert_eq!(game["you"]["notes"], json!([{"cell": moves[1].0, "digits": [2, 6]}]));
    assert!(game["started_at"].as_i64().unwrap() < game["ends_at"].as_i64().unwrap());

    host.reconnect(site.node(0)).await;
    host.play(command("resign")).await;
    assert_eq!(site.node(1).get_as(&guest, "/v1/me").await.ok()["active_games"], json!([]));
}

#[tokio::test]
async fn undo_restores_the_notes_that_a_digit_cleared_and_notes_survive_a_crash() {
    let mut site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let (cell, digit) = puzzle.right_moves()[0];
    let (peer, other) = (puzzle.empty_peers(cell)[0], digit % 9 + 1);
    host.play(note(cell, &[digit, other])).await;
    host.play(note(peer, &[digit, other])).await;
    let sheet = |game: &Value| json!([game["you"]["board"], game["you"]["notes"]]);
    let before = sheet(&host.game(site.node(0)).await);

    let changes =
        json!([{"cell": cell, "digit": digit, "digits": []}, {"cell": peer, "digits": [other]}]);
    assert_eq!(host.play(place((cell, digit))).await["changes"], changes);
    host.play(command("undo")).await;
    assert_eq!(sheet(&host.mirror()), before);

    site.restart().await;
    host.reconnect(site.node(1)).await;
    assert_eq!(sheet(&host.snapshot), before);
    assert_eq!(host.play(command("redo")).await["changes"], changes);
}

#[tokio::test]
async fn leaving_stops_the_events_and_forfeits_nothing() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let first = place(puzzle.right_moves()[0]);
    host.socket.send(json!({"type": "leave", "game_id": host.game_id})).await;
    assert_eq!(host.ask(first.clone()).await["code"], "not_joined");
    friend.play(first.clone()).await;
    host.rejoin().await;
    assert!(host.socket.unread.iter().all(|message| message["type"] != "progress"));
    assert_eq!(host.snapshot["seats"][1]["filled"], 1);
    host.play(first).await;
}
