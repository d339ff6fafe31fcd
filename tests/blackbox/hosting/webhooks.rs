use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use ninefold_harness::{PATIENCE, until};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

use crate::support::*;

const KEY: &[u8] = b"the key of a host's push service";

/// A POST that has been read and whose signature is right, and has not been answered.
struct Delivery {
    body: Value,
    stream: BufReader<TcpStream>,
}

impl Delivery {
    async fn next(listener: &TcpListener) -> Self {
        let accepted = tokio::time::timeout(PATIENCE, listener.accept()).await;
        let mut stream = BufReader::new(accepted.expect("no webhook came").unwrap().0);
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(stream.read_line(&mut head).await.unwrap() > 0, "{head}");
        }
        assert!(head.starts_with("POST /push?token=hush HTTP/1.1\r\n"), "{head}");
        let headers: HashMap<_, _> = head.lines().filter_map(|it| it.split_once(": ")).collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        stream.read_exact(&mut body).await.unwrap();

        let signed = format!("{}.{}.", headers["webhook-id"], headers["webhook-timestamp"]);
        let mac = Hmac::<sha2::Sha256>::new_from_slice(KEY).unwrap();
        let mac = mac.chain_update(signed).chain_update(&body).finalize().into_bytes();
        assert_eq!(headers["webhook-signature"], format!("v1,{}", BASE64_STANDARD.encode(mac)));
        let body: Value = serde_json::from_slice(&body).unwrap();
        ninefold_harness::contract::check_webhook(&body).unwrap();
        assert_eq!(body["id"], headers["webhook-id"]);
        Self { body, stream }
    }

    async fn answer(mut self, status: u16) -> Value {
        let head = format!("HTTP/1.1 {status} Whatever\r\ncontent-length: 0\r\n\r\n");
        self.stream.write_all(head.as_bytes()).await.unwrap();
        self.body
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn a_webhook_is_signed_holds_up_no_game_and_is_tried_until_it_is_taken() {
    let mut site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    let mut pair = [register(site.node(0), "Host").await, register(site.node(1), "Friend").await];
    let waiting = "SELECT CAST(count(*) AS text) FROM webhooks";
    start_together(&site, &pair, json!({"mode": "friend"})).await;
    assert_eq!(site.query_sql(waiting).await, ["0"], "they are off without a URL");

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/push?token=hush", listener.local_addr().unwrap());
    for node in &mut site.nodes {
        node.set_flag("--webhook-url", &url);
        node.set_flag("--webhook-secret", &format!("whsec_{}", BASE64_STANDARD.encode(KEY)));
    }
    site.restart().await;
    let (mut players, puzzle) = start_together(&site, &pair, json!({"mode": "friend"})).await;
    let unanswered = Delivery::next(&listener).await;
    let accepted = json!(["invite_accepted", {"id": pair[0].id, "name": "Host"}, {"id": pair[1].id, "name": "Friend"}, players[0].game_id]);
    assert_eq!(pick(&unanswered.body, &["type", "to", "by", "game_id"]), accepted);
    play_at_once(&mut players[0], &puzzle.right_moves()).await;

    let [host, friend] = &mut pair;
    travel(&mut site, "2027-03-10T09:05:00Z", &mut [host, friend]).await;
    for status in [500, 204] {
        assert_eq!(Delivery::next(&listener).await.answer(status).await, unanswered.body);
    }

    let node = site.node(0);
    let [host, friend] = &pair;
    node.post_as(host, "/v1/friends/request", json!({"name": "Friend"})).await.ok();
    node.post_as(friend, &format!("/v1/friends/{}/accept", host.id), json!({})).await.ok();
    node.post_as(host, &format!("/v1/friends/{}/challenge", friend.id), json!({})).await.ok();
    let dailies = [
        create(node, friend, json!({"mode": "daily"})).await,
        create(node, host, json!({"mode": "daily"})).await,
    ];
    let mut slower = Player::join(node, friend, text(&dailies[0]["id"])).await;
    slower.play(json!({"type": "hint", "kind": "check"})).await;
    solve_alone(node, friend, &dailies[0]).await;
    solve_alone(node, host, &dailies[1]).await;
    let mut told = Vec::new();
    for _ in 0..4 {
        let body = Delivery::next(&listener).await.answer(200).await;
        told.push(format!("{} to {}", text(&body["type"]), text(&body["to"]["name"])));
    }
    told.sort();
    assert_eq!(
        told,
        [
            "challenge to Friend",
            "friend_accepted to Host",
            "friend_request to Friend",
            "rank_passed to Friend"
        ]
    );
    until("an empty table", async || site.query_sql(waiting).await == ["0"]).await;
    assert!(site.nodes.iter().all(|node| !node.log().contains("hush")));
}

#[tokio::test]
async fn webhook_settings_that_cannot_work_are_refused() {
    let secret = BASE64_STANDARD.encode(KEY);
    for (url, secret, reason) in [
        ("http://127.0.0.1:9/", "short", "at least 24 bytes"),
        ("ftp://127.0.0.1:9/", &secret, "must start with https://"),
        ("http://me:hush@127.0.0.1:9/", &secret, "no user name or password"),
    ] {
        let log = refusal(node_with(&["--webhook-url", url, "--webhook-secret", secret])).await;
        says(&log, reason);
        assert!(!log.contains("hush"));
    }
}
