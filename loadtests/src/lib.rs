//! Plays many games against real servers, which it starts itself on loopback.
//!
//! [`players`] are the simulated people, and [`faults`] breaks things under them and checks what is
//! left. `docs/develop/fault-run.md` has the method. [`speed`] measures a server beside two baselines.

pub mod boards;
pub mod faults;
pub mod players;
pub mod queue;
pub mod spectators;
pub mod speed;
