use ninefold_protocol::{Arena, Arenas, Done, Empty, NewArena};
use ninefold_store::ArenaError;
use uuid::Uuid;

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    vec![
        get(
            "/v1/arenas",
            "listArenas",
            "The arenas that the player hosts or has joined, and their clubs'",
        )
        .to(list),
        post("/v1/arenas", "createArena", "Make an arena")
            .note("Its host plays in it only by joining.")
            .refuses(&[InvalidName, NotFound, NotHost, TooManyArenas])
            .to(create),
        get("/v1/arenas/{arena_id}", "getArena", "An arena and its standings")
            .note("A club's arena is `not_found` to anyone but a member.")
            .to(arena),
        post("/v1/arenas/{arena_id}/join", "joinArena", "Join, or come back after a pause")
            .note("A player who has a socket open is then paired, and told by `matched`.")
            .refuses(&[GameOver, NotInvited, PlayerBlocked, TooManyMembers])
            .to(join),
        post(
            "/v1/arenas/{arena_id}/leave",
            "leaveArena",
            "Get no more pairings, and keep the points",
        )
        .to(leave),
        post(
            "/v1/arenas/{arena_id}/cancel",
            "cancelArena",
            "Delete it before its start, and end its weekly series",
        )
        .refuses(&[NotHost, GameStarted])
        .to(cancel),
    ]
}

async fn list(node: Data<Node>, Caller(player): Caller) -> Result<Json<Arenas>> {
    node.arenas.list(player).await.map(|items| Json(Arenas { items }))
}

async fn create(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<NewArena>,
) -> Result<Json<Arena>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.accounts.check_words(&request.name).await?;
    node.arenas.create(player, request).await.map(Json)
}

async fn arena(
    node: Data<Node>,
    MaybeCaller(caller): MaybeCaller,
    id: Path<String>,
) -> Result<Json<Arena>> {
    node.arenas.get(caller, arena_id(&id)?).await.map(Json)
}

async fn join(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Arena>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.arenas.join(player, arena_id(&id)?).await.map(Json)
}

async fn leave(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Arena>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.arenas.leave(player, arena_id(&id)?).await.map(Json)
}

async fn cancel(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Done>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.arenas.cancel(player, arena_id(&id)?).await.map(|()| Json(Done {}))
}

fn arena_id(text: &str) -> Result<Uuid> {
    text.parse().map_err(|_| ArenaError::NotFound.into())
}
