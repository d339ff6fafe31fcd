//! A route is one declaration, which both serves it and describes it in the OpenAPI document.
//!
//! Its handler's signature gives the rest: who may call it, its query, its body and its reply.

use actix_web::{
    FromRequest, Handler, HttpRequest, HttpResponse, Responder, ResponseError, guard,
    http::header::{self, HeaderValue},
    web::{self, Data, Json, Path, Payload, ServiceConfig},
};
use ninefold_protocol::{
    Code,
    operation::{HasSchema, Operation},
};

use super::{
    Node,
    address::Address,
    extract::{Body, Caller, GameId, MaybeCaller, NewGameId, Query},
};
use crate::{
    accounts::Identity,
    reply::{Failure, Result},
};

pub struct Route {
    pub operation: Operation,
    handler: actix_web::Route,
}

pub trait To {
    fn to<H, Args>(self, handler: H) -> Route
    where
        H: Handler<Args, Output: Responder + Describe + 'static>,
        Args: FromRequest + Describe + 'static;
}

impl To for Operation {
    fn to<H, Args>(self, handler: H) -> Route
    where
        H: Handler<Args, Output: Responder + Describe + 'static>,
        Args: FromRequest + Describe + 'static,
    {
        let method = guard::Method(self.method.parse().expect("it is a method"));
        // Monitors ask for the head only.
        let takes_head = self.method == "GET" && !self.path.starts_with("/v1/");
        let methods = guard::Any(method);
        let methods = if takes_head { methods.or(guard::Head()) } else { methods };
        let handler = web::route().guard(methods).to(handler);
        let (operation, handler) =
            super::guard::add(H::Output::describe(Args::describe(self)), handler);
        Route { operation, handler }
    }
}

/// Each path answers any other method with a problem document.
pub fn register(config: &mut ServiceConfig, mut routes: Vec<Route>) {
    while let Some(path) = routes.first().map(|it| it.operation.path) {
        let (mut resource, mut methods) = (web::resource(path), Vec::new());
        for route in routes.extract_if(.., |it| it.operation.path == path) {
            methods.push(route.operation.method);
            resource = resource.route(route.handler);
        }
        methods.sort_unstable();
        config.service(
            resource.default_service(web::to(move || std::future::ready(refuse(&methods)))),
        );
    }
}

fn refuse(allowed: &[&str]) -> HttpResponse {
    let message = format!("This route takes {} only.", allowed.join(" and "));
    let mut response = Failure::new(Code::MethodNotAllowed, message).error_response();
    let allowed = HeaderValue::from_str(&allowed.join(", ")).expect("a method is a token");
    response.headers_mut().insert(header::ALLOW, allowed);
    response
}

/// What a handler's argument or result adds to its route's description.
pub trait Describe {
    fn describe(operation: Operation) -> Operation {
        operation
    }
}

macro_rules! describe {
    ($($(<$param:ident>)? for $type:ty => $add:expr;)*) => {$(
        impl$(<$param: HasSchema>)? Describe for $type {
            fn describe(operation: Operation) -> Operation {
                $add(operation)
            }
        }
    )*};
}

describe! {
    for Caller => Operation::signed_in;
    for Identity => Operation::signed_in;
    for MaybeCaller => Operation::maybe_signed_in;
    for GameId => |it: Operation| it.refuses(&[Code::GameNotFound]);
    <T> for Query<T> => Operation::query::<T>;
    <T> for Body<T> => Operation::body::<T>;
    <T> for Result<Json<T>> => Operation::replies::<T>;
}

impl Describe for Address {}
impl Describe for crate::admin::Admin {}
impl Describe for Data<Node> {}
impl Describe for HttpRequest {}
impl Describe for NewGameId {}
impl Describe for Path<String> {}
impl Describe for Payload {}
/// The declaration says what such a handler replies.
impl Describe for Result<HttpResponse> {}

macro_rules! describe_arguments {
    ($($first:ident $($rest:ident)*)?) => {
        impl<$($first: Describe, $($rest: Describe),*)?> Describe for ($($first, $($rest),*)?) {
            $(fn describe(operation: Operation) -> Operation {
                <($($rest,)*)>::describe($first::describe(operation))
            })?
        }
        $(describe_arguments!($($rest)*);)?
    };
}

describe_arguments!(A B C D E F);
