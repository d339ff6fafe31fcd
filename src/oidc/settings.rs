//! The file that `--oidc-providers` names.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use serde::Deserialize;
use url::{Host, Url};

const MAX_ID_BYTES: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub id: String,
    pub name: String,
    pub issuer: String,
    /// Those of the apps. That of `web` counts too.
    #[serde(default)]
    pub client_ids: Vec<String>,
    pub web: Option<Web>,
}

/// The client that browsers sign in as.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Web {
    pub client_id: String,
    pub client_secret: Option<String>,
    pub signing_key: Option<SigningKey>,
    pub scope: Option<String>,
}

/// Apple gives a key in place of a secret, and takes a JWT that it has signed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SigningKey {
    pub team_id: String,
    pub key_id: String,
    pub file: PathBuf,
}

pub fn read(path: &Path) -> anyhow::Result<Vec<Settings>> {
    let context = || format!("--oidc-providers: cannot use {}", path.display());
    let mut all = parse(&fs::read(path).with_context(context)?).with_context(context)?;
    for key in all.iter_mut().filter_map(|it| it.web.as_mut()?.signing_key.as_mut()) {
        key.file = path.with_file_name("").join(&key.file);
    }
    Ok(all)
}

fn parse(json: &[u8]) -> anyhow::Result<Vec<Settings>> {
    let mut all: Vec<Settings> = serde_json::from_slice(json)?;
    for (index, it) in all.iter().enumerate() {
        it.check().with_context(|| format!("the provider {:?}", it.id))?;
        ensure!(
            all[..index].iter().all(|other| other.id != it.id && other.issuer != it.issuer),
            "the provider {:?} has the `id` or the `issuer` of another",
            it.id
        );
    }
    for it in &mut all {
        it.client_ids.extend(it.web.as_ref().map(|web| web.client_id.clone()));
    }
    Ok(all)
}

impl Settings {
    fn check(&self) -> anyhow::Result<()> {
        let is_plain = self.id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        ensure!(
            is_plain && (1..=MAX_ID_BYTES).contains(&self.id.len()),
            "`id` takes 1 to {MAX_ID_BYTES} small letters, digits and hyphens"
        );
        ensure!(!self.name.trim().is_empty(), "`name` is empty");
        ensure!(
            Url::parse(&self.issuer).is_ok_and(|it| is_secure(&it)),
            "`issuer` must be an https:// address, or http:// on this machine"
        );
        ensure!(
            !self.client_ids.is_empty() || self.web.is_some(),
            "it needs `client_ids` for apps, or `web` for browsers"
        );
        ensure!(
            self.web
                .as_ref()
                .is_none_or(|it| it.client_secret.is_none() || it.signing_key.is_none()),
            "`web` takes `client_secret` or `signing_key`, and not both"
        );
        Ok(())
    }
}

pub fn is_secure(url: &Url) -> bool {
    let is_loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn provider(changes: Value) -> Value {
        let mut it =
            json!({"id": "a", "name": "A", "issuer": "https://a.example", "client_ids": ["app"]});
        it.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        it
    }

    #[test]
    fn a_mistake_is_named() {
        let key = json!({"team_id": "t", "key_id": "k", "file": "k.p8"});
        let both = json!({"client_id": "w", "client_secret": "s", "signing_key": key});
        for (all, words) in [
            (json!([provider(json!({"id": "A/b"}))]), "`id` takes"),
            (json!([provider(json!({"issuer": "http://a.example"}))]), "https://"),
            (json!([provider(json!({"issuer": "a.example"}))]), "https://"),
            (json!([provider(json!({"client_ids": []}))]), "needs `client_ids`"),
            (json!([provider(json!({"client_id": "app"}))]), "unknown field `client_id`"),
            (json!([provider(json!({"web": both}))]), "not both"),
            (json!([provider(json!({})), provider(json!({"id": "b"}))]), "of another"),
        ] {
            let error = super::parse(all.to_string().as_bytes()).err().expect(words);
            assert!(format!("{error:#}").contains(words), "{error:#}");
        }
    }
}
