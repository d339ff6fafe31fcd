//! The least that a server can cost: a bare actix-ws relay, which checks and stores nothing.

use std::{
    cell::RefCell,
    collections::HashMap,
    net::Ipv4Addr,
    rc::{Rc, Weak},
};

use actix_web::{App, HttpRequest, HttpResponse, HttpServer, web};
use actix_ws::{Message, MessageStream, Session};
use clap::Parser;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Acknowledge each move of `ninefold-load`, and forward the public ones, on loopback
#[derive(Parser)]
struct Flags {
    port: u16,
}

#[derive(Deserialize)]
struct Request<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    game_id: Uuid,
    #[serde(default)]
    n: u32,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Reply {
    Welcome,
    Snapshot,
    Ack { game_id: Uuid, n: u32, seq: u32 },
    Progress { game_id: Uuid, seq: u32, seat: usize, filled: u8 },
}

#[derive(Default)]
struct Room {
    seq: u32,
    seats: Vec<Session>,
}

/// The rooms that wait for their second player. There is one worker, so nothing needs a lock.
type Waiting = RefCell<HashMap<Uuid, Weak<RefCell<Room>>>>;

fn main() -> std::io::Result<()> {
    actix_web::rt::System::new().block_on(serve(Flags::parse().port))
}

async fn serve(port: u16) -> std::io::Result<()> {
    let app = || {
        App::new().app_data(web::Data::new(Waiting::default())).route("/v1/ws", web::get().to(open))
    };
    let server = HttpServer::new(app).workers(1).backlog(4096).tcp_nodelay(true);
    let server = server.bind((Ipv4Addr::LOCALHOST, port))?.run();
    println!("ready");
    server.await
}

async fn open(
    waiting: web::Data<Waiting>,
    request: HttpRequest,
    body: web::Payload,
) -> actix_web::Result<HttpResponse> {
    let (response, session, frames) = actix_ws::handle(&request, body)?;
    actix_web::rt::spawn(async move {
        relay(&waiting, session.clone(), frames).await;
        session.close(None).await.ok();
    });
    Ok(response)
}

/// Ends at the first frame that is not a request.
async fn relay(waiting: &Waiting, mut own: Session, mut frames: MessageStream) -> Option<()> {
    let (mut room, mut seat, mut filled) = (Rc::<RefCell<Room>>::default(), 0, 0u8);
    loop {
        let Message::Text(text) = frames.recv().await?.ok()? else { return None };
        let Request { kind, game_id, n } = serde_json::from_str(&text).ok()?;
        match kind {
            "hello" => send(&mut own, Reply::Welcome).await?,
            "leave" => room = Rc::default(),
            "join" => {
                let hosted = waiting.borrow_mut().remove(&game_id).and_then(|it| it.upgrade());
                room = hosted.unwrap_or_default();
                (seat, filled) = (room.borrow().seats.len(), 0);
                room.borrow_mut().seats.push(own.clone());
                if seat == 0 {
                    waiting.borrow_mut().insert(game_id, Rc::downgrade(&room));
                }
                send(&mut own, Reply::Snapshot).await?;
            }
            _ => {
                room.borrow_mut().seq += 1;
                let seq = room.borrow().seq;
                send(&mut own, Reply::Ack { game_id, n, seq }).await?;
                filled = match kind {
                    "place" => filled.saturating_add(1),
                    // The reference duel undoes only placements.
                    "undo" => filled.saturating_sub(1),
                    _ => continue,
                };
                let mut rival = room.borrow().seats.get(1 - seat)?.clone();
                send(&mut rival, Reply::Progress { game_id, seq, seat, filled }).await?;
            }
        }
    }
}

async fn send(session: &mut Session, reply: Reply) -> Option<()> {
    session.text(serde_json::to_string(&reply).ok()?).await.ok()
}
