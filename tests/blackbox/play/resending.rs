//! A lost frame, a lost reply, and a command sent twice.

use serde_json::{Value, json};

use crate::support::*;

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn a_command_sent_again_gets_its_first_reply_on_any_socket_and_after_the_end() {
    let mut site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let moves = puzzle.right_moves();
    let commands = [
        place(puzzle.wrong_moves()[0]),
        note(moves[0].0, &[1, 2, 3]),
        command("undo"),
        command("undo"),
        place(puzzle.duplicate_moves()[0]),
        command("redo"),
        command("redo"),
        json!({"type": "erase", "cell": puzzle.wrong_moves()[0].0}),
        place((81, 1)),
        place(moves[1]),
        command("resign"),
    ];
    let mut sent: Vec<(u64, Value, Value)> = Vec::new();
    for next in commands {
        let first = host.ask(next.clone()).await;
        sent.push((host.n, next, first));
        let game = host.game(site.node(0)).await;
        if sent.len() % 3 == 2 {
            host.reconnect(site.node(sent.len())).await;
        } else if sent.len().is_multiple_of(3) {
            site.restart().await;
            host.reconnect(site.node(sent.len())).await;
        }
        for (n, again, first) in &sent {
            assert_eq!(&host.ask_as(*n, again.clone()).await, first);
        }
        assert_eq!(but_for_presence(&host.game(site.node(1)).await), but_for_presence(&game));
    }
    let game = host.game(site.node(0)).await;
    assert_eq!(results(&game, "mistakes"), json!([2, 0]));
    assert_eq!(results(&game, "invalid_attempts"), json!([1, 0]));
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_move_whose_reply_was_lost_counts_once() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let wrong = place(puzzle.wrong_moves()[0]);
    let n = host.send(wrong.clone()).await;
    let seen = friend.socket.take("progress").await;

    host.reconnect(site.node(1)).await;
    assert_eq!(host.snapshot["you"]["n"], n);
    assert_eq!(host.ask_as(n, wrong).await["seq"], seen["seq"]);
    host.play(command("resign")).await;
    assert_eq!(results(&friend.socket.take("finished").await, "mistakes"), json!([1, 0]));
    assert!(friend.socket.unread.iter().all(|message| message["type"] != "progress"));
}

#[tokio::test]
async fn moves_after_a_lost_frame_wait_for_it() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let (moves, lost) = (puzzle.right_moves(), host.n + 1);
    for (n, &next) in (lost + 1..).zip(&moves[1..4]) {
        let refused = host.ask_as(n, place(next)).await;
        assert_eq!((&refused["code"], &refused["next_n"]), (&json!("out_of_order"), &json!(lost)));
    }
    assert_eq!(host.game(site.node(0)).await["seats"][0]["filled"], 0);
    host.play_all(&moves[..4]).await;
    assert_eq!(host.game(site.node(0)).await["seats"][0]["filled"], 4);
}

#[tokio::test]
async fn a_used_number_with_another_body_stops_the_queue_until_a_new_join() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let moves = puzzle.right_moves();
    host.play(place(moves[0])).await;
    assert_eq!(host.ask_as(host.n, place(moves[1])).await["code"], "conflict");
    assert_eq!(host.ask(place(moves[2])).await["code"], "conflict");
    host.rejoin().await;
    assert_eq!(host.snapshot["seats"][0]["filled"], 1);
    host.play(place(moves[2])).await;
}
