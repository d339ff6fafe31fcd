use actix_web::{
    http::Method,
    web::{self, Data, Json, ServiceConfig},
};
use ninefold_protocol::{Empty, QueueLeft, QueueRequest, QueueStatus, Ticket};

use super::{account::get_or_post_only, only};
use crate::{
    api::{
        Node,
        address::Address,
        extract::{Body, Caller},
        limits::Action,
    },
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    let both_ways = web::resource("/v1/queue")
        .get(status)
        .post(join)
        .default_service(web::to(get_or_post_only));
    config.service(both_ways).service(only(Method::POST, "/v1/queue/cancel", cancel));
}

async fn join(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<QueueRequest>,
) -> Result<Json<Ticket>> {
    node.limits.check(Action::CreateGame, address)?;
    node.queue.join(player, request).await.map(Json)
}

async fn status(node: Data<Node>, Caller(player): Caller) -> Result<Json<QueueStatus>> {
    node.queue.status(player).await.map(Json)
}

async fn cancel(
    node: Data<Node>,
    Caller(player): Caller,
    _: Body<Empty>,
) -> Result<Json<QueueLeft>> {
    node.queue.cancel(player).await.map(Json)
}
