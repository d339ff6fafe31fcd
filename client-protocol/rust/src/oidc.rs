//! Signing in through an OpenID Connect provider. Nothing that holds a secret has `Debug`.

#[wire(Debug)]
pub struct SignInProvider {
    /// What requests call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Browsers can use it, and not only apps.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub web: bool,
}

/// The reply to `POST /v1/auth/oidc/nonce`.
#[wire]
pub struct Nonce {
    /// Keep it, and send it back with the ID token.
    pub nonce: String,
    /// Its SHA-256 in hex. Give this to the provider as its `nonce`.
    pub hashed_nonce: String,
    pub expires_at: i64,
}

/// The body of `POST /v1/auth/oidc`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct OidcRequest {
    pub provider: String,
    pub id_token: String,
    pub nonce: String,
    /// For a new account. Without one, a guest keeps theirs, or the server makes one up.
    pub name: Option<String>,
    /// After `identity_taken`: the guest has chosen that account, and leaves their own games behind.
    #[serde(default)]
    pub leave_guest: bool,
    /// A private server lets nobody new in without one.
    pub access_code: Option<String>,
    /// Keep the session in a cookie, in place of a `refresh_token`.
    #[serde(default)]
    pub cookie: bool,
}

/// The body of `POST /v1/auth/oidc/start`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct OidcStart {
    pub provider: String,
}

/// The reply to `POST /v1/auth/oidc/start`.
#[wire]
pub struct OidcRedirect {
    /// Send the browser there. It comes back to `/oidc/{provider}` with `code` and `state`.
    pub url: String,
    /// Keep it in this tab alone, and go on only if the same comes back.
    pub state: String,
    pub nonce: String,
}

/// The body of `POST /v1/auth/oidc/exchange`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct OidcExchange {
    pub provider: String,
    pub code: String,
    pub nonce: String,
}

/// The reply to `POST /v1/auth/oidc/exchange`.
#[wire]
pub struct IdToken {
    pub id_token: String,
}

/// How a player can sign in.
#[wire(Debug)]
pub struct SignInMethods {
    pub has_password: bool,
    /// The ids of the linked providers.
    pub providers: Vec<String>,
}

/// The body of `POST /v1/me/providers/link`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct LinkRequest {
    pub provider: String,
    pub id_token: String,
    pub nonce: String,
    /// Needed if the account has one.
    pub password: Option<String>,
}

/// The body of `POST /v1/me/providers/unlink`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct UnlinkRequest {
    pub provider: String,
    /// Needed if the account has one.
    pub password: Option<String>,
}
