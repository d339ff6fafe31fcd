//! Who is pushed what, and when a subscription ends. The JavaScript tests decrypt the pushes.

use ninefold_harness::{Guest, Node, PATIENCE, Reply, Socket, until};
use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
};

use crate::support::*;

/// The example of RFC 8291.
const PUBLIC_KEY: &str =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const SECRET: &str = "BTBZMqHH6r4Tts7J_aSIgg";

async fn subscribe(node: &Node, guest: &Guest, service: &TcpListener, name: &str) -> Reply {
    let endpoint = format!("http://{}/{name}", service.local_addr().unwrap());
    let body = json!({"endpoint": endpoint, "keys": {"p256dh": PUBLIC_KEY, "auth": SECRET}});
    node.post_as(guest, "/v1/me/push", body).await
}

/// Answers the next push, and says whose it was.
async fn next_push(service: &TcpListener, answer: &str) -> String {
    let accepted = tokio::time::timeout(PATIENCE, service.accept()).await;
    let (mut stream, mut head) =
        (BufReader::new(accepted.expect("no push came").unwrap().0), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert!(stream.read_line(&mut head).await.unwrap() > 0, "{head}");
    }
    let length = head.lines().find_map(|it| it.strip_prefix("content-length: ")).unwrap();
    stream.read_exact(&mut vec![0; length.parse().unwrap()]).await.unwrap();
    let reply = format!("HTTP/1.1 {answer}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
    stream.write_all(reply.as_bytes()).await.unwrap();
    head.split(' ').nth(1).unwrap()[1..].to_owned()
}

#[also_on(cluster)]
#[tokio::test]
async fn only_a_player_who_is_away_and_wants_it_is_pushed_up_to_a_cap() {
    let mut site = site(&["--clock-start", "2027-03-10T09:00:00Z"]).await;
    let service = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let [host, away, here, muted] = people(&site, ["Host", "Away", "Here", "Muted"]).await;
    says(
        subscribe(site.node(0), &away, &service, "away").await.problem(400, "invalid_value"),
        "https://",
    );
    let key = site.node(0).get("/v1/server").await.ok()["push_key"].take();
    site.restart_with("--push-hosts", &service.local_addr().unwrap().to_string()).await;
    let node = site.node(0);
    assert_eq!(site.node(1).get("/v1/server").await.ok()["push_key"], key);

    let mut socket = Socket::welcomed(&node.address(), &here).await;
    node.post_as(&muted, "/v1/me/preferences", json!({"push_challenges": false})).await.ok();
    for (guest, name) in [(&here, "here"), (&muted, "muted"), (&away, "away")] {
        subscribe(node, guest, &service, name).await.ok();
        befriend(node, &host, guest).await;
        until("the other node to know who is here", async || {
            let list = friends(site.node(1), &host).await["friends"].take();
            list.as_array().unwrap().iter().any(|it| it["online"] == true)
        })
        .await;
        act(node, &host, "challenge", guest).await.ok();
    }
    socket.take("challenge").await;
    let elsewhere =
        format!("307 Moved\r\nlocation: http://{}/redirected", service.local_addr().unwrap());
    assert_eq!(next_push(&service, &elsewhere).await, "away");
    for _ in 1..20 {
        act(node, &host, "challenge", &away).await.ok();
    }
    for _ in 1..20 {
        assert_eq!(next_push(&service, "201 Created").await, "away");
    }
    act(node, &host, "challenge", &away).await.ok();
    let due = "SELECT body FROM pushes WHERE due_at IS NOT NULL";
    until("the last to be dealt with", async || site.query_sql(due).await.is_empty()).await;
    assert_eq!(site.query_sql("SELECT tag FROM pushes WHERE sent_at IS NOT NULL").await.len(), 20);

    node.post_as(&muted, "/v1/auth/logout", json!({"refresh_token": muted.refresh_token}))
        .await
        .ok();
    assert_eq!(site.query_sql("SELECT endpoint FROM push_subscriptions").await.len(), 2);
    assert!(site.nodes.iter().all(|node| !node.log().contains("/away")));
}

#[also_on(cluster)]
#[tokio::test]
async fn a_push_outlives_a_crash_and_a_gone_endpoint_is_dropped() {
    let flags = [
        "--push-hosts",
        "127.0.0.1",
        "--min-ms-per-cell",
        "0",
        "--clock-start",
        "2027-03-10T09:00:00Z",
    ];
    let mut site = site(&flags).await;
    let service = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let [mut ann, bob] = people(&site, ["Ann", "Bob"]).await;
    befriend(site.node(0), &ann, &bob).await;
    solve_daily(site.node(0), &ann, 2).await;
    site.restart_with("--clock-start", "2027-03-10T09:05:00Z").await;
    subscribe(site.node(0), &ann, &service, "ann").await.ok();
    site.node(0).post_as(&ann, "/v1/me/reminder", json!({"utc_hour": 18})).await.ok();
    solve_daily(site.node(0), &bob, 0).await;
    next_push(&service, "503 Busy").await;
    travel(&mut site, "2027-03-10T09:10:00Z", &mut [&mut ann]).await;
    next_push(&service, "201 Created").await;
    let due = "SELECT body FROM pushes WHERE due_at IS NOT NULL";
    until("its end", async || site.query_sql(due).await.is_empty()).await;
    assert_eq!(
        site.query_sql("SELECT tag FROM pushes WHERE tag IS NOT NULL").await,
        [format!("passed:{}", bob.id)]
    );

    travel(&mut site, "2027-03-11T18:00:00Z", &mut [&mut ann]).await;
    next_push(&service, "410 Gone").await;
    let node = site.node(0);
    until("the drop", async || {
        node.get_as(&ann, "/v1/me/push").await.ok()["endpoints"] == json!([])
    })
    .await;
    assert_eq!(
        pick(&unread(node, &ann, "streak_in_danger").await[0], &["streak", "date"]),
        json!([1, "2027-03-11"])
    );
    solve_daily(node, &ann, 0).await;
    assert!(unread(node, &ann, "streak_in_danger").await.is_empty());
}

#[tokio::test]
async fn a_banned_player_is_pushed_nothing() {
    let mut site =
        site(&["--push-hosts", "127.0.0.1", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    let service = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let [ann, bob] = people(&site, ["Ann", "Bob"]).await;
    befriend(site.node(0), &ann, &bob).await;
    subscribe(site.node(0), &ann, &service, "ann").await.ok();
    act(site.node(0), &bob, "challenge", &ann).await.ok();
    next_push(&service, "503 Busy").await;
    admin(&site, &["ban", &ann.id]);
    site.restart_with("--clock-start", "2027-03-10T09:01:00Z").await;
    // Nothing answers now, so another try would stay due.
    let due = "SELECT body FROM pushes WHERE due_at IS NOT NULL";
    until("it to be dropped", async || site.query_sql(due).await.is_empty()).await;
}
