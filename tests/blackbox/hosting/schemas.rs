//! The server against its OpenAPI and AsyncAPI documents. The harness holds every other test's
//! replies and messages to them too.

use std::{fs, process::Command};

use ninefold_harness::{Backend, Guest, Node, Reply, Socket, contract};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

use crate::support::*;

const SCHEMATHESIS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tools/python/bin/st");

#[track_caller]
fn assert_fault(verdict: Result<(), String>, expected: &str) {
    let fault = verdict.expect_err(expected);
    assert!(fault.contains(expected), "{fault}");
}

#[tokio::test]
async fn the_documents_are_served_and_any_departure_from_them_is_noticed() {
    let site = site(&[]).await;
    let node = site.node(0);
    for name in ["openapi.json", "asyncapi.json"] {
        let committed = fs::read_to_string(format!("{}/{name}", contract::FOLDER)).unwrap();
        assert!(node.get(&format!("/v1/{name}")).await.text == committed, "{name} differs");
    }

    let Duel { host, .. } = Duel::start(&site).await;
    let path = format!("/v1/games/{}", host.game_id);
    let mut reply = node.get_as(&host.guest, &path).await;
    let game = reply.body.clone();
    for (parent, key, value, expected) in [
        ("/you", "secret", json!(1), "/you: Additional properties are not allowed ('secret'"),
        ("", "tier", json!("cosmic"), r#"/tier: "cosmic" is not"#),
        ("", "starts_at", Value::Null, "/starts_at: null is not"),
        ("", "seq", json!(1.0), "/seq: 1.0 is not"),
        ("", "dial", json!({}), "is a required property"),
        ("", "givens", json!("123"), r#"/givens: "123" does not match"#),
        ("", "date", json!("2027-13-01"), r#"is not a "date""#),
        ("/seats/1", "filled", json!(82), "/seats/1/filled: 82 is greater"),
        ("/seats/0/player", "id", json!("ABCDEF00-0000-4000-8000-000000000000"), r#"a "uuid""#),
    ] {
        reply.body = game.clone();
        reply.body.pointer_mut(parent).unwrap()[key] = value;
        assert_fault(contract::check_reply(&Method::GET, &path, &reply), expected);
        let snapshot = json!({"type": "snapshot", "game": reply.body});
        assert_fault(contract::check_message(&snapshot), expected);
    }
    assert_fault(contract::check_message(&json!({"type": "ping"})), "`ping` is undocumented");

    let refusal = node.get_as(&host.guest, &format!("{path}/replay")).await;
    for (method, path, expected) in [
        (Method::GET, "/v1/me", "409 is undocumented"),
        (Method::POST, "/v1/me/level", "undocumented code"),
        (Method::POST, "/v1/me", "not `method_not_allowed`"),
        (Method::GET, "/v1/you", "not `not_found`"),
    ] {
        assert_fault(contract::check_reply(&method, path, &refusal), expected);
    }
}

#[tokio::test]
async fn a_late_head_gets_a_bare_408_that_every_route_documents() {
    let site = site(&[]).await;
    let node = site.node(0);
    let mut stream = TcpStream::connect(node.address()).await.unwrap();
    stream.write_all(b"GET /readyz HTTP/1.1\r\n").await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    let (head, text) = answer.split_once("\r\n\r\n").unwrap();
    assert!(head.starts_with("HTTP/1.1 408 ") && text.is_empty(), "{answer}");

    let reply =
        Reply { status: 408, headers: Default::default(), text: text.into(), body: Value::Null };
    let document = node.get("/v1/openapi.json").await.ok();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let method = method.to_uppercase().parse().unwrap();
            assert_eq!(contract::check_reply(&method, path, &reply), Ok(()));
        }
    }
}

#[tokio::test]
#[should_panic(expected = "pong: Additional properties are not allowed ('mood'")]
async fn a_test_fails_when_its_socket_gets_an_undocumented_key() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let impostor = async {
        let tcp = listener.accept().await.unwrap().0;
        let mut stream = tokio_tungstenite::accept_async(tcp).await.unwrap();
        let pong = json!({"type": "pong", "server_at": 1, "mood": "fine"}).to_string();
        futures_util::SinkExt::send(&mut stream, pong.into()).await.unwrap();
        stream
    };
    let (mut socket, _stream) = tokio::join!(Socket::connect(&address), impostor);
    socket.next().await;
}

#[tokio::test]
#[should_panic(expected = "GET /v1/me 204 is undocumented")]
async fn a_test_fails_when_it_gets_an_undocumented_status() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/v1/me", listener.local_addr().unwrap());
    let impostor = async {
        let mut lines = BufReader::new(listener.accept().await.unwrap().0).lines();
        while lines.next_line().await.unwrap().is_some_and(|line| !line.is_empty()) {}
        lines.get_mut().write_all(b"HTTP/1.1 204 No Content\r\n\r\n").await.unwrap();
    };
    let client = ninefold_harness::client_builder().build().unwrap();
    tokio::join!(Reply::to(client.get(url)), impostor);
}

