//! What a host's tools ask.

use std::time::Duration;

use actix_web::{
    HttpResponse,
    http::Method,
    web::{Data, ServiceConfig},
};

use super::{Node, routes::only};
use crate::failure::{Failure, Result};

/// Shorter than the usual timeout of a probe, so that the prober gets a reason.
const READY_TIMEOUT: Duration = Duration::from_secs(2);

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/healthz", || async { "ok\n" }))
        .service(only(Method::GET, "/readyz", ready))
        .service(only(Method::GET, "/metrics", metrics));
}

/// Redis plays no part, since games go on without it.
async fn ready(node: Data<Node>) -> Result<&'static str> {
    if node.stopping.is_cancelled() {
        return Err(Failure::restarting());
    }
    let checked = tokio::time::timeout(READY_TIMEOUT, node.hub.store.check()).await;
    checked.map_err(|_| Failure::unavailable())??;
    Ok("ready\n")
}

async fn metrics(node: Data<Node>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(node.hub.metrics.render())
}
