use std::collections::{HashMap, HashSet};

use ninefold_harness::{Backend, Node, Site, Socket, until};
use serde_json::{Value, json};

use crate::support::*;

async fn total(site: &Site, series: &str) -> f64 {
    let mut sum = 0.0;
    for node in &site.nodes {
        sum += node.metric(series).await.unwrap_or(0.0);
    }
    sum
}

async fn becomes(node: &Node, series: &str, value: f64) {
    until(&format!("{series} {value}"), async || node.metric(series).await == Some(value)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn readiness_follows_the_database_the_bus_gauge_follows_redis_and_liveness_neither() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let address = site.node(0).address();
    let health = || ninefold(&["health", "--listen", &address]);
    assert_eq!(site.node(0).metric("ninefold_bus_up").await, Some(1.0));
    site.redis[0].kill();
    becomes(site.node(0), "ninefold_bus_up", 0.0).await;
    succeeds(health());

    site.postgres().crash();
    site.node(0).get("/readyz").await.problem(503, "unavailable");
    fails(health(), "not ready");
    assert_eq!(site.node(0).get("/healthz").await.text, "ok\n");

    site.postgres().restart().await;
    site.redis[0].restart().await;
    until("readiness", async || health().status.success()).await;
    becomes(site.node(0), "ninefold_bus_up", 1.0).await;
}

#[tokio::test]
async fn the_metrics_refuse_a_forwarded_request_and_the_probes_take_head() {
    use ninefold_harness::Reply;
    use reqwest::Method;
    let site = site(&["--trusted-proxies", "127.0.0.1"]).await;
    let node = site.node(0);
    assert_eq!(node.get("/metrics").await.status, 200);
    for header in ["X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via"] {
        let request = node.request(Method::GET, "/metrics").header(header, "127.0.0.1");
        Reply::to(request).await.problem(404, "not_found");
    }
    for path in ["/healthz", "/readyz"] {
        let reply = Reply::try_to(node.request(Method::HEAD, path)).await.unwrap();
        assert_eq!((reply.status, &*reply.text), (200, ""));
    }
}

#[tokio::test]
async fn the_metrics_follow_sockets_games_moves_and_batches() {
    let site = site(&[]).await;
    assert_eq!(total(&site, "ninefold_sockets").await, 0.0);
    let mut duel = Duel::start(&site).await;
    assert_eq!(total(&site, "ninefold_sockets").await, 2.0);
    becomes(site.node(0), "ninefold_games", 1.0).await;

    // A command is counted just after its reply is queued.
    duel.host.socket.sync().await;
    duel.friend.socket.sync().await;
    let moves = total(&site, "ninefold_move_latency_seconds_count").await;
    let rows = total(&site, "ninefold_batch_size_sum").await;
    duel.host.play_all(&duel.puzzle.right_moves()[..10]).await;
    duel.host.socket.sync().await;
    assert_eq!(total(&site, "ninefold_move_latency_seconds_count").await, moves + 10.0);
    assert!(total(&site, "ninefold_move_latency_seconds_sum").await > 0.0);
    assert_eq!(total(&site, "ninefold_batch_size_sum").await, rows + 10.0);

    let mut stranger = Socket::connect(&site.node(0).address()).await;
    stranger.send(json!({"type": "hello", "token": "nonsense"})).await;
    stranger.farewell().await;
    becomes(site.node(0), r#"ninefold_socket_closes_total{code="4001"}"#, 1.0).await;
    site.node(0).get("/v1/me").await.problem(401, "bad_token");
    becomes(site.node(0), r#"ninefold_http_responses_total{status="401"}"#, 1.0).await;
    assert_open_metrics(&site.node(0).get("/metrics").await.text);

    drop((duel, stranger));
    for node in &site.nodes {
        becomes(node, "ninefold_sockets", 0.0).await;
        becomes(node, "ninefold_games", 0.0).await;
    }
}

#[tokio::test]
async fn the_bank_depth_rises_as_it_fills_and_falls_as_games_draw() {
    let mut site = Site::start(BINARY, Backend::current(), 1, &["--bank-depth", "1"]).await;
    let depth = r#"ninefold_bank_depth{tier="novice"}"#;
    becomes(site.node(0), depth, 1.0).await;
    site.restart_with("--bank-depth", "0").await;
    becomes(site.node(0), depth, 1.0).await;
    Player::practice(site.node(0), json!({"tier": "novice"})).await;
    becomes(site.node(0), depth, 0.0).await;
}

/// Also checks that the hosting guide explains every metric.
fn assert_open_metrics(text: &str) {
    let (mut family, mut seen) = (("", ""), HashSet::new());
    let mut last_bucket = HashMap::new();
    for line in text.strip_suffix("# EOF\n").expect("it ends with EOF").lines() {
        if let Some(declared) = line.strip_prefix("# TYPE ") {
            family = declared.split_once(' ').unwrap();
            let guide = include_str!("../../../docs/host/hosting.md");
            assert!(guide.contains(&format!("`{}", family.0)), "{} is not documented", family.0);
        }
        if line.starts_with("# TYPE ") || line.starts_with("# HELP ") {
            continue;
        }
        let (series, value) = line.rsplit_once(' ').unwrap();
        let value: f64 = value.parse().unwrap();
        assert!(seen.insert(series), "{series} comes twice");
        let suffix = series.split('{').next().unwrap().strip_prefix(family.0);
        match (family.1, suffix) {
            ("gauge", Some("")) | ("counter", Some("_total")) => {}
            ("histogram", Some("_sum" | "_count")) => {}
            ("histogram", Some("_bucket")) => {
                assert!(last_bucket.insert(family.0, value).unwrap_or(0.0) <= value, "{line}");
            }
            _ => panic!("{line} does not belong to {family:?}"),
        }
    }
    assert!(last_bucket.contains_key("ninefold_move_latency_seconds"));
}

/// A whole duel and some mischief at the most verbose level. Returns the log, which holds no secret,
/// with the id of the game and that of a request for it.
async fn verbose_log(format: &str) -> (String, String, String) {
    let secret = "a-signing-secret-of-thirty-two-bytes";
    let site =
        site(&["--log-level", "trace", "--log-format", format, "--jwt-secret", secret]).await;
    let node = site.node(0);
    let mut duel = Duel::start(&site).await;
    host_wins(&mut duel, 0).await;
    let Duel { host, puzzle, .. } = &mut duel;
    let refreshed = node.refresh(&host.guest).await;

    let forged = "x\nERROR forged";
    node.post("/v1/auth/guest", json!({"name": forged})).await.problem(400, "invalid_name");
    node.post("/v1/auth/guest", json!({forged: 1})).await.problem(400, "unknown_key");
    Socket::welcomed(&node.address(), &node.guest(r#""} ERROR forged"#).await).await;
    node.get_as(&refreshed, "/v1/games/x%0AERROR%20forged").await.problem(404, "game_not_found");
    node.get(&format!("/v1/me?token={}", refreshed.access_token)).await.problem(401, "bad_token");
    let invite_code = text(&host.snapshot["invite_code"]).to_owned();
    node.get(&format!("/v1/invites/{invite_code}")).await.ok();
    host.socket.send(json!({"type": forged, "token": refreshed.refresh_token})).await;
    host.socket.take("error").await;
    let asked = node.get_as(&refreshed, &format!("/v1/games/{}", host.game_id)).await;

    let log: String = site.nodes.iter().map(Node::log).collect();
    let tokens = [&host.guest, &refreshed].map(|it| [&it.access_token, &it.refresh_token]);
    let others = [secret.to_owned(), puzzle.solution.to_string(), invite_code, "forged".to_owned()];
    for private in tokens.into_iter().flatten().chain(&others) {
        assert!(!log.contains(private), "{private} is in the log:\n{log}");
    }
    (log, host.game_id.clone(), asked.header("x-request-id").to_owned())
}

#[tokio::test]
async fn the_text_log_has_request_and_game_ids_and_no_secret_or_forged_line() {
    let (log, game_id, request_id) = verbose_log("text").await;
    for wanted in [request_id.as_str(), "game created", "entry stored", "game finished"] {
        says(log.lines().find(|line| line.contains(wanted)).expect(wanted), &game_id);
    }
    assert!(!log.contains('\u{1b}'), "a file got terminal colours");
}

#[tokio::test]
async fn the_json_log_has_an_object_a_line_with_request_and_game_ids_and_no_secret() {
    let (log, game_id, request_id) = verbose_log("json").await;
    let announcement =
        |line: &&str| line.starts_with("Ninefold is") || line.starts_with("Only this");
    let lines = log.lines().filter(|line| !announcement(line));
    let lines: Vec<Value> = lines.map(|line| serde_json::from_str(line).expect(line)).collect();
    for line in &lines {
        assert!(
            ["timestamp", "level", "message"].iter().all(|key| line[key].is_string()),
            "{line}"
        );
    }
    let answered = lines.iter().find(|line| line["spans"][0]["request_id"] == request_id).unwrap();
    assert_eq!(answered["status"], 200);
    assert_eq!(answered["spans"][0]["game_id"], game_id);
    let finished = lines.iter().find(|line| line["message"] == "game finished").unwrap();
    assert_eq!(finished["game_id"], game_id);
}
