use actix_web::{FromRequest, HttpRequest, dev::Payload};
use futures_util::future::{Ready, ready};
use url::{Host, Url};

use super::{Node, address::direct_peer, extract::node, route::Describe};
use crate::reply::{Failure, Result};

/// This server as the request names it, such as `https://play.example.org`, for the links in its reply.
/// In place of `localhost`, it has the address that other devices can open.
pub struct Origin(pub String);

impl FromRequest for Origin {
    type Error = Failure;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let connection = request.connection_info();
        let named = format!("{}://{}", connection.scheme(), connection.host());
        let shared = node(request).share_url_for(request).filter(|_| means_this_computer(&named));
        ready(Ok(Self(shared.unwrap_or(named))))
    }
}

fn means_this_computer(origin: &str) -> bool {
    Url::parse(origin).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(it)) => it.is_loopback() || it.is_unspecified(),
        Some(Host::Ipv6(it)) => it.is_loopback() || it.is_unspecified(),
        Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
        None => false,
    })
}

impl Node {
    /// Only for the server's own machine, since it can be an address on a private network.
    pub(super) fn share_url_for(&self, request: &HttpRequest) -> Option<String> {
        self.share_url.clone().filter(|_| direct_peer(request).is_some_and(|it| it.is_loopback()))
    }
}

impl Describe for Origin {}
