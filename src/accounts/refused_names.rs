//! Names that a player cannot take: those of staff, and those with a word that the host refuses.

use ninefold_protocol::Code;
use ninefold_rules::names::key;
use ninefold_store::Name;

use super::{Accounts, name};
use crate::{
    admin::texts::Text,
    reply::{Failure, Result},
};

const STAFF: [&str; 4] = ["admin", "administrator", "moderator", "ninefold"];

impl Accounts {
    /// A name that a player picks for themselves.
    pub async fn choose_name(&self, typed: &str) -> Result<Name> {
        let name = name::choose(typed)?;
        if poses_as_staff(&name.text) {
            let message = "This name could be taken for the server's staff. Choose another.";
            return Err(Failure::new(Code::InvalidName, message));
        }
        self.check_words(&name.text).await?;
        Ok(name)
    }

    /// For any name that other players will see.
    pub async fn check_words(&self, name: &str) -> Result<()> {
        if Text::RefusedWords.read(&self.store).await?.is_some_and(|list| is_listed(name, &list)) {
            let message = "This name has a word that the host does not allow. Choose another.";
            return Err(Failure::new(Code::InvalidName, message));
        }
        Ok(())
    }
}

fn poses_as_staff(name: &str) -> bool {
    // Unlike a key, this is never stored, and can take a digit for the letter that it resembles.
    let read = |word: &str| word.replace('0', "o").replace(['1', 'l'], "i").replace("rn", "m");
    words(name).any(|word| STAFF.iter().any(|staff| read(staff) == read(&word)))
}

/// An entry counts anywhere in a name. In double quotes, it counts only as a whole word.
fn is_listed(name: &str, list: &str) -> bool {
    let whole = key(name);
    list.lines().map(str::trim).any(|entry| match entry.strip_prefix('"') {
        Some(quoted) => words(name).any(|word| word == key(quoted.trim_end_matches('"'))),
        None => Some(key(entry)).is_some_and(|entry| !entry.is_empty() && whole.contains(&entry)),
    })
}

/// The keys of each run of letters, of each run of letters and digits, of each part of `CamelCase`,
/// and of all its letters as one.
fn words(name: &str) -> impl Iterator<Item = String> {
    let characters: Vec<char> = name.chars().collect();
    let parts = characters.chunk_by(|one, next| !(one.is_lowercase() && next.is_uppercase()));
    let parts = parts.map(String::from_iter).chain([name.to_owned()]);
    let runs = |text: String| {
        let split = |belongs: fn(char) -> bool| text.split(move |it| !belongs(it)).map(key);
        split(char::is_alphabetic).chain(split(char::is_alphanumeric)).collect::<Vec<_>>()
    };
    let runs: Vec<String> = parts.flat_map(runs).collect();
    let letters = key(name).replace(|it: char| !it.is_alphabetic(), "");
    runs.into_iter().chain([letters]).filter(|it| !it.is_empty())
}

#[test]
fn staff_names_are_refused_in_any_disguise_and_names_that_only_hold_one_are_not() {
    let disguises = ["ADMIN", "Аdmin", "admin_7", "A d m i n", "Ad\u{200b}min", "Adm1n", "Adrnin"];
    for name in disguises.into_iter().chain([
        "The M0derator",
        "Nine Fold",
        "[Ninefold] Team",
        "TheAdmin",
        "Adm1nBob",
    ]) {
        assert!(poses_as_staff(name), "{name}");
    }
    for name in ["Badminton", "Admina", "Moderate Mo", "Nine"] {
        assert!(!poses_as_staff(name), "{name}");
    }
}

#[test]
fn a_listed_word_counts_anywhere_unless_it_is_quoted() {
    let list = "turnip\n\n \u{200b}\n\"ass\"\n\"\"";
    for name in ["xxTURNIPxx", "Tur nip", "turniр", "Wild Ass", "ass99"] {
        assert!(is_listed(name, list), "{name}");
    }
    for name in ["Turn", "Cassandra", "99"] {
        assert!(!is_listed(name, list), "{name}");
    }
}
