//! Each gets a clear and stable error, changes nothing, and disturbs nobody else.

use futures_util::SinkExt;
use ninefold_harness::{Reply, Socket};
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::*;

#[tokio::test]
async fn an_unreadable_message_gets_an_error_and_uses_no_number() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let before = host.game(site.node(0)).await;
    let with = |rest: &str| {
        Message::text(format!(r#"{{"game_id":"{}","n":{},{rest}}}"#, host.game_id, host.n + 1))
    };
    let cases = [
        (Message::text("{\"type\":"), "malformed_json", "JSON"),
        (Message::text(""), "malformed_json", "object"),
        (
            Message::text(format!(r#"{{"type":"ping","x":{}}}"#, "[".repeat(3000))),
            "malformed_json",
            "JSON",
        ),
        (Message::binary(&b"{\"type\":\"ping\"}"[..]), "binary_frame", "text"),
        (with(r#""type":"teleport""#), "unknown_type", "teleport"),
        (with(r#""type":"undo","seat":1"#), "unknown_key", "seat"),
        (with(r#""type":"place","cell":1"#), "invalid_value", "digit"),
        (with(r#""type":"place","cell":1.5,"digit":1"#), "invalid_value", "cell"),
        (with(r#""type":"place","cell":1,"digit":null"#), "invalid_value", "digit"),
        (with(r#""type":"hint","kind":"all""#), "invalid_value", "kind"),
        (Message::text(r#"{"type":"join","game_id":"7"}"#), "invalid_value", "game_id"),
        (Message::text(r#"{"type":"hello","token":""}"#), "already_welcomed", "hello"),
    ];
    for (frame, code, named) in cases {
        host.socket.send_frame(frame).await;
        let error = host.socket.take("error").await;
        assert_eq!(error["code"], code, "{error}");
        assert!(text(&error["message"]).contains(named), "{error}");
    }
    assert_eq!(host.game(site.node(0)).await, before);
    host.play(place(puzzle.right_moves()[0])).await;
    assert_eq!(friend.socket.take("progress").await["filled"], 1);
}

#[tokio::test]
async fn a_cell_or_digit_out_of_range_is_refused_by_the_rules() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let cell = puzzle.right_moves()[0].0;
    for bad in [
        place((81, 1)),
        place((cell, 0)),
        place((cell, 10)),
        json!({"type": "place", "cell": -1, "digit": 1}),
        json!({"type": "place", "cell": 256 + u32::from(cell), "digit": 1}),
        json!({"type": "erase", "cell": i64::MAX}),
        note(cell, &[1, 10]),
    ] {
        let refused = host.ask(bad).await;
        assert_eq!(
            (text(&refused["code"]), &refused["next_n"]),
            ("out_of_range", &json!(host.n + 1))
        );
    }
    assert_eq!(host.ask_as(0, command("undo")).await["code"], "out_of_order");
    assert_eq!(host.ask_as(i32::MAX as u64, command("undo")).await["code"], "out_of_order");
    // This `n` is beyond the schemas, and so is its echo, which is read past the harness's check.
    host.send_as(u32::MAX.into(), command("undo")).await;
    let refusal = loop {
        let next = futures_util::StreamExt::next(&mut host.socket.stream);
        let frame = tokio::time::timeout(ninefold_harness::PATIENCE, next).await.unwrap();
        let frame = frame.unwrap().unwrap().to_string();
        if frame.contains("\"refused\"") {
            break frame;
        }
    };
    assert!(refusal.contains("out_of_order"), "{refusal}");
    let you = host.game(site.node(0)).await["you"].take();
    assert_eq!((text(&you["board"]), &you["notes"]), (&*puzzle.givens.to_string(), &json!([])));
}

#[tokio::test]
async fn an_oversize_or_broken_frame_closes_only_its_own_socket() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let frame = |kind, data: &[u8], last| {
        Message::Frame(Frame::message(data.to_vec(), OpCode::Data(kind), last))
    };
    let half = [b' '; 3000];
    let cases = [
        (vec![Message::text("x".repeat(5000))], "too_large", 1009),
        (vec![Message::text("x".repeat(1 << 20))], "too_large", 1009),
        (
            vec![frame(Data::Text, &half, false), frame(Data::Continue, &half, true)],
            "too_large",
            1009,
        ),
        (vec![frame(Data::Text, &[0xff, 0xfe], true)], "bad_frame", 1007),
    ];
    for (frames, code, close_code) in cases {
        for frame in frames {
            // The server may close before a large frame is all written.
            host.socket.stream.send(frame).await.ok();
        }
        assert_eq!(host.socket.farewell().await, (code.to_owned(), close_code));
        host.reconnect(site.node(0)).await;
    }
    friend.play(place(puzzle.right_moves()[0])).await;
    assert_eq!(host.socket.take("progress").await["filled"], 1);
}

#[tokio::test]
async fn nothing_is_served_before_hello() {
    let site = site(&[]).await;
    let Duel { host, .. } = Duel::start(&site).await;
    let mut socket = Socket::connect(&site.node(0).address()).await;
    for early in [json!({"type": "join"}), json!({"type": "resign", "n": 2})] {
        let mut early = early;
        early["game_id"] = json!(host.game_id);
        socket.send(early).await;
        assert_eq!(socket.next().await.unwrap()["code"], "hello_required");
    }
    socket.hello(&host.guest).await;
}

#[tokio::test]
async fn a_bad_request_gets_a_problem_document_that_names_the_cause() {
    let site = site(&[]).await;
    let (node, guest) = (site.node(0), site.node(0).guest("Guest").await);
    let oversize = format!(r#"{{"mode":"practice","puzzle":"{}"}}"#, ".".repeat(70_000));
    for (body, status, code, named) in [
        ("{", 400, "malformed_json", "JSON"),
        ("", 400, "invalid_value", "mode"),
        (r#"{"mode":"chess"}"#, 400, "invalid_value", "chess"),
        (r#"{"mode":"friend","tier":"easy"}"#, 400, "invalid_value", "tier"),
        (r#"{"mode":"friend","seed":1}"#, 400, "unknown_key", "seed"),
        (r#"{"mode":"friend","seat_count":99}"#, 400, "invalid_value", "seat_count"),
        (r#"{"mode":"friend","dial":{"time_limit_ms":-1}}"#, 400, "invalid_value", "time_limit_ms"),
        (r#"{"mode":"bot","puzzle":"1"}"#, 400, "invalid_value", "puzzle"),
        (&oversize, 413, "too_large", "65536"),
    ] {
        let request = node.request(Method::POST, "/v1/games").bearer_auth(&guest.access_token);
        let reply = Reply::to(request.body(body.to_owned())).await;
        assert!(reply.problem(status, code).contains(named), "{}", reply.text);
    }
    node.get_as(&guest, "/v1/games/not-an-id").await.problem(404, "game_not_found");
    node.get_as(&guest, &format!("/v1/games/{}", guest.id)).await.problem(404, "game_not_found");
    node.get("/v1/nothing").await.problem(404, "not_found");
    node.get("/v1/ws").await.problem(400, "invalid_value");
    assert_eq!(node.get_as(&guest, "/v1/me").await.ok()["active_games"], json!([]));
}
