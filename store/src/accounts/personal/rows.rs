//! Reading and deleting a player's rows, whatever their table.

use std::collections::HashMap;

use sea_orm::{
    Value,
    sea_query::{ExprTrait, Query},
};
use serde_json::{Map, Value as Json, json};

use crate::{
    db::table::{Cursor, Row, Table},
    games::entities::game,
    prelude::*,
};

pub struct PersonalTable {
    pub(crate) table: Table,
    pub(crate) player_column: &'static str,
    /// Its key in an export, if it has one.
    pub section: Option<&'static str>,
    pub(crate) exported_columns: Vec<&'static str>,
    json_column: Option<&'static str>,
    /// A deletion empties this column, and keeps the row.
    emptied_column: Option<&'static str>,
}

impl PersonalTable {
    pub(crate) fn of<E: EntityTrait>(entity: E, player_column: &'static str) -> Self {
        Self {
            table: Table::of(entity),
            player_column,
            section: None,
            exported_columns: Vec::new(),
            json_column: None,
            emptied_column: None,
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

    pub(crate) fn kept_without(self, column: &'static str) -> Self {
        Self { emptied_column: Some(column), ..self }
    }

    pub(crate) async fn erase(&self, tx: &Transaction, player: Uuid) -> Result<()> {
        let (table, theirs) = (self.table.name, Expr::col(self.player_column).eq(player));
        if let Some(column) = self.emptied_column {
            let mut update = Query::update();
            update.table(table).value(column, None::<String>).and_where(theirs);
            tx.execute(&update).await?;
        } else {
            tx.execute(&Query::delete().from_table(table).and_where(theirs).to_owned()).await?;
        }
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
        cursor: &mut Cursor,
    ) -> Result<Vec<Json>> {
        let theirs = Expr::col(table.player_column).eq(player);
        let rows = table.table.next_rows(&self.reader, Some(theirs), cursor).await?;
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
