//! The machine-readable description of the protocol.

use actix_web::{
    HttpResponse,
    http::{Method, header::ContentType},
    web::ServiceConfig,
};
use ninefold_protocol::{ASYNCAPI, OPENAPI};

use super::only;

pub fn routes(config: &mut ServiceConfig) {
    for (path, document) in [("/v1/openapi.json", OPENAPI), ("/v1/asyncapi.json", ASYNCAPI)] {
        let serve = move || async move {
            HttpResponse::Ok().insert_header(ContentType::json()).body(document)
        };
        config.service(only(Method::GET, path, serve));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use actix_web::{
        App,
        rt::System,
        test::{TestRequest, call_service, init_service},
    };
    use serde_json::Value;

    use super::*;
    use crate::api::{health, routes};

    /// As `METHOD /path`.
    async fn served() -> BTreeSet<String> {
        let app =
            init_service(App::new().configure(health::routes).configure(routes::routes)).await;
        let put = |path: &str| call_service(&app, TestRequest::put().uri(path).to_request());
        // Actix lists its paths nowhere else.
        let map = format!("{:?}", put("/").await.request().resource_map());
        let patterns = map.split("Single(\"").skip(1).filter_map(|rest| rest.split('"').next());
        let paths: BTreeSet<_> = patterns.filter(|it| !it.is_empty()).collect();
        let mut served = BTreeSet::new();
        for path in paths {
            let refusal = put(&path.replace(['{', '}'], "")).await;
            let allowed = refusal.headers().get("allow").expect(path).to_str().unwrap();
            served.extend(allowed.split(", ").map(|method| format!("{method} {path}")));
        }
        served
    }

    #[test]
    fn the_openapi_document_has_exactly_the_routes_that_are_served() {
        let document: Value = serde_json::from_str(OPENAPI).unwrap();
        let mut documented = BTreeSet::new();
        for (path, methods) in document["paths"].as_object().unwrap() {
            let methods = methods.as_object().unwrap().keys();
            documented.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
        }
        let served = System::new().block_on(served());
        let differing: Vec<_> = served.symmetric_difference(&documented).collect();
        assert!(differing.is_empty(), "see client-protocol/src/schemas/routes.rs: {differing:?}");
    }
}
