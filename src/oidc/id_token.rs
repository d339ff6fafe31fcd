//! Checks an ID token, after section 3.1.3.7 of OpenID Connect Core.

use jsonwebtoken::{
    AlgorithmFamily, DecodingKey, Header, Validation,
    errors::ErrorKind,
    jwk::{Jwk, PublicKeyUse},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    nonce,
    provider::{Provider, Published},
    refusal,
    settings::Settings,
};
use crate::reply::Result;

const CLOCK_SKEW_SECONDS: u64 = 60;
/// The specification's limit.
const MAX_SUBJECT_BYTES: usize = 255;
const WRONG_ALGORITHM: &str = "the ID token's algorithm is not the provider's";
const WRONG_AUDIENCE: &str = "the ID token is for another audience";

#[derive(Deserialize)]
struct Claims {
    sub: String,
    aud: Value,
    nonce: Option<String>,
}

/// Who the token says that the player is, among the provider's users.
pub async fn subject(provider: &Provider, token: &str, nonce: &str) -> Result<String> {
    let header = jsonwebtoken::decode_header(token)
        .map_err(|_| refusal("the ID token is no JWT with a known algorithm"))?;
    // Whoever has the client's secret, or the provider's public key, could sign such a token.
    if header.alg.family() == AlgorithmFamily::Hmac {
        return Err(refusal(WRONG_ALGORITHM));
    }
    let settings = &provider.settings;
    // A signature that no known key has made may be that of a key that is new.
    let is_signed = |it: &Published| decode(settings, it, &header, token).is_some();
    let published = provider.published(is_signed).await?;
    if !published
        .discovery
        .id_token_signing_alg_values_supported
        .iter()
        .any(|it| json!(header.alg) == *it)
    {
        return Err(refusal(WRONG_ALGORITHM));
    }
    let claims = decode(settings, &published, &header, token)
        .ok_or_else(|| refusal("the provider did not sign the ID token"))?
        .map_err(refusal)?;

    // The library is content with one audience that we know.
    let is_ours = |audience: &Value| settings.client_ids.iter().any(|it| audience == it);
    if claims.aud.as_array().is_some_and(|all| !all.iter().all(is_ours)) {
        return Err(refusal(WRONG_AUDIENCE));
    }
    // Apps give Apple the nonce's hash, and may give others the nonce itself.
    if !claims.nonce.is_some_and(|it| it == nonce || it == nonce::hash(nonce)) {
        return Err(refusal("the ID token is for another nonce"));
    }
    if !(1..=MAX_SUBJECT_BYTES).contains(&claims.sub.len()) || claims.sub.contains('\0') {
        return Err(refusal("the ID token's subject cannot be used"));
    }
    Ok(claims.sub)
}

/// `None` if none of the keys has signed it.
fn decode(
    settings: &Settings,
    published: &Published,
    header: &Header,
    token: &str,
) -> Option<std::result::Result<Claims, &'static str>> {
    let mut validation = Validation::new(header.alg);
    validation.set_required_spec_claims(&["iss", "aud", "exp", "sub"]);
    validation.set_audience(&settings.client_ids);
    // Google spells its issuer with and without the scheme.
    let bare = settings.issuer.split_once("://").map_or("", |(_, rest)| rest);
    validation.set_issuer(&[&settings.issuer, bare]);
    validation.validate_nbf = true;
    validation.leeway = CLOCK_SKEW_SECONDS;

    published.keys.iter().filter(|key| may_have_signed(key, header)).find_map(|key| {
        let key =
            DecodingKey::from_jwk(key).ok().filter(|it| it.family() == header.alg.family())?;
        let error = match jsonwebtoken::decode(token, &key, &validation) {
            Ok(decoded) => return Some(Ok(decoded.claims)),
            Err(error) => error,
        };
        Some(Err(match error.kind() {
            ErrorKind::ExpiredSignature => "the ID token has expired",
            ErrorKind::ImmatureSignature => "the ID token is not valid yet",
            ErrorKind::InvalidIssuer => "the ID token is from another issuer",
            ErrorKind::InvalidAudience => WRONG_AUDIENCE,
            ErrorKind::MissingRequiredClaim(_)
            | ErrorKind::InvalidClaimFormat(_)
            | ErrorKind::Json(_) => "the ID token lacks a claim",
            _ => return None,
        }))
    })
}

fn may_have_signed(Jwk { common: key, .. }: &Jwk, header: &Header) -> bool {
    (header.kid.is_none() || header.kid == key.key_id)
        && key.public_key_use.as_ref().is_none_or(|it| *it == PublicKeyUse::Signature)
        && key.key_algorithm.as_ref().is_none_or(|it| json!(it) == json!(header.alg))
}