#[tokio::test]
#[ignore = "needs Schemathesis"]
async fn schemathesis_finds_nothing_as_a_guest() {
    fuzz(Backend::current(), false).await;
}

#[tokio::test]
#[ignore = "needs Schemathesis, PostgreSQL and Redis"]
async fn schemathesis_finds_nothing_as_a_registered_player() {
    fuzz(Backend::Cluster, true).await;
}

async fn fuzz(backend: Backend, registered: bool) {
    let site = site_on(backend, &["--no-rate-limits"]).await;
    let node = site.node(0);
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    host.play(place(puzzle.right_moves()[0])).await;
    friend.play(command("resign")).await;
    let (player, rival) = (&host.guest, &friend.guest);
    for (from, to) in [(player, rival), (rival, player)] {
        node.post_as(from, "/v1/friends/request", json!({"player_id": to.id})).await.ok();
    }
    let waiting = node.post_as(rival, "/v1/games", json!({"mode": "friend"})).await.ok();

    let mut run = Command::new(SCHEMATHESIS);
    run.env("TOKEN", token(node, player, registered).await);
    for variable in ["REGISTER_TOKEN", "LOGOUT_TOKEN", "DELETE_TOKEN"] {
        run.env(variable, token(node, &node.guest("Spare").await, registered).await);
    }
    let mut document = node.get("/v1/openapi.json").await.ok();
    give_example(&mut document, "game_id", &host.game_id);
    give_example(&mut document, "player_id", &rival.id);
    give_example(&mut document, "invite_code", text(&waiting["invite_code"]));
    fs::write(site.scratch("openapi.json"), document.to_string()).unwrap();

    run.args(["--config-file", &format!("{}/tests/schemathesis.toml", contract::FOLDER)]);
    run.args(["run", "openapi.json", "--url", &format!("http://{}", node.address())]);
    run.current_dir(site.scratch("")).env("no_proxy", "*");
    let output = run.output().expect("cannot run Schemathesis, which scripts/setup installs");
    println!("{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    assert!(output.status.success(), "Schemathesis found a fault");

    // It was signed in as the same player to the end, and got as far as making games. Its changes
    // of name prove nothing, since it also sends back the names that it reads.
    assert_eq!(node.get_as(player, "/v1/me").await.ok()["registered"], registered);
    let export = node.get_as(player, "/v1/me/export").await.ok();
    let games = export["games"].as_array().unwrap();
    assert!(games.len() > 1, "{games:?}");
    site.assert_audit_passes();
}

async fn token(node: &Node, guest: &Guest, registered: bool) -> String {
    if !registered {
        return guest.access_token.clone();
    }
    let body = json!({"name": &guest.id[..8], "password": "a long walk by the river"});
    Guest::from_reply(&node.post_as(guest, "/v1/auth/register", body).await.ok()).access_token
}

/// No fuzzer would guess an id that exists.
fn give_example(document: &mut Value, name: &str, value: &str) {
    let paths = document["paths"].as_object_mut().unwrap().values_mut();
    let operations = paths.flat_map(|path| path.as_object_mut().unwrap().values_mut());
    let parameters = operations.filter_map(|it| it.get_mut("parameters")?.as_array_mut());
    for parameter in parameters.flatten().filter(|it| it["name"] == name) {
        parameter["example"] = json!(value);
    }
}
