//! What each viewer can learn before the end.

use ninefold_harness::{Backend, Site};
use serde_json::{Value, json};

use crate::support::*;

/// Every byte sent to player, rival and spectator around one placement, on sockets and over HTTP.
async fn record(site: &Site, duel: &Duel, watcher: &Player, placed: (u8, u8)) -> [String; 3] {
    let join = async |player: &Player, number| {
        Player::join(site.node(number), &player.guest, &player.game_id).await
    };
    let mut viewers =
        [join(&duel.host, 0).await, join(&duel.friend, 1).await, join(watcher, 1).await];
    viewers[0].play(place(placed)).await;
    viewers[0].play(note(duel.puzzle.empty_peers(placed.0)[0], &[1, 9])).await;
    viewers[0].ask(place(duel.puzzle.duplicate_moves().pop().unwrap())).await;
    let mut recordings = [const { String::new() }; 3];
    for (viewer, recording) in viewers.iter_mut().zip(&mut recordings) {
        viewer.rejoin().await;
        // The first message is the welcome, with the time of day.
        *recording = viewer.socket.transcript[1..].join("\n");
        for path in ["/v1/me".to_owned(), format!("/v1/games/{}", viewer.game_id)] {
            *recording += &site.node(0).get_as(&viewer.guest, &path).await.text;
        }
    }
    recordings
}

/// Keeps a copy of a stopped site's database, or puts the copy back.
fn copy_database(site: &mut Site, restoring: bool) {
    if site.backend == Backend::Sqlite {
        if restoring {
            std::fs::remove_dir_all(site.data_dir()).unwrap();
        }
        let verb = if restoring { "restore" } else { "backup" };
        assert!(site.run(&[verb, &site.scratch("copy")]).status.success());
    } else if restoring {
        site.postgres().sql("DELETE FROM entries WHERE position > (SELECT head FROM mark)");
    } else {
        site.postgres().sql("CREATE TABLE mark AS SELECT max(position) AS head FROM entries");
    }
}

#[tokio::test]
async fn a_right_digit_and_a_wrong_one_differ_in_nothing_but_the_digit() {
    let mut site = site(&[]).await;
    let duel = Duel::start(&site).await;
    let watcher = site.node(1).guest("Watcher").await;
    let watcher = Player::join(site.node(1), &watcher, &duel.host.game_id).await;
    let (cell, wrong) = duel.puzzle.wrong_moves()[0];
    let right = duel.puzzle.right_digit(cell);

    // The same game is played on twice from the same point, so that ids and times are equal.
    let mut runs = Vec::new();
    for digit in [right, wrong] {
        site.kill();
        copy_database(&mut site, digit == wrong);
        site.restart().await;
        runs.push(record(&site, &duel, &watcher, (cell, digit)).await);
    }
    let ([player_right, others_right @ ..], [player_wrong, others_wrong @ ..]) =
        (&runs[0], &runs[1]);

    assert_eq!(others_right, others_wrong);
    assert_eq!(player_right.len(), player_wrong.len());
    let differences: Vec<_> =
        player_right.bytes().zip(player_wrong.bytes()).filter(|(a, b)| a != b).collect();
    // In the ack, the second snapshot, and the two replies over HTTP.
    assert_eq!(differences, [(b'0' + right, b'0' + wrong); 4]);

    let solution = duel.puzzle.solution.to_string();
    for recording in runs.iter().flatten() {
        assert!(recording.contains(r#""filled":1"#));
        for secret in [&solution, "solution", "seed", "mistake", "wrong"] {
            assert!(!recording.contains(secret), "{secret} in {recording}");
        }
    }
    assert!(!others_right[1].contains(r#""you""#) && !others_right[1].contains("invite_code"));
}

#[tokio::test]
async fn a_stranger_can_watch_a_race_but_not_play_in_it_or_see_a_practice() {
    let site = site(&[]).await;
    let Duel { host, puzzle, .. } = Duel::start(&site).await;
    let (solo, _) = Player::practice(site.node(0), json!({})).await;
    let before = host.game(site.node(0)).await;

    let stranger = site.node(1).guest("Stranger").await;
    let mut stranger = Player::join(site.node(1), &stranger, &host.game_id).await;
    for attempt in [place(puzzle.right_moves()[0]), command("resign")] {
        assert_eq!(stranger.ask(attempt).await["code"], "not_seated");
    }
    assert_eq!(host.game(site.node(0)).await, before);

    stranger.game_id = solo.game_id.clone();
    assert_eq!(stranger.ask(command("resign")).await["code"], "not_joined");
    stranger.socket.send(json!({"type": "join", "game_id": solo.game_id})).await;
    let error: Value = stranger.socket.take("error").await;
    assert_eq!((text(&error["code"]), text(&error["game_id"])), ("game_not_found", &*solo.game_id));
    for path in ["", "/replay"] {
        let path = format!("/v1/games/{}{path}", solo.game_id);
        site.node(1).get_as(&stranger.guest, &path).await.problem(404, "game_not_found");
    }
    assert_eq!(solo.game(site.node(0)).await["status"], "playing");
}
