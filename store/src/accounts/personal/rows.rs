//! Reading and deleting a player's rows, whatever their table.

use std::collections::HashMap;

use sea_orm::{
    DbErr, FromQueryResult, IdenStatic, Iterable, ModelTrait, PrimaryKeyToColumn, QueryResult,
    Value,
    sea_query::{Asterisk, ExprTrait, Order, Query},
};
use serde_json::{Map, Value as Json, json};

use crate::{games::entities::game, prelude::*};

type Row = HashMap<&'static str, Value>;

pub struct PersonalTable {
    pub(crate) table: &'static str,
    pub(crate) player_column: &'static str,
    /// Its key in an export, if it has one.
    pub section: Option<&'static str>,
    pub(crate) exported_columns: Vec<&'static str>,
    json_column: Option<&'static str>,
    primary_key: Vec<&'static str>,
    read: fn(&QueryResult) -> std::result::Result<Row, DbErr>,
}

/// How far a table has been read.
#[derive(Default)]
pub struct ExportCursor(Option<Vec<Value>>);

impl PersonalTable {
    pub(crate) fn of<E: EntityTrait>(_: E, player_column: &'static str) -> Self {
        Self {
            table: E::default().table_name(),
            player_column,
            section: None,
            exported_columns: Vec::new(),
            json_column: None,
            primary_key: E::PrimaryKey::iter().map(|it| it.into_column().as_str()).collect(),
            // Through the model, since SQLite does not tell a boolean or a UUID by itself.
            read: |row| {
                let model = E::Model::from_query_result(row, "")?;
                Ok(E::Column::iter().map(|it| (it.as_str(), model.get(it))).collect())
            },
        }
    }

    /// `columns` has spaces between the names.
    pub(crate) fn exported(self, section: &'static str, columns: &'static str) -> Self {
        Self {
            section: Some(section),
            exported_columns: columns.split_whitespace().collect(),
            ..self
        }
    }

    pub(crate) fn holding_json(self, column: &'static str) -> Self {
        Self { json_column: Some(column), ..self }
    }

    pub(crate) async fn erase(&self, tx: &Transaction, player: Uuid) -> Result<()> {
        let delete = Query::delete()
            .from_table(self.table)
            .and_where(Expr::col(self.player_column).eq(player))
            .to_owned();
        tx.execute(&delete).await?;
        Ok(())
    }

    fn to_json(&self, row: &Row, game_ids: &HashMap<GameKey, Uuid>) -> Json {
        let pairs = self.exported_columns.iter().filter_map(|&column| {
            if column == "game_key" {
                return Some(("game_id".to_owned(), json!(game_ids.get(&game_key(row)?)?)));
            }
            let value = match row.get(column)? {
                Value::String(Some(text)) if self.json_column == Some(column) => {
                    serde_json::from_str(text).unwrap_or_else(|_| json!(text))
                }
                Value::String(Some(text)) => json!(text),
                Value::Bool(Some(it)) => json!(it),
                Value::Int(Some(it)) => json!(it),
                Value::BigInt(Some(it)) => json!(it),
                Value::Double(Some(it)) => json!(it),
                Value::Uuid(Some(it)) => json!(it),
                // Nulls, and bytes, which is how hashes are kept.
                _ => return None,
            };
            Some((column.to_owned(), value))
        });
        Json::Object(pairs.collect::<Map<_, _>>())
    }
}

impl Store {
    /// The next few of a player's rows as an export shows them, and none after the last.
    pub async fn export_rows(
        &self,
        table: &PersonalTable,
        player: Uuid,
        cursor: &mut ExportCursor,
    ) -> Result<Vec<Json>> {
        let key = || table.primary_key.iter().copied();
        let past = |last: Vec<Value>| {
            Expr::tuple(key().map(Expr::col)).gt(Expr::tuple(last.into_iter().map(Expr::value)))
        };
        let query = Query::select()
            .column(Asterisk)
            .from(table.table)
            .and_where(Expr::col(table.player_column).eq(player))
            .and_where_option(cursor.0.clone().map(past))
            .order_by_columns(key().map(|column| (column, Order::Asc)))
            .limit(MAX_LIST as u64)
            .to_owned();
        let rows = self.reader.query_all(&query).await?;
        let rows = rows.iter().map(table.read).collect::<std::result::Result<Vec<_>, _>>()?;
        let Some(last) = rows.last() else { return Ok(Vec::new()) };
        cursor.0 = Some(key().map(|column| last[column].clone()).collect());
        let games = game::Entity::find()
            .select_only()
            .columns([game::Column::GameKey, game::Column::Id])
            .filter(game::Column::GameKey.is_in(rows.iter().filter_map(game_key)))
            .into_tuple::<(GameKey, Uuid)>();
        let game_ids = games.all(&self.reader).await?.into_iter().collect();
        Ok(rows.iter().map(|row| table.to_json(row, &game_ids)).collect())
    }
}

fn game_key(row: &Row) -> Option<GameKey> {
    match row.get("game_key")? {
        Value::BigInt(key) => *key,
        _ => None,
    }
}
