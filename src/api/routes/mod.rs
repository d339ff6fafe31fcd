//! Every route but the web client's files. After a change here, run `scripts/schemas`.

mod account;
mod admin;
mod auth;
mod daily;
mod friends;
mod games;
mod prelude;
mod queue;
mod server;
mod standing;
#[cfg(test)]
mod tests;

use actix_web::web::ServiceConfig;

use super::route::{self, Route};

/// A file for each tag of the OpenAPI document.
fn by_tag() -> [(&'static str, Vec<Route>); 9] {
    [
        ("auth", auth::routes()),
        ("account", account::routes()),
        ("games", games::routes()),
        ("queue", queue::routes()),
        ("daily", daily::routes()),
        ("standing", standing::routes()),
        ("friends", friends::routes()),
        ("admin", admin::routes()),
        ("server", server::routes()),
    ]
}

pub fn configure(config: &mut ServiceConfig) {
    route::register(config, by_tag().into_iter().flat_map(|(_, routes)| routes).collect());
}
