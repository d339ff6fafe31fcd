//! A provider's `form_post`. It comes from the provider's page, without the session's cookie, so it
//! is only turned into a visit to our own page. That page checks `state`, and does the rest.

use actix_web::{
    HttpResponse, guard,
    http::header::LOCATION,
    web::{self, Data, Path, Payload, ServiceConfig},
};
use url::form_urlencoded;

use super::{Node, extract::read_body};
use crate::reply::Result;

/// Apple also posts `user`, with a name and an address, which we do not want.
const PASSED_ON: [&str; 3] = ["code", "state", "error"];

pub fn configure(config: &mut ServiceConfig) {
    config.service(web::resource("/oidc/{provider}").guard(guard::Post()).to(pass_on));
}

async fn pass_on(node: Data<Node>, provider: Path<String>, body: Payload) -> Result<HttpResponse> {
    node.oidc.issuer(&provider)?;
    let body = read_body(body.into_inner()).await?;
    let fields = form_urlencoded::parse(&body).filter(|(key, _)| PASSED_ON.contains(&&**key));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    let page = format!("/oidc/{}?{query}", provider.as_str());
    Ok(HttpResponse::SeeOther().insert_header((LOCATION, page)).finish())
}
