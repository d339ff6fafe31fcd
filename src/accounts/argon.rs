//! Argon2id hashes as PHC strings, made in memory that goes back to the system afterwards.

use argon2::{
    Algorithm, Argon2, Block, Params, PasswordHash, Version,
    password_hash::phc::{Output, Salt},
};

/// 19 MiB and two passes, which are the library's defaults.
const CURRENT: &str = "$argon2id$v=19$m=19456,t=2,p=1$";
/// glibc always maps a request this large by itself, and unmaps it when it is freed. The library's
/// own 19 MiB buffers it keeps and fails to reuse, so that a few logins leave hundreds of MB behind.
/// What is reserved and not touched costs nothing.
const RESERVED_BLOCKS: usize = 33 * 1024;

pub struct Stored {
    pub params: Params,
    salt: Salt,
    digest: Output,
}

impl Stored {
    pub fn parse(text: &str) -> Option<Self> {
        let hash = PasswordHash::new(text).ok().filter(|_| text.starts_with("$argon2id$v=19$"))?;
        Some(Self { params: Params::try_from(&hash).ok()?, salt: hash.salt?, digest: hash.hash? })
    }

    pub fn matches(&self, password: &str) -> bool {
        // `Output` compares in constant time.
        digest(password, &self.salt, self.params.clone()) == Some(self.digest)
    }
}

pub fn hash(password: &str) -> String {
    let salt = Salt::generate();
    let digest = digest(password, &salt, Params::DEFAULT).expect("the defaults are valid");
    format!("{CURRENT}{salt}${digest}")
}

pub fn is_current(hash: &str) -> bool {
    hash.starts_with(CURRENT)
}

/// A salt and a digest of zeros: as much work to check as a real hash, and the hash of nothing.
pub fn decoy() -> String {
    format!("{CURRENT}{}${}", "A".repeat(22), "A".repeat(43))
}

fn digest(password: &str, salt: &[u8], params: Params) -> Option<Output> {
    let mut memory = Vec::with_capacity(params.block_count().max(RESERVED_BLOCKS));
    memory.resize(params.block_count(), Block::default());
    let mut digest = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
        .hash_password_into_with_memory(password.as_bytes(), salt, &mut digest, memory)
        .ok()?;
    Output::new(&digest).ok()
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn our_hashes_and_the_librarys_are_interchangeable() {
        let ours = PasswordHash::new(&hash("open sesame")).unwrap();
        assert!(Argon2::default().verify_password(b"open sesame", &ours).is_ok());
        let other_cost = Argon2::from(Params::new(64, 3, 2, Some(24)).unwrap());
        let theirs = other_cost.hash_password(b"open sesame").unwrap().to_string();
        let parsed = Stored::parse(&theirs).unwrap();
        assert!(parsed.matches("open sesame") && !parsed.matches("open barley"));
        assert!(!is_current(&theirs));
    }

    #[test]
    fn the_decoy_costs_as_much_as_a_real_hash() {
        let params = |hash: String| Stored::parse(&hash).unwrap().params;
        assert_eq!(params(decoy()), params(hash("anything")));
    }
}
