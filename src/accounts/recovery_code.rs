use std::fmt;

use sha2::{Digest, Sha256};

/// Crockford's base 32, which leaves out the letters that are taken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// 100 bits, so a fast hash is enough.
const LENGTH: usize = 20;
const GROUP: usize = 5;

/// Replaces a forgotten password, once. It is made to be copied by hand.
pub struct RecoveryCode(Vec<char>);

impl RecoveryCode {
    pub fn invent() -> Self {
        Self::of_length(LENGTH)
    }

    /// For other codes that are copied by hand.
    pub fn of_length(length: usize) -> Self {
        Self((0..length).map(|_| ALPHABET[rand::random_range(..ALPHABET.len())].into()).collect())
    }

    /// Without regard to case, spaces and dashes.
    pub fn read(typed: &str) -> Self {
        let symbols = typed.chars().filter(|it| it.is_alphanumeric());
        let meant = symbols.map(|it| match it.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        });
        Self(meant.collect())
    }

    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(String::from_iter(&self.0)).to_vec()
    }
}

impl fmt::Display for RecoveryCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.chunks(GROUP).map(String::from_iter).collect::<Vec<_>>().join("-"))
    }
}
