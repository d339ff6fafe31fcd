use actix_web::{
    http::Method,
    web::{Data, Json, Path, ServiceConfig},
};
use ninefold_protocol::{HistoryQuery, Page, PastGame, Profile, Statistics, StatisticsQuery};

use super::only;
use crate::{
    api::{
        Node,
        address::Address,
        extract::{Caller, Query},
        limits::Action,
    },
    failure::Result,
    statistics,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/v1/players/{player_id}", profile))
        .service(only(Method::GET, "/v1/me/games", history))
        .service(only(Method::GET, "/v1/me/stats", own_figures))
        .service(only(Method::GET, "/v1/stats", server_figures));
}

async fn profile(node: Data<Node>, id: Path<String>) -> Result<Json<Profile>> {
    statistics::profile(&node.hub, &id).await.map(Json)
}

async fn history(
    node: Data<Node>,
    Caller(player): Caller,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Page<PastGame>>> {
    statistics::history(&node.hub, player, query).await.map(Json)
}

async fn own_figures(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<Statistics>> {
    node.limits.check(Action::Statistics, address)?;
    statistics::figures(&node.hub, Some(player), query.days).await.map(Json)
}

async fn server_figures(
    node: Data<Node>,
    address: Address,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<Statistics>> {
    node.limits.check(Action::Statistics, address)?;
    statistics::figures(&node.hub, None, query.days).await.map(Json)
}
