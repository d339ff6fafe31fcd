//! The routes under `/v1`. `client-protocol/README.md` describes them.

use actix_web::{
    FromRequest, Handler, Resource, Responder, ResponseError,
    http::{
        Method,
        header::{self, HeaderValue},
    },
    web::{self, Data, Json, Path, ServiceConfig},
};
use ninefold_protocol::{
    Code, Empty, Game, GuestRequest, Invite, Me, NewGame, RefreshRequest, Replay, SignedIn,
};

use super::{
    Node,
    address::Address,
    extract::{Body, Caller, GameId},
    limits::Action,
    socket,
};
use crate::failure::{Failure, Result};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/v1/ws", socket::open))
        .service(only(Method::POST, "/v1/auth/guest", sign_in_guest))
        .service(only(Method::POST, "/v1/auth/refresh", refresh))
        .service(only(Method::POST, "/v1/auth/logout", log_out))
        .service(only(Method::GET, "/v1/me", me))
        .service(only(Method::POST, "/v1/games", create_game))
        .service(only(Method::GET, "/v1/games/{game_id}", game))
        .service(only(Method::GET, "/v1/games/{game_id}/replay", replay))
        .service(only(Method::GET, "/v1/invites/{invite_code}", invite))
        .service(only(Method::POST, "/v1/invites/{invite_code}/accept", accept));
}

/// A route that answers any other method with a problem document.
pub fn only<H, Args>(method: Method, path: &str, handler: H) -> Resource
where
    H: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    let allowed = HeaderValue::from_str(method.as_str()).expect("a method is a token");
    let message = format!("This route takes {method} only.");
    let refuse = move || {
        let mut response = Failure::new(Code::MethodNotAllowed, message.clone()).error_response();
        response.headers_mut().insert(header::ALLOW, allowed.clone());
        std::future::ready(response)
    };
    web::resource(path).route(web::method(method).to(handler)).default_service(web::to(refuse))
}

async fn sign_in_guest(
    node: Data<Node>,
    address: Address,
    Body(request): Body<GuestRequest>,
) -> Result<Json<SignedIn>> {
    node.limits.check(Action::SignUp, address)?;
    node.accounts.sign_in_guest(request.name.as_deref()).await.map(Json)
}

async fn refresh(
    node: Data<Node>,
    address: Address,
    Body(request): Body<RefreshRequest>,
) -> Result<Json<SignedIn>> {
    node.limits.check(Action::LogIn, address)?;
    node.accounts.refresh(&request.refresh_token).await.map(Json)
}

async fn log_out(node: Data<Node>, Body(request): Body<RefreshRequest>) -> Result<Json<Empty>> {
    node.accounts.log_out(&request.refresh_token).await.map(|()| Json(Empty {}))
}

async fn me(node: Data<Node>, Caller(id): Caller) -> Result<Json<Me>> {
    let name = node.hub.store.player(id).await?.name;
    Ok(Json(Me { id, name, active_games: node.lobby.active_games(id).await? }))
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
