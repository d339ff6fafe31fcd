//! What a password must be, and its hash. Hashing takes tens of milliseconds, so a server does it
//! off the request threads.

use ninefold_protocol::Code;
use unicode_normalization::UnicodeNormalization;

use super::{argon, name};
use crate::reply::{Failure, Result};

const MIN_CHARACTERS: usize = 8;
const MAX_BYTES: usize = 1024;
/// No password may be a stretch of one of these, in either direction.
const FIRST_GUESSES: [&str; 7] = [
    "01234567890",
    "abcdefghijklmnopqrstuvwxyz",
    "qwertyuiop",
    "asdfghjkl",
    "password",
    "iloveyou",
    "ninefold",
];

// A hash from elsewhere may cost about a second, and no more.
const MAX_BCRYPT_COST: u32 = 14;
const MAX_ARGON2_KIB_PASSES: u64 = 512 * 1024;

#[derive(PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    Right,
    /// Right, and this hash should replace the stored one.
    Rehashed(String),
}

pub fn check_strength(password: &str, owner_name: &str) -> Result<()> {
    let refuse = |message: String| Err(Failure::new(Code::WeakPassword, message));
    if password.len() > MAX_BYTES {
        let message = format!("A password has at most {MAX_BYTES} bytes.");
        return Err(Failure::new(Code::InvalidValue, message));
    }
    if password.nfc().count() < MIN_CHARACTERS {
        return refuse(format!("A password needs at least {MIN_CHARACTERS} characters."));
    }
    let folded = ninefold_rules::names::key(password);
    if name::lookup(owner_name).is_some_and(|name| name.key == folded) {
        return refuse("A password must differ from the name.".to_owned());
    }
    let backwards: String = folded.chars().rev().collect();
    let repeats_one_character = folded.chars().all(|it| folded.starts_with(it));
    if repeats_one_character
        || FIRST_GUESSES.iter().any(|it| it.contains(&folded) || it.contains(&backwards))
    {
        return refuse("This password is among the first that anyone would try.".to_owned());
    }
    Ok(())
}

/// For a host to pass on.
pub fn invent() -> String {
    super::RecoveryCode::invent().to_string().to_lowercase()
}

/// Of the password's NFKC form, since keyboards differ in how they write an accent.
pub fn hash(password: &str) -> String {
    argon::hash(&password.nfkc().collect::<String>())
}

/// Without a stored hash it does the same work, and the password is wrong.
pub fn verify(password: &str, stored: Option<&str>) -> Verdict {
    if password.len() > MAX_BYTES {
        return Verdict::Wrong;
    }
    let decoy = argon::decoy();
    let against = stored.unwrap_or(&decoy);
    let normal: String = password.nfkc().collect();
    // Another system may have hashed it as it was typed.
    let as_normal = matches(&normal, against);
    let right = as_normal || (normal != password && matches(password, against));
    match stored {
        Some(stored) if as_normal && argon::is_current(stored) => Verdict::Right,
        Some(_) if right => Verdict::Rehashed(hash(password)),
        _ => Verdict::Wrong,
    }
}

/// Checks that a hash from another system is one that `verify` can use.
pub fn check_foreign_hash(hash: &str) -> std::result::Result<(), String> {
    if let Ok(parts) = hash.parse::<bcrypt::HashParts>() {
        let usable = (4..=MAX_BCRYPT_COST).contains(&parts.get_cost());
        return usable.then_some(()).ok_or(format!("a bcrypt cost must be 4 to {MAX_BCRYPT_COST}"));
    }
    let Some(argon::Stored { params, .. }) = argon::Stored::parse(hash) else {
        return Err("expected a whole bcrypt ($2b$…) or Argon2id ($argon2id$…) hash; \
                    in a shell, put it in single quotes"
            .to_owned());
    };
    let usable = u64::from(params.m_cost()) * u64::from(params.t_cost()) <= MAX_ARGON2_KIB_PASSES;
    usable.then_some(()).ok_or(format!("m × t must be at most {MAX_ARGON2_KIB_PASSES}"))
}

fn matches(password: &str, hash: &str) -> bool {
    if hash.starts_with("$2") {
        return bcrypt::verify(password, hash).unwrap_or(false);
    }
    argon::Stored::parse(hash).is_some_and(|stored| stored.matches(password))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_salted_current_and_blind_to_unicode_form() {
        let stored = hash("crème brûlée");
        assert!(argon::is_current(&stored));
        assert_ne!(stored, hash("crème brûlée"));
        assert!(verify("cre\u{300}me bru\u{302}le\u{301}e", Some(&stored)) == Verdict::Right);
        assert!(verify("creme brulee", Some(&stored)) == Verdict::Wrong);
    }

    #[test]
    fn a_foreign_hash_of_the_password_as_typed_is_replaced() {
        let typed = "cafe\u{301} au lait";
        let foreign = bcrypt::hash(typed, 4).unwrap();
        let Verdict::Rehashed(ours) = verify(typed, Some(&foreign)) else { panic!() };
        assert!(verify("café au lait", Some(&ours)) == Verdict::Right);
        assert!(verify("tea", Some(&foreign)) == Verdict::Wrong);
        assert!(check_foreign_hash(&foreign.replace("$04$", "$31$")).is_err());
        assert!(check_foreign_hash(&ours.replace("t=2", "t=9999")).is_err());
    }
}
