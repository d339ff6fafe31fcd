use ninefold_protocol::{
    Challenges, Done, Empty, Game, Invite, NewGame, Removal, Replay, Review, ReviewQuery,
};

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    let by_code = [InviteNotFound, GameNotFound];
    let seating = [
        NotInvited,
        NotRegistered,
        GameFull,
        GameStarted,
        GameOver,
        PlayerBlocked,
        TooManyGames,
        InviteExpired,
    ];
    vec![
        post("/v1/games", "createGame", "Make a game")
            .note(
                "Give at most one of `tier`, `puzzle`, `date` and `from_game_id`. A `solo` game \
                 resigns the player's live one, so repeat it only with the same \
                 `Idempotency-Key`. Playing a twist game on needs `twist`. \
                 A `match` comes only from the queue.",
            )
            .refuses(&[GameNotFound, InvalidPuzzle, NotRegistered])
            .refuses(&[NotFound, NotInvited, PlayerBlocked])
            .refuses(&[DateNotOpen, GameNotFinished, PuzzleInPlay, TooManyGames])
            .to(create_game),
        get("/v1/games/{game_id}", "getGame", "The caller's view of a game")
            .note("A player who gets the givens this way has begun to play.")
            .to(game),
        post(
            "/v1/games/{game_id}/remove",
            "removePlayer",
            "As the host, remove a player from the lobby",
        )
        .refuses(&[NotHost, GameStarted])
        .to(remove),
        get("/v1/challenges", "getChallenges", "The challenges and rematches that await an answer")
            .to(challenges),
        get("/v1/games/{game_id}/replay", "getReplay", "A finished game's moves")
            .refuses(&[GameNotFinished])
            .to(replay),
        get("/v1/games/{game_id}/review", "getReview", "A seat's first mistake and longest pauses")
            .refuses(&[GameNotFinished])
            .to(review),
        post("/v1/games/{game_id}/rematch", "rematch", "Offer or accept a rematch")
            .refuses(&seating)
            .refuses(&[PlayerNotFound, GameNotFinished])
            .to(rematch),
        get("/v1/invites/{invite_code}", "getInvite", "Look at an invite")
            .refuses(&by_code)
            .refuses(&[InviteExpired])
            .to(invite),
        post("/v1/invites/{invite_code}/accept", "acceptInvite", "Take a seat")
            .note("A player who has a seat gets the same game again.")
            .refuses(&by_code)
            .refuses(&seating)
            .to(accept),
        post(
            "/v1/invites/{invite_code}/decline",
            "declineInvite",
            "Turn down a challenge or a rematch",
        )
        .refuses(&by_code)
        .to(decline),
    ]
}

async fn create_game(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    NewGameId(id): NewGameId,
    Body(request): Body<NewGame>,
) -> Result<Json<Game>> {
    node.limits.check(RateLimit::CreateGame, address)?;
    node.lobby.create(caller, request, id).await.map(Json)
}

async fn game(node: Data<Node>, Caller(player): Caller, GameId(id): GameId) -> Result<Json<Game>> {
    node.rooms.get(id).await?.show(player).await.map(Json)
}

async fn remove(
    node: Data<Node>,
    Caller(player): Caller,
    GameId(id): GameId,
    Body(removal): Body<Removal>,
) -> Result<Json<Game>> {
    node.rooms.get(id).await?.remove(player, removal.player_id).await.map(Json)
}

async fn challenges(node: Data<Node>, Caller(player): Caller) -> Result<Json<Challenges>> {
    node.lobby.challenges(player).await.map(|items| Json(Challenges { items }))
}

async fn replay(
    node: Data<Node>,
    Caller(player): Caller,
    GameId(id): GameId,
) -> Result<Json<Replay>> {
    node.lobby.replay(player, id).await.map(Json)
}

async fn invite(node: Data<Node>, address: Address, code: Path<String>) -> Result<Json<Invite>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.lobby.invite(&code).await.map(Json)
}

async fn decline(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    code: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Done>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.lobby.decline(player, &code).await.map(|()| Json(Done {}))
}

async fn accept(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    code: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Game>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.lobby.accept(caller, &code).await.map(Json)
}

async fn review(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    GameId(id): GameId,
    Query(query): Query<ReviewQuery>,
) -> Result<Json<Review>> {
    node.limits.check(RateLimit::Review, address)?;
    node.reviewer.review(player, id, query.seat).await.map(Json)
}

async fn rematch(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    GameId(id): GameId,
    _: Body<Empty>,
) -> Result<Json<Game>> {
    node.limits.check(RateLimit::CreateGame, address)?;
    node.lobby.rematch(caller, id).await.map(Json)
}
