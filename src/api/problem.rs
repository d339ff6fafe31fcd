//! The one mapping from a failure to an HTTP response.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use ninefold_protocol::Problem;

use crate::reply::Failure;

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.code.http_status()).expect("each code has a real status")
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            let seconds = self.retry_after.map_or(1, |wait| wait.as_secs() + 1);
            response.insert_header((header::RETRY_AFTER, seconds));
        } else if status == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type("application/problem+json").json(Problem {
            kind: "about:blank".to_owned(),
            title: status.canonical_reason().unwrap_or_default().to_owned(),
            status: status.as_u16(),
            code: self.code,
            detail: self.message.to_string(),
        })
    }
}
