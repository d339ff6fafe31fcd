//! Players, how they sign in, and what is stored about them.

pub mod credentials;
pub mod entities;
pub mod erasure;
pub mod guesses;
pub mod identities;
pub mod name_keys;
pub mod personal;
pub mod players;
pub mod preferences;
pub mod requests;
pub mod sessions;
