//! Serves the browser client: from the binary, or from a checkout.

use std::path::{Path, PathBuf};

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
    address::Address,
    preview::Preview,
    web_bundle::{Bundle, LIBRARY, PAGE, WebFiles},
};
use crate::reply::{Failure, Result};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// The client's router, which is the one list of its pages.
const ROUTER: &str = "web/js/routes.js";

pub enum WebClient {
    Embedded { bundle: Bundle, pages: Vec<String> },
    Checkout(PathBuf),
}

impl WebClient {
    pub fn new(checkout: Option<PathBuf>, embedded: WebFiles) -> Self {
        let pages = pages(&embedded[ROUTER]);
        checkout
            .map_or_else(|| Self::Embedded { bundle: Bundle::new(embedded), pages }, Self::Checkout)
    }
}

pub async fn serve(
    node: Data<Node>,
    client: Address,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let address = request.path().trim_start_matches('/');
    if request.method() == Method::GET
        && let Some(preview) = Preview::of(&node, without_stray_end(address), client).await
    {
        let page = match &node.web_client {
            WebClient::Embedded { bundle, .. } => bundle.get(PAGE).map(|it| it.plain.to_vec()),
            WebClient::Checkout(checkout) => std::fs::read(checkout.join(PAGE)).ok(),
        };
        let page = preview.write_into(&page.unwrap_or_default());
        return Ok(HttpResponse::Ok().content_type(media_type(PAGE)).body(page));
    }
    let response = match &node.web_client {
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => None,
        WebClient::Embedded { bundle, pages } => embedded(bundle, pages, &request, address),
        WebClient::Checkout(checkout) => {
            let pages = pages(&std::fs::read(checkout.join(ROUTER)).unwrap_or_default());
            from_disk(checkout, &source_path(&pages, address))
        }
    };
    response.ok_or_else(|| Failure::new(Code::NotFound, "There is no such route."))
}

/// Each `path: "/g/:id"` of the router, without its first slash.
fn pages(router: &[u8]) -> Vec<String> {
    let router = String::from_utf8_lossy(router);
    router
        .split("path: \"/")
        .skip(1)
        .filter_map(|it| Some(it.split_once('"')?.0.to_owned()))
        .collect()
}

/// Where the repository has what an address without a version stands for.
fn source_path(pages: &[String], address: &str) -> String {
    let parts = || without_stray_end(address).split('/');
    let is_page = |page: &String| {
        page.split('/').count() == parts().count()
            && page
                .split('/')
                .zip(parts())
                .all(|(wanted, it)| wanted == it || wanted.starts_with(':'))
    };
    match address {
        _ if pages.iter().any(is_page) => PAGE.to_owned(),
        file if file.starts_with(LIBRARY) => file.to_owned(),
        file => format!("web/{file}"),
    }
}

/// Chat apps take a full stop or a bracket after a link for a part of it.
fn without_stray_end(mut address: &str) -> &str {
    loop {
        let end = match address.as_bytes() {
            [.., b'%', _, _] => address.len() - 3,
            [.., last] if last.is_ascii_punctuation() => address.len() - 1,
            _ => return address,
        };
        address = &address[..end];
    }
}

fn embedded(
    bundle: &Bundle,
    pages: &[String],
    request: &HttpRequest,
    address: &str,
) -> Option<HttpResponse> {
    let (path, caching) = match address.strip_prefix("app/").and_then(|it| it.split_once('/')) {
        Some((version, path)) if version == bundle.version => (path.to_owned(), FOR_EVER),
        Some(_) => return None,
        None => (source_path(pages, address), "no-cache"),
    };
    let file = bundle.get(&path)?;

    // The tag is weak, since it stands for both encodings.
    let tag = format!("W/\"{}\"", bundle.version);
    let cached = request.headers().get(header::IF_NONE_MATCH).and_then(|it| it.to_str().ok());
    let unchanged = cached.is_some_and(|cached| cached.contains(&bundle.version));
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

fn media_type(path: &str) -> String {
    match mime_guess::from_path(path).first_or_octet_stream() {
        text if text.type_() == "text" => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    }
}
