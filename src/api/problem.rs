//! The one mapping from a failure to an HTTP response.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use ninefold_protocol::{Code, Problem};

use crate::failure::Failure;

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        match self.code {
            Code::BadToken | Code::ExpiredToken => StatusCode::UNAUTHORIZED,
            Code::WrongPassword | Code::BadRecoveryCode => StatusCode::UNAUTHORIZED,
            Code::RegistrationClosed | Code::NotRegistered | Code::Banned => StatusCode::FORBIDDEN,
            Code::NameTaken | Code::AlreadyRegistered => StatusCode::CONFLICT,
            Code::NotInvited | Code::OriginNotAllowed => StatusCode::FORBIDDEN,
            Code::NotFound | Code::GameNotFound | Code::InviteNotFound => StatusCode::NOT_FOUND,
            Code::PlayerNotFound => StatusCode::NOT_FOUND,
            Code::NotFriends => StatusCode::FORBIDDEN,
            Code::NoRequest | Code::PlayerBlocked | Code::TooManyFriends => StatusCode::CONFLICT,
            Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Code::GameFull
            | Code::GameOver
            | Code::GameStarted
            | Code::DateNotOpen
            | Code::LevelChosen
            | Code::GameNotFinished
            | Code::PuzzleInPlay
            | Code::TooManyGames => StatusCode::CONFLICT,
            Code::InviteExpired => StatusCode::GONE,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::RateLimited | Code::TooManySockets => StatusCode::TOO_MANY_REQUESTS,
            Code::QueueCooldown => StatusCode::TOO_MANY_REQUESTS,
            Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Code::Unavailable | Code::Restarting => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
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
