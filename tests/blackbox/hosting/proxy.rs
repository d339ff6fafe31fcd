//! deploy/nginx.conf in front of real nodes, and what any proxy needs of a node.

use std::{collections::HashSet, net::Ipv4Addr};

use futures_util::{StreamExt, future::join_all};
use ninefold_harness::{Backend, Guest, Nginx, Node, PATIENCE, Reply, Site, Socket, until};
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use tokio::time::timeout;

use crate::support::*;

const AS_SHIPPED: &str = "60s";
const TRUSTING: [&str; 2] = ["--trusted-proxies", "127.0.0.1"];

async fn proxy(site: &Site, idle_timeout: &str) -> Nginx {
    Nginx::start(|listen| {
        let changes = [
            ("listen 8080", format!("listen {listen}")),
            ("172.29.9.11:8080", site.node(0).address()),
            ("172.29.9.12:8080", site.node(1).address()),
            ("proxy_read_timeout 60s", format!("proxy_read_timeout {idle_timeout}")),
        ];
        let shipped = include_str!("../../../deploy/nginx.conf").to_owned();
        changes.iter().fold(shipped, |file, (old, new)| {
            says(&file, old);
            file.replace(old, new)
        })
    })
    .await
}

#[tokio::test]
#[ignore = "needs nginx, PostgreSQL and Redis"]
async fn a_duel_goes_on_through_the_proxy_while_each_node_is_stopped_or_killed() {
    let mut site = site_on(Backend::Cluster, &TRUSTING).await;
    let nginx = proxy(&site, AS_SHIPPED).await;
    let front = &nginx.front;
    let mut duel = Duel::between(front, front).await;
    let moves = duel.puzzle.right_moves();

    // Each goes as soon as the other is back, which nginx has not noticed by then.
    for (round, gently) in [true, true, false, false].into_iter().enumerate() {
        duel.host.play(place(moves[round])).await;
        if gently {
            assert!(site.node_mut(round).terminate().await.success());
        } else {
            site.node_mut(round).kill();
        }
        // The first round left both on the node that has now stopped.
        if round == 1 {
            assert_eq!(duel.host.socket.farewell().await, ("restarting".to_owned(), 1012));
        }
        for _ in 0..4 {
            front.guest("Passer-by").await;
        }
        duel.host.reconnect(front).await;
        duel.friend.reconnect(front).await;
        assert_eq!(duel.friend.snapshot["seats"][0]["filled"], round + 1);
        site.node_mut(round).start().await;
    }
    host_wins(&mut duel, 4).await;
    site.assert_audit_passes();
}

