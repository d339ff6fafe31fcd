//! How a browser comes by an ID token: the authorization code flow, with PKCE.

use std::path::Path;

use anyhow::{Context, anyhow};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use ninefold_protocol::{Code, IdToken, OidcExchange, OidcRedirect};
use reqwest::header::CONTENT_TYPE;
use ring::digest;
use rustls::pki_types::{PrivatePkcs8KeyDer, pem::PemObject};
use serde::Deserialize;
use serde_json::json;
use url::{Url, form_urlencoded};

use super::{
    Oidc,
    provider::{Provider, send},
    refusal,
    settings::Web,
};
use crate::reply::{Failure, Result};

/// Apple allows six months. A secret for each call never has to be replaced.
const SECRET_LIFE_SECONDS: u64 = 300;

#[derive(Default, Deserialize)]
struct TokenReply {
    id_token: Option<String>,
    error: Option<String>,
}

impl Oidc {
    /// `origin` is that of the page, which the browser comes back to.
    pub async fn start(&self, provider: &str, origin: &str) -> Result<OidcRedirect> {
        let (provider, web) = self.for_browsers(provider)?;
        let published = provider.published(|_| true).await?;
        let (nonce, state) = (self.nonces.issue(), BASE64.encode(rand::random::<[u8; 18]>()));
        let challenge =
            digest::digest(&digest::SHA256, self.nonces.verifier(&nonce.nonce).as_bytes());
        let mut url =
            Url::parse(&published.discovery.authorization_endpoint).expect("it was checked");
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &web.client_id),
            ("redirect_uri", &redirect_uri(provider, origin)),
            ("scope", web.scope.as_deref().unwrap_or("openid")),
            ("state", &state),
            ("nonce", &nonce.hashed_nonce),
            ("code_challenge", &BASE64.encode(challenge)),
            ("code_challenge_method", "S256"),
        ]);
        // Apple insists on it as soon as a scope asks for a name or an address.
        if published.discovery.response_modes_supported.iter().any(|it| it == "form_post") {
            url.query_pairs_mut().append_pair("response_mode", "form_post");
        }
        Ok(OidcRedirect { url: url.into(), state, nonce: nonce.nonce })
    }

    pub async fn exchange(&self, request: &OidcExchange, origin: &str) -> Result<IdToken> {
        let (provider, web) = self.for_browsers(&request.provider)?;
        self.nonces.check(&request.nonce)?;
        let discovery = &provider.published(|_| true).await?.discovery;
        let fail = |error: anyhow::Error| {
            provider.log(&error);
            provider.unavailable()
        };
        let endpoint = discovery.token_endpoint.as_ref().context("it has no token endpoint");
        let mut call = provider.http.post(endpoint.map_err(fail)?);
        let mut fields = vec![
            ("grant_type", "authorization_code".to_owned()),
            ("code", request.code.clone()),
            ("redirect_uri", redirect_uri(provider, origin)),
            ("code_verifier", self.nonces.verifier(&request.nonce)),
            ("client_id", web.client_id.clone()),
        ];
        if let Some(secret) = client_secret(provider, web).map_err(fail)? {
            let methods = &discovery.token_endpoint_auth_methods_supported;
            if methods.is_empty() || methods.iter().any(|it| it == "client_secret_basic") {
                let encode =
                    |it: &str| String::from_iter(form_urlencoded::byte_serialize(it.as_bytes()));
                call = call.basic_auth(encode(&web.client_id), Some(encode(&secret)));
            } else {
                fields.push(("client_secret", secret));
            }
        }
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let call = call.header(CONTENT_TYPE, "application/x-www-form-urlencoded").body(form);
        let (status, body) = send(call).await.map_err(fail)?;
        let TokenReply { id_token, error } = serde_json::from_slice(&body).unwrap_or_default();
        match (id_token, error.unwrap_or_default().as_str()) {
            (Some(id_token), _) => {
                self.verify(&request.provider, &id_token, &request.nonce).await?;
                Ok(IdToken { id_token })
            }
            (None, "invalid_grant") => Err(refusal("its code is wrong, used or expired")),
            (None, error) => Err(fail(anyhow!("its token endpoint answered {status} {error:?}"))),
        }
    }

    fn for_browsers(&self, id: &str) -> Result<(&Provider, &Web)> {
        let provider = self.provider(id)?;
        let only_apps = || Failure::new(Code::InvalidValue, "This `provider` is only for apps.");
        Ok((provider, provider.settings.web.as_ref().ok_or_else(only_apps)?))
    }
}

/// Each provider has its own, so that one cannot have another's code sent to it (RFC 9700, 4.4).
fn redirect_uri(provider: &Provider, origin: &str) -> String {
    format!("{origin}/oidc/{}", provider.settings.id)
}

fn client_secret(provider: &Provider, web: &Web) -> anyhow::Result<Option<String>> {
    let Some((names, key)) = web.signing_key.as_ref().zip(provider.signing_key.as_ref()) else {
        return Ok(web.client_secret.clone());
    };
    let now = jsonwebtoken::get_current_timestamp();
    let claims = json!({
        "iss": names.team_id,
        "sub": web.client_id,
        "aud": provider.settings.issuer,
        "iat": now,
        "exp": now + SECRET_LIFE_SECONDS,
    });
    let mut header = Header::new(Algorithm::ES256);
    header.kid = Some(names.key_id.clone());
    Ok(Some(jsonwebtoken::encode(&header, &claims, key)?))
}

pub fn read_key(file: &Path) -> anyhow::Result<EncodingKey> {
    let context = || format!("--oidc-providers: {} is no P-256 key in a .p8 file", file.display());
    let der = PrivatePkcs8KeyDer::from_pem_file(file).with_context(context)?;
    let key = EncodingKey::from_ec_der(der.secret_pkcs8_der());
    jsonwebtoken::encode(&Header::new(Algorithm::ES256), &json!({}), &key).with_context(context)?;
    Ok(key)
}
