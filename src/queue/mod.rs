//! The queue for a match. Its tickets are in the database, and every node pairs them.

mod matcher;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use ninefold_protocol::{self as wire, Code, QueueLeft, QueueRequest, QueueStatus};
use ninefold_rules::{
    Millis,
    game::{tier_from_wire, tier_to_wire, twist::twist_to_wire},
    queue::BOT_OFFER_AFTER_MS,
};
use ninefold_store::{Queueing, Store, Ticket};
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    daily::Daily,
    lobby::Lobby,
    notices::Notices,
    reply::{Failure, Result},
    runtime::{Clock, Metrics, supervise},
    sockets::Sockets,
};

/// A ticket's `seen_at` is written no more often.
const NOTE_SEEN_EVERY_MS: Millis = 1_500;

pub struct Queue {
    store: Arc<Store>,
    clock: Clock,
    metrics: Arc<Metrics>,
    sockets: Arc<Sockets>,
    notices: Arc<Notices>,
    lobby: Arc<Lobby>,
    daily: Arc<Daily>,
    /// The node that takes a ticket looks for its rival at once, so matching needs no bus.
    arrival: Notify,
    /// Players whose match has just failed, and since when. Their rivals try others meanwhile.
    passed_over: Mutex<HashMap<Uuid, Instant>>,
}

impl Queue {
    pub fn start(
        store: Arc<Store>,
        clock: Clock,
        metrics: Arc<Metrics>,
        sockets: Arc<Sockets>,
        notices: Arc<Notices>,
        lobby: Arc<Lobby>,
        daily: Arc<Daily>,
    ) -> Arc<Self> {
        let (arrival, passed_over) = Default::default();
        let queue = Arc::new(Self {
            store,
            clock,
            metrics,
            sockets,
            notices,
            lobby,
            daily,
            arrival,
            passed_over,
        });
        supervise(queue.clone(), |it| Box::pin(it.keep_matching()));
        queue
    }

    pub async fn join(&self, player: Uuid, request: QueueRequest) -> Result<wire::Ticket> {
        let store = &self.store;
        self.lobby.require_room(player).await?;
        let rating = store.ratings(player).await?.duel_rating.round() as i32;
        let now = self.clock.now();
        let (tier, twist) = (request.tier.map(tier_from_wire), request.twist.unwrap_or(false));
        match store.enqueue(player, tier, twist, rating, now).await? {
            Queueing::Queued(ticket) => {
                self.arrival.notify_one();
                self.describe(&ticket).await
            }
            Queueing::CoolingDownUntil(ends_at) => Err(cooling_down(ends_at - now)),
            Queueing::PlayerDeleted => Err(Failure::new(Code::BadToken, "This session has ended.")),
        }
    }

    /// Asking keeps the ticket alive, for a client without a socket.
    pub async fn status(&self, player: Uuid) -> Result<QueueStatus> {
        let (store, now) = (&self.store, self.clock.now());
        let Some(ticket) = store.ticket(player).await? else {
            let cooldown_ends_at = store.no_shows(player).await?.cooldown_ends_at(now);
            return Ok(QueueStatus { cooldown_ends_at, ..QueueStatus::default() });
        };
        if ticket.game_id.is_some() {
            return Ok(QueueStatus { game_id: ticket.game_id, ..QueueStatus::default() });
        }
        if now - ticket.seen_at >= NOTE_SEEN_EVERY_MS {
            store.note_players_seen(&[player], now).await?;
        }
        Ok(QueueStatus { ticket: Some(self.describe(&ticket).await?), ..QueueStatus::default() })
    }

    pub async fn cancel(&self, player: Uuid) -> Result<QueueLeft> {
        let Some(game_id) = self.store.cancel_ticket(player).await? else {
            self.notices.changed(&[player]);
            return Ok(QueueLeft::default());
        };
        Ok(QueueLeft { game: Some(self.lobby.game(player, game_id).await?) })
    }

    async fn describe(&self, ticket: &Ticket) -> Result<wire::Ticket> {
        Ok(wire::Ticket {
            queued_at: ticket.queued_at,
            tier: ticket.tier()?.map(tier_to_wire),
            twist: self.lobby.twist(ticket.twist).await?.map(twist_to_wire),
            bot_offer_at: ticket.queued_at + BOT_OFFER_AFTER_MS,
            game_id: ticket.game_id,
        })
    }
}

fn cooling_down(left_ms: Millis) -> Failure {
    let left = Duration::from_millis(left_ms.unsigned_abs());
    let message = format!(
        "You missed or declined your last matches. You can queue again in {} s.",
        left.as_secs() + 1
    );
    Failure { retry_after: Some(left), ..Failure::new(Code::QueueCooldown, message) }
}
