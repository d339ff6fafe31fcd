//! The queue for a match. Its tickets are in the database, and every node pairs them.

mod matcher;

use std::{sync::Arc, time::Duration};

use matcher::Matcher;
use ninefold_protocol::{self as wire, Code, QueueLeft, QueueRequest, QueueStatus};
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    daily::Daily,
    failure::{Failure, Result},
    live::Hub,
    lobby::Lobby,
    rules::{
        Millis, queue::BOT_OFFER_AFTER_MS, tier_from_wire, tier_to_wire, twist::twist_to_wire,
    },
    store::{Queueing, Ticket},
};

/// A ticket's `seen_at` is written no more often.
const NOTE_SEEN_EVERY_MS: Millis = 1_500;

pub struct Queue {
    hub: Arc<Hub>,
    lobby: Arc<Lobby>,
    /// The node that takes a ticket looks for its rival at once, so matching needs no bus.
    arrival: Arc<Notify>,
}

impl Queue {
    pub fn start(
        hub: Arc<Hub>,
        lobby: Arc<Lobby>,
        daily: Arc<Daily>,
        ready_check_ms: Millis,
    ) -> Self {
        let arrival = Arc::<Notify>::default();
        let matcher = Matcher::new(hub.clone(), lobby.clone(), daily, ready_check_ms);
        tokio::spawn(matcher.run(arrival.clone()));
        Self { hub, lobby, arrival }
    }

    pub async fn join(&self, player: Uuid, request: QueueRequest) -> Result<wire::Ticket> {
        let store = &self.hub.store;
        self.lobby.require_room(player).await?;
        let rating = store.ratings(player).await?.duel_rating.round() as i32;
        let now = self.hub.clock.now();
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
        let (store, now) = (&self.hub.store, self.hub.clock.now());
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
        let Some(game_id) = self.hub.store.cancel_ticket(player).await? else {
            self.hub.notices_changed(&[player]);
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
