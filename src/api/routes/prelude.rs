//! What declaring a route and writing its handler takes.

pub(crate) use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Json, Path},
};
pub(crate) use ninefold_protocol::{
    Code::*,
    operation::{get, post},
};

pub(crate) use crate::{
    accounts::Identity,
    api::{
        Node,
        address::Address,
        extract::{Body, Caller, GameId, MaybeCaller, NewGameId, Query},
        limits::RateLimit,
        origin::Origin,
        route::{Route, To},
    },
    reply::{Failure, Result},
};
