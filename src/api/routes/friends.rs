use actix_web::{
    http::Method,
    web::{Data, Json, Path, ServiceConfig},
};
use ninefold_protocol::{Challenge, Empty, FriendRequest, Friends, Game};
use uuid::Uuid;

use super::only;
use crate::{
    api::{
        Node,
        address::Address,
        extract::{Body, Caller, GameId},
        limits::Action,
    },
    failure::Result,
    rules::friendship::{Obstacle, Step},
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/v1/friends", friends))
        .service(only(Method::POST, "/v1/friends/request", request))
        .service(only(Method::POST, "/v1/friends/{player_id}/challenge", challenge))
        .service(only(Method::POST, "/v1/games/{game_id}/rematch", rematch));
    for (verb, step) in [
        ("accept", Step::Accept),
        ("remove", Step::Remove),
        ("block", Step::Block),
        ("unblock", Step::Unblock),
    ] {
        let handler = move |node, address, caller, other, _: Body<Empty>| {
            take(step, node, address, caller, other)
        };
        config.service(only(Method::POST, &format!("/v1/friends/{{player_id}}/{verb}"), handler));
    }
}

async fn friends(node: Data<Node>, Caller(player): Caller) -> Result<Json<Friends>> {
    node.friends.list(player).await.map(Json)
}

async fn request(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<FriendRequest>,
) -> Result<Json<Friends>> {
    node.limits.check(Action::Befriend, address)?;
    node.friends.request(player, request).await.map(Json)
}

async fn take(
    step: Step,
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    other: Path<String>,
) -> Result<Json<Friends>> {
    node.limits.check(Action::Befriend, address)?;
    node.friends.take(player, player_id(&other)?, step).await.map(Json)
}

async fn challenge(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    friend: Path<String>,
    Body(challenge): Body<Challenge>,
) -> Result<Json<Game>> {
    node.limits.check(Action::CreateGame, address)?;
    node.lobby.challenge(player, player_id(&friend)?, challenge).await.map(Json)
}

async fn rematch(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    GameId(id): GameId,
    _: Body<Empty>,
) -> Result<Json<Game>> {
    node.limits.check(Action::CreateGame, address)?;
    node.lobby.rematch(player, id).await.map(Json)
}

fn player_id(text: &str) -> Result<Uuid> {
    text.parse().map_err(|_| Obstacle::NoSuchPlayer.into())
}
