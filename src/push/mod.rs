//! Web Push, for players who have no socket open. It is in no game's way.

mod guard;
mod service;

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use futures_util::future::join_all;
use ninefold_protocol::{Code, Notice, PushSubscription, Webhook, WebhookEvent};
use ninefold_rules::{Millis, friendship::Stance, push};
use ninefold_store::{Store, Subscription, TakenWebhook};
use reqwest::StatusCode;
use serde_json::json;
use tokio::sync::Semaphore;

use self::service::{Sender, read_keys};
use crate::{
    accounts::Identity,
    notices::Notices,
    reply::{Failure, Result},
    runtime::{Clock, Metrics, every},
    sockets::{Presence, Sockets},
};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const REMIND_EVERY: Duration = Duration::from_secs(10);
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);
const BATCH: u32 = 16;
const AT_ONCE: usize = 128;
/// Longer than a try and the writes around it. After a crash, another node takes over this late.
const HOLD_MS: Millis = 30_000;
/// By then the other nodes have told of a socket that has closed.
const PRESENCE_LAG_MS: Millis = 2_000;
const RETRY_AFTER_MS: [Millis; 3] = [5_000, 30_000, 120_000];
/// For one player and day. A streak's reminder comes all the same.
const DAILY_CAP: i64 = 20;

pub struct Pushes {
    store: Arc<Store>,
    clock: Clock,
    metrics: Arc<Metrics>,
    sockets: Arc<Sockets>,
    presence: Arc<Presence>,
    notices: Arc<Notices>,
    sender: Sender,
    slots: Arc<Semaphore>,
}

impl Pushes {
    pub async fn start(
        store: Arc<Store>,
        clock: Clock,
        metrics: Arc<Metrics>,
        sockets: Arc<Sockets>,
        presence: Arc<Presence>,
        notices: Arc<Notices>,
        listed_hosts: Vec<String>,
    ) -> anyhow::Result<Arc<Self>> {
        let sender = Sender::open(&store, listed_hosts).await?;
        let pushes = Arc::new(Self {
            store,
            clock,
            metrics,
            sockets,
            presence,
            notices,
            sender,
            slots: Arc::new(Semaphore::new(AT_ONCE)),
        });
        every(LOOK_EVERY, &pushes, |this| async move {
            while this.send_some().await? {}
            Ok(())
        });
        every(REMIND_EVERY, &pushes, |this| async move {
            while let players @ [_, ..] = &this.store.remind(this.clock.now()).await?[..] {
                this.notices.changed(players);
            }
            Ok(())
        });
        every(TIDY_EVERY, &pushes, |this| async move {
            while this.store.delete_old_pushes(this.clock.now()).await? > 0 {}
            Ok(())
        });
        Ok(pushes)
    }

    pub fn public_key(&self) -> String {
        self.sender.public_key.clone()
    }

    pub async fn subscribe(
        &self,
        caller: Identity,
        request: PushSubscription,
        origin: String,
    ) -> Result<()> {
        let [public_key, secret] = [request.keys.p256dh, request.keys.auth].map(|it| {
            let unpadded = it.trim_end_matches('=').replace('+', "-").replace('/', "_");
            BASE64_URL_SAFE_NO_PAD.decode(unpadded).unwrap_or_default()
        });
        if read_keys(&public_key, &secret).is_none() {
            let message = "`keys`: `p256dh` must be a P-256 public key and `auth` 16 bytes, both in Base64url";
            return Err(Failure::new(Code::InvalidValue, message));
        }
        let checked = self.sender.check(&request.endpoint).await;
        checked.map_err(|fault| Failure::new(Code::InvalidValue, format!("`endpoint` {fault}")))?;
        let subscription = Subscription {
            endpoint: request.endpoint,
            player_id: caller.player,
            session_id: caller.session,
            public_key,
            secret,
            origin,
            created_at: self.clock.now(),
        };
        Ok(self.store.subscribe(&subscription).await?)
    }

