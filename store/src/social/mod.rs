//! Friendships, blocks, and who is online.

pub mod entities;
pub mod friend_lists;
pub mod friendships;
mod links;
pub mod presence;
