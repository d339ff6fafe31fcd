//! What the OpenAPI document says of one route. The server declares these beside its handlers.

use std::collections::BTreeMap;

use crate::Code::{self, *};

/// Adds a type to a document, and gives the reference to it.
#[cfg(feature = "schemas")]
pub type Schema = fn(&mut crate::schemas::Types) -> serde_json::Value;
#[cfg(not(feature = "schemas"))]
pub type Schema = ();

/// A type that a route reads or writes. Only a build that writes the documents needs its schema.
pub trait HasSchema {
    const SCHEMA: Schema;
}

#[cfg(feature = "schemas")]
impl<T: schemars::JsonSchema> HasSchema for T {
    const SCHEMA: Schema = crate::schemas::Types::add::<T>;
}

#[cfg(not(feature = "schemas"))]
impl<T> HasSchema for T {
    const SCHEMA: Schema = ();
}

/// Refusals that many routes share, each with its name in the document.
pub type Shared = (&'static str, &'static [Code]);

const FOREIGN: Shared = ("ForeignOrigin", &[OriginNotAllowed]);
const FOREIGN_OR_BANNED: Shared = ("ForeignOriginOrBanned", &[OriginNotAllowed, Banned]);
const RATE_LIMITED: Shared = ("RateLimited", &[RateLimited]);
const INTERNAL: Shared = ("Internal", &[Internal]);
const UNAVAILABLE: Shared = ("Unavailable", &[Unavailable, Restarting]);
const SIGNED_OUT: Shared = ("SignedOut", &[BadToken, ExpiredToken]);
const BAD_QUERY: Shared = ("BadQuery", &[UnknownKey, InvalidValue]);
const BAD_BODY: Shared = ("BadBody", &[MalformedJson, UnknownKey, InvalidValue]);
const SLOW_BODY: Shared = ("SlowBody", &[TooSlow]);
const LARGE_BODY: Shared = ("LargeBody", &[TooLarge]);
const KEY_REUSED: Shared = ("KeyReused", &[KeyReused]);
pub const SHARED: [Shared; 11] = [
    KEY_REUSED,
    BAD_QUERY,
    BAD_BODY,
    SIGNED_OUT,
    FOREIGN,
    FOREIGN_OR_BANNED,
    SLOW_BODY,
    LARGE_BODY,
    RATE_LIMITED,
    INTERNAL,
    UNAVAILABLE,
];

#[derive(Clone, Copy)]
pub enum Access {
    Public,
    /// The reply says more to a player who is signed in.
    Optional,
    SignedIn,
}

pub enum Success {
    Json(Schema),
    /// With its media type.
    Text(&'static str),
    Upgrade,
}

pub struct Operation {
    pub method: &'static str,
    pub path: &'static str,
    /// What a generated client calls it.
    pub id: &'static str,
    pub summary: &'static str,
    pub note: Option<&'static str>,
    pub access: Access,
    /// A private server answers it to those who are not signed in too.
    pub is_open: bool,
    pub query: Option<Schema>,
    pub body: Option<Schema>,
    pub success: Option<Success>,
    /// By status.
    pub problems: BTreeMap<u16, Vec<Code>>,
}

pub fn get(path: &'static str, id: &'static str, summary: &'static str) -> Operation {
    let mut operation = Operation {
        method: "GET",
        path,
        id,
        summary,
        note: None,
        access: Access::Public,
        is_open: false,
        query: None,
        body: None,
        success: None,
        problems: BTreeMap::new(),
    };
    if path.starts_with("/v1/") {
        operation = operation.shares(&[FOREIGN, RATE_LIMITED, INTERNAL, UNAVAILABLE]);
    }
    // An empty parameter, or one with a slash, makes it another path.
    if path.contains('{') { operation.refuses(&[NotFound]) } else { operation }
}

pub fn post(path: &'static str, id: &'static str, summary: &'static str) -> Operation {
    let operation = Operation { method: "POST", ..get(path, id, summary) };
    operation.shares(&[KEY_REUSED]).refuses(&[RequestInProgress])
}

impl Operation {
    pub fn signed_in(self) -> Self {
        Self { access: Access::SignedIn, ..self }.shares(&[SIGNED_OUT, FOREIGN_OR_BANNED])
    }

    pub fn maybe_signed_in(self) -> Self {
        Self { access: Access::Optional, ..self.signed_in() }
    }

    /// For a route that tells nothing about players, games or tables, and lets nobody in unchecked.
    pub fn open(self) -> Self {
        Self { is_open: true, ..self }
    }

    pub fn query<T: HasSchema>(self) -> Self {
        Self { query: Some(T::SCHEMA), ..self }.shares(&[BAD_QUERY])
    }

    pub fn body<T: HasSchema>(self) -> Self {
        Self { body: Some(T::SCHEMA), ..self }.shares(&[BAD_BODY, SLOW_BODY, LARGE_BODY])
    }

    pub fn replies<T: HasSchema>(self) -> Self {
        self.succeeds(Success::Json(T::SCHEMA))
    }

    pub fn succeeds(self, success: Success) -> Self {
        Self { success: Some(success), ..self }
    }

    pub fn note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn refuses(mut self, codes: &[Code]) -> Self {
        for code in codes {
            let known = self.problems.entry(code.http_status()).or_default();
            if !known.contains(code) {
                known.push(*code);
            }
        }
        self
    }

    fn shares(self, shared: &[Shared]) -> Self {
        shared.iter().fold(self, |operation, (_, codes)| operation.refuses(codes))
    }
}
