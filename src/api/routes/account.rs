//! What a player does to their own account.

use actix_web::{
    HttpRequest, HttpResponse, ResponseError,
    http::{
        Method,
        header::{self, ContentDisposition, ContentType, HeaderValue},
    },
    web::{self, Bytes, Data, Json, ServiceConfig},
};
use futures_util::{StreamExt, stream};
use ninefold_protocol::{
    Code, Confirmation, Empty, NameChange, NewRecoveryCode, PasswordChange, Player, Preferences,
    PreferencesChange,
};
use tokio::sync::mpsc;
use tracing::Instrument;

use super::only;
use crate::{
    accounts::{Identity, ended_session},
    api::{
        Node,
        address::Address,
        extract::{Body, Caller},
        limits::Action,
    },
    failure::{Failure, Result},
};

pub fn routes(config: &mut ServiceConfig) {
    let both_ways = web::resource("/v1/me/preferences")
        .get(preferences)
        .post(change_preferences)
        .default_service(web::to(get_or_post_only));
    config
        .service(both_ways)
        .service(only(Method::POST, "/v1/me/name", change_name))
        .service(only(Method::POST, "/v1/me/password", change_password))
        .service(only(Method::POST, "/v1/me/recovery-code", renew_recovery_code))
        .service(only(Method::GET, "/v1/me/export", export))
        .service(only(Method::POST, "/v1/me/delete", delete));
}

pub(super) async fn get_or_post_only() -> HttpResponse {
    let failure = Failure::new(Code::MethodNotAllowed, "This route takes GET and POST only.");
    let mut response = failure.error_response();
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, POST"));
    response
}

async fn preferences(node: Data<Node>, Caller(player): Caller) -> Result<Json<Preferences>> {
    Ok(Json(node.hub.store.preferences(player).await?))
}

async fn change_preferences(
    node: Data<Node>,
    Caller(player): Caller,
    Body(change): Body<PreferencesChange>,
) -> Result<Json<Preferences>> {
    node.hub.store.change_preferences(player, change).await?.map(Json).ok_or_else(ended_session)
}

async fn change_name(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(body): Body<NameChange>,
) -> Result<Json<Player>> {
    node.limits.check(Action::ChangeName, address)?;
    node.accounts.rename(player, &body.name).await.map(Json)
}

async fn change_password(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<PasswordChange>,
) -> Result<Json<Empty>> {
    node.limits.check(Action::UsePassword, address)?;
    node.accounts.change_password(caller, &body.password, &body.new_password).await?;
    Ok(Json(Empty {}))
}

async fn renew_recovery_code(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<Confirmation>,
) -> Result<Json<NewRecoveryCode>> {
    node.limits.check(Action::UsePassword, address)?;
    let code = node.accounts.renew_recovery_code(caller, body.password.as_deref()).await?;
    Ok(Json(NewRecoveryCode { recovery_code: code.to_string() }))
}

/// A failure after the first piece breaks the connection, so that half a file never looks whole.
async fn export(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
) -> Result<HttpResponse> {
    node.limits.check(Action::Export, address)?;
    let (sender, mut pieces) = mpsc::channel::<Result<Bytes>>(1);
    let writing = async move {
        let write = async |piece: String| {
            let gone = |_| Failure::new(Code::TooSlow, "The download was given up.");
            sender.send(Ok(piece.into())).await.map_err(gone)
        };
        if let Err(failure) = node.accounts.export(&node.lobby, player, write).await {
            sender.send(Err(failure)).await.ok();
        }
    };
    actix_web::rt::spawn(writing.in_current_span());
    let first = pieces.recv().await.ok_or_else(Failure::unavailable)??;
    let rest = stream::poll_fn(move |context| pieces.poll_recv(context));
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .insert_header(ContentDisposition::attachment("ninefold-export.json"))
        .streaming(stream::iter([Ok(first)]).chain(rest)))
}

async fn delete(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    caller: Identity,
    Body(body): Body<Confirmation>,
) -> Result<HttpResponse> {
    node.limits.check(Action::UsePassword, address)?;
    node.accounts.delete(caller, body.password.as_deref()).await?;
    let mut response = HttpResponse::Ok();
    // A bearer token may have been another player's than the cookie's.
    if let Some(cookie) = node.cookie.read(&request)
        && let Err(Failure { code: Code::BadToken, .. }) =
            node.accounts.refresh_cookie(Some(&cookie)).await
    {
        response.cookie(node.cookie.removal(&request));
    }
    Ok(response.json(Empty {}))
}
