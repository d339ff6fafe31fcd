//! The games' logs. A position is written once: whoever stores it first has decided it.

use std::collections::HashSet;

use ninefold_rules::game::{Entry, Header};
use sea_orm::{DbErr, FromQueryResult, SqlErr, Statement};

use super::{
    entities::{entry, game},
    new_game::{NewGame, insert_game},
    seats::{Transition, store_transition},
};
use crate::{Changes, StoreError, db::list::Kind, prelude::*};

pub const MAX_BATCH: usize = 256;
const START_BYTES: usize = 10;

/// How a node knows that a stored log is the one that it has folded.
///
/// After a restore, a game's key can be another game's, and a position can hold another entry.
#[derive(Clone, Copy)]
pub struct LogEnd {
    pub game: GameKey,
    pub id: Uuid,
    pub position: u32,
    /// The first bytes of the entry there, which have its time, padded with zeros.
    start: [u8; START_BYTES],
}

impl LogEnd {
    pub fn new(game: GameKey, id: Uuid, position: u32, body: &[u8]) -> Self {
        Self {
            game,
            id,
            position,
            start: std::array::from_fn(|it| body.get(it).copied().unwrap_or(0)),
        }
    }

    /// With one more entry.
    pub fn after(self, body: &[u8]) -> Self {
        Self::new(self.game, self.id, self.position + 1, body)
    }
}

pub struct LogRow {
    pub follows: LogEnd,
    pub body: Vec<u8>,
}

impl Store {
    /// Commits the rows, one for each game at most, and returns the games whose row went in.
    pub async fn append(&self, rows: Vec<LogRow>) -> Result<HashSet<GameKey>> {
        self.write(Box::pin(async {
            let Some(shared) = &self.shared_commits else {
                return insert(&self.batcher.get(), &rows).await;
            };
            let lock = shared.lock_for_moves().await;
            if !lock.has_group()
                && went_in(lock.run_alone(inserting(DbBackend::Sqlite, &rows)).await)?
            {
                return Ok(rows.iter().map(|row| row.follows.game).collect());
            }
            let member = lock.join().await?;
            let stored = insert(member.transaction(), &rows).await?;
            member.commit().await?;
            Ok(stored)
        }))
        .await
    }

    /// Until this is dropped, other writes on SQLite wait to share the commit of a coming batch.
    pub fn expect_batch(&self) -> impl Send + use<> {
        self.shared_commits.as_ref().map(|shared| shared.reserve())
    }

    /// Commits an entry together with all that follows from it, and with a game that takes this
    /// one's place. `None` means that nothing was stored.
    pub async fn append_with_transition(
        &self,
        row: LogRow,
        transition: &Transition<'_>,
        successor: Option<&NewGame>,
    ) -> Result<Option<Changes>> {
        self.transact(async |tx| {
            if insert(&tx, std::slice::from_ref(&row)).await?.is_empty() {
                return Ok(None);
            }
            let changes = store_transition(&tx, row.follows.game, transition).await?;
            match successor {
                Some(new) => Ok(insert_game(&tx, new).await?.map(|_| changes)),
                None => Ok(Some(changes)),
            }
        })
        .await
    }

    pub async fn entries(&self, game: GameKey, header: &Header) -> Result<Vec<Entry>> {
        self.entries_following(LogEnd::new(game, header.id, 0, &[]), header).await
    }

    /// What has been added to a log. It is `Rewound` if the log no longer has that end.
    pub async fn entries_following(&self, end: LogEnd, header: &Header) -> Result<Vec<Entry>> {
        let sql = r#"SELECT entries.*, damage IS NOT NULL AS is_set_aside FROM games JOIN entries ON entries.game_key = games.game_key
                     WHERE games.game_key = $1 AND id = $2 AND "position" >= $3 ORDER BY "position""#;
        let values = [end.game.into(), end.id.into(), (end.position as i32).into()];
        let rows = list::query(&self.reader, sql.to_owned(), values).await?;
        if rows.first().is_some_and(|row| matches!(row.try_get_by("is_set_aside"), Ok(true))) {
            return Err(CorruptLog("the game has been set aside").into());
        }
        let rows = rows.iter().map(|row| entry::Model::from_query_result(row, ""));
        let rows = rows.collect::<std::result::Result<Vec<_>, _>>()?;
        let is_end = |row: &entry::Model| {
            row.position == end.position as i32
                && LogEnd::new(0, end.id, 0, &row.body).start == end.start
        };
        let new = match rows.split_first() {
            None if end.position == 0 => return Err(CorruptLog("the log is empty").into()),
            _ if end.position == 0 => &rows[..],
            Some((first, new)) if is_end(first) => new,
            _ => return Err(StoreError::Rewound),
        };
        Ok(decode(new, end.position, header.created_at)?)
    }

