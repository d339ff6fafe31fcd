//! A host's own certificate, which is read again when its files change.

use std::{fs, path::PathBuf, sync::Arc, time::Duration};

use anyhow::Context;

use super::{Certificate, Certificates};
use crate::runtime::{Metrics, supervise};

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The chain's, and the key's.
type Paths = [PathBuf; 2];

impl Certificates {
    pub fn from_files(paths: Paths, metrics: Arc<Metrics>) -> anyhow::Result<Arc<Self>> {
        let certificates = Self::new(metrics);
        let first = contents(&paths);
        certificates.serve(read(&paths, &first)?);
        supervise((certificates.clone(), paths, first), |(certificates, paths, seen)| {
            Box::pin(certificates.follow(paths, seen))
        });
        Ok(certificates)
    }

    async fn follow(&self, paths: &Paths, seen: &mut Contents) {
        let mut is_reported = true;
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let now = contents(paths);
            let has_changed = now != std::mem::replace(seen, now.clone());
            if has_changed || !is_reported {
                // One file may have been replaced and not yet the other, so an error has to last.
                is_reported = match read(paths, &now) {
                    Ok(certificate) => {
                        self.serve(certificate);
                        true
                    }
                    Err(_) if has_changed => false,
                    Err(error) => {
                        self.report(format!("{error:#}."));
                        true
                    }
                };
            }
        }
    }
}

/// Compared whole, since a file's time does not show a link that points elsewhere.
type Contents = Result<[Vec<u8>; 2], String>;

fn contents([chain, key]: &Paths) -> Contents {
    let read = |path: &PathBuf| {
        fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
    };
    Ok([read(chain)?, read(key)?])
}

fn read([chain_path, key_path]: &Paths, contents: &Contents) -> anyhow::Result<Certificate> {
    let [chain, key] = contents.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
    Certificate::read(chain, key).with_context(|| {
        format!(
            "cannot use --tls-cert {} with --tls-key {}",
            chain_path.display(),
            key_path.display()
        )
    })
}
