use std::{
    ops::Range,
    time::{Duration, Instant},
};

use super::Fault;

/// The faults that were injected, and how the nodes took them.
#[derive(Clone, Default)]
pub struct FaultLog {
    pub faults: Vec<Injected>,
    pub freezes: Vec<Freeze>,
    /// Stretches of over 10 s in which certainly no move could be stored.
    pub outages: Vec<Range<Instant>>,
    /// From just before each copy was begun until it took the database's place.
    pub rewinds: Vec<Range<Instant>>,
    /// Nodes that died unasked, or failed when asked to stop.
    pub bad_exits: Vec<String>,
}

#[derive(Clone)]
pub struct Injected {
    pub fault: Fault,
    pub games_going: usize,
    /// Until every node was ready again.
    pub during: Range<Instant>,
    /// How much of that came after the repair.
    pub recovery: Duration,
}

#[derive(Clone)]
pub struct Freeze {
    pub node: usize,
    pub during: Range<Instant>,
    pub in_transaction: bool,
}
