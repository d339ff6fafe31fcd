use actix_web::{FromRequest, HttpRequest, dev::Payload};
use futures_util::future::{Ready, ready};

use super::route::Describe;
use crate::reply::{Failure, Result};

/// This server as the request names it, such as `https://play.example.org`, for the links in its reply.
pub struct Origin(pub String);

impl FromRequest for Origin {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let connection = request.connection_info();
        ready(Ok(Self(format!("{}://{}", connection.scheme(), connection.host()))))
    }
}

impl Describe for Origin {}
