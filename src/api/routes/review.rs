use actix_web::{
    http::Method,
    web::{Data, Json, ServiceConfig},
};
use ninefold_protocol::{Review, ReviewQuery};

use super::only;
use crate::{
    api::{
        Node,
        address::Address,
        extract::{Caller, GameId, Query},
        limits::Action,
    },
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    config.service(only(Method::GET, "/v1/games/{game_id}/review", review));
}

async fn review(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    GameId(id): GameId,
    Query(query): Query<ReviewQuery>,
) -> Result<Json<Review>> {
    node.limits.check(Action::Review, address)?;
    node.reviewer.review(&node.lobby, player, id, query.seat).await.map(Json)
}
