//! What nearly every query needs. `ExprTrait` is left out, since its `min` and `max` clash with `Ord`'s.

pub(crate) use ninefold_rules::{CorruptLog, Millis};
pub(crate) use sea_orm::{
    ActiveValue::{NotSet, Set},
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, IntoActiveModel, PaginatorTrait,
    QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select,
    sea_query::{Expr, LockBehavior, LockType, OnConflict},
};
pub(crate) use uuid::Uuid;

pub(crate) use crate::{
    GameKey, Result, Store,
    db::{
        MAX_LIST, Transaction, list,
        names::{name, named},
    },
};
