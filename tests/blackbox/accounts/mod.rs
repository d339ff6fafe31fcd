//! Signing in, sessions, and a player's own data.

mod admin;
mod console;
mod cookies;
mod data;
mod registration;
mod sign_in;
mod throttle;
