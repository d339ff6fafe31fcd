use std::{fs, process::Command};

use ninefold_harness::find_program;
use tempfile::TempDir;

use super::succeeds;

/// `ca.crt` signed `server.crt`, which is for 127.0.0.1. `other.crt` signed nothing.
pub struct Certificates(TempDir);

impl Certificates {
    pub fn new() -> Self {
        let certificates = Self(TempDir::new().unwrap());
        certificates.make("ca", "-x509");
        certificates.make("other", "-x509");
        certificates.make_for_loopback("server");
        certificates
    }

    pub fn make_for_loopback(&self, name: &str) {
        let signed = "-x509 -CA ca.crt -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 \
                      -addext basicConstraints=critical,CA:FALSE";
        self.make(name, signed);
    }

    /// `name.key`, and `name.crt` with that common name. Without `-x509` the second is a request.
    pub fn make(&self, name: &str, more: &str) {
        self.openssl(&format!(
            "req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
             -subj /CN={name} -keyout {name}.key -out {name}.crt {more}"
        ));
    }

    pub fn openssl(&self, words: &str) -> String {
        let mut openssl = Command::new(find_program("openssl", Vec::new(), "openssl"));
        succeeds(
            openssl.args(words.split_whitespace()).current_dir(self.0.path()).output().unwrap(),
        )
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }
}
