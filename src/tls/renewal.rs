//! Keeps an ACME certificate: when to order one, and what to tell the host if that fails.

use std::{fs, path::PathBuf, sync::Arc, time::Duration};

use instant_acme::{ChallengeType, Error};
use ninefold_rules::Millis;
use tokio::time::sleep;

use super::{Acme, Certificate, Certificates, acme::save};
use crate::runtime::{Metrics, supervise};

/// After each failure in a row. Let's Encrypt allows five failed checks of a name in an hour.
const RETRY_AFTER_SECONDS: [Millis; 6] = [1, 60, 300, 900, 2700, 3600];
/// A timer does not count the time for which the machine sleeps.
const LOOK_EVERY_MS: Millis = 60_000;

impl Certificates {
    /// Serves the stored one at once, if there is one.
    pub fn from_acme(acme: Acme, metrics: Arc<Metrics>) -> anyhow::Result<Arc<Self>> {
        // A certificate that cannot be kept would be ordered at every start, until none is given.
        let probe = acme.folder.join("probe");
        save(&probe, b"")?;
        fs::remove_file(probe)?;

        let certificates = Self::new(metrics);
        let stored = fs::read(acme.file()).unwrap_or_default();
        let mut due_at = 0;
        if let Ok(certificate) = Certificate::read(&stored, &stored) {
            // One from another authority, such as a test one, serves only until it is replaced.
            if stored.starts_with(acme.heading().as_bytes()) {
                due_at = certificate.renew_at();
            }
            certificates.serve(certificate);
        }
        supervise((certificates.clone(), acme, due_at), |(certificates, acme, due_at)| {
            Box::pin(certificates.keep_renewed(acme, due_at))
        });
        Ok(certificates)
    }

    async fn keep_renewed(&self, acme: &Acme, due_at: &mut Millis) {
        let mut failures = 0;
        loop {
            while let left @ 1.. = *due_at - now() {
                sleep(Duration::from_millis(left.min(LOOK_EVERY_MS).unsigned_abs())).await;
            }
            // They take turns, so that either port is enough.
            let by_http = acme.has_http && failures % 2 == 1;
            let kind = if by_http { ChallengeType::Http01 } else { ChallengeType::TlsAlpn01 };
            tracing::info!("asking {} for a certificate for {}", acme.directory, acme.domain);
            let renewed = self.renew(acme, kind).await;
            self.state.lock().proof = None;
            match renewed {
                Ok(certificate) => {
                    // Whatever this machine's clock makes of its dates, it is not replaced at once.
                    let third = (certificate.expires_at - certificate.valid_from) / 3;
                    (*due_at, failures) = (certificate.renew_at().max(now() + third), 0);
                    self.serve(certificate);
                }
                Err(error) => {
                    let wait_ms = self.wait_after(failures);
                    (*due_at, failures) = (now() + wait_ms, failures + 1);
                    let (domain, advice, seconds) =
                        (&acme.domain, advice(&error, acme), wait_ms / 1000);
                    self.report(format!(
                        "cannot get a certificate for {domain}: {error:#}. {advice} The next try is in {seconds} s."
                    ));
                }
            }
        }
    }

    async fn renew(&self, acme: &Acme, kind: ChallengeType) -> anyhow::Result<Certificate> {
        let pem = acme.heading() + &acme.order(kind, self).await?;
        let certificate = Certificate::read(pem.as_bytes(), pem.as_bytes())?;
        if let Err(error) = save(&acme.file(), pem.as_bytes()) {
            tracing::error!("the new certificate is served, but a restart will lose it: {error:#}");
        }
        Ok(certificate)
    }

    /// Less for a certificate that lasts only hours, which still gets many tries before it expires.
    fn wait_after(&self, earlier_failures: usize) -> Millis {
        let wait_ms =
            1000 * RETRY_AFTER_SECONDS[earlier_failures.min(RETRY_AFTER_SECONDS.len() - 1)];
        let life_ms = self.state.lock().served.as_ref().map(|it| it.expires_at - it.valid_from);
        life_ms.map_or(wait_ms, |life_ms| wait_ms.min(life_ms / 30).max(1000))
    }
}

impl Certificate {
    /// With a third of its life left, as Let's Encrypt advises.
    fn renew_at(&self) -> Millis {
        self.expires_at - (self.expires_at - self.valid_from) / 3
    }
}

impl Acme {
    fn file(&self) -> PathBuf {
        self.folder.join(format!("{}.pem", self.domain))
    }

    fn heading(&self) -> String {
        format!("From {}\n", self.directory)
    }
}

fn advice(error: &anyhow::Error, Acme { domain, directory, .. }: &Acme) -> String {
    let kind = match error.downcast_ref() {
        Some(Error::Api(problem)) => problem.r#type.as_deref().and_then(|it| it.rsplit(':').next()),
        Some(Error::Other(_) | Error::Json(_)) => {
            return format!(
                "Check that this machine can reach {directory}, and that it is an ACME directory. \
                 For a private authority, name its root certificate in SSL_CERT_FILE."
            );
        }
        _ => None,
    };
    match kind {
        Some("rateLimited") => "The authority limits how often you may ask, so wait.".to_owned(),
        Some("caa") => format!("Check that the CAA records of {domain} allow this authority."),
        Some("rejectedIdentifier") => {
            "Check that --domain is a public name that you own.".to_owned()
        }
        _ => format!(
            "Check that the DNS records (A and AAAA) of {domain} point at this machine, and that \
             port 443 or port 80 reaches this server through every router and firewall."
        ),
    }
}

/// Certificates go by the wall clock, whatever the server's own says.
fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}
