use actix_web::{
    http::Method,
    web::{Data, Json, ServiceConfig},
};
use ninefold_protocol::Me;

use super::only;
use crate::{
    api::{Node, extract::Caller},
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    config.service(only(Method::GET, "/v1/me", me));
}

async fn me(node: Data<Node>, Caller(id): Caller) -> Result<Json<Me>> {
    let name = node.hub.store.player(id).await?.name;
    Ok(Json(Me { id, name, active_games: node.lobby.active_games(id).await? }))
}