#[tokio::test]
#[ignore = "needs nginx, PostgreSQL and Redis"]
async fn the_proxy_spreads_sockets_over_the_nodes() {
    let site = site_on(Backend::Cluster, &TRUSTING).await;
    let nginx = proxy(&site, AS_SHIPPED).await;
    let mut duel = Duel::between(&nginx.front, &nginx.front).await;
    for node in &site.nodes {
        assert_eq!(node.metric("ninefold_sockets").await, Some(1.0));
    }
    host_wins(&mut duel, 0).await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn the_proxy_passes_on_the_port_hides_the_metrics_and_logs_no_path() {
    let site = site(&TRUSTING).await;
    let nginx = proxy(&site, AS_SHIPPED).await;
    let from = |origin: String| {
        Reply::to(nginx.front.request(Method::POST, "/v1/auth/guest").header("origin", origin))
    };
    from(format!("http://{}", nginx.front.address())).await.ok();
    from("http://127.0.0.1".to_owned()).await.problem(403, "origin_not_allowed");

    for path in ["/metrics", "/metrics?x", "//metrics", "/%6Detrics", "/metrics/"] {
        let hidden = Reply::try_to(nginx.front.request(Method::GET, path)).await.unwrap();
        assert_eq!(hidden.status, 404, "{path}");
    }
    let page = nginx.front.get("/i/K7MPQ4").await;
    says(&page.text, "<html");
    let line = format!("request_id={}\n", page.header("x-request-id"));
    until("the access log", async || nginx.log().contains(&line)).await;
    assert!(!nginx.log().contains("K7MPQ4"));
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_player_who_thinks_for_six_of_the_proxys_idle_timeouts_is_not_dropped() {
    let site = site(&["--heartbeat-ms", "500"]).await;
    let nginx = proxy(&site, "2s").await;
    let (mut player, puzzle) = Player::practice(&nginx.front, json!({})).await;
    for _ in 0..24 {
        let frame = timeout(PATIENCE, player.socket.stream.next()).await.unwrap();
        assert!(matches!(&frame, Some(Ok(frame)) if frame.is_ping()), "{frame:?}");
    }
    player.play(place(puzzle.right_moves()[0])).await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn with_a_heartbeat_slower_than_its_idle_timeout_the_proxy_does_drop() {
    let site = site(&["--heartbeat-ms", "300000"]).await;
    let nginx = proxy(&site, "2s").await;
    let guest = nginx.front.guest("Thinker").await;
    let mut socket = Socket::welcomed(&nginx.front.address(), &guest).await;
    assert_eq!(socket.next().await, None);
}

fn sign_up(node: &Node, forwarded: &str) -> RequestBuilder {
    node.request(Method::POST, "/v1/auth/guest").header("x-forwarded-for", forwarded)
}

/// Thirty sign up at once, and each plays a move on a socket of its own.
async fn a_class_gets_in(node: &Node, sign_up: impl Fn() -> RequestBuilder) {
    let pupil = async |_| {
        let guest = Guest::from_reply(&Reply::to(sign_up()).await.ok());
        let request = json!({"mode": "practice", "tier": "novice"});
        let game = node.post_as(&guest, "/v1/games", request).await.ok();
        let mut player = Player::join(node, &guest, text(&game["id"])).await;
        let puzzle = ninefold_harness::Puzzle::new(text(&game["givens"]));
        player.play(place(puzzle.right_moves()[0])).await;
        player
    };
    let class = join_all((0..30).map(pupil)).await;
    assert_eq!(class.iter().map(|it| &it.guest.id).collect::<HashSet<_>>().len(), 30);
}

/// Signs up until it is refused, and claims a new address each time.
async fn is_stopped(sign_up: impl Fn(Ipv4Addr) -> RequestBuilder) {
    for attempt in 0..500 {
        let claimed = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + attempt);
        let reply = Reply::to(sign_up(claimed)).await;
        if reply.status != 200 {
            says(reply.problem(429, "rate_limited"), "sign-ups");
            return;
        }
    }
    panic!("an address that the client made up was believed");
}

#[tokio::test]
async fn thirty_players_get_in_from_one_address_whose_forwarded_header_counts_for_nothing() {
    let site = site(&["--trusted-proxies", "192.0.2.0/24"]).await;
    let node = site.node(0);
    a_class_gets_in(node, || node.request(Method::POST, "/v1/auth/guest")).await;
    is_stopped(|claimed| sign_up(node, &claimed.to_string())).await;
}

#[tokio::test]
async fn behind_a_trusted_proxy_one_greedy_address_does_not_keep_a_class_out() {
    let site = site(&TRUSTING).await;
    let node = site.node(0);
    is_stopped(|claimed| sign_up(node, &format!("{claimed}, 192.0.2.1"))).await;
    a_class_gets_in(node, || sign_up(node, "192.0.2.2")).await;
}

#[tokio::test]
#[ignore = "needs nginx, and Linux for more loopback addresses"]
async fn the_proxy_tells_the_nodes_each_players_own_address() {
    let site = site(&TRUSTING).await;
    let nginx = proxy(&site, AS_SHIPPED).await;
    let from = |host: u8| {
        let source = std::net::IpAddr::from([127, 0, 0, host]);
        let client = ninefold_harness::client_builder().local_address(source).build().unwrap();
        client.post(format!("http://{}/v1/auth/guest", nginx.front.address()))
    };
    is_stopped(|claimed| from(2).header("x-forwarded-for", claimed.to_string())).await;
    a_class_gets_in(&nginx.front, || from(3)).await;
}
