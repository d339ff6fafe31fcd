//! Plain HTTP beside TLS: it proves the name to an ACME authority, and sends everyone else on.

use std::{io, net::TcpListener, sync::Arc};

use actix_web::{
    App, HttpRequest, HttpResponse, HttpServer,
    dev::Server,
    http::{header, uri::Authority},
    web,
};

use crate::tls::Certificates;

#[derive(Clone)]
pub struct Redirect {
    pub certificates: Arc<Certificates>,
    /// Without one, a request keeps the host that it names.
    pub domain: Option<String>,
    pub tls_port: u16,
}

impl Redirect {
    pub fn serve(self, listener: TcpListener) -> io::Result<Server> {
        let app = move || {
            let this = self.clone();
            App::new()
                .default_service(web::to(move |request| std::future::ready(this.answer(&request))))
        };
        Ok(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run())
    }

    fn answer(&self, request: &HttpRequest) -> HttpResponse {
        if let Some(token) = request.path().strip_prefix("/.well-known/acme-challenge/") {
            let answer = self.certificates.answer_to(token);
            return answer.map_or_else(
                || HttpResponse::NotFound().finish(),
                |it| HttpResponse::Ok().body(it),
            );
        }
        if self.certificates.status().expires_at.is_none() {
            let text = "This server has no certificate yet. If that lasts, its log says why.\n";
            return HttpResponse::ServiceUnavailable().content_type("text/plain").body(text);
        }
        let named = request
            .headers()
            .get(header::HOST)
            .and_then(|it| Authority::try_from(it.as_bytes()).ok());
        let Some(host) = self.domain.as_deref().or(named.as_ref().map(Authority::host)) else {
            return HttpResponse::BadRequest().finish();
        };
        let path =
            request.uri().path_and_query().map(|it| it.as_str()).filter(|it| it.starts_with('/'));
        let location = url_of(true, host, self.tls_port) + path.unwrap_or("/");
        HttpResponse::PermanentRedirect().insert_header((header::LOCATION, location)).finish()
    }
}

/// With no slash at its end.
pub fn url_of(tls: bool, host: &str, port: u16) -> String {
    match (tls, port) {
        (true, 443) => format!("https://{host}"),
        (true, _) => format!("https://{host}:{port}"),
        (false, _) => format!("http://{host}:{port}"),
    }
}
