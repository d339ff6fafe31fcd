//! Each limit of `docs/host/limits.md`: real use passes, and excess gets a quick and clear refusal.

use futures_util::{SinkExt, future::join_all};
use ninefold_harness::{Reply, Socket, until};
use reqwest::Method;
use serde_json::json;
use tokio::net::TcpSocket;
use tokio_tungstenite::tungstenite::{self, Message, client::IntoClientRequest};

use crate::support::*;

#[tokio::test]
async fn a_burst_of_two_hundred_queued_moves_passes() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let first = host.n + 1;
    for _ in 0..100 {
        for player in [&mut host, &mut friend] {
            player.send(place(puzzle.right_moves()[0])).await;
            player.send(command("undo")).await;
        }
    }
    for n in first..first + 200 {
        for player in [&mut host, &mut friend] {
            assert_eq!(player.reply(n).await["type"], "ack");
        }
    }
}

#[tokio::test]
async fn too_many_messages_are_turned_away_and_can_be_sent_again() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let cell = puzzle.right_moves()[0].0;
    let refused = ninefold_harness::eventually("the limit", async || {
        for _ in 0..100 {
            host.socket.stream.feed(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
        }
        Some(host.ask(note(cell, &[1])).await).filter(|reply| reply["type"] == "refused")
    })
    .await;
    assert_eq!((text(&refused["code"]), &refused["next_n"]), ("rate_limited", &json!(host.n)));
    until("the resend to pass", async || {
        host.ask_as(host.n, note(cell, &[1])).await["type"] == "ack"
    })
    .await;
}

#[tokio::test]
async fn a_flood_closes_its_socket() {
    let site = site(&[]).await;
    let mut socket =
        Socket::welcomed(&site.node(0).address(), &site.node(0).guest("Loud").await).await;
    for _ in 0..5000 {
        socket.stream.feed(Message::Pong(Default::default())).await.ok();
    }
    socket.stream.flush().await.ok();
    assert_eq!(socket.farewell().await, ("rate_limited".to_owned(), 1013));
}

