use actix_web::{
    http::Method,
    web::{Data, Json, Path, ServiceConfig},
};
use ninefold_protocol::{Empty, Game, Invite, NewGame, Replay};

use super::only;
use crate::{
    api::{
        Node,
        address::Address,
        extract::{Body, Caller, GameId},
        limits::Action,
    },
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::POST, "/v1/games", create_game))
        .service(only(Method::GET, "/v1/games/{game_id}", game))
        .service(only(Method::GET, "/v1/games/{game_id}/replay", replay))
        .service(only(Method::GET, "/v1/invites/{invite_code}", invite))
        .service(only(Method::POST, "/v1/invites/{invite_code}/accept", accept))
        .service(only(Method::POST, "/v1/invites/{invite_code}/decline", decline));
}

async fn create_game(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<NewGame>,
) -> Result<Json<Game>> {
    node.limits.check(Action::CreateGame, address)?;
    node.lobby.create(player, request).await.map(Json)
}

async fn game(node: Data<Node>, Caller(player): Caller, GameId(id): GameId) -> Result<Json<Game>> {
    node.lobby.game(player, id).await.map(Json)
}

async fn replay(
    node: Data<Node>,
    Caller(player): Caller,
    GameId(id): GameId,
) -> Result<Json<Replay>> {
    node.lobby.replay(player, id).await.map(Json)
}

async fn invite(node: Data<Node>, address: Address, code: Path<String>) -> Result<Json<Invite>> {
    node.limits.check(Action::TryInvite, address)?;
    node.lobby.invite(&code).await.map(Json)
}

async fn decline(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    code: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Empty>> {
    node.limits.check(Action::TryInvite, address)?;
    node.lobby.decline(player, &code).await.map(|()| Json(Empty {}))
}

async fn accept(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    code: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Game>> {
    node.limits.check(Action::TryInvite, address)?;
    node.lobby.accept(player, &code).await.map(Json)
}
