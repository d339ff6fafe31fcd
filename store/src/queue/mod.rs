//! A player's ticket, from queueing to the end of the match that it got.
//!
//! A ticket changes only while its player is locked, but for `seen_at`, whose writer never waits.

pub mod entities;
mod matching;

pub use matching::{Matching, Waiting};

use ninefold_engine::Tier;
use ninefold_rules::queue::{NoShows, TicketOutcome, ticket_outcomes};

use self::entities::{no_show, ticket};
use crate::{accounts::players, games::finish::Finish, notices, prelude::*};

pub use self::entities::ticket::Model as Ticket;

/// One key for all the queue's notices, so that a match takes the place of the offer of a bot.
const NOTICE_KEY: &str = "queue";

pub enum Queueing {
    Queued(Ticket),
    CoolingDownUntil(Millis),
    PlayerDeleted,
}

impl Ticket {
    pub fn tier(&self) -> Result<Option<Tier>> {
        Ok(self.tier.as_deref().map(named).transpose()?)
    }
}

impl Store {
    pub async fn ticket(&self, player: Uuid) -> Result<Option<Ticket>> {
        Ok(ticket::Entity::find_by_id(player).one(&self.reader).await?)
    }

    pub async fn no_shows(&self, player: Uuid) -> Result<NoShows> {
        no_shows(&self.reader, player).await
    }

    /// A player who has a ticket keeps it, with its place and its match.
    pub async fn enqueue(
        &self,
        player_id: Uuid,
        tier: Option<Tier>,
        twist: bool,
        rating: i32,
        now: Millis,
    ) -> Result<Queueing> {
        self.transact(async |tx| {
            if players::lock_living(&tx, player_id).await?.is_none() {
                return Ok(Queueing::PlayerDeleted);
            }
            if let Some(ends_at) = no_shows(&tx, player_id).await?.cooldown_ends_at(now) {
                return Ok(Queueing::CoolingDownUntil(ends_at));
            }
            let fresh = Ticket {
                player_id,
                tier: tier.map(name),
                twist,
                rating,
                queued_at: now,
                seen_at: now,
                bot_offered: false,
                game_id: None,
                cancelled: false,
            };
            use ticket::Column::{Cancelled, PlayerId, SeenAt, Tier, Twist};
            let renew = OnConflict::column(PlayerId)
                .update_columns([Tier, Twist, SeenAt, Cancelled])
                .clone();
            let insert = ticket::Entity::insert(fresh.into_active_model()).on_conflict(renew);
            Ok(Queueing::Queued(insert.exec_with_returning(&tx).await?))
        })
        .await
    }

    /// Gives the player's match, if one came first.
    pub async fn cancel_ticket(&self, player: Uuid) -> Result<Option<Uuid>> {
        self.transact(async |tx| {
            players::lock(&tx, player).await?;
            let ticket = ticket::Entity::find_by_id(player).one(&tx).await?;
            let game_id = ticket.and_then(|it| it.game_id);
            if game_id.is_some() {
                let cancelled = ticket::ActiveModel { cancelled: Set(true), ..Default::default() };
                change(&tx, &[player], cancelled).await?;
            } else {
                remove(&tx, &[player]).await?;
            }
            Ok(game_id)
        })
        .await
    }
}

/// Ends the tickets of a match, or puts them back in the queue.
pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Finish { header, at, after, .. } = *finish;
    if !header.is_from_queue() || header.arena_id.is_some() || after.finished_at.is_none() {
        return Ok(());
    }
    let log = finish.log_if_aborted(tx).await?;
    let ticket_outcomes = log.map_or([TicketOutcome::Spent; 2], |log| ticket_outcomes(&log));
    for (player, ticket_outcome) in
        after.seats.iter().filter_map(|seat| seat.person).zip(ticket_outcomes)
    {
        let ticket = ticket::Entity::find_by_id(player).one(tx).await?;
        let Some(ticket) = ticket.filter(|it| it.game_id == Some(header.id)) else { continue };
        if ticket_outcome == TicketOutcome::WaitsAgain && !ticket.cancelled {
            let waiting = ticket::ActiveModel {
                game_id: Set(None),
                bot_offered: Set(false),
                seen_at: Set(at),
                ..Default::default()
            };
            change(tx, &[player], waiting).await?;
            notices::withdraw(tx, &[player], NOTICE_KEY).await?;
        } else {
            remove(tx, &[player]).await?;
        }
        if ticket_outcome == TicketOutcome::NoShow {
            count_no_show(tx, player, at).await?;
        }
    }
    Ok(())
}

async fn change(tx: &Transaction, players: &[Uuid], columns: ticket::ActiveModel) -> Result<()> {
    let theirs = ticket::Column::PlayerId.is_in(players.iter().copied());
    ticket::Entity::update_many().set(columns).filter(theirs).exec(tx).await?;
    Ok(())
}

async fn remove(tx: &Transaction, players: &[Uuid]) -> Result<()> {
    let theirs = ticket::Column::PlayerId.is_in(players.iter().copied());
    ticket::Entity::delete_many().filter(theirs).exec(tx).await?;
    notices::withdraw(tx, players, NOTICE_KEY).await
}

async fn no_shows(database: &impl ConnectionTrait, player: Uuid) -> Result<NoShows> {
    let row = no_show::Entity::find_by_id(player).one(database).await?;
    Ok(row.map(|it| NoShows { in_a_row: it.in_a_row, last_at: it.last_at }).unwrap_or_default())
}

async fn count_no_show(tx: &Transaction, player_id: Uuid, at: Millis) -> Result<()> {
    use no_show::Column::{InARow, LastAt, PlayerId};
    let NoShows { in_a_row, last_at } = no_shows(tx, player_id).await?.and_one_more(at);
    no_show::Entity::insert(no_show::Model { player_id, in_a_row, last_at }.into_active_model())
        .on_conflict(OnConflict::column(PlayerId).update_columns([InARow, LastAt]).to_owned())
        .exec_without_returning(tx)
        .await?;
    Ok(())
}
