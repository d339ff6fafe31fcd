//! A deploy and a crash in the middle of a duel.

use ninefold_harness::{Signal, Site};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

/// Stops every node while moves are in flight, and plays on afterwards.
async fn interrupt_a_duel(signal: Signal) {
    let mut site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let (moves, first) = (puzzle.right_moves(), host.n + 1);
    let queued = &moves[..moves.len() - 1];
    for &next in queued {
        host.send(place(next)).await;
        friend.send(place(next)).await;
    }
    host.reply(first + 5).await;
    site.nodes.iter_mut().for_each(|node| node.process().signal(signal));
    for node in &mut site.nodes {
        assert_eq!(node.process().exited().await.success(), signal == Signal::TERM);
    }
    site.restart().await;

    let mut resumed = Vec::new();
    for (number, mut old) in [host, friend].into_iter().enumerate() {
        if signal == Signal::TERM {
            assert_eq!(old.socket.farewell().await, ("restarting".to_owned(), 1012));
        }
        while old.socket.next().await.is_some() {}
        let mut new = Player::join(site.node(number + 1), &old.guest, &old.game_id).await;
        assert_eq!(new.snapshot["status"], "playing");
        let acknowledged = old.mirror()["you"]["n"].as_u64().unwrap();
        assert!(new.n >= acknowledged, "an acknowledged move is missing");
        assert!(signal == Signal::KILL || new.n == acknowledged, "a move in flight got no reply");
        for (n, &next) in (first..).zip(queued) {
            assert_eq!(new.ask_as(n, place(next)).await["type"], "ack");
        }
        new.n = old.n;
        resumed.push(new);
    }
    resumed[1].play(place(moves[moves.len() - 1])).await;
    assert_eq!(
        results(&resumed[0].socket.take("finished").await, "outcome"),
        json!(["beaten", "solved"])
    );
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_crash_loses_no_acknowledged_move_and_nobody_forfeits() {
    interrupt_a_duel(Signal::KILL).await;
}

#[also_on(cluster)]
#[tokio::test]
#[cfg_attr(not(unix), ignore = "needs Unix signals")]
async fn a_deploy_finishes_the_writes_in_flight_and_closes_with_1012() {
    interrupt_a_duel(Signal::TERM).await;
}

async fn across_a_crash(site: &mut Site, player: &mut Player, event: &str, status: &str) -> Value {
    site.restart().await;
    player.reconnect(site.node(1)).await;
    if player.snapshot["status"] != status {
        player.socket.take(event).await;
    }
    player.mirror()
}

#[also_on(cluster)]
#[tokio::test]
async fn deadlines_set_before_a_crash_fire_after_it() {
    let mut site = site(&["--countdown-ms", "2000"]).await;
    let (mut host, mut friend) = Duel::seat(&site, json!({"dial": {"time_limit_ms": 8000}})).await;
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    let starts_at = friend.socket.take("countdown").await["starts_at"].clone();
    assert_eq!(
        across_a_crash(&mut site, &mut host, "started", "playing").await["started_at"],
        starts_at
    );
    friend.reconnect(site.node(0)).await;
    let finished = across_a_crash(&mut site, &mut host, "finished", "finished").await;
    assert_eq!(results(&finished, "outcome"), json!(["timed_out", "timed_out"]));
}

#[tokio::test]
#[cfg_attr(not(unix), ignore = "needs Unix signals")]
async fn a_stopping_node_is_not_ready_and_does_not_wait_for_a_stuck_client() {
    let mut site = site(&[]).await;
    let (mut solo, _) = Player::practice(site.node(0), json!({})).await;
    let mut stuck = TcpStream::connect(site.node(0).address()).await.unwrap();
    let head = "POST /v1/auth/guest HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\nExpect: 100-continue\r\n\r\n";
    stuck.write_all(head.as_bytes()).await.unwrap();
    // This shows that the route waits for the body. A request read after the signal is just refused.
    let mut status_line = [0; 12];
    stuck.read_exact(&mut status_line).await.unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 100");
    site.node(0).get("/readyz").await.ok();

    site.node_mut(0).process().signal(Signal::TERM);
    assert_eq!(solo.socket.farewell().await, ("restarting".to_owned(), 1012));
    site.node(0).get("/readyz").await.problem(503, "restarting");
    assert!(site.node_mut(0).process().exited().await.success());
    assert!(site.node(0).log().contains("gave up on 1 "));

    let log = site.run(&["audit", "--game", &solo.game_id]).stdout;
    assert!(String::from_utf8_lossy(&log).contains("Left"), "the practice game was not paused");
}
