use ninefold_protocol::{Empty, QueueLeft, QueueRequest, QueueStatus, Ticket};

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    vec![
        post("/v1/queue", "joinQueue", "Wait for a match")
            .note("Keep a socket open for `matched`, or call `GET /v1/queue` every 3 s.")
            .refuses(&[TooManyGames, QueueCooldown])
            .to(join),
        get("/v1/queue", "getQueue", "The player's ticket, match or cooldown").to(status),
        post("/v1/queue/cancel", "leaveQueue", "Stop waiting").to(cancel),
    ]
}

async fn join(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<QueueRequest>,
) -> Result<Json<Ticket>> {
    node.limits.check(RateLimit::CreateGame, address)?;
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
