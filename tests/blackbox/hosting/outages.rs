//! The services under a node fail, and come back.

use std::{io::Write, process::Stdio};

use ninefold_harness::{Backend, Node, Signal, Site, Socket, until};
use serde_json::{Value, json};

use crate::support::*;

async fn until_metric(site: &Site, series: &str, value: f64) {
    for node in &site.nodes {
        until(series, async || node.metric(series).await == Some(value)).await;
    }
}

async fn until_readiness(node: &Node, status: u16) {
    until("/readyz to change", async || node.get("/readyz").await.status == status).await;
}

/// Plays a move, and waits until the rival has seen it.
async fn move_and_be_seen(duel: &mut Duel, index: usize) {
    let next = place(duel.puzzle.right_moves()[index]);
    let n = duel.host.n + 1;
    until("the move to be taken", async || {
        duel.host.ask_as(n, next.clone()).await["type"] == "ack"
    })
    .await;
    duel.host.n = n;
    assert_eq!(duel.friend.socket.take("progress").await["filled"], index + 1);
}

/// The move is refused without using its number, while one already stored is still answered.
async fn assert_unavailable(duel: &mut Duel, index: usize) {
    let (moves, n) = (duel.puzzle.right_moves(), duel.host.n);
    let refused = duel.host.ask_as(n + 1, place(moves[index])).await;
    assert_eq!((text(&refused["code"]), &refused["next_n"]), ("unavailable", &json!(n + 1)));
    assert_eq!(duel.host.ask_as(n, place(moves[index - 1])).await["type"], "ack");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn play_goes_on_without_redis_and_the_bus_recovers_by_itself() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let mut duel = Duel::start(&site).await;
    site.redis[0].command(&["FLUSHALL"]);
    move_and_be_seen(&mut duel, 0).await;

    for (round, frozen) in [(0, false), (1, true)] {
        if frozen {
            site.redis[0].signal(Signal::STOP)
        } else {
            site.redis[0].kill()
        }
        move_and_be_seen(&mut duel, 3 * round + 1).await;
        until_metric(&site, "ninefold_bus_up", 0.0).await;
        move_and_be_seen(&mut duel, 3 * round + 2).await;
        site.node(0).get("/readyz").await.ok();

        if frozen {
            site.redis[0].signal(Signal::CONT)
        } else {
            site.redis[0].restart().await
        }
        until_metric(&site, "ninefold_bus_up", 1.0).await;
        site.redis[0].until_both_subscribe(&duel.host.game_id).await;
        move_and_be_seen(&mut duel, 3 * round + 3).await;
    }

    duel.host.play(command("resign")).await;
    until("the nodes to unsubscribe", async || {
        site.redis[0].command(&["PUBSUB", "CHANNELS", "*game*"]).is_empty()
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_move_reaches_the_other_node_through_redis_alone() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let mut duel = Duel::start(&site).await;
    // The nodes can still append to the log, but the rival's cannot read a move from it.
    site.postgres()
        .sql("CREATE ROLE blind LOGIN; GRANT ALL ON ALL TABLES IN SCHEMA public TO blind");
    let blind = site.postgres().url().replace("ninefold@", "blind@");
    site.node_mut(1).set_flag("--database-url", &blind);
    site.node_mut(1).start().await;
    duel.friend.reconnect(site.node(1)).await;
    move_and_be_seen(&mut duel, 0).await;
    site.redis[0].until_both_subscribe(&duel.host.game_id).await;
    site.postgres().sql("REVOKE SELECT ON entries FROM blind");
    move_and_be_seen(&mut duel, 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn nothing_is_acknowledged_while_postgres_is_down_and_play_resumes() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    for frozen in [false, true] {
        let mut duel = Duel::start(&site).await;
        move_and_be_seen(&mut duel, 0).await;
        if frozen {
            site.postgres().signal_all(Signal::STOP)
        } else {
            site.postgres().crash()
        }
        assert_unavailable(&mut duel, 1).await;
        until_readiness(site.node(0), 503).await;
        site.node(0).get("/healthz").await.ok();
        site.node(1).post("/v1/auth/guest", json!({})).await.problem(503, "unavailable");

        // The frozen server still has the insert, and commits it now: the resend must not add a second.
        if frozen {
            site.postgres().signal_all(Signal::CONT)
        } else {
            site.postgres().restart().await
        }
        // Their nodes may have sent the players away by now.
        for (number, player) in [&mut duel.host, &mut duel.friend].into_iter().enumerate() {
            until_readiness(site.node(number), 200).await;
            until("a join", async || {
                player.socket = Socket::connect(&site.node(number).address()).await;
                player
                    .socket
                    .send(json!({"type": "hello", "token": player.guest.access_token}))
                    .await;
                player.socket.send(json!({"type": "join", "game_id": player.game_id})).await;
                let is_answer = |it: &Value| it["type"] == "snapshot" || it["type"] == "error";
                player.socket.take_where("an answer", is_answer).await["type"] == "snapshot"
            })
            .await;
        }
        let next = place(duel.puzzle.right_moves()[1]);
        until("the move", async || duel.host.ask_as(3, next.clone()).await["type"] == "ack").await;
        let game = duel.host.game(site.node(1)).await;
        assert_eq!((&game["you"]["n"], &game["seats"][0]["filled"]), (&json!(3), &json!(2)));
    }
    site.assert_audit_passes();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_transaction_left_open_on_one_game_stalls_no_other() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let (mut contested, mut other) = (Duel::start(&site).await, Duel::start(&site).await);
    // What a node leaves when it freezes in the middle of ending the first game.
    let mut frozen =
        site.postgres().psql().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let open = "BEGIN; INSERT INTO entries SELECT 1, max(position) + 1, '' FROM entries WHERE game_key = 1; \
                SELECT pg_advisory_xact_lock(1);\n";
    frozen.stdin.as_mut().unwrap().write_all(open.as_bytes()).unwrap();
    let locks = "SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid) \
                 WHERE locktype = 'advisory' AND application_name = 'psql'";
    until("the lock", async || site.postgres().sql(locks) == "1").await;

    let n = contested.host.send(place(contested.puzzle.right_moves()[0])).await;
    for index in 0..10 {
        move_and_be_seen(&mut other, index).await;
    }
    assert_eq!(contested.host.reply(n).await["code"], "unavailable");
    assert_eq!(site.node(0).metric("ninefold_moves_unavailable_total").await, Some(1.0));

    drop(frozen.stdin.take());
    frozen.wait().unwrap();
    contested.host.n -= 1;
    move_and_be_seen(&mut contested, 0).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn nothing_is_acknowledged_while_the_disk_is_full_and_play_resumes() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let mut duel = Duel::start(&site).await;
    move_and_be_seen(&mut duel, 0).await;
    let server = Pid::from_raw(site.node_mut(0).process().pid().cast_signed()).unwrap();
    let limit_files = |current| {
        prlimit(Some(server), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };

    limit_files(Some(1));
    assert_unavailable(&mut duel, 1).await;
    site.node(0).post("/v1/auth/guest", json!({})).await.problem(503, "unavailable");
    site.node(0).get("/readyz").await.problem(503, "unavailable");

    limit_files(None);
    until_readiness(site.node(0), 200).await;
    move_and_be_seen(&mut duel, 1).await;
    duel.host.play(command("resign")).await;
    site.restart().await;
    assert_eq!(duel.friend.game(site.node(0)).await["seats"][0]["filled"], 2);
    site.assert_audit_passes();
}
