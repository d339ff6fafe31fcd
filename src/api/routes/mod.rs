//! The routes under `/v1`, in a file for each subject. `client-protocol/README.md` describes them.

mod account;
mod auth;
mod daily;
mod documents;
mod friends;
mod games;
mod leaderboards;
mod me;
mod queue;
mod review;
mod statistics;

use actix_web::{
    FromRequest, Handler, Resource, Responder, ResponseError,
    http::{
        Method,
        header::{self, HeaderValue},
    },
    web::{self, ServiceConfig},
};
use ninefold_protocol::Code;

use super::socket;
use crate::failure::Failure;

pub fn routes(config: &mut ServiceConfig) {
    config.service(only(Method::GET, "/v1/ws", socket::open));
    account::routes(config);
    auth::routes(config);
    daily::routes(config);
    documents::routes(config);
    friends::routes(config);
    games::routes(config);
    leaderboards::routes(config);
    me::routes(config);
    queue::routes(config);
    statistics::routes(config);
    review::routes(config);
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
