//! One line of the table of routes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde_json::Value;

use super::components::Types;
use crate::Code::{self, *};

/// Adds a type to a document, and gives the reference to it.
pub type Named = fn(&mut Types) -> Value;

/// Refusals that many routes share, each with its name in the document.
pub type Shared = (&'static str, u16, &'static [Code]);

const FOREIGN: Shared = ("ForeignOrigin", 403, &[OriginNotAllowed]);
const SHUT_OUT: Shared = ("ForeignOriginOrBanned", 403, &[OriginNotAllowed, Banned]);
const HASTY: Shared = ("RateLimited", 429, &[RateLimited]);
const BROKEN: Shared = ("Internal", 500, &[Internal]);
const DOWN: Shared = ("Unavailable", 503, &[Unavailable, Restarting]);
const SIGNED_OUT: Shared = ("SignedOut", 401, &[BadToken, ExpiredToken]);
const BAD_QUERY: Shared = ("BadQuery", 400, &[UnknownKey, InvalidValue]);
const BAD_BODY: Shared = ("BadBody", 400, &[MalformedJson, UnknownKey, InvalidValue]);
const SLOW_BODY: Shared = ("SlowBody", 408, &[TooSlow]);
const LARGE_BODY: Shared = ("LargeBody", 413, &[TooLarge]);
pub const SHARED: [Shared; 10] = [
    BAD_QUERY, BAD_BODY, SIGNED_OUT, FOREIGN, SHUT_OUT, SLOW_BODY, LARGE_BODY, HASTY, BROKEN, DOWN,
];

#[derive(Clone, Copy)]
pub enum Access {
    Public,
    /// The reply says more to a player who is signed in.
    Optional,
    SignedIn,
}

pub enum Success {
    Json(Named),
    /// With its media type.
    Text(&'static str),
    Upgrade,
}

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// What a generated client calls it.
    pub id: &'static str,
    pub summary: &'static str,
    pub note: Option<&'static str>,
    pub access: Access,
    pub query: Option<Named>,
    pub body: Option<Named>,
    pub success: Success,
    pub problems: BTreeMap<u16, Vec<Code>>,
}

pub fn get<Reply: JsonSchema>(
    path: &'static str,
    id: &'static str,
    summary: &'static str,
) -> Route {
    plain(path, id, summary, Success::Json(Types::add::<Reply>))
}

pub fn post<Body: JsonSchema, Reply: JsonSchema>(
    path: &'static str,
    id: &'static str,
    summary: &'static str,
) -> Route {
    Route { method: "post", body: Some(Types::add::<Body>), ..get::<Reply>(path, id, summary) }
        .shares(&[BAD_BODY, SLOW_BODY, LARGE_BODY])
}

/// A `GET` with any kind of reply.
pub fn plain(
    path: &'static str,
    id: &'static str,
    summary: &'static str,
    success: Success,
) -> Route {
    let mut route = Route {
        method: "get",
        path,
        id,
        summary,
        note: None,
        access: Access::Public,
        query: None,
        body: None,
        success,
        problems: BTreeMap::new(),
    };
    if path.starts_with("/v1/") {
        route = route.shares(&[FOREIGN, HASTY, BROKEN, DOWN]);
    }
    // An empty parameter, or one with a slash, makes it another path.
    if path.contains('{') { route.refuses(404, &[NotFound]) } else { route }
}

impl Route {
    pub fn signed_in(self) -> Self {
        Self { access: Access::SignedIn, ..self }.shares(&[SIGNED_OUT, SHUT_OUT])
    }

    pub fn maybe_signed_in(self) -> Self {
        Self { access: Access::Optional, ..self.signed_in() }
    }

    pub fn query<Query: JsonSchema>(self) -> Self {
        Self { query: Some(Types::add::<Query>), ..self }.shares(&[BAD_QUERY])
    }

    pub fn note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn refuses(mut self, status: u16, codes: &[Code]) -> Self {
        let known = self.problems.entry(status).or_default();
        for code in codes {
            if !known.contains(code) {
                known.push(*code);
            }
        }
        self
    }

    fn shares(self, shared: &[Shared]) -> Self {
        shared.iter().fold(self, |route, &(_, status, codes)| route.refuses(status, codes))
    }
}
