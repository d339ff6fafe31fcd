//! A game's first transaction.

use jiff::civil::Date;
use ninefold_protocol::Player;
use ninefold_rules::game::{Action, Entry, Game, Header, Summary, mode::PuzzleSource};

use super::{
    entities::{entry, game},
    seats::{Newcomer, live_games, store_seats},
};
use crate::{
    LogEnd, PlayerDays, StoreError, Transition,
    daily::{self, attempts},
    db::names::twist_name,
    ghosts,
    prelude::*,
};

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
    ) -> std::result::Result<Self, CorruptLog> {
        let seated = |&player| Entry { at: header.created_at, action: Action::Seated { player } };
        let log: Vec<Entry> = players.iter().map(seated).collect();
        let mut game = Game::new(header);
        log.iter().try_for_each(|entry| game.apply(entry).map(drop))?;
        Ok(Self { game, puzzle_id, rematch_of: None, log })
    }
}

impl NewGame {
    pub fn log_end(&self, key: GameKey) -> LogEnd {
        let header = self.game.header();
        let start = LogEnd::new(key, header.id, 0, &[]);
        self.log.iter().fold(start, |end, entry| end.after(&entry.encode(header.created_at)))
    }
}

/// A game that has just been stored.
pub struct Created {
    pub key: GameKey,
    /// In the order of their seats, without the bot.
    pub people: Vec<Player>,
    /// The first player's, if their briefing was asked for and was still due.
    pub days: Option<PlayerDays>,
}

impl Store {
    /// Stores nothing where [`insert_game`] gives `None`. It also claims a date's `briefing`.
    pub async fn create_game(
        &self,
        new: &NewGame,
        briefing: Option<Date>,
    ) -> Result<Option<Created>> {
        self.transact(async |tx| {
            let Some((key, newcomers)) = insert_game(&tx, new).await? else { return Ok(None) };
            let mut days = None;
            if let Some((first, date)) = newcomers.first().zip(briefing)
                && first.briefed_on < Some(date.to_string())
            {
                tx.defer(&daily::claiming_briefing(first.player.id, date)).await?;
                days = Some(self.read_days(&tx, Some(first.player.id), date..=date).await?);
            }
            Ok(Some(Created {
                key,
                people: newcomers.into_iter().map(|it| it.player).collect(),
                days,
            }))
        })
        .await
    }
}

/// `None` discards the transaction. It means that another game has this invite
/// code, or is the same rematch, the same attempt at a daily or a ghost, or the player's live solo game.
pub(crate) async fn insert_game(
    tx: &Transaction,
    new: &NewGame,
) -> Result<Option<(GameKey, Vec<Newcomer>)>> {
    match insert_rows(tx, new).await {
        Err(StoreError::Database(error))
            if matches!(error.sql_err(), Some(sea_orm::SqlErr::UniqueConstraintViolation(_))) =>
        {
            tx.discard(None)
        }
        inserted => inserted,
    }
}

async fn insert_rows(tx: &Transaction, new: &NewGame) -> Result<Option<(GameKey, Vec<Newcomer>)>> {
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
        damage: Set(None),
    };
    let game = game::Entity::insert(row).exec(tx).await?.last_insert_id;
    let entries = (1..).zip(&new.log).map(|(position, entry)| {
        entry::Model { game_key: game, position, body: entry.encode(header.created_at) }
            .into_active_model()
    });
    tx.defer(&entry::Entity::insert_many(entries).into_query()).await?;
    let (source, first) =
        (header.mode_rules().puzzle, after.seats.first().and_then(|it| it.person));
    if let (PuzzleSource::Day, Some(player)) = (source, first) {
        attempts::begin(tx, game, player, header).await?;
    }
    if let Some((ghost, player)) = header.ghost.as_ref().zip(first) {
        ghosts::begin_attempt(tx, game, player, &ghost.code).await?;
    }
    let transition =
        Transition { header, at: header.created_at, before: &Summary::default(), after };
    let (newcomers, _) = store_seats(tx, game, &transition).await?;
    // `store_seats` has locked the player.
    if let (PuzzleSource::Level, Some(player)) = (source, first)
        && live_games(player, Some(header.mode)).count(tx).await? > 1
    {
        return tx.discard(None);
    }
    Ok(Some((game, newcomers)))
}
