//! The `Idempotency-Key` header, after the IETF's draft-ietf-httpapi-idempotency-key-header.

use actix_web::{
    HttpMessage, HttpResponse, ResponseError,
    body::{BoxBody, to_bytes},
    dev::{Payload, ServiceRequest, ServiceResponse},
    http::{
        Method, StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
    web::{Bytes, Data},
};
use ninefold_protocol::{Code, SignedIn};
use serde::{Deserialize, Serialize};
use tracing::Instrument;
use uuid::Uuid;

use super::{
    Node,
    address::Address,
    extract::{NewGameId, proof, read_body},
};
use crate::{
    accounts::Proof,
    reply::{Failure, Result},
    retries::{Key, Outcome},
};

pub const HEADER: HeaderName = HeaderName::from_static("idempotency-key");
const MAX_KEY_BYTES: usize = 255;
/// Two strangers may choose the same shorter key, and one must not get the other's tokens.
const UNGUESSABLE_BYTES: usize = 22;

#[derive(Serialize, Deserialize)]
struct Reply {
    status: u16,
    headers: Vec<(String, Vec<u8>)>,
    body: Vec<u8>,
}

pub async fn once(
    node: Data<Node>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let has_route = request.method() == Method::POST && request.match_pattern().is_some();
    if !has_route || !request.headers().contains_key(HEADER) {
        return next.call(request).await;
    }
    // A task of its own, since the client that hangs up is the one that will ask again.
    let work = async move {
        let _in_flight = node.in_flight.token();
        let key = match begin(&node, &mut request).await {
            Ok((key, Outcome::First(id))) => {
                request.extensions_mut().insert(NewGameId(Some(id)));
                key
            }
            Ok((_, Outcome::Repeated(reply))) => return Ok(request.into_response(replay(&reply))),
            Err(failure) => return Ok(request.into_response(failure.error_response())),
        };
        let (request, response) = next.call(request).await?.into_parts();
        let (head, body) = response.into_parts();
        let body = to_bytes(body).await?;
        // If this fails, the reply is still the best that the client can get.
        node.retries.end(&key, record(&head, &body), signed_in(&body)).await.ok();
        Ok(ServiceResponse::new(request, head.set_body(BoxBody::new(body))))
    };
    let done = actix_web::rt::spawn(work.in_current_span()).await;
    done.map_err(actix_web::error::ErrorInternalServerError)?
}

async fn begin(node: &Node, request: &mut ServiceRequest) -> Result<(Key, Outcome)> {
    let key = request.headers().get(HEADER).and_then(|it| it.to_str().ok()).unwrap_or_default();
    if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
        let message = format!("`Idempotency-Key` must have 1 to {MAX_KEY_BYTES} ASCII characters");
        return Err(Failure::new(Code::InvalidValue, message));
    }
    // The draft has it in quotes, and most clients send it without.
    let key = key.trim_matches('"').to_owned();
    let (player, caller) = caller(node, request, &key).await?;
    let body = read_body(request.take_payload()).await?;
    let whole = [request.path().as_bytes(), b"\n", &body].concat();
    request.set_payload(Payload::from(Bytes::from(body)));
    let key = node.retries.key(&caller, &key);
    let outcome = node.retries.begin(&key, player, &whole).await?;
    Ok((key, outcome))
}

/// Whose key it is. A request that begins or ends a session cannot show the same player twice, and
/// so goes by what it does show.
async fn caller(
    node: &Node,
    request: &ServiceRequest,
    key: &str,
) -> Result<(Option<Uuid>, String)> {
    let proof = proof(request.request());
    if !request.path().starts_with("/v1/auth/") && request.path() != "/v1/me/delete" {
        let player = node.accounts.identify(proof.as_ref()).await?.player;
        return Ok((Some(player), player.to_string()));
    }
    let caller = match proof {
        Some(Proof::AccessToken(token) | Proof::RefreshToken(token)) => format!("token {token}"),
        None if key.len() >= UNGUESSABLE_BYTES => String::new(),
        None => format!("{:?}", Address::of(request.request(), &node.trusted_proxies)),
    };
    Ok((None, caller))
}

/// `None` for a reply that says to try again.
fn record(head: &HttpResponse<()>, body: &[u8]) -> Option<Vec<u8>> {
    let status = head.status().as_u16();
    let kept = [header::CONTENT_TYPE, header::SET_COOKIE];
    let headers = head.headers().iter().filter(|(name, _)| kept.contains(name));
    let headers =
        headers.map(|(name, value)| (name.to_string(), value.as_bytes().to_vec())).collect();
    let reply = Reply { status, headers, body: body.to_vec() };
    postcard::to_stdvec(&reply).ok().filter(|_| !matches!(status, 401 | 408 | 429 | 500..))
}

/// A reply that signs a player in is deleted with their account.
fn signed_in(body: &[u8]) -> Option<Uuid> {
    serde_json::from_slice::<SignedIn>(body).ok().map(|it| it.player.id)
}

fn replay(reply: &[u8]) -> HttpResponse {
    let Reply { status, headers, body } = postcard::from_bytes(reply).expect("`record` wrote it");
    let mut response = HttpResponse::build(StatusCode::from_u16(status).expect("it was one"));
    for (name, value) in headers {
        response.append_header((name, HeaderValue::from_bytes(&value).expect("it was one")));
    }
    response.body(body)
}
