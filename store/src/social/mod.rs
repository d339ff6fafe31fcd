//! Friendships, blocks, and who is online.

pub mod entities;
pub mod friend_lists;
pub mod friendships;
pub mod presence;
