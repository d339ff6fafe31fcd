//! A player's ticket, from queueing to the end of the match that it got.
//!
//! A ticket changes only while its player is locked, but for `seen_at`, whose writer never waits.

mod matching;

pub use matching::{Matching, Waiting};
use ninefold_engine::Tier;
use ninefold_protocol::Outcome;
use sea_orm::{
    ActiveValue::Set, ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait,
    IntoActiveModel, QueryFilter, QueryOrder, sea_query::OnConflict,
};
use uuid::Uuid;

pub use super::entities::ticket::Model as Ticket;
use super::{
    GameKey, Result, Store, Transition,
    entities::{entry, no_show, ticket},
    log,
    names::{name, named},
    notices, players,
};
use crate::rules::{
    Millis,
    queue::{Fate, NoShows, fates},
};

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
        self.read(async { Ok(ticket::Entity::find_by_id(player).one(&self.reader).await?) }).await
    }

    pub async fn no_shows(&self, player: Uuid) -> Result<NoShows> {
        self.read(no_shows(&self.reader, player)).await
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
        self.write(async {
            let transaction = self.begin().await?;
            if players::lock_living(&transaction, player_id).await?.is_none() {
                return Ok(Queueing::PlayerDeleted);
            }
            if let Some(ends_at) = no_shows(&transaction, player_id).await?.cooldown_ends_at(now) {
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
            let ticket = insert.exec_with_returning(&transaction).await?;
            transaction.commit().await?;
            Ok(Queueing::Queued(ticket))
        })
        .await
    }

    /// Gives the player's match, if one came first.
    pub async fn cancel_ticket(&self, player: Uuid) -> Result<Option<Uuid>> {
        self.write(async {
            let transaction = self.begin().await?;
            players::lock(&transaction, player).await?;
            let ticket = ticket::Entity::find_by_id(player).one(&transaction).await?;
            let game_id = ticket.and_then(|it| it.game_id);
            if game_id.is_some() {
                let cancelled = ticket::ActiveModel { cancelled: Set(true), ..Default::default() };
                change(&transaction, &[player], cancelled).await?;
            } else {
                remove(&transaction, &[player]).await?;
            }
            transaction.commit().await?;
            Ok(game_id)
        })
        .await
    }
}

/// Settles the tickets of a match, in the transaction that finishes it and has locked its players.
pub(super) async fn close_match(
    transaction: &DatabaseTransaction,
    game: GameKey,
    Transition { header, at, after, .. }: &Transition<'_>,
) -> Result<()> {
    let mut outcomes = after.seats.iter().filter_map(|seat| Some(seat.ending?.outcome));
    let fates = if outcomes.any(|it| it == Outcome::Aborted) {
        let rows = entry::Entity::find()
            .filter(entry::Column::GameKey.eq(game))
            .order_by_asc(entry::Column::Position);
        fates(&log::decode(&rows.all(transaction).await?, 0, header.created_at)?)
    } else {
        [Fate::Spent; 2]
    };
    for (player, fate) in after.seats.iter().filter_map(|seat| seat.person).zip(fates) {
        let ticket = ticket::Entity::find_by_id(player).one(transaction).await?;
        let Some(ticket) = ticket.filter(|it| it.game_id == Some(header.id)) else { continue };
        if fate == Fate::WaitsAgain && !ticket.cancelled {
            let waiting = ticket::ActiveModel {
                game_id: Set(None),
                bot_offered: Set(false),
                seen_at: Set(*at),
                ..Default::default()
            };
            change(transaction, &[player], waiting).await?;
            notices::withdraw(transaction, &[player], NOTICE_KEY).await?;
        } else {
            remove(transaction, &[player]).await?;
        }
        if fate == Fate::NoShow {
            count_no_show(transaction, player, *at).await?;
        }
    }
    Ok(())
}

async fn change(
    transaction: &DatabaseTransaction,
    players: &[Uuid],
    columns: ticket::ActiveModel,
) -> Result<()> {
    let theirs = ticket::Column::PlayerId.is_in(players.iter().copied());
    ticket::Entity::update_many().set(columns).filter(theirs).exec(transaction).await?;
    Ok(())
}

async fn remove(transaction: &DatabaseTransaction, players: &[Uuid]) -> Result<()> {
    let theirs = ticket::Column::PlayerId.is_in(players.iter().copied());
    ticket::Entity::delete_many().filter(theirs).exec(transaction).await?;
    notices::withdraw(transaction, players, NOTICE_KEY).await
}

async fn no_shows(database: &impl ConnectionTrait, player: Uuid) -> Result<NoShows> {
    let row = no_show::Entity::find_by_id(player).one(database).await?;
    Ok(row.map(|it| NoShows { in_a_row: it.in_a_row, last_at: it.last_at }).unwrap_or_default())
}

async fn count_no_show(
    transaction: &DatabaseTransaction,
    player_id: Uuid,
    at: Millis,
) -> Result<()> {
    use no_show::Column::{InARow, LastAt, PlayerId};
    let NoShows { in_a_row, last_at } = no_shows(transaction, player_id).await?.and_one_more(at);
    no_show::Entity::insert(no_show::Model { player_id, in_a_row, last_at }.into_active_model())
        .on_conflict(OnConflict::column(PlayerId).update_columns([InARow, LastAt]).to_owned())
        .exec_without_returning(transaction)
        .await?;
    Ok(())
}
