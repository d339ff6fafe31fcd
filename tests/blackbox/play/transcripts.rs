//! Replays the transcripts that client authors read.

use std::{collections::HashMap, fs};

use ninefold_harness::{Reply, Socket};
use serde_json::Value;

use crate::support::*;

#[derive(Default)]
struct Names(HashMap<String, Value>);

impl Names {
    /// Every key must be in both, and a name takes the first value that it meets.
    fn matches(&mut self, written: &Value, real: &Value) -> bool {
        match (written, real) {
            (Value::String(name), _) if name == "$_" => true,
            (Value::String(name), _) if name.starts_with('$') => {
                self.0.entry(name.clone()).or_insert_with(|| real.clone()) == real
            }
            (Value::Array(written), Value::Array(real)) => {
                written.len() == real.len()
                    && written.iter().zip(real).all(|(a, b)| self.matches(a, b))
            }
            (Value::Object(written), Value::Object(real)) => {
                written.len() == real.len()
                    && written
                        .iter()
                        .all(|(key, value)| real.get(key).is_some_and(|it| self.matches(value, it)))
            }
            _ => written == real,
        }
    }

    fn fill_in(&self, written: &str) -> String {
        let mut pieces = written.split('$');
        let head = pieces.next().unwrap().to_owned();
        pieces.fold(head, |filled, piece| {
            let (name, rest) = piece.split_at(piece.find(['"', '/']).unwrap());
            filled + text(&self.0[&format!("${name}")]) + rest
        })
    }
}

#[derive(Default)]
struct Device {
    token: String,
    socket: Option<Socket>,
    reply: Option<Reply>,
}

async fn replay(name: &str) {
    let site = site(&[]).await;
    let transcript = fs::read_to_string(format!("client-protocol/transcripts/{name}")).unwrap();
    let (mut names, mut devices) = (Names::default(), HashMap::<&str, (usize, Device)>::new());
    for line in transcript.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(puzzle) = line.strip_prefix("bank ") {
            fs::write(site.scratch("puzzle.txt"), puzzle).unwrap();
            succeeds(site.run(&["bank", "import", &site.scratch("puzzle.txt")]));
            continue;
        }
        let [who, way, rest] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let count = devices.len();
        let (number, device) = devices.entry(who).or_insert_with(|| (count, Device::default()));
        let node = site.node(*number);
        if way == "<" {
            let (written, real) = match device.reply.take() {
                Some(reply) => (rest.strip_prefix(&format!("{} ", reply.status)), reply.body),
                None => (Some(rest), device.socket.as_mut().unwrap().next().await.unwrap()),
            };
            let written = written.map(|it| serde_json::from_str(it).unwrap());
            assert!(
                written.is_some_and(|it| names.matches(&it, &real)),
                "{line}\nbut it got {real}"
            );
            real["access_token"].as_str().inspect(|it| device.token = (*it).to_owned());
        } else if let Some((path, body)) =
            names.fill_in(rest).strip_prefix("POST ").and_then(|it| it.split_once(' '))
        {
            let mut request =
                node.request(reqwest::Method::POST, path).json(&body.parse::<Value>().unwrap());
            if !device.token.is_empty() {
                request = request.bearer_auth(&device.token);
            }
            device.reply = Some(Reply::to(request).await);
        } else {
            if device.socket.is_none() {
                device.socket = Some(Socket::connect(&node.address()).await);
            }
            device.socket.as_mut().unwrap().send(names.fill_in(rest).parse().unwrap()).await;
        }
    }
}

#[tokio::test]
async fn the_duel_goes_as_written() {
    replay("duel.txt").await;
}

#[tokio::test]
async fn resuming_goes_as_written() {
    replay("resume.txt").await;
}
