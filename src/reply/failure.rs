use std::{borrow::Cow, sync::LazyLock, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use ninefold_protocol::{Code, DecodeError};
use ninefold_rules::CorruptLog;
use ninefold_store::StoreError;

/// Why a request was not carried out, in words that are safe to send to its client.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: Code,
    pub message: Cow<'static, str>,
    pub retry_after: Option<Duration>,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn new(code: Code, message: impl Into<Cow<'static, str>>) -> Self {
        Self { code, message: message.into(), retry_after: None }
    }

    pub fn unavailable() -> Self {
        Self::new(
            Code::Unavailable,
            "The server's database is too busy or out of reach. Try again.",
        )
    }

    pub fn restarting() -> Self {
        Self::new(Code::Restarting, "The server is restarting. Try again in a moment.")
    }

    pub fn busy() -> Self {
        Self::new(Code::Unavailable, "The server is busy. Try again in a moment.")
    }

    pub fn invite_expired() -> Self {
        Self::new(Code::InviteExpired, "This invite has expired. Ask for a new one.")
    }

    pub fn not_invited() -> Self {
        Self::new(Code::NotInvited, "This game is kept for others.")
    }

    pub fn game_not_found() -> Self {
        Self::new(Code::GameNotFound, "There is no such game.")
    }
}

/// The cause goes to the log, and not to the client.
impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        // In an outage every request fails for the same reason.
        static LOG_RATE: LazyLock<DefaultDirectRateLimiter> = LazyLock::new(|| {
            RateLimiter::direct(Quota::per_minute(30.try_into().expect("it is not zero")))
        });
        let failure = match error {
            StoreError::TooManyGames => return Self::new(Code::TooManyGames, error.to_string()),
            StoreError::Damaged(_) => {
                Self::new(Code::Internal, "The server cannot read what it stored. Tell its host.")
            }
            StoreError::FileGone => return Self::new(Code::Unavailable, error.to_string()),
            StoreError::Database(_) | StoreError::TimedOut | StoreError::Rewound => {
                Self::unavailable()
            }
        };
        if LOG_RATE.check().is_ok() {
            tracing::error!("{error}");
        }
        failure
    }
}

impl From<CorruptLog> for Failure {
    fn from(error: CorruptLog) -> Self {
        StoreError::from(error).into()
    }
}

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        Self::new(error.code, error.message)
    }
}
