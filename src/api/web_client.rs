//! Serves the browser client: from the binary, or from a checkout.

use std::path::Path;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::{
        Method,
        header::{self, AcceptEncoding, Encoding},
    },
    web::Data,
};
use ninefold_protocol::Code;

use super::{
    Node,
    web_bundle::{BUNDLE, LIBRARY, PAGE},
};
use crate::failure::{Failure, Result};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

pub async fn serve(node: Data<Node>, request: HttpRequest) -> Result<HttpResponse> {
    let address = request.path().trim_start_matches('/');
    let response = match &node.web_dir {
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => None,
        Some(checkout) => from_disk(checkout, &source_path(address)),
        None => embedded(&request, address),
    };
    response.ok_or_else(|| Failure::new(Code::NotFound, "There is no such route."))
}

/// Where the repository has what an address without a version stands for.
fn source_path(address: &str) -> String {
    match address {
        page if is_page(page) => PAGE.to_owned(),
        file if file.starts_with(LIBRARY) => file.to_owned(),
        file => format!("web/{file}"),
    }
}

/// The addresses that the client's own router shows.
fn is_page(path: &str) -> bool {
    let parts: Vec<_> = path.trim_end_matches('/').split('/').collect();
    matches!(
        parts[..],
        ["" | "practice" | "new" | "queue" | "daily" | "leaderboards"]
            | ["me" | "history" | "friends" | "settings" | "login" | "register" | "recover"]
            | ["leaderboards" | "players" | "i" | "g", _]
            | ["g", _, "replay"]
    )
}

fn embedded(request: &HttpRequest, address: &str) -> Option<HttpResponse> {
    let (path, caching) = match address.strip_prefix("app/").and_then(|it| it.split_once('/')) {
        Some((version, path)) if version == BUNDLE.version => (path.to_owned(), FOR_EVER),
        Some(_) => return None,
        None => (source_path(address), "no-cache"),
    };
    let file = BUNDLE.get(&path)?;

    // The tag is weak, since it stands for both encodings.
    let tag = format!("W/\"{}\"", BUNDLE.version);
    let cached = request.headers().get(header::IF_NONE_MATCH).and_then(|it| it.to_str().ok());
    let unchanged = cached.is_some_and(|cached| cached.contains(&BUNDLE.version));
    let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header((header::ETAG, tag))
        .insert_header((header::CACHE_CONTROL, caching))
        .insert_header((header::VARY, "accept-encoding"));
    if unchanged {
        return Some(response.finish());
    }
    response.content_type(media_type(&path));
    Some(if takes_gzip(request) && !path.ends_with(".png") {
        response.insert_header((header::CONTENT_ENCODING, "gzip")).body(file.gzipped())
    } else {
        response.body(file.plain.clone())
    })
}

fn takes_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|it| it.negotiate(offered.iter())) == Some(Encoding::gzip())
}

fn from_disk(checkout: &Path, path: &str) -> Option<HttpResponse> {
    if path.contains("..") || path.contains(['\\', ':']) {
        return None;
    }
    let data = std::fs::read(checkout.join(path)).ok()?;
    Some(HttpResponse::Ok().content_type(media_type(path)).body(data))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
