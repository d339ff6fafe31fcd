//! Every route but the web client's files. After a change here, run `scripts/schemas`.

mod account;
mod admin;
mod arenas;
mod auth;
mod clubs;
mod daily;
mod friends;
mod games;
mod ghosts;
mod learn;
mod oidc;
mod prelude;
mod push;
mod queue;
mod server;
mod standing;
#[cfg(test)]
mod tests;

use actix_web::web::ServiceConfig;

use super::route::{self, Route};

/// A file for each tag of the OpenAPI document.
fn by_tag() -> [(&'static str, Vec<Route>); 15] {
    [
        ("auth", auth::routes()),
        ("providers", oidc::routes()),
        ("account", account::routes()),
        ("games", games::routes()),
        ("learn", learn::routes()),
        ("queue", queue::routes()),
        ("daily", daily::routes()),
        ("standing", standing::routes()),
        ("friends", friends::routes()),
        ("admin", admin::routes()),
        ("clubs", clubs::routes()),
        ("ghosts", ghosts::routes()),
        ("arenas", arenas::routes()),
        ("push", push::routes()),
        ("server", server::routes()),
    ]
}

pub fn configure(config: &mut ServiceConfig) {
    route::register(config, by_tag().into_iter().flat_map(|(_, routes)| routes).collect());
}