    /// The last position in each game's log.
    pub async fn log_heads(&self, games: &[GameKey]) -> Result<Vec<(GameKey, u32)>> {
        let head = r#"(SELECT coalesce(max("position"), 0) FROM entries
                       WHERE entries.game_key = games.game_key)"#;
        let mut heads = Vec::with_capacity(games.len());
        for games in games.chunks(MAX_LIST) {
            let query = game::Entity::find()
                .select_only()
                .column(game::Column::GameKey)
                .expr(Expr::cust(head))
                .filter(game::Column::GameKey.is_in(games.iter().copied()))
                .into_tuple::<(GameKey, i32)>();
            let rows = query.all(&self.reader).await?;
            heads.extend(rows.into_iter().map(|(game, head)| (game, head as u32)));
        }
        Ok(heads)
    }
}

pub(crate) fn decode(
    rows: &[entry::Model],
    after: u32,
    created_at: Millis,
) -> std::result::Result<Vec<Entry>, CorruptLog> {
    let numbered = (i64::from(after) + 1..).zip(rows);
    numbered
        .map(|(position, row)| {
            if i64::from(row.position) != position {
                return Err(CorruptLog("an entry is missing from the log"));
            }
            Entry::decode(&row.body, created_at)
        })
        .collect()
}

/// Skips a row whose position is taken.
async fn insert(database: &impl ConnectionTrait, rows: &[LogRow]) -> Result<HashSet<GameKey>> {
    let backend = database.get_database_backend();
    let mut statement = inserting(backend, rows);
    // On SQLite a position is hardly ever taken, and to return a row costs more than to store it.
    if backend == DbBackend::Sqlite && went_in(database.query_all_raw(statement.clone()).await)? {
        return Ok(rows.iter().map(|row| row.follows.game).collect());
    }
    statement.sql += " ON CONFLICT DO NOTHING RETURNING game_key";
    let stored = database.query_all_raw(statement).await?;
    stored.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
}

/// False if some position was taken, and so nothing was stored.
fn went_in<T>(outcome: std::result::Result<T, DbErr>) -> Result<bool> {
    match outcome {
        Err(error) if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) => {
            Ok(false)
        }
        outcome => Ok(outcome.map(|_| true)?),
    }
}

/// On PostgreSQL an insert would wait for an uncommitted twin, and a frozen node could stall a
/// whole batch that way. So every writer first tries for a lock on the game, and skips the row if
/// another has it. Nobody waits, and so nobody can deadlock.
///
/// PostgreSQL can also go back in time under a node, so there a row must follow the end that it expects.
fn inserting(backend: DbBackend, rows: &[LogRow]) -> Statement {
    let columns = [
        ("game_key", Kind::Integer),
        ("position", Kind::Integer),
        ("body", Kind::Bytes),
        ("id", Kind::Uuid),
        ("start", Kind::Bytes),
    ];
    let (columns, condition, batch) = match backend {
        DbBackend::Postgres => (
            &columns[..],
            r#"batch.id = (SELECT id FROM games WHERE game_key = batch.game_key AND damage IS NULL)
               AND start = (SELECT substring(body || '\x00000000000000000000' FOR length(start)) FROM entries
                            WHERE game_key = batch.game_key AND "position" = batch."position" - 1)
               AND pg_try_advisory_xact_lock(game_key)"#,
            list::of(rows.iter().map(|LogRow { follows: end, body }| {
                (end.game, end.position + 1, list::hex(body), end.id, list::hex(&end.start))
            })),
        ),
        _ => (
            &columns[..3],
            "TRUE",
            list::of(
                rows.iter()
                    .map(|it| (it.follows.game, it.follows.position + 1, list::hex(&it.body))),
            ),
        ),
    };
    let sql = format!(
        r#"INSERT INTO entries (game_key, "position", body)
           SELECT game_key, "position", body FROM ({}) AS batch WHERE {condition}"#,
        list::table(backend, columns)
    );
    Statement::from_sql_and_values(backend, sql, [batch])
}
