//! Signing in, and looking after an account. Nothing that holds a secret has `Debug`.

use crate::{Player, SignInProvider};

/// The body of `POST /v1/auth/guest`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct GuestRequest {
    /// Without one, the server makes one up.
    pub name: Option<String>,
    /// A private server lets nobody new in without one.
    pub access_code: Option<String>,
    /// Keep the session in a cookie, in place of a `refresh_token`.
    #[serde(default)]
    pub cookie: bool,
}

/// The body of `POST /v1/auth/register`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct RegisterRequest {
    pub name: String,
    pub password: String,
    /// A private server lets nobody new in without one. A guest who is in needs none.
    pub access_code: Option<String>,
    /// Keep the session in a cookie, in place of a `refresh_token`.
    #[serde(default)]
    pub cookie: bool,
}

/// The body of `POST /v1/auth/login`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct PasswordRequest {
    pub name: String,
    pub password: String,
    /// Keep the session in a cookie, in place of a `refresh_token`.
    #[serde(default)]
    pub cookie: bool,
}

/// The body of `POST /v1/auth/recover`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct RecoverRequest {
    pub name: String,
    pub recovery_code: String,
    /// The new one.
    pub password: String,
    /// Keep the session in a cookie, in place of a `refresh_token`.
    #[serde(default)]
    pub cookie: bool,
}

/// The body of `POST /v1/auth/refresh`.
#[wire(Default)]
#[serde(deny_unknown_fields)]
pub struct RefreshRequest {
    /// Without one, the cookie is used.
    pub refresh_token: Option<String>,
}

/// The body of `POST /v1/auth/logout`.
#[wire(Default)]
#[serde(deny_unknown_fields)]
pub struct LogoutRequest {
    /// Without one, the cookie or else the bearer token is used.
    pub refresh_token: Option<String>,
    /// End all of the player's sessions.
    #[serde(default)]
    pub everywhere: bool,
}

/// The reply to a sign-in or a refresh.
#[wire]
pub struct SignedIn {
    pub access_token: String,
    /// When the access token expires.
    pub expires_at: i64,
    /// Absent when the session is in a cookie.
    pub refresh_token: Option<String>,
    pub player: Player,
    /// After registering or recovering. It is never shown again.
    pub recovery_code: Option<String>,
}

/// The body of `POST /v1/me/name`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NameChange {
    pub name: String,
}

/// The body of `POST /v1/me/password`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    pub password: String,
    pub new_password: String,
}

/// The body of `POST /v1/me/recovery-code` and `POST /v1/me/delete`.
#[wire(Default)]
#[serde(deny_unknown_fields)]
pub struct Confirmation {
    /// A guest has none, and nor has a player who signs in only through a provider.
    pub password: Option<String>,
}

/// The reply to `POST /v1/me/recovery-code`.
#[wire]
pub struct NewRecoveryCode {
    pub recovery_code: String,
}

/// The reply to `GET /v1/server`.
#[wire(Debug)]
pub struct ServerInfo {
    pub version: String,
    pub registration_open: bool,
    pub guests_on_boards: bool,
    /// The public key for Web Push, in Base64url: a browser's `applicationServerKey`.
    pub push_key: String,
    /// What it can do that the first release could not, which does not send this key.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub features: Vec<String>,
    /// Absent when the host has set up none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub providers: Vec<SignInProvider>,
    /// Newcomers need an `access_code`, and only those who are signed in can read anything.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
    /// On a private server, the code of a member's invite serves as an `access_code`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub member_invites: bool,
    /// The host's message to everyone, as plain text.
    pub banner: Option<String>,
    /// For a client on the server's own machine: the address at which other devices reach it.
    pub share_url: Option<String>,
}

/// The reply to `GET /v1/about`. Both are plain text, with a blank line between paragraphs.
#[wire(Debug)]
pub struct About {
    pub about: String,
    pub privacy: String,
}
