//! The browser client, which is part of the binary.

use std::{borrow::Cow, path::Path};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::Data,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_protocol::{Code, JsClient};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::Node;
use crate::failure::{Failure, Result};

/// The same path as in the repository, so that one import works on disk and in the browser.
const LIBRARY: &str = "client-protocol/js/src/";

#[derive(Embed)]
#[folder = "web"]
#[exclude = "tests/*"]
struct WebClient;

pub async fn serve(node: Data<Node>, request: HttpRequest) -> Result<HttpResponse> {
    let path = match request.path().trim_start_matches('/') {
        page if is_page(page) => "index.html",
        file => file,
    };
    let found = match &node.web_dir {
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => None,
        Some(checkout) => from_disk(checkout, path),
        None => embedded(path),
    };
    let (data, hash) =
        found.ok_or_else(|| Failure::new(Code::NotFound, "There is no such route."))?;

    let tag = format!("\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(&hash[..12]));
    // A proxy that compresses marks the tag as weak, so look for it anywhere.
    let cached = request.headers().get(header::IF_NONE_MATCH).and_then(|it| it.to_str().ok());
    let unchanged = cached.is_some_and(|cached| cached.contains(&tag));
    let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header((header::ETAG, tag)).insert_header((header::CACHE_CONTROL, "no-cache"));
    Ok(if unchanged {
        response.finish()
    } else {
        response.content_type(media_type(path)).body(data)
    })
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

fn embedded(path: &str) -> Option<(Cow<'static, [u8]>, [u8; 32])> {
    let file = path.strip_prefix(LIBRARY).map_or_else(|| WebClient::get(path), JsClient::get)?;
    let hash = file.metadata.sha256_hash();
    Some((file.data, hash))
}

fn from_disk(checkout: &Path, path: &str) -> Option<(Cow<'static, [u8]>, [u8; 32])> {
    if path.contains("..") || path.contains(['\\', ':']) {
        return None;
    }
    let root = if path.starts_with(LIBRARY) { checkout.to_owned() } else { checkout.join("web") };
    let data = std::fs::read(root.join(path)).ok()?;
    let hash = Sha256::digest(&data).into();
    Some((data.into(), hash))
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
