use ninefold_protocol::{GhostLink, GhostRequest, GhostTable, Ghosts, Pace, PaceQuery, Paces};

use super::{friends::player_id, prelude::*};

pub fn routes() -> Vec<Route> {
    vec![
        post(
            "/v1/games/{game_id}/ghost",
            "createGhost",
            "Make a ghost of a game that the player solved",
        )
        .note("Asking again gives the same code. `POST /v1/games` races it.")
        .refuses(&[GameNotFinished, NotSolved, DateNotOpen, NotFriends])
        .to(create),
        get("/v1/ghosts", "listGhosts", "The ghosts that the player made or took").to(list),
        get("/v1/ghosts/{ghost_code}", "getGhost", "A ghost, and the table of all who took it")
            .to(table),
        get("/v1/daily/paces", "listPaces", "The friends and clubmates who have solved a daily")
            .to(paces),
        get("/v1/daily/paces/{player_id}", "getPace", "How fast one of them filled the board")
            .refuses(&[PlayerNotFound])
            .to(pace),
    ]
}

async fn create(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    GameId(id): GameId,
    Origin(origin): Origin,
    Body(request): Body<GhostRequest>,
) -> Result<Json<GhostLink>> {
    node.limits.check(RateLimit::CreateGame, address)?;
    let ghost_code = node.ghosts.create(player, id, request.to).await?;
    Ok(Json(GhostLink { link: format!("{origin}/ghosts/{ghost_code}"), ghost_code }))
}

async fn list(node: Data<Node>, Caller(player): Caller) -> Result<Json<Ghosts>> {
    Ok(Json(Ghosts {
        items: node.store.ghosts_of(player).await?.into_iter().map(|it| it.listed).collect(),
    }))
}

async fn table(
    node: Data<Node>,
    address: Address,
    MaybeCaller(caller): MaybeCaller,
    code: Path<String>,
) -> Result<Json<GhostTable>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.ghosts.table(caller, &code).await.map(Json)
}

async fn paces(
    node: Data<Node>,
    Caller(player): Caller,
    Query(query): Query<PaceQuery>,
) -> Result<Json<Paces>> {
    node.ghosts.paces(player, query).await.map(Json)
}

async fn pace(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    other: Path<String>,
    Query(query): Query<PaceQuery>,
) -> Result<Json<Pace>> {
    node.limits.check(RateLimit::Review, address)?;
    node.ghosts.pace(player, player_id(&other)?, query).await.map(Json)
}
