//! One order for a certificate (RFC 8555).

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
    time::Duration,
};

use actix_web::web::Bytes;
use anyhow::Context;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error, HttpClient,
    Identifier, Key, KeyAuthorization, NewOrder, Order, OrderStatus, RetryPolicy,
};
use ninefold_store::{create_private_folder, private_file};
use rustls::{pki_types::PrivatePkcs8KeyDer, sign::CertifiedKey};
use url::Url;

use super::{Certificates, Proof, provider};
use crate::runtime::http_client;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(120));

pub struct Acme {
    pub domain: String,
    pub directory: Url,
    /// Has the account's key and the certificate.
    pub folder: PathBuf,
    /// The server listens for plain HTTP too, so the name can be proved there.
    pub has_http: bool,
}

impl Acme {
    /// Gives the key and then the chain, as PEM.
    pub(super) async fn order(
        &self,
        kind: ChallengeType,
        shown: &Certificates,
    ) -> anyhow::Result<String> {
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = self.account().await?.new_order(&NewOrder::new(&names)).await?;
        let mut authorizations = order.authorizations();
        while let Some(authorization) = authorizations.next().await {
            let mut authorization = authorization?;
            if authorization.status == AuthorizationStatus::Valid {
                continue;
            }
            let challenge = authorization.challenge(kind.clone());
            let mut challenge =
                challenge.with_context(|| format!("it offers no {kind:?} challenge"))?;
            let answer = challenge.key_authorization();
            let proof = match kind {
                ChallengeType::Http01 => Proof::Http {
                    token: challenge.token.clone(),
                    answer: answer.as_str().to_owned(),
                },
                _ => Proof::Tls(self.certificate_showing(&answer)?),
            };
            shown.state.lock().proof = Some(proof);
            challenge.set_ready().await?;
        }
        if !matches!(order.poll_ready(&POLLING).await, Ok(OrderStatus::Ready)) {
            return explain_refusal(order).await;
        }
        let key = order.finalize().await?;
        Ok(key + &order.poll_certificate(&POLLING).await?)
    }

    /// The authority finds the account by its key, or makes one.
    async fn account(&self) -> anyhow::Result<Account> {
        let path = self.folder.join("account.key");
        if !path.exists() {
            save(&path, Key::generate_pkcs8()?.1.secret_pkcs8_der())?;
        }
        let unreadable = || format!("cannot use {}; delete it to start afresh", path.display());
        let stored = PrivatePkcs8KeyDer::from(fs::read(&path).with_context(unreadable)?);
        let key = Key::from_pkcs8_der(stored.clone_key()).with_context(unreadable)?;
        let http = Http(http_client(&self.directory, REQUEST_TIMEOUT)?);
        let builder = Account::builder_with_http(Box::new(http));
        Ok(builder.create_from_key((key, stored.into()), self.directory.to_string()).await?.0)
    }

    fn certificate_showing(&self, answer: &KeyAuthorization) -> anyhow::Result<Arc<CertifiedKey>> {
        let key = rcgen::KeyPair::generate()?;
        let mut params = rcgen::CertificateParams::new([self.domain.clone()])?;
        params
            .custom_extensions
            .push(rcgen::CustomExtension::new_acme_identifier(answer.digest().as_ref()));
        let chain = vec![params.self_signed(&key)?.into()];
        let key = PrivatePkcs8KeyDer::from(key.serialize_der());
        Ok(Arc::new(CertifiedKey::new(
            chain,
            provider().key_provider.load_private_key(key.into())?,
        )))
    }
}

/// An order says only that it failed. Its challenge says why.
async fn explain_refusal(mut order: Order) -> anyhow::Result<String> {
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        if let Some(problem) =
            authorization.refresh().await?.challenges.iter().find_map(|it| it.error.clone())
        {
            return Err(Error::Api(problem).into());
        }
    }
    match order.state().error.clone() {
        Some(problem) => Err(Error::Api(problem).into()),
        None => Err(Error::Timeout(None).into()),
    }
}

/// The file appears only once it is whole, and only its owner can read it.
pub(super) fn save(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let write = || {
        create_private_folder(path.parent().unwrap_or(path))?;
        let partial = path.with_extension("partial");
        let mut file = private_file().create(true).truncate(true).open(&partial)?;
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The library's own client would bring a second HTTP stack.
struct Http(reqwest::Client);

impl HttpClient for Http {
    fn request(
        &self,
        request: http::Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let client = self.0.clone();
        let send =
            async move { client.execute(request.map(reqwest::Body::wrap).try_into()?).await };
        Box::pin(async {
            let response = send.await.map_err(|error| Error::Other(error.into()))?;
            Ok(http::Response::from(response).into())
        })
    }
}