    /// False when none was due. Each is a task, so that a slow endpoint holds up no other.
    async fn send_some(self: &Arc<Self>) -> Result<bool> {
        let Ok(mut slots) = self.slots.clone().acquire_many_owned(BATCH).await else {
            return Ok(false);
        };
        let now = self.clock.now();
        let taken = self.store.take_pushes(now, now + HOLD_MS, BATCH).await?;
        let any = !taken.is_empty();
        for push in taken {
            let (this, slot) = (self.clone(), slots.split(1));
            tokio::spawn(async move {
                let retry_ms = RETRY_AFTER_MS.get(push.tries as usize - 1).copied();
                let wait_ms = this.try_to_send(&push, retry_ms).await.unwrap_or(retry_ms);
                let due_at = wait_ms.map(|it| this.clock.now() + it);
                let stored = this.store.reschedule_push(push.serial, due_at).await;
                drop(slot);
                stored.map_err(Failure::from)
            });
        }
        Ok(any)
    }

    /// How long to wait for another try, if there is to be one.
    async fn try_to_send(
        &self,
        taken: &TakenWebhook,
        retry_ms: Option<Millis>,
    ) -> Result<Option<Millis>> {
        let Some(Webhook { to, event, .. }) = &taken.webhook else { return Ok(None) };
        if self.presence.is_connected(to.id) {
            return Ok((taken.tries == 1 && !self.sockets.has(to.id)).then_some(PRESENCE_LAG_MS));
        }
        let Some(words) = push::words(event, &self.store.preferences(to.id).await?) else {
            return Ok(None);
        };
        let (cap, life_seconds) = match event {
            WebhookEvent::Notice(Notice::RankPassed { by: Some(by), club_id: None, .. })
                if self.store.relationship(to.id, by.id).await?.mine != Some(Stance::Friend) =>
            {
                return Ok(None);
            }
            WebhookEvent::Notice(Notice::StreakInDanger { .. }) => (i64::MAX, 60 * 60),
            WebhookEvent::Notice(Notice::GhostResult { .. } | Notice::GhostChallenge { .. }) => {
                (DAILY_CAP, 7 * 24 * 60 * 60)
            }
            _ => (DAILY_CAP, 60 * 60),
        };
        if !self.store.count_push(taken.serial, to.id, &words.tag, cap, self.clock.now()).await? {
            return Ok(None);
        }
        let mut payload = json!(event);
        for (key, value) in
            [("title", words.title), ("body", words.body), ("url", words.url), ("tag", words.tag)]
        {
            payload[key] = value.into();
        }
        let subscriptions = self.store.subscriptions(to.id).await?;
        let sent = subscriptions.iter().map(|it| self.send(it, payload.to_string(), life_seconds));
        // A device that has it already shows one notification for the tag, however often it comes.
        Ok(if join_all(sent).await.contains(&false) { retry_ms } else { None })
    }

    /// False if it is worth trying again.
    async fn send(&self, to: &Subscription, payload: String, life_seconds: i64) -> bool {
        let (result, is_final) = match self
            .sender
            .send(to, payload.into_bytes(), life_seconds)
            .await
        {
            Ok(status) if status.is_success() => ("delivered", true),
            Ok(StatusCode::NOT_FOUND | StatusCode::GONE) => {
                ("gone", self.store.unsubscribe(to.player_id, &to.endpoint).await.is_ok())
            }
            Ok(status) => {
                tracing::warn!(player_id = %to.player_id, "a push failed: the answer was {status}");
                ("failed", !status.is_server_error() && status != StatusCode::TOO_MANY_REQUESTS)
            }
            Err(error) => {
                tracing::warn!(player_id = %to.player_id, "a push failed: {error:#}");
                ("failed", false)
            }
        };
        self.metrics.pushes.get_or_create(&[("result", result)]).inc();
        is_final
    }
}