#[tokio::test]
async fn a_reader_that_stops_is_closed_and_holds_up_nobody() {
    let site = site(&["--log-level", "debug"]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let (address, tcp) = (site.node(0).address(), TcpSocket::new_v4().unwrap());
    tcp.set_recv_buffer_size(4096).unwrap();
    let mut slow =
        Socket::over(tcp.connect(address.parse().unwrap()).await.unwrap(), &address).await;
    slow.hello(&site.node(0).guest("Slow").await).await;

    let join = Message::text(json!({"type": "join", "game_id": host.game_id}).to_string());
    until("the slow reader to be closed", async || {
        for _ in 0..20 {
            slow.stream.send(join.clone()).await.ok();
        }
        host.play(place(puzzle.right_moves()[0])).await;
        host.play(command("undo")).await;
        site.node(0).metric(r#"ninefold_socket_closes_total{code="1013"}"#).await.is_some()
    })
    .await;
    // A flood has the same close code.
    until("its reason", async || site.node(0).log().contains("code=TooSlow")).await;
    friend.play(command("resign")).await;
    host.socket.take("finished").await;
}

#[tokio::test]
async fn a_socket_must_say_hello_and_answer_pings() {
    let site = site(&["--heartbeat-ms", "500"]).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Guest").await);
    let mut dead = Socket::welcomed(&node.address(), &guest).await;
    until("the dead socket to go", async || node.metric("ninefold_sockets").await == Some(0.0))
        .await;
    // Read raw: the client's library would answer the old pings, and fail on the closed connection.
    let mut bytes = Vec::new();
    tokio::io::AsyncReadExt::read_to_end(dead.stream.get_mut(), &mut bytes).await.unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("heartbeat_timeout"));
    assert!(bytes.ends_with(&1001u16.to_be_bytes()));

    // It answers pings, which do not stand in for a `hello`.
    let mut mute = Socket::connect(&node.address()).await;
    assert_eq!(mute.farewell().await, ("hello_timeout".to_owned(), 1008));
}

#[also_on(cluster)]
#[tokio::test]
async fn a_player_has_a_limit_of_sockets_and_of_live_games() {
    let site = site(&[]).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Keen").await);
    let address = node.address();
    let mut sockets = join_all((0..16).map(|_| Socket::welcomed(&address, &guest))).await;
    let mut extra = Socket::connect(&address).await;
    extra.send(json!({"type": "hello", "token": guest.access_token})).await;
    assert_eq!(extra.farewell().await, ("too_many_sockets".to_owned(), 1013));
    sockets.clear();
    until("the sockets to go", async || node.metric("ninefold_sockets").await == Some(0.0)).await;

    let request = json!({"mode": "friend", "tier": "novice"});
    let create = |number| site.node(number).post_as(&guest, "/v1/games", request.clone());
    let mut replies = Vec::new();
    for _ in 0..7 {
        replies.extend(join_all((0..8).map(create)).await);
    }
    let (made, refused): (Vec<_>, Vec<_>) = replies.into_iter().partition(|it| it.status == 200);
    assert_eq!(made.len(), 50);
    refused.iter().for_each(|reply| _ = reply.problem(409, "too_many_games"));

    let other = node.post_as(&node.guest("Other").await, "/v1/games", request.clone()).await.ok();
    let accept = format!("/v1/invites/{}/accept", text(&other["invite_code"]));
    node.post_as(&guest, &accept, json!({})).await.problem(409, "too_many_games");
    Player::join(node, &guest, text(&made[0].body["id"])).await.play(command("resign")).await;
    node.post_as(&guest, &accept, json!({})).await.ok();
}

#[tokio::test]
async fn an_address_has_a_limit_of_sign_ups_logins_and_guesses_unless_lifted() {
    let mut site = site(&[]).await;
    let routes = [
        (Method::POST, "/v1/auth/guest", json!({"name": ""}), 120),
        (Method::POST, "/v1/auth/refresh", json!({"refresh_token": "x"}), 300),
        (Method::GET, "/v1/invites/x", json!({}), 300),
    ];
    for (method, path, body, burst) in &routes {
        let ask = || Reply::to(site.node(0).request(method.clone(), path).json(body));
        let mut passed = 0;
        let limited = loop {
            match ask().await {
                reply if reply.status == 429 => break reply,
                _ => passed += 1,
            }
            assert!(passed < 2 * burst, "{path} has no limit");
        };
        assert!(passed >= *burst);
        limited.problem(429, "rate_limited");
        assert!(limited.header("retry-after").parse::<u32>().unwrap() >= 1);
    }

    let node = site.node_mut(0);
    node.flags.push("--no-rate-limits".to_owned());
    node.start().await;
    assert!(node.log().contains("WARN --no-rate-limits"));
    for _ in 0..200 {
        assert_eq!(node.post(routes[0].1, routes[0].2.clone()).await.status, 400);
    }
}

#[tokio::test]
async fn only_our_own_pages_and_listed_origins_get_in() {
    let site = site(&["--allowed-origins", "https://app.example.org/"]).await;
    let node = site.node(0);
    let own = format!("http://{}", node.address());
    for (origin, allowed) in [
        (&*own, true),
        ("https://app.example.org", true),
        ("https://example.org", false),
        ("null", false),
    ] {
        let reply =
            Reply::to(node.request(Method::POST, "/v1/auth/guest").header("origin", origin)).await;
        let mut upgrade = format!("ws://{}/v1/ws", node.address()).into_client_request().unwrap();
        upgrade.headers_mut().insert("origin", origin.parse().unwrap());
        match tokio_tungstenite::connect_async(upgrade).await {
            Ok(_) => assert!(allowed && reply.status == 200, "{origin}"),
            Err(tungstenite::Error::Http(refusal)) => {
                assert!(!allowed && refusal.status() == 403, "{origin}");
                reply.problem(403, "origin_not_allowed");
            }
            Err(error) => panic!("{error}"),
        }
    }
    let escaped = node.request(Method::POST, "/%761/auth/guest").header("origin", "null");
    Reply::to(escaped).await.problem(403, "origin_not_allowed");
    let preflight = node
        .request(Method::OPTIONS, "/v1/games")
        .header("origin", "https://app.example.org")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "authorization");
    assert_eq!(
        Reply::to(preflight).await.header("access-control-allow-origin"),
        "https://app.example.org"
    );
}
