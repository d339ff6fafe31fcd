//! Plays many games against real servers, which it starts itself on loopback.
//!
//! [`players`] are the simulated people, and [`faults`] breaks things under them and checks what is
//! left. `docs/fault-run.md` has the method.

pub mod boards;
pub mod faults;
pub mod players;
pub mod queue;
pub mod spectators;
