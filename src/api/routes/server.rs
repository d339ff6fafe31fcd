//! The socket, the protocol's documents, and what a host's tools ask.

use std::time::Duration;

use actix_web::http::header::ContentType;
use ninefold_protocol::{About, AnyObject, ServerInfo, operation::Success};

use super::prelude::*;
use crate::{
    admin::texts::{self, Facts, Text},
    api::{
        address::{direct_peer, is_local},
        socket,
    },
};

const OPENAPI: &str = include_str!("../../../client-protocol/schemas/openapi.json");
const ASYNCAPI: &str = include_str!("../../../client-protocol/schemas/asyncapi.json");
/// Shorter than the usual timeout of a probe, so that the prober gets a reason.
const READY_TIMEOUT: Duration = Duration::from_secs(2);
/// What the first release lacks, so that an app can hide it there. The protocol's README explains each.
const FEATURES: &[&str] = &[
    "abort",
    "about",
    "arenas",
    "auto_notes",
    "claim",
    "clubs",
    "coach",
    "drills",
    "friend_links",
    "ghosts",
    "idempotency_keys",
    "lessons",
    "marks",
    "offline_puzzles",
    "oidc",
    "reports",
    "rival_map",
    "twist_codes",
    "web_push",
];

pub fn routes() -> Vec<Route> {
    let text = || Success::Text("text/plain");
    vec![
        get("/v1/server", "getServer", "The server's version and settings").open().to(server),
        get("/v1/about", "getAbout", "Who hosts the server, and what it stores").open().to(about),
        get("/v1/ws", "openSocket", "Open the WebSocket")
            .open()
            .note("`/v1/asyncapi.json` describes its messages.")
            .succeeds(Success::Upgrade)
            .refuses(&[InvalidValue, TooManySockets])
            .to(socket::open),
        get("/v1/openapi.json", "getOpenApi", "This document")
            .open()
            .replies::<AnyObject>()
            .to(|| constant(ContentType::json(), OPENAPI)),
        get("/v1/asyncapi.json", "getAsyncApi", "The socket's AsyncAPI document")
            .open()
            .replies::<AnyObject>()
            .to(|| constant(ContentType::json(), ASYNCAPI)),
        get("/healthz", "getHealth", "Whether the process runs")
            .open()
            .succeeds(text())
            .to(|| constant(ContentType::plaintext(), "ok\n")),
        get("/readyz", "getReadiness", "Whether the node can reach its database")
            .open()
            .succeeds(text())
            .refuses(&[Internal, Unavailable, Restarting])
            .to(ready),
        get("/metrics", "getMetrics", "The node's metrics, for Prometheus")
            .open()
            .succeeds(Success::Text("application/openmetrics-text"))
            .note("Only for direct requests from loopback and private addresses.")
            .refuses(&[NotFound])
            .to(metrics),
    ]
}

async fn server(node: Data<Node>, request: HttpRequest) -> Result<Json<ServerInfo>> {
    Ok(Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        registration_open: node.accounts.registration_open,
        guests_on_boards: node.store.guests_on_boards().await?,
        features: FEATURES.iter().map(|&it| it.to_owned()).collect(),
        providers: node.oidc.providers(),
        private: node.gate.is_private(),
        member_invites: node.gate.has_member_invites().await?,
        banner: Text::Banner.read(&node.store).await?,
        share_url: node.share_url_for(&request),
        push_key: node.pushes.public_key(),
    }))
}

async fn about(node: Data<Node>) -> Result<Json<About>> {
    let facts = Facts {
        private: node.gate.is_private(),
        has_webhooks: node.store.has_webhooks(),
        daily_backups: node.backups.as_ref().map_or(0, |it| it.plan.daily),
    };
    texts::about(&node.store, facts).await.map(Json)
}

async fn constant(media_type: ContentType, text: &'static str) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().insert_header(media_type).body(text))
}

/// Redis plays no part, since games go on without it.
async fn ready(node: Data<Node>) -> Result<HttpResponse> {
    if node.stopping.is_cancelled() {
        return Err(Failure::restarting());
    }
    let checked = tokio::time::timeout(READY_TIMEOUT, node.store.check()).await;
    checked.map_err(|_| Failure::unavailable())??;
    constant(ContentType::plaintext(), "ready\n").await
}

async fn metrics(node: Data<Node>, request: HttpRequest) -> Result<HttpResponse> {
    if !direct_peer(&request).is_some_and(is_local) {
        let message = "The metrics are only for direct requests from the server's own network.";
        return Err(Failure::new(NotFound, message));
    }
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(node.metrics.render()))
}
