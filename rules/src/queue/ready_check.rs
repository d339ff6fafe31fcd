use crate::{
    Millis,
    game::{Action, Command, Entry, Ruling},
};

const FORGIVEN_AFTER_MS: Millis = 60 * 60 * 1000;
const FIRST_COOLDOWN_MS: Millis = 30_000;
const LONGEST_COOLDOWN_MS: Millis = 15 * 60 * 1000;

/// What becomes of a ticket when its match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicketOutcome {
    Spent,
    /// The rival let the player down, so the ticket keeps its place.
    WaitsAgain,
    /// Spent, and held against the player.
    NoShow,
}

/// For each seat, from the whole log of a match in which a seat was aborted.
pub fn ticket_outcomes(log: &[Entry]) -> [TicketOutcome; 2] {
    let has_begun = log.iter().any(|it| it.action == Action::CountdownEnded);
    match no_shows(log) {
        // Nobody was kept waiting, and the server may have been down.
        [true, true] | [false, false] => [TicketOutcome::Spent; 2],
        no_shows => no_shows.map(|is_absent| match is_absent {
            true => TicketOutcome::NoShow,
            // The one who stayed has had a game.
            false if has_begun => TicketOutcome::Spent,
            false => TicketOutcome::WaitsAgain,
        }),
    }
}

/// Which seats missed or declined such a match. After an outage, none did.
pub fn no_shows(log: &[Entry]) -> [bool; 2] {
    let (mut declined, mut ready, mut gone) = ([false; 2], [false; 2], [false; 2]);
    let mut shown = None::<u8>;
    for entry in log {
        let seat = usize::from(entry.action.seat() == Some(1));
        match entry.action {
            Action::Commanded { command, ruling: Ruling::Accepted, .. } => {
                ready[seat] |= command == Command::Ready;
                declined[seat] |= matches!(command, Command::Resign | Command::Abort);
            }
            Action::Forfeited { .. } => declined[seat] = true,
            Action::Claimed { .. } => {
                (gone[seat], shown) = (false, shown.map(|seats| seats | 1 << seat));
            }
            Action::Left { .. } => gone[seat] = true,
            Action::CountdownEnded => shown = Some(0),
            Action::Shown { seats } => shown = shown.map(|earlier| earlier | seats),
            Action::Outage | Action::Interrupted { .. } => return [false; 2],
            _ => {}
        }
    }
    match shown {
        Some(seats) => [0, 1].map(|seat| seats >> seat & 1 == 0),
        None if declined.contains(&true) => declined,
        None => [0, 1].map(|seat| !ready[seat] || gone[seat]),
    }
}

/// A player's run of missed or declined matches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NoShows {
    pub in_a_row: i32,
    pub last_at: Millis,
}

impl NoShows {
    pub fn and_one_more(self, at: Millis) -> Self {
        let earlier = if at - self.last_at < FORGIVEN_AFTER_MS { self.in_a_row } else { 0 };
        Self { in_a_row: earlier + 1, last_at: at }
    }

    /// The first is free, and each after the second doubles the cooldown.
    pub fn cooldown_ends_at(self, now: Millis) -> Option<Millis> {
        let doublings = u32::try_from(self.in_a_row - 2).ok()?;
        let cooldown_ms = FIRST_COOLDOWN_MS.saturating_mul(2_i64.saturating_pow(doublings));
        Some(self.last_at + cooldown_ms.min(LONGEST_COOLDOWN_MS)).filter(|&it| it > now)
    }
}
