//! RFC 6455, byte by byte, and what a client can tell from each way of losing its socket.

use std::time::Duration;

use ninefold_harness::{PATIENCE, Signal, Socket, until};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::support::*;

const FINAL: u8 = 0x80;
const CONTINUATION: u8 = 0;
const TEXT: u8 = 1;
const CLOSE: u8 = 8;
const PING: u8 = 9;
const PONG: u8 = 10;

struct Wire(TcpStream);

impl Wire {
    async fn open(address: &str) -> Self {
        Self(Socket::connect(address).await.stream.into_inner())
    }

    async fn send(&mut self, first_byte: u8, payload: &[u8]) {
        let mask = [7, 1, 200, 93];
        let masked = payload.iter().zip(mask.iter().cycle()).map(|(byte, key)| byte ^ key);
        let length = match payload.len() {
            short @ ..126 => vec![0x80 | short as u8],
            long => vec![0x80 | 126, (long >> 8) as u8, long as u8],
        };
        let frame = [vec![first_byte], length, mask.to_vec(), masked.collect()].concat();
        self.0.write_all(&frame).await.unwrap();
    }

    async fn receive(&mut self) -> (u8, Vec<u8>) {
        let first_byte = timeout(PATIENCE, self.0.read_u8()).await.unwrap().unwrap();
        let length = match self.0.read_u8().await.unwrap() {
            126 => self.0.read_u16().await.unwrap(),
            short => short.into(),
        };
        let mut payload = vec![0; length.into()];
        self.0.read_exact(&mut payload).await.unwrap();
        (first_byte, payload)
    }

    async fn message(&mut self) -> Value {
        let (first_byte, payload) = self.receive().await;
        assert_eq!(first_byte, FINAL | TEXT);
        serde_json::from_slice(&payload).unwrap()
    }

    /// The close frame's code. The server must then end the connection, and send nothing more.
    async fn close_code(mut self) -> u16 {
        let (first_byte, payload) = self.receive().await;
        assert_eq!(first_byte, FINAL | CLOSE);
        assert!(timeout(PATIENCE, self.0.read_u8()).await.unwrap().is_err());
        u16::from_be_bytes([payload[0], payload[1]])
    }
}

#[tokio::test]
async fn fragments_pings_and_the_close_handshake_follow_the_rfc() {
    let site = site(&[]).await;
    let mut wire = Wire::open(&site.node(0).address()).await;
    // A byte a frame, so that the letter é is split, with a ping in mid-message.
    let message = r#"{"type": "café"}"#.as_bytes();
    wire.send(TEXT, &[]).await;
    for byte in message.chunks(1) {
        wire.send(CONTINUATION, byte).await;
    }
    for payload in [&[0xff; 125][..], &[]] {
        wire.send(FINAL | PING, payload).await;
        assert_eq!(wire.receive().await, (FINAL | PONG, payload.to_vec()));
    }
    wire.send(FINAL | CONTINUATION, &[]).await;
    assert!(text(&wire.message().await["message"]).contains("`café`"));

    wire.send(FINAL | PONG, b"unasked").await;
    wire.send(FINAL | TEXT, br#"{"type": "ping"}"#).await;
    assert_eq!(wire.message().await["type"], "pong");
    wire.send(FINAL | CLOSE, b"\x03\xe8bye").await;
    assert_eq!(wire.close_code().await, 1000);
}

#[tokio::test]
async fn a_frame_that_breaks_the_rfc_gets_the_close_code_that_it_names() {
    let site = site(&[]).await;
    type Frames<'a> = &'a [(u8, &'a [u8])];
    let cases: [(&str, Frames, u16); 6] = [
        ("not UTF-8", &[(FINAL | TEXT, b"\xff")], 1007),
        ("half a letter", &[(TEXT, b"caf"), (FINAL | CONTINUATION, b"\xc3")], 1007),
        ("a continuation of nothing", &[(FINAL | CONTINUATION, b"{}")], 1002),
        ("a message begun twice", &[(TEXT, b"{"), (TEXT, b"}")], 1002),
        ("a reserved opcode", &[(FINAL | 3, b"")], 1002),
        ("too long a ping", &[(FINAL | PING, &[0; 126])], 1002),
    ];
    for (what, frames, close_code) in cases {
        let mut wire = Wire::open(&site.node(0).address()).await;
        for (first_byte, payload) in frames {
            wire.send(*first_byte, payload).await;
        }
        assert_eq!(wire.message().await["code"], "bad_frame", "{what}");
        assert_eq!(wire.close_code().await, close_code, "{what}");
    }
    let mut unmasked = Wire::open(&site.node(0).address()).await;
    unmasked.0.write_all(&[FINAL | TEXT, 2, b'{', b'}']).await.unwrap();
    assert_eq!(unmasked.message().await["code"], "bad_frame");
    assert_eq!(unmasked.close_code().await, 1002);
}

/// Scenario 23.
#[tokio::test]
#[cfg_attr(not(unix), ignore = "needs Unix signals")]
async fn a_client_can_tell_each_way_of_losing_its_game_from_the_others() {
    let mut site = site(&[]).await;
    let (mut first, _) = Player::practice(site.node(0), json!({})).await;
    let mut second = Player::join(site.node(0), &first.guest, &first.game_id).await;
    first.socket.take("replaced").await;
    first.socket.sync().await;

    // A dead network says nothing at all, even to a ping.
    site.node_mut(0).process().signal(Signal::STOP);
    until("silence", async || {
        timeout(Duration::from_millis(300), first.socket.sync()).await.is_err()
    })
    .await;
    site.node_mut(0).process().signal(Signal::CONT);
    site.node_mut(0).terminate().await;
    assert_eq!(second.socket.farewell().await, ("restarting".to_owned(), 1012));

    jump_ahead(&mut site, 20 * 60 * 1000).await;
    for (token, code, close_code) in
        [("forged", "bad_token", 4001), (&first.guest.access_token, "expired_token", 4002)]
    {
        let mut socket = Socket::connect(&site.node(0).address()).await;
        socket.send(json!({"type": "hello", "token": token})).await;
        assert_eq!(socket.farewell().await, (code.to_owned(), close_code));
    }
}
