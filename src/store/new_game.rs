//! A game's first transaction.

use ninefold_protocol::Mode;
use sea_orm::{
    ActiveValue::{NotSet, Set},
    DatabaseTransaction, EntityTrait, IntoActiveModel, PaginatorTrait,
    sea_query::OnConflict,
};
use uuid::Uuid;

use super::{
    GameKey, Result, Store, Transition,
    entities::{attempt, entry, game},
    names::{name, twist_name},
    seats::{live_games, store_seats},
};
use crate::rules::{BrokenLog, Deed, Entry, Game, Header, Summary};

pub struct NewGame {
    /// With its first players seated.
    pub game: Game,
    pub puzzle_id: Option<i64>,
    pub rematch_of: Option<GameKey>,
    log: Vec<Entry>,
}

impl NewGame {
    pub fn new(
        header: Header,
        players: &[Uuid],
        puzzle_id: Option<i64>,
    ) -> std::result::Result<Self, BrokenLog> {
        let seated = |&player| Entry { at: header.created_at, deed: Deed::Seated { player } };
        let log: Vec<Entry> = players.iter().map(seated).collect();
        let mut game = Game::new(header);
        log.iter().try_for_each(|entry| game.apply(entry).map(drop))?;
        Ok(Self { game, puzzle_id, rematch_of: None, log })
    }
}

impl Store {
    /// Stores nothing where [`insert_game`] gives `None`.
    pub async fn create_game(&self, new: &NewGame) -> Result<Option<GameKey>> {
        self.write(async {
            let transaction = self.begin().await?;
            let stored = insert_game(&transaction, new).await?;
            if stored.is_some() {
                transaction.commit().await?
            } else {
                transaction.rollback().await?
            }
            Ok(stored)
        })
        .await
    }
}

/// After `None` the transaction must be rolled back. It means that another game has this invite
/// code, or is the same rematch, the same attempt at a daily, or the player's live solo game.
pub(super) async fn insert_game(
    transaction: &DatabaseTransaction,
    new: &NewGame,
) -> Result<Option<GameKey>> {
    let (header, after) = (new.game.header(), &new.game.summary());
    let row = game::ActiveModel {
        game_key: NotSet,
        id: Set(header.id),
        header: Set(header.encode()),
        mode: Set(name(header.mode)),
        tier: Set(name(header.tier)),
        twist: Set(twist_name(header.twist())),
        date: Set(header.date.clone()),
        rated: Set(header.rated),
        predicted_ms: Set(header.grade.predicted_ms),
        whole_puzzle: Set(header.gives_each_the_whole_puzzle()),
        rematch_of: Set(new.rematch_of),
        puzzle_id: Set(new.puzzle_id),
        invite_code: Set(header.invite_code.clone()),
        created_at: Set(header.created_at),
        deadline_at: Set(after.deadline_at),
        alive_at: Set(None),
        finished_at: Set(None),
    };
    let game = match game::Entity::insert(row).exec(transaction).await {
        Err(error)
            if matches!(error.sql_err(), Some(sea_orm::SqlErr::UniqueConstraintViolation(_))) =>
        {
            return Ok(None);
        }
        inserted => inserted?.last_insert_id,
    };
    let entries = (1..).zip(&new.log).map(|(position, entry)| {
        entry::Model { game_key: game, position, body: entry.encode(header.created_at) }
            .into_active_model()
    });
    entry::Entity::insert_many(entries).exec_without_returning(transaction).await?;
    let transition =
        Transition { header, at: header.created_at, before: &Summary::default(), after };
    store_seats(transaction, game, &transition).await?;

    // `store_seats` has locked the player.
    let is_only_one = match (header.mode, after.seats.first().and_then(|seat| seat.person)) {
        (Mode::Solo, Some(player)) => {
            live_games(player, Some(Mode::Solo)).count(transaction).await? == 1
        }
        (Mode::Daily, Some(player)) => begin_attempt(transaction, game, player, header).await?,
        _ => true,
    };
    Ok(is_only_one.then_some(game))
}

async fn begin_attempt(
    transaction: &DatabaseTransaction,
    game_key: GameKey,
    player_id: Uuid,
    header: &Header,
) -> Result<bool> {
    let row = attempt::Model {
        player_id,
        date: header.date.clone(),
        twist: header.variant.is_some(),
        game_key,
        ranked: header.is_ranked() == Some(true),
        outcome: None,
        score_ms: None,
        flagged: false,
        voided: false,
    };
    let insert = attempt::Entity::insert(row.into_active_model())
        .on_conflict(OnConflict::new().do_nothing().to_owned());
    Ok(insert.exec_without_returning(transaction).await? > 0)
}
