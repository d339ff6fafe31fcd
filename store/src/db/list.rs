//! Many rows in one parameter, as JSON, for the busiest statements.
//!
//! A statement then has one text however many rows it takes. So it is prepared once, and does not
//! crowd the others out of a connection's cache.

use sea_orm::{
    ConnectionTrait, DbBackend, DbErr, QueryResult, Statement, TryGetable, TryGetableMany, Value,
};
use serde::Serialize;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Integer,
    Text,
    Uuid,
    /// Given in hexadecimal.
    Bytes,
}

/// The parameter for [`table`], from tuples, or for [`has_uuid`].
pub(crate) fn of(rows: impl IntoIterator<Item = impl Serialize>) -> Value {
    use serde::Serializer;
    let mut json = serde_json::Serializer::new(Vec::new());
    json.collect_seq(rows).expect("a list has no keys");
    String::from_utf8(json.into_inner()).expect("JSON is UTF-8").into()
}

/// A query for the rows in `$1`.
pub(crate) fn table(backend: DbBackend, columns: &[(&str, Kind)]) -> String {
    let column = |(index, &(name, kind))| {
        format!(r#"{} AS "{name}""#, convert(backend, &format!("value ->> {index}"), kind))
    };
    let columns: Vec<_> = columns.iter().enumerate().map(column).collect();
    let rows = match backend {
        DbBackend::Postgres => "jsonb_array_elements(CAST($1 AS jsonb))",
        _ => "jsonb_each($1)",
    };
    format!("SELECT {} FROM {rows}", columns.join(", "))
}

/// A condition that `column` is one of the UUIDs in `$1`.
pub(crate) fn has_uuid(backend: DbBackend, column: &str) -> String {
    let uuid = convert(backend, "value", Kind::Uuid);
    match backend {
        // An array, or PostgreSQL would rather scan a table that it takes to be small.
        DbBackend::Postgres => format!(
            "{column} = ANY (ARRAY(SELECT {uuid} FROM jsonb_array_elements_text(CAST($1 AS jsonb))))"
        ),
        _ => format!("{column} IN (SELECT {uuid} FROM json_each($1))"),
    }
}

/// Ends a query that passes over rows which another transaction holds. On SQLite none does.
pub(crate) fn skip_locked(backend: DbBackend) -> &'static str {
    if backend == DbBackend::Postgres { "FOR UPDATE SKIP LOCKED" } else { "" }
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

/// Both back ends take `$1`.
pub(crate) async fn query(
    database: &impl ConnectionTrait,
    sql: String,
    values: impl IntoIterator<Item = Value>,
) -> Result<Vec<QueryResult>, DbErr> {
    let statement = Statement::from_sql_and_values(database.get_database_backend(), sql, values);
    database.query_all_raw(statement).await
}

/// As [`query`], with each row as a tuple.
pub(crate) async fn rows<T: TryGetableMany>(
    database: &impl ConnectionTrait,
    sql: &str,
    values: Vec<Value>,
) -> Result<Vec<T>, DbErr> {
    let rows = query(database, sql.to_owned(), values).await?;
    rows.iter().map(QueryResult::try_get_many_by_index).collect()
}

/// The first column of the first row, if there is one.
pub(crate) async fn one<T: TryGetable>(
    database: &impl ConnectionTrait,
    sql: &str,
    values: Vec<Value>,
) -> Result<Option<T>, DbErr> {
    let rows = query(database, sql.to_owned(), values).await?;
    rows.first().map(|row| row.try_get_by_index(0)).transpose()
}

fn convert(backend: DbBackend, value: &str, kind: Kind) -> String {
    match (backend, kind) {
        (_, Kind::Text) => value.to_owned(),
        (DbBackend::Postgres, Kind::Integer) => format!("CAST({value} AS bigint)"),
        (DbBackend::Postgres, Kind::Uuid) => format!("CAST({value} AS uuid)"),
        (DbBackend::Postgres, Kind::Bytes) => format!("decode({value}, 'hex')"),
        (_, Kind::Integer) => value.to_owned(),
        (_, Kind::Uuid | Kind::Bytes) => format!("unhex({value}, '-')"),
    }
}
