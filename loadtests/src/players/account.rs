//! A player's sign-in, which all their tabs share.

use std::{ops::Range, sync::Arc, time::Instant};

use anyhow::Context;
use ninefold_harness::Guest;
use rand::rngs::StdRng;
use serde_json::json;
use tokio::sync::Mutex;

use super::{
    Control,
    control::{Answer, Gone, allow},
};

/// With the time from their request to its reply.
type Tokens = (Guest, Range<Instant>);

#[derive(Clone)]
pub struct Account {
    pub id: String,
    pub came_at: Instant,
    /// The latest is last.
    tokens: Arc<Mutex<Vec<Tokens>>>,
}

impl Account {
    pub fn new(sign_in: Answer) -> Self {
        let guest = Guest::from_reply(&sign_in.body);
        let (id, came_at) = (guest.id.clone(), sign_in.during.start);
        Self { id, came_at, tokens: Arc::new(Mutex::new(vec![(guest, sign_in.during)])) }
    }

    pub async fn access_token(&self) -> anyhow::Result<String> {
        Ok(self.tokens.lock().await.last().context(Gone)?.0.access_token.clone())
    }

    /// A refresh token that the server does not know is a loss, and the one before it is tried.
    pub async fn renew(
        &self,
        control: &Control,
        rng: &mut StdRng,
        refused: &str,
    ) -> anyhow::Result<()> {
        let mut tokens = self.tokens.lock().await;
        if tokens.last().is_some_and(|(guest, _)| guest.access_token != refused) {
            return Ok(());
        }
        loop {
            let (guest, during) = tokens.last().context(Gone)?;
            let body = json!({"refresh_token": guest.refresh_token});
            let renewed = control.send(rng, None, "/v1/auth/refresh", Some(&body)).await;
            if let Some(Answer { body, during, .. }) = allow("bad_token", renewed)? {
                tokens.push((Guest::from_reply(&body), during));
                return Ok(());
            }
            control.note_loss(format!("a sign-in of {}", self.id), during.clone());
            tokens.pop();
        }
    }
}
