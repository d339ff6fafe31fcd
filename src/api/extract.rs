//! Request parts, parsed into domain types at the edge.

use std::time::Duration;

use actix_web::{
    FromRequest, HttpMessage, HttpRequest, dev::Payload, error::QueryPayloadError, http::header,
    web,
};
use futures_util::{
    StreamExt,
    future::{LocalBoxFuture, Ready, ready},
};
use ninefold_protocol::{Code, decode};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::{Node, address::Address};
use crate::{
    accounts::{Identity, Proof},
    admin::Admin,
    reply::{Failure, Result},
};

/// Room for a pasted puzzle in the wordiest format.
const MAX_BODY_BYTES: usize = 64 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_QUOTE_CHARS: usize = 300;

/// A JSON body. An empty one reads as `{}`.
pub struct Body<T>(pub T);

/// The player whose bearer token or cookie came with the request.
pub struct Caller(pub Uuid);

/// As `Caller`, for a route that is also open to the public. A bad bearer token is still an error.
pub struct MaybeCaller(pub Option<Uuid>);

/// The query string. `T` should deny unknown fields.
pub struct Query<T>(pub T);

/// The `{game_id}` of the path.
pub struct GameId(pub Uuid);

/// The id for a game that the request makes, if it has one that is the same in every retry.
#[derive(Clone, Copy, Default)]
pub struct NewGameId(pub Option<Uuid>);

impl FromRequest for NewGameId {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(request.extensions().get().copied().unwrap_or_default()))
    }
}

impl FromRequest for Admin {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(request.extensions_mut().remove().expect("the route is under /v1/admin")))
    }
}

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(_: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let reading = read_body(payload.take());
        Box::pin(async move {
            let bytes = reading.await?;
            let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
            Ok(Self(decode(if json.is_empty() { b"{}" } else { json })?))
        })
    }
}

pub async fn read_body(payload: Payload) -> Result<Vec<u8>> {
    let late = |_| Failure::new(Code::TooSlow, "The body did not arrive in time.");
    tokio::time::timeout(BODY_TIMEOUT, read_chunks(payload)).await.map_err(late)?
}

async fn read_chunks(mut payload: Payload) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(chunk) = payload.next().await {
        let chunk =
            chunk.map_err(|_| Failure::new(Code::MalformedJson, "The body was cut short."))?;
        if bytes.len() + chunk.len() > MAX_BODY_BYTES {
            let message = format!("A body has at most {MAX_BODY_BYTES} bytes.");
            return Err(Failure::new(Code::TooLarge, message));
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// A bearer token, or else the session's cookie.
pub fn proof(request: &HttpRequest) -> Option<Proof> {
    bearer_token(request).or_else(|| node(request).cookie.read(request).map(Proof::RefreshToken))
}

/// Other schemes are left to whatever stands in front, such as a proxy that asks for a password.
fn bearer_token(request: &HttpRequest) -> Option<Proof> {
    let header = String::from_utf8_lossy(request.headers().get(header::AUTHORIZATION)?.as_bytes());
    let (scheme, token) = header.split_once(' ').unwrap_or((&header, ""));
    scheme.eq_ignore_ascii_case("bearer").then(|| Proof::AccessToken(token.trim().to_owned()))
}

/// A cookie whose session has ended counts as none, since a page cannot leave it out.
pub async fn identity_if_any(request: &HttpRequest) -> Result<Option<Identity>> {
    let Some(proof) = proof(request) else { return Ok(None) };
    match (node(request).accounts.identify(Some(&proof)).await, proof) {
        (Err(Failure { code: Code::BadToken, .. }), Proof::RefreshToken(_)) => Ok(None),
        (identity, _) => identity.map(Some),
    }
}

impl FromRequest for Identity {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { node(&request).accounts.identify(proof(&request).as_ref()).await })
    }
}

impl FromRequest for Caller {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let identity = Identity::from_request(request, payload);
        Box::pin(async move { Ok(Self(identity.await?.player)) })
    }
}

impl FromRequest for MaybeCaller {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { Ok(Self(identity_if_any(&request).await?.map(|it| it.player))) })
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(read_query(request.query_string()).map(Self))
    }
}

fn read_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let complaint = |query: &str| match web::Query::<T>::from_query(query) {
        Ok(read) => Ok(read.0),
        Err(QueryPayloadError::Deserialize(error)) => Err(error.to_string()),
        Err(error) => Err(error.to_string()),
    };
    complaint(query).map_err(|whole| {
        // Serde does not say which key held a bad value, so try each by itself.
        let culprit = query.split('&').find(|pair| complaint(pair).is_err_and(|it| it == whole));
        let key = culprit.and_then(|pair| pair.split('=').next()).filter(|key| !key.is_empty());
        let (code, message) = match (whole.strip_prefix("unknown field"), key) {
            (Some(rest), _) => (Code::UnknownKey, format!("unknown key{rest}")),
            (None, Some(key)) if !whole.starts_with("missing") => {
                (Code::InvalidValue, format!("`{key}`: {whole}"))
            }
            _ => (Code::InvalidValue, whole.replacen("field", "key", 1)),
        };
        Failure::new(code, message.chars().take(MAX_QUOTE_CHARS).collect::<String>())
    })
}

impl FromRequest for GameId {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let id = request.match_info().query("game_id").parse::<Uuid>();
        if let Ok(id) = id {
            tracing::Span::current().record("game_id", tracing::field::display(id));
        }
        ready(id.map(Self).map_err(|_| Failure::game_not_found()))
    }
}

impl FromRequest for Address {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request, &node(request).trusted_proxies)))
    }
}

pub(super) fn node(request: &HttpRequest) -> &Node {
    request.app_data::<web::Data<Node>>().expect("every app is given the node")
}
