//! The wire types of Ninefold's HTTP and WebSocket interfaces.
//!
//! ```
//! use ninefold_protocol::{ClientMessage, decode};
//!
//! let ping: ClientMessage = decode(br#"{"type": "ping"}"#).unwrap();
//! assert_eq!(ping, ClientMessage::Ping {});
//! ```
//!
//! Instants (`*_at`) are Unix milliseconds, cells are numbered from 0 in reading order, and a
//! board is 81 characters with `.` for an empty cell. What a client sends is read strictly, and
//! what the server sends is read leniently. A client should turn on `open-enums`, which reads an
//! enum value from a newer server as `Unknown`. The server leaves it off, and so refuses one.

mod accounts;
mod client;
mod code;
mod daily;
mod decode;
mod friends;
mod game;
mod hint;
mod http;
mod leaderboard;
mod notice;
mod queue;
mod rating;
mod review;
#[cfg(test)]
mod schemas;
mod server;
mod statistics;
mod twist;
mod webhook;

pub use accounts::*;
pub use client::ClientMessage;
pub use code::{Code, close};
pub use daily::*;
pub use decode::{DecodeError, decode};
pub use friends::*;
pub use game::*;
pub use hint::*;
pub use http::*;
pub use leaderboard::*;
pub use notice::*;
pub use queue::*;
pub use rating::*;
pub use review::*;
pub use server::{Ack, Refused, ServerMessage};
pub use statistics::*;
pub use twist::*;
pub use webhook::*;

/// The OpenAPI 3.1 document of the HTTP routes.
pub const OPENAPI: &str = include_str!("../schemas/openapi.json");
/// The AsyncAPI 3.0 document of the socket.
pub const ASYNCAPI: &str = include_str!("../schemas/asyncapi.json");

/// The sources of the JavaScript client, for a server to hand to browsers.
#[cfg(feature = "js-client")]
#[derive(rust_embed::Embed)]
#[folder = "js/src"]
pub struct JsClient;
