//! Reading any table's rows in order, for copies and exports. Only `of` is compiled for each entity.

use std::collections::HashMap;

use sea_orm::{
    ConnectionTrait, DbErr, EntityTrait, FromQueryResult, IdenStatic, Iterable, ModelTrait,
    PrimaryKeyToColumn, QueryResult, Value,
    sea_query::{Asterisk, Expr, ExprTrait, Order, Query},
};

use super::MAX_LIST;

/// By column.
pub type Row = HashMap<&'static str, Value>;

pub struct Table {
    pub name: &'static str,
    primary_key: Vec<&'static str>,
    read: fn(&QueryResult) -> Result<Row, DbErr>,
}

/// How far a table has been read.
#[derive(Default)]
pub struct Cursor(Option<Vec<Value>>);

impl Table {
    pub fn of<E: EntityTrait>(entity: E) -> Self {
        Self {
            name: entity.table_name(),
            primary_key: E::PrimaryKey::iter().map(|it| it.into_column().as_str()).collect(),
            // Through the model, since SQLite does not tell a boolean or a UUID by itself.
            read: |row| {
                let model = E::Model::from_query_result(row, "")?;
                Ok(E::Column::iter().map(|it| (it.as_str(), model.get(it))).collect())
            },
        }
    }

    /// The next few rows, and none after the last.
    pub async fn next_rows(
        &self,
        database: &impl ConnectionTrait,
        filter: Option<Expr>,
        cursor: &mut Cursor,
    ) -> Result<Vec<Row>, DbErr> {
        let key = || self.primary_key.iter().copied();
        let past = |last: Vec<Value>| {
            Expr::tuple(key().map(Expr::col)).gt(Expr::tuple(last.into_iter().map(Expr::value)))
        };
        let query = Query::select()
            .column(Asterisk)
            .from(self.name)
            .and_where_option(filter)
            .and_where_option(cursor.0.clone().map(past))
            .order_by_columns(key().map(|column| (column, Order::Asc)))
            .limit(MAX_LIST as u64)
            .to_owned();
        let rows: Vec<Row> =
            database.query_all(&query).await?.iter().map(self.read).collect::<Result<_, _>>()?;
        if let Some(last) = rows.last() {
            cursor.0 = Some(key().map(|column| last[column].clone()).collect());
        }
        Ok(rows)
    }
}
