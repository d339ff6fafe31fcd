//! Keeps an ACME certificate: when to order one, and what to tell the host if that fails.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use instant_acme::{ChallengeType, Error};
use ninefold_rules::Millis;
use tokio::time::sleep;

use super::{Acme, Certificate, Certificates, acme::save};
use crate::runtime::{Metrics, supervise};

/// After each failure in a row. Let's Encrypt allows five failed checks of a name in an hour.
const RETRY_AFTER_SECONDS: [Millis; 6] = [1, 60, 300, 900, 2700, 3600];
/// A timer does not count the time for which the machine sleeps.
const LOOK_EVERY_MS: Millis = 60_000;
const SAVE_AGAIN_AFTER_MS: Millis = 2_000;

impl Certificates {
    /// Serves the stored one at once, if there is one.
    pub fn from_acme(acme: Acme, metrics: Arc<Metrics>) -> anyhow::Result<Arc<Self>> {
        // A certificate that cannot be kept would be ordered at every start, until none is given.
        let probe = acme.folder.join("probe");
        save(&probe, b"")?;
        fs::remove_file(probe)?;

        let certificates = Self::new(metrics);
        let own = read(&acme.file());
        let due_at = own.as_ref().map_or(0, Certificate::renew_at);
        if let Some(certificate) = own.or_else(|| acme.of_another_authority()) {
            certificates.serve(certificate);
        }
        supervise((certificates.clone(), acme, due_at), |(certificates, acme, due_at)| {
            Box::pin(certificates.keep_renewed(acme, due_at))
        });
        Ok(certificates)
    }

    /// Only `due_at` goes by the wall clock, so that a wrong one holds up nothing once it is set right.
    async fn keep_renewed(&self, acme: &Acme, due_at: &mut Millis) {
        let (mut failures, mut unsaved) = (0, None::<String>);
        loop {
            if now() < *due_at {
                self.keep(acme, &mut unsaved);
                failures = 0;
                let most = if unsaved.is_some() { SAVE_AGAIN_AFTER_MS } else { LOOK_EVERY_MS };
                pause((*due_at - now()).min(most)).await;
                continue;
            }
            // They take turns, so that either port is enough.
            let by_http = acme.has_http && failures % 2 == 1;
            let kind = if by_http { ChallengeType::Http01 } else { ChallengeType::TlsAlpn01 };
            tracing::info!("asking {} for a certificate for {}", acme.directory, acme.domain);
            let ordered = acme.order(kind, self).await;
            self.state.lock().proof = None;
            match ordered
                .and_then(|pem| Ok((Certificate::read(pem.as_bytes(), pem.as_bytes())?, pem)))
            {
                Ok((certificate, pem)) => {
                    (*due_at, failures, unsaved) = (certificate.renew_at(), 0, Some(pem));
                    let third = (certificate.expires_at - certificate.valid_from) / 3;
                    self.serve(certificate);
                    self.keep(acme, &mut unsaved);
                    // Whatever this machine's clock makes of its dates, it is not replaced at once.
                    if *due_at <= now() {
                        pause(third).await;
                    }
                }
                Err(error) => {
                    let wait_ms = self.wait_after(failures);
                    failures += 1;
                    let (domain, advice, seconds) =
                        (&acme.domain, advice(&error, acme), wait_ms / 1000);
                    self.report(format!(
                        "cannot get a certificate for {domain}: {error:#}. {advice}The next try is in {seconds} s."
                    ));
                    pause(wait_ms).await;
                }
            }
        }
    }

    /// Tries to store a certificate that is being served, and has the status say how that went.
    fn keep(&self, acme: &Acme, unsaved: &mut Option<String>) {
        let failure = unsaved.as_ref().and_then(|pem| save(&acme.file(), pem.as_bytes()).err());
        let error = failure.map(|it| format!("a restart would lose the new certificate: {it:#}."));
        match (&error, std::mem::replace(&mut self.state.lock().error, error.clone())) {
            (None, _) => *unsaved = None,
            (Some(error), None) => tracing::error!("{error}"),
            _ => {}
        }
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
    /// One for each authority, so that trying a test one costs no real certificate.
    fn file(&self) -> PathBuf {
        let authority = self.directory.authority().replace(':', "_");
        self.folder.join(format!("{}@{authority}.pem", self.domain))
    }

    /// It serves until this authority has given one.
    fn of_another_authority(&self) -> Option<Certificate> {
        let (files, prefix) =
            (fs::read_dir(&self.folder).ok()?.flatten(), format!("{}@", self.domain));
        let files = files.filter(|it| it.file_name().to_string_lossy().starts_with(&prefix));
        files.filter_map(|it| read(&it.path())).max_by_key(|it| it.expires_at)
    }
}

fn read(file: &Path) -> Option<Certificate> {
    let pem = fs::read(file).ok()?;
    Certificate::read(&pem, &pem).ok()
}

/// A sentence and a space, or nothing where the error says it all.
fn advice(error: &anyhow::Error, Acme { domain, directory, .. }: &Acme) -> String {
    let kind = match error.downcast_ref() {
        Some(Error::Api(problem)) => problem.r#type.as_deref().and_then(|it| it.rsplit(':').next()),
        Some(Error::Timeout(_)) => Some("connection"),
        Some(Error::Other(_) | Error::Json(_)) => {
            return format!(
                "Check that this machine can reach {directory}, trusts its certificate, and has the right time. "
            );
        }
        None if error.is::<reqwest::Error>() => {
            return "Check that this machine has CA certificates. ".to_owned();
        }
        _ => None,
    };
    match kind {
        Some("dns" | "connection" | "tls" | "unauthorized" | "incorrectResponse") => format!(
            "Check that the DNS records (A and AAAA) of {domain} point at this machine, and that \
             port 443 or port 80 reaches this server through every router and firewall. "
        ),
        Some("rateLimited") => "The authority limits how often you may ask, so wait. ".to_owned(),
        Some("serverInternal") => "The fault is the authority's, so wait. ".to_owned(),
        Some("caa") => format!("Check that the CAA records of {domain} allow this authority. "),
        Some("rejectedIdentifier") => {
            "Check that --domain is a public name that you own. ".to_owned()
        }
        _ => String::new(),
    }
}

async fn pause(duration_ms: Millis) {
    sleep(Duration::from_millis(duration_ms.max(0).unsigned_abs())).await;
}

/// Certificates go by the wall clock, whatever the server's own says.
fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

#[test]
fn only_a_failed_check_of_the_name_sends_the_host_to_dns_and_firewalls() {
    let directory = "https://ca.test/dir".parse().unwrap();
    let acme = Acme { domain: "a.test".into(), directory, folder: PathBuf::new(), has_http: true };
    let problem = |kind: &str| {
        let problem = serde_json::json!({"type": format!("urn:ietf:params:acme:error:{kind}")});
        Error::Api(serde_json::from_value(problem).unwrap())
    };
    let errors =
        [problem("dns"), Error::Timeout(None), problem("serverInternal"), Error::KeyRejected];
    let blames_dns = errors.map(|error| advice(&error.into(), &acme).contains("DNS"));
    assert_eq!(blames_dns, [true, true, false, false]);
}
