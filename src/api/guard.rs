//! Who gets as far as a route's handler. A route is guarded unless its declaration says otherwise.

use actix_web::{
    HttpMessage, HttpRequest, ResponseError,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    middleware::{Next, from_fn},
    web::Data,
};
use ninefold_protocol::{
    Code::*,
    operation::{Access, Operation},
};

use super::{Node, extract::identity_if_any};
use crate::{
    admin::{Actor, Admin},
    reply::{Failure, Result},
};

const FOR_ADMINS: &str = "/v1/admin/";

/// Puts the check that a route needs before its handler, and its refusals into its description.
pub fn add(operation: Operation, handler: actix_web::Route) -> (Operation, actix_web::Route) {
    if operation.path.starts_with(FOR_ADMINS) {
        (operation.signed_in().refuses(&[NotAdmin]), handler.wrap(from_fn(admins_only)))
    } else if operation.is_open || matches!(operation.access, Access::SignedIn) {
        (operation, handler)
    } else {
        let refusals = [BadToken, ExpiredToken, Banned, PrivateServer];
        (operation.refuses(&refusals), handler.wrap(from_fn(members_only)))
    }
}

async fn admin(node: &Node, request: &HttpRequest) -> Result<Admin> {
    match identity_if_any(request).await? {
        Some(caller) if node.store.is_admin(caller.player).await? => {
            let by = Actor::Console(caller.player);
            Ok(Admin { store: node.store.clone(), clock: node.clock, by })
        }
        _ => Err(Failure::new(NotAdmin, "Only this server's admins can do this.")),
    }
}

async fn admins_only(
    node: Data<Node>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    match admin(&node, request.request()).await {
        Ok(admin) => {
            request.extensions_mut().insert(admin);
            next.call(request).await
        }
        Err(failure) => Ok(request.into_response(failure.error_response())),
    }
}

async fn members_only(
    node: Data<Node>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if node.gate.is_private() {
        let stranger = || Failure::new(PrivateServer, "This server is private. Sign in first.");
        let member =
            identity_if_any(request.request()).await.and_then(|it| it.ok_or_else(stranger));
        if let Err(failure) = member {
            return Ok(request.into_response(failure.error_response()));
        }
    }
    next.call(request).await
}
