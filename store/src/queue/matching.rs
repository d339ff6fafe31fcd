//! What every node does to the waiting tickets. It passes over a player who is locked, so a frozen
//! node holds up nobody else.

use ninefold_protocol::Notice;
use ninefold_rules::{bot, game::twist::twist_to_wire, queue::Seeker};

use super::{
    NOTICE_KEY, Ticket, change,
    entities::ticket::{self, Column},
    remove,
};
use crate::{
    NewGame, accounts::players::lock_those_free, games::new_game::insert_game, notices, prelude::*,
    ratings::entities::rating,
};

/// Later tickets wait until older ones have left.
const MAX_WAITING: u64 = 2_000;

pub struct Waiting {
    pub ticket: Ticket,
    pub registered: bool,
    pub banned: bool,
}

pub enum Matching {
    Made,
    /// These players are locked, or their tickets are no longer as they were read.
    Lacking(Vec<Uuid>),
}

impl Ticket {
    pub fn seeker(&self) -> Result<Seeker> {
        let Self { player_id: player, rating, queued_at, twist, .. } = *self;
        Ok(Seeker { player, rating, queued_at, tier: self.tier()?, twist })
    }
}

impl Store {
    /// Oldest first, less those whose players are in an arena's game.
    pub async fn waiting_tickets(&self) -> Result<Vec<Waiting>> {
        let holds = |test| Expr::cust(format!("(SELECT {test} FROM players WHERE id = player_id)"));
        let query = waiting()
            .expr_as(holds("name_key IS NOT NULL"), "registered")
            .expr_as(holds("banned_at IS NOT NULL"), "banned")
            .filter(Expr::cust(
                "NOT EXISTS (SELECT 1 FROM arena_players AS busy
                             WHERE busy.player_id = tickets.player_id AND busy.game_id IS NOT NULL)",
            ))
            .order_by_asc(Column::QueuedAt)
            .limit(MAX_WAITING)
            .into_model();
        Ok(query.all(&self.reader).await?)
    }

    /// One statement outside a transaction, so that a node cannot freeze while it holds the rows.
    pub async fn note_players_seen(&self, players: &[Uuid], now: Millis) -> Result<()> {
        for players in players.chunks(MAX_LIST) {
            let unlocked = waiting()
                .select_only()
                .column(Column::PlayerId)
                .filter(Column::PlayerId.is_in(players.iter().copied()))
                .lock_with_behavior(LockType::NoKeyUpdate, LockBehavior::SkipLocked);
            let update = ticket::Entity::update_many()
                .col_expr(Column::SeenAt, Expr::value(now))
                .filter(Column::PlayerId.in_subquery(unlocked.into_query()));
            let noted = self.write(Box::pin(async {
                let _lock = self.free_writer().await;
                Ok(update.exec(&self.writer.get()).await?)
            }));
            noted.await?;
        }
        Ok(())
    }

    /// Removes a bounded number of the players' waiting tickets, but none that was seen later.
    pub async fn drop_tickets(&self, players: &[Uuid], seen_by: Millis) -> Result<Vec<Uuid>> {
        self.transact(async |tx| {
            let tickets = hold(&tx, players).await?.into_iter();
            let gone: Vec<_> =
                tickets.filter(|it| it.seen_at <= seen_by).map(|it| it.player_id).collect();
            remove(&tx, &gone).await?;
            Ok(gone)
        })
        .await
    }

    /// Offers a bot to a bounded number of the players, if they still wait and have had no offer.
    pub async fn offer_bots(&self, players: &[Uuid]) -> Result<Vec<Uuid>> {
        self.transact(async |tx| {
            let tickets = hold(&tx, players).await?.into_iter();
            let due: Vec<_> = tickets.filter(|it| !it.bot_offered).map(|it| it.player_id).collect();
            let ratings =
                rating::Entity::find().filter(rating::Column::PlayerId.is_in(due.clone()));
            let ratings = ratings.all(&tx).await?;
            let offer = |player| {
                let ratings = ratings.iter().find(|it| it.player_id == player);
                Notice::BotOffer {
                    bot_strength: bot::strength_for(ratings.map_or(0, |it| it.skill())),
                }
            };
            notices::replace(
                &tx,
                NOTICE_KEY,
                None,
                &Vec::from_iter(due.iter().map(|&it| (it, offer(it)))),
            )
            .await?;
            let offered = ticket::ActiveModel { bot_offered: Set(true), ..Default::default() };
            change(&tx, &due, offered).await?;
            Ok(due)
        })
        .await
    }

    /// Takes both tickets out of the queue and stores the game with its notices, or does nothing.
    pub async fn make_match(&self, seekers: [Seeker; 2], new: &NewGame) -> Result<Matching> {
        let (players, header) = (seekers.map(|it| it.player), new.game.header());
        self.transact(async |tx| {
            let held = hold(&tx, &players).await?;
            let held = held.iter().map(Ticket::seeker).collect::<Result<Vec<_>>>()?;
            let lacking: Vec<_> =
                seekers.iter().filter(|it| !held.contains(it)).map(|it| it.player).collect();
            if !lacking.is_empty() || insert_game(&tx, new).await?.is_none() {
                return Ok(Matching::Lacking(lacking));
            }
            let matched =
                ticket::ActiveModel { game_id: Set(Some(header.id)), ..Default::default() };
            change(&tx, &players, matched).await?;
            let notice = Notice::Matched {
                game_id: header.id,
                twist: header.twist().map(twist_to_wire),
                arena_id: None,
            };
            notices::replace(
                &tx,
                NOTICE_KEY,
                header.expires_at,
                &Vec::from_iter(players.iter().map(|&it| (it, notice.clone()))),
            )
            .await?;
            Ok(Matching::Made)
        })
        .await
    }
}

impl sea_orm::FromQueryResult for Waiting {
    fn from_query_result(
        row: &sea_orm::QueryResult,
        prefix: &str,
    ) -> std::result::Result<Self, sea_orm::DbErr> {
        Ok(Self {
            ticket: Ticket::from_query_result(row, prefix)?,
            registered: row.try_get(prefix, "registered")?,
            banned: row.try_get(prefix, "banned")?,
        })
    }
}

fn waiting() -> Select<ticket::Entity> {
    ticket::Entity::find().filter(Column::GameId.is_null())
}

/// Locks those of the players who are free, and gives their waiting tickets.
async fn hold(tx: &Transaction, players: &[Uuid]) -> Result<Vec<Ticket>> {
    let locked = lock_those_free(tx, players).await?;
    Ok(waiting().filter(Column::PlayerId.is_in(locked)).all(tx).await?)
}
