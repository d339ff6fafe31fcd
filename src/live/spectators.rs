//! The spectators of one game on this node.
//!
//! An event is serialised once and queued, which is all that the players wait for. A background
//! task sends the queue to a few spectators at a time, so that the sockets of a crowd are
//! never queued in front of a player's. Each spectator has a place in the queue, set together with
//! their snapshot, so they get exactly the events after it.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bytestring::ByteString;
use ninefold_protocol::{Code, ServerMessage};
use ninefold_rules::game::ConnectionId;
use parking_lot::Mutex;

use crate::{
    reply::{Failure, Result},
    sockets::{Outbox, to_text},
};

const MAX_SPECTATORS: usize = 2_000;
/// A player's move waits behind so many sockets at most. A full audience takes half a second.
const SPECTATORS_PER_STEP: usize = 8;
const REST_BEFORE_STEP: Duration = Duration::from_millis(1);
/// Well under an outbox, so that a burst of moves closes nobody who is reading.
const EVENTS_AT_ONCE: usize = 64;

#[derive(Default)]
pub(super) struct Spectators(Arc<Mutex<Audience>>);

#[derive(Default)]
struct Audience {
    spectators: BTreeMap<u64, Spectator>,
    /// Those that someone still lacks.
    events: VecDeque<ByteString>,
    /// How many came before `events`.
    dropped: usize,
    is_being_served: bool,
}

struct Spectator {
    outbox: Outbox,
    /// The number of the next event to send, counting the dropped.
    next: usize,
}

impl Spectators {
    pub fn is_empty(&self) -> bool {
        self.0.lock().spectators.is_empty()
    }

    /// The snapshot must hold all that has been shown so far, and no more.
    pub fn admit(
        &self,
        who: ConnectionId,
        outbox: &Outbox,
        snapshot: &ServerMessage,
    ) -> Result<()> {
        let mut audience = self.0.lock();
        audience.dismiss(who);
        if audience.spectators.len() >= MAX_SPECTATORS {
            let message = format!("This game has {MAX_SPECTATORS} spectators already. Try later.");
            return Err(Failure::new(Code::TooManySpectators, message));
        }
        outbox.send(snapshot);
        let next = audience.dropped + audience.events.len();
        audience.spectators.insert(who.0, Spectator { outbox: outbox.clone(), next });
        Ok(())
    }

    pub fn dismiss(&self, who: ConnectionId) {
        self.0.lock().dismiss(who);
    }

    /// `events` is not run through unless somebody watches.
    pub fn show(&self, events: impl IntoIterator<Item = ServerMessage>) {
        let mut audience = self.0.lock();
        if audience.spectators.is_empty() {
            return;
        }
        audience.events.extend(events.into_iter().map(|event| to_text(&event)));
        if !audience.events.is_empty() && !std::mem::replace(&mut audience.is_being_served, true) {
            tokio::spawn(serve(self.0.clone()));
        }
    }
}

async fn serve(audience: Arc<Mutex<Audience>>) {
    let mut from = Some(0);
    while let Some(first) = from {
        tokio::time::sleep(REST_BEFORE_STEP).await;
        from = audience.lock().step(first);
    }
}

impl Audience {
    /// What they lack goes first, so that their events add up to any snapshot that follows.
    fn dismiss(&mut self, who: ConnectionId) {
        if let Some(Spectator { outbox, next }) = self.spectators.remove(&who.0) {
            let lacking = self.events.range(next - self.dropped..);
            lacking.for_each(|event| outbox.send_text(event.clone()));
        }
    }

    /// Sends to a few spectators, and says where to go on, unless all have everything.
    fn step(&mut self, first: u64) -> Option<u64> {
        let mut ahead = self.spectators.range_mut(first..);
        for (_, spectator) in ahead.by_ref().take(SPECTATORS_PER_STEP) {
            for event in self.events.range(spectator.next - self.dropped..).take(EVENTS_AT_ONCE) {
                spectator.outbox.send_text(event.clone());
                spectator.next += 1;
            }
        }
        if let Some((&next, _)) = ahead.next() {
            return Some(next);
        }
        let furthest_behind = self.spectators.values().map(|it| it.next - self.dropped).min();
        let seen_by_all = furthest_behind.unwrap_or(self.events.len());
        self.events.drain(..seen_by_all);
        self.dropped += seen_by_all;
        self.is_being_served = !self.events.is_empty();
        self.is_being_served.then_some(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(server_at: i64) -> ServerMessage {
        ServerMessage::Pong { server_at }
    }

    #[tokio::test]
    async fn whenever_a_spectator_comes_they_get_every_later_event_once_and_in_order() {
        const LAST: i64 = 300;
        let (spectators, mut readers) = (Spectators::default(), Vec::new());
        for number in 0..=LAST {
            spectators.show([numbered(number)]);
            if number % 3 == 0 {
                let (outbox, reader) = Outbox::new();
                // Scattered, so that some come in behind the round and some ahead of it.
                let who = ConnectionId(number as u64 * 37 % 307);
                spectators.admit(who, &outbox, &numbered(number)).unwrap();
                readers.push((number, reader));
            }
            if number % 10 == 0 {
                tokio::time::sleep(REST_BEFORE_STEP).await;
            }
        }
        for (first, mut reader) in readers {
            for number in first..=LAST {
                assert_eq!(
                    reader.next().await,
                    Some(actix_ws::Message::Text(to_text(&numbered(number))))
                );
            }
        }
    }

    #[test]
    fn a_full_audience_turns_away_only_newcomers() {
        let spectators = Spectators::default();
        let admit = |who| spectators.admit(ConnectionId(who), &Outbox::new().0, &numbered(0));
        let newcomer = MAX_SPECTATORS as u64;
        (0..newcomer).try_for_each(admit).unwrap();
        assert_eq!(admit(newcomer).unwrap_err().code, Code::TooManySpectators);
        admit(7).unwrap();
        spectators.dismiss(ConnectionId(7));
        admit(newcomer).unwrap();
    }
}
