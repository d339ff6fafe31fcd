//! What every request passes before its route.

use std::time::Instant;

use actix_cors::Cors;
use actix_web::{
    ResponseError,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header::{self, HeaderName, HeaderValue},
    middleware::{DefaultHeaders, Next},
    web,
};
use ninefold_protocol::Code;
use tracing::{Instrument, field};

use super::{Node, address::Address, idempotency, limits::RateLimit};
use crate::reply::{Failure, Result};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const HTTPS_FOR_A_YEAR: HeaderValue = HeaderValue::from_static("max-age=31536000");

pub async fn admit(
    node: web::Data<Node>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let _in_flight = node.in_flight.token();
    let began_at = Instant::now();
    let request_id = format!("{:016x}", rand::random::<u64>());
    // The pattern and not the path, which can hold an invite code or whatever a client typed.
    let route = request.match_pattern().unwrap_or_default();
    let span = tracing::info_span!("request", request_id, route, game_id = field::Empty);

    // Decoded, as the router reads it: `route` misses a path with an escaped letter.
    let is_api = request.match_info().as_str().starts_with("/v1/");
    let checked = if is_api { check(&node, &request) } else { Ok(()) };
    let mut response = match checked {
        Ok(()) => next.call(request).instrument(span.clone()).await?,
        Err(failure) => request.into_response(failure.error_response()),
    };

    let status = response.status().as_u16();
    node.metrics.http_responses.get_or_create(&[("status", status)]).inc();
    let took_ms = began_at.elapsed().as_millis() as u64;
    span.in_scope(|| tracing::debug!(status, took_ms, "answered"));
    response.headers_mut().insert(REQUEST_ID, HeaderValue::from_str(&request_id)?);
    // Browsers would hold every port of `localhost` to it, and so every other program there.
    let is_localhost =
        |host: &HeaderValue| host.as_bytes().split(|&it| it == b':').next() == Some(b"localhost");
    if node.certificates.is_some()
        && !response.request().headers().get(header::HOST).is_some_and(is_localhost)
    {
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, HTTPS_FOR_A_YEAR);
    }
    Ok(response)
}

fn check(node: &Node, request: &ServiceRequest) -> Result<()> {
    if node.stopping.is_cancelled() {
        return Err(Failure::restarting());
    }
    // Browsers apply no rule of their own to sockets, so the origin is checked here for all.
    if let Some(origin) = request.headers().get(header::ORIGIN)
        && !is_own_origin(origin, request.headers().get(header::HOST))
        && !is_listed(origin, &node.allowed_origins)
    {
        let message = "Pages of this origin may not use this server. Its host can list the origin in \
                       --allowed-origins, or have the proxy pass on the Host header.";
        return Err(Failure::new(Code::OriginNotAllowed, message));
    }
    node.limits.check(RateLimit::Request, Address::of(request.request(), &node.trusted_proxies))
}

/// Whatever the scheme, since a proxy in front may be what speaks TLS.
pub fn is_own_origin(origin: &HeaderValue, host: Option<&HeaderValue>) -> bool {
    let authority = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    authority
        .zip(host)
        .is_some_and(|((_, it), host)| it.as_bytes().eq_ignore_ascii_case(host.as_bytes()))
}

fn is_listed(origin: &HeaderValue, allowed: &[String]) -> bool {
    allowed.iter().any(|it| it == "*" || it.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
}

pub fn cors(node: &Node) -> Cors {
    let allowed = node.allowed_origins.clone();
    Cors::default()
        .allowed_origin_fn(move |origin, _| is_listed(origin, &allowed))
        .allowed_methods(["GET", "POST"])
        .allowed_headers([header::AUTHORIZATION, header::CONTENT_TYPE, idempotency::HEADER])
        .expose_headers([header::RETRY_AFTER, REQUEST_ID])
        .max_age(3600)
}

pub fn security_headers() -> DefaultHeaders {
    let policy = "default-src 'self'; object-src 'none'; frame-src 'none'; base-uri 'none'; \
                  form-action 'self'; frame-ancestors 'none'; \
                  require-trusted-types-for 'script'; trusted-types worker";
    DefaultHeaders::new()
        .add((header::CONTENT_SECURITY_POLICY, policy))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((header::REFERRER_POLICY, "same-origin"))
        .add((header::CACHE_CONTROL, "no-store"))
}
