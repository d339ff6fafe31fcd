use actix_web::{
    http::Method,
    web::{Data, Json, ServiceConfig},
};
use ninefold_protocol::{Empty, GuestRequest, RefreshRequest, SignedIn};

use super::only;
use crate::{
    api::{Node, address::Address, extract::Body, limits::Action},
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::POST, "/v1/auth/guest", sign_in_guest))
        .service(only(Method::POST, "/v1/auth/refresh", refresh))
        .service(only(Method::POST, "/v1/auth/logout", log_out));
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
