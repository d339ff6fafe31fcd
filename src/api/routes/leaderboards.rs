use actix_web::{
    http::Method,
    web::{Data, Json, Path, ServiceConfig},
};
use ninefold_protocol::{Code, LeaderboardPage, LeaderboardQuery};

use super::only;
use crate::{
    api::{
        Node,
        extract::{MaybeCaller, Query},
    },
    failure::{Failure, Result},
    leaderboards,
};

pub fn routes(config: &mut ServiceConfig) {
    config.service(only(Method::GET, "/v1/leaderboards/{leaderboard}", page));
}

async fn page(
    node: Data<Node>,
    name: Path<String>,
    MaybeCaller(caller): MaybeCaller,
    Query(query): Query<LeaderboardQuery>,
) -> Result<Json<LeaderboardPage>> {
    let leaderboard = serde_json::from_value(name.into_inner().into()).map_err(|_| {
        Failure::new(Code::NotFound, "The leaderboards are skill, duel, daily and twist.")
    })?;
    leaderboards::page(&node.hub, leaderboard, query, caller).await.map(Json)
}
