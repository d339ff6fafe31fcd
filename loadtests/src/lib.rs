//! Plays many games against real servers, which it starts itself on loopback.
//!
//! [`faults`] injects faults while the simulated [`players`] play, and then checks the database;
//! `docs/develop/fault-run.md` has the method. [`speed`] measures a server beside two baselines.

pub mod faults;
pub mod leaderboards;
pub mod players;
pub mod queue;
pub mod spectators;
pub mod speed;
