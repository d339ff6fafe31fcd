//! The cookie that holds a browser's session, and when it counts.

use actix_web::{
    HttpRequest,
    cookie::{Cookie, SameSite, time::Duration},
    http::header::{self, HeaderValue},
};
use ninefold_protocol::Code;

use super::middleware::is_own_origin;
use crate::reply::{Failure, Result};

/// As long as a session, and renewed with it.
const LIFE: Duration = Duration::days(365);

pub struct SessionCookie {
    plain_name: String,
    /// Browsers let neither a plain HTTP page nor a sibling domain set a cookie with this prefix.
    secure_name: String,
}

impl SessionCookie {
    /// Cookies ignore ports, so `installation` keeps two servers on one machine apart.
    pub fn new(installation: &str) -> Self {
        let plain_name = format!("ninefold_{installation}");
        Self { secure_name: format!("__Host-{plain_name}"), plain_name }
    }

    /// The refresh token, unless another origin's page is behind the request.
    pub fn read(&self, request: &HttpRequest) -> Option<String> {
        if !is_same_origin(request) {
            return None;
        }
        match uses_tls(request) {
            Some(true) => find(request, &self.secure_name),
            Some(false) => find(request, &self.plain_name),
            None => find(request, &self.secure_name).or_else(|| find(request, &self.plain_name)),
        }
    }

    /// Keeps another site from signing a browser in to an account of that site's choosing.
    pub fn check_may_set(request: &HttpRequest) -> Result<()> {
        let message = "Only this server's own pages can use `cookie`; others use tokens. \
                       Behind a proxy, have it pass on the Host header.";
        is_same_origin(request).then_some(()).ok_or(Failure::new(Code::OriginNotAllowed, message))
    }

    pub fn holding(&self, request: &HttpRequest, refresh_token: String) -> Cookie<'static> {
        let secure = uses_tls(request) == Some(true);
        let name = if secure { &self.secure_name } else { &self.plain_name };
        Cookie::build(name.clone(), refresh_token)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(secure)
            .max_age(LIFE)
            .finish()
    }

    pub fn removal(&self, request: &HttpRequest) -> Cookie<'static> {
        let mut cookie = self.holding(request, String::new());
        cookie.make_removal();
        cookie
    }
}

/// `--allowed-origins` has no say here. A browser names the origin of every POST and every socket,
/// and a GET with neither header changes nothing and cannot be read by another site.
fn is_same_origin(request: &HttpRequest) -> bool {
    let headers = request.headers();
    let origin = headers.get(header::ORIGIN);
    match headers.get("sec-fetch-site").map(HeaderValue::as_bytes) {
        Some(b"same-origin") => true,
        // `none` is an address that the user typed, or a bookmark.
        None | Some(b"none") => {
            origin.is_none_or(|it| is_own_origin(it, headers.get(header::HOST)))
        }
        Some(_) => false,
    }
}

/// By the browser's own word where it gives one, so that no proxy has to be set up for it. A client
/// that lies here spoils only its own cookie.
fn uses_tls(request: &HttpRequest) -> Option<bool> {
    match request.headers().get(header::ORIGIN) {
        Some(origin) => Some(origin.as_bytes().starts_with(b"https://")),
        None => (request.connection_info().scheme() == "https").then_some(true),
    }
}

/// By hand, since the library gives up on all cookies if another program's is not UTF-8.
fn find(request: &HttpRequest, name: &str) -> Option<String> {
    let headers = request.headers().get_all(header::COOKIE);
    let mut pairs = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b';'));
    pairs.find_map(|pair| {
        let value = pair.trim_ascii().strip_prefix(name.as_bytes())?.strip_prefix(b"=")?;
        Some(str::from_utf8(value).ok()?.to_owned())
    })
}
