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

#[macro_use]
extern crate ninefold_protocol_macros;

mod accounts;
mod admin;
mod arena;
mod client;
mod club;
mod code;
mod daily;
mod decode;
mod export;
mod friends;
mod game;
mod ghost;
mod hint;
mod http;
mod leaderboard;
mod learn;
mod notice;
mod oidc;
pub mod operation;
mod preferences;
mod push;
mod queue;
mod rating;
mod review;
#[cfg(feature = "schemas")]
pub mod schemas;
mod server;
mod statistics;
mod twist;
mod webhook;

pub use accounts::*;
pub use admin::*;
pub use arena::*;
pub use client::ClientMessage;
pub use club::*;
pub use code::{Code, close};
pub use daily::*;
pub use decode::{DecodeError, decode};
pub use export::{AnyObject, Export};
pub use friends::*;
pub use game::*;
pub use ghost::*;
pub use hint::*;
pub use http::*;
pub use leaderboard::*;
pub use learn::*;
pub use notice::*;
pub use oidc::*;
pub use preferences::*;
pub use push::*;
pub use queue::*;
pub use rating::*;
pub use review::*;
pub use server::{Ack, Refused, ServerMessage};
pub use statistics::*;
pub use twist::*;
pub use webhook::*;
