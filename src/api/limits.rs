//! The per-address limits. A school is one address, so each leaves room for a few classes at once.
//! `docs/host/limits.md` lists them.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use ninefold_protocol::Code;
use parking_lot::Mutex;

use super::address::Address;
use crate::{
    reply::{Failure, Result},
    runtime::every,
};

const MAX_SOCKETS_PER_ADDRESS: usize = 1_000;
const TIDY_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub enum RateLimit {
    Request,
    SignUp,
    Refresh,
    UsePassword,
    ChangeName,
    Export,
    CreateGame,
    TryInvite,
    Befriend,
    Report,
    Review,
    Drill,
    OfflinePuzzle,
    Statistics,
    ChangeClub,
    SetUpPush,
}

impl RateLimit {
    const ALL: [Self; 16] = [
        Self::Request,
        Self::SignUp,
        Self::Refresh,
        Self::UsePassword,
        Self::ChangeName,
        Self::Export,
        Self::CreateGame,
        Self::TryInvite,
        Self::Befriend,
        Self::Report,
        Self::Review,
        Self::Drill,
        Self::OfflinePuzzle,
        Self::Statistics,
        Self::ChangeClub,
        Self::SetUpPush,
    ];

    /// The burst, the milliseconds in which one more is earned, and what they are called.
    fn allowance(self) -> (u32, u64, &'static str) {
        match self {
            Self::Request => (2_000, 10, "requests"),
            Self::SignUp => (120, 5_000, "sign-ups"),
            Self::Refresh => (300, 500, "refreshes"),
            Self::UsePassword => (120, 1_000, "logins"),
            Self::ChangeName => (120, 5_000, "changes of name"),
            Self::Export => (40, 30_000, "exports"),
            Self::CreateGame => (200, 1_000, "new games"),
            Self::TryInvite => (300, 1_000, "invite codes"),
            Self::Befriend => (600, 1_000, "changes to friends"),
            Self::Report => (60, 60_000, "reports"),
            Self::Review => (200, 1_000, "reviews"),
            Self::Drill => (1_000, 100, "drills and answers"),
            Self::OfflinePuzzle => (200, 2_000, "puzzles to keep"),
            Self::Statistics => (120, 1_000, "requests for statistics"),
            Self::ChangeClub => (600, 1_000, "changes to clubs and arenas"),
            Self::SetUpPush => (200, 2_000, "changes to notifications"),
        }
    }
}

pub struct Limits {
    enforced: bool,
    rates: [DefaultKeyedRateLimiter<Address>; RateLimit::ALL.len()],
    sockets: Arc<Mutex<HashMap<Address, usize>>>,
}

/// Counts one socket against its address until it is dropped.
pub struct SocketSlot {
    address: Address,
    sockets: Arc<Mutex<HashMap<Address, usize>>>,
}

pub fn quota(burst: u32, refill_ms: u64) -> Quota {
    let steady = Quota::with_period(Duration::from_millis(refill_ms)).expect("it is not zero");
    steady.allow_burst(NonZeroU32::new(burst).expect("it is not zero"))
}

impl Limits {
    pub fn start(enforced: bool) -> Arc<Self> {
        let rates = RateLimit::ALL.map(|limit| {
            let (burst, refill_ms, _) = limit.allowance();
            RateLimiter::keyed(quota(burst, refill_ms))
        });
        let limits = Arc::new(Self { enforced, rates, sockets: Arc::default() });
        every(TIDY_EVERY, &limits, Self::tidy);
        limits
    }

    pub fn check(&self, limit: RateLimit, address: Address) -> Result<()> {
        if !self.enforced {
            return Ok(());
        }
        let limiter = &self.rates[limit as usize];
        limiter.check_key(&address).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now());
            let (_, _, what) = limit.allowance();
            let seconds = wait.as_secs() + 1;
            let message = format!("Too many {what} from your network. Try again in {seconds} s.");
            Failure { retry_after: Some(wait), ..Failure::new(Code::RateLimited, message) }
        })
    }

    pub fn open_socket(&self, address: Address) -> Result<SocketSlot> {
        let mut sockets = self.sockets.lock();
        let open = sockets.entry(address).or_default();
        if self.enforced && *open >= MAX_SOCKETS_PER_ADDRESS {
            let message =
                format!("Your network has {MAX_SOCKETS_PER_ADDRESS} connections open already.");
            return Err(Failure::new(Code::TooManySockets, message));
        }
        *open += 1;
        Ok(SocketSlot { address, sockets: self.sockets.clone() })
    }

    /// Forgets the addresses whose allowance is whole again.
    async fn tidy(self: Arc<Self>) -> Result<()> {
        for limiter in &self.rates {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        Ok(())
    }
}

impl Drop for SocketSlot {
    fn drop(&mut self) {
        let mut sockets = self.sockets.lock();
        match sockets.get_mut(&self.address) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(sockets.remove(&self.address)),
        }
    }
}
