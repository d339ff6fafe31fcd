use ninefold_protocol::Code;
use ninefold_rules::names::{is_visible, key};
use ninefold_store::Name;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::reply::{Failure, Result};

/// As a reader counts them: a letter with its accents, or a whole emoji, is one.
const MAX_CHARACTERS: usize = 32;
/// Bounds a tower of accents on one letter, and leaves room for 32 letters of any script.
const MAX_BYTES: usize = 384;

const MOODS: [&str; 24] = [
    "Amber", "Bold", "Brisk", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Golden",
    "Jolly", "Keen", "Lucky", "Mellow", "Merry", "Nimble", "Patient", "Plucky", "Quiet", "Silver",
    "Steady", "Sunny", "Swift", "Witty",
];
const ANIMALS: [&str; 24] = [
    "Badger", "Beaver", "Crane", "Dolphin", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron",
    "Ibis", "Koala", "Lemur", "Lynx", "Marten", "Newt", "Otter", "Owl", "Panda", "Puffin", "Raven",
    "Seal", "Tapir", "Wren",
];

/// Shown in place of the name of a deleted account.
pub const DELETED: &str = "Deleted player";

pub fn invent() -> String {
    let pick = |words: &[&'static str]| words[rand::random_range(..words.len())];
    format!("{} {}", pick(&MOODS), pick(&ANIMALS))
}

/// For when the plain ones are taken.
pub fn invent_with_number() -> String {
    format!("{} {}", invent(), rand::random_range(2..10_000))
}

/// A name that a player may take, if nobody has registered it.
pub fn choose(typed: &str) -> Result<Name> {
    let text = visible(clean(typed, MAX_CHARACTERS)?)?;
    let name = Name { key: key(&text), text };
    let labelled = [Name::GUEST_LABEL, "(bot)"].iter().any(|it| name.key.ends_with(&key(it)));
    let is_a_bots =
        matches!(name.key.strip_prefix("bot").map(str::as_bytes), Some([] | [b'0'..=b'9']));
    if labelled || is_a_bots || [DELETED, "You"].iter().any(|it| name.key == key(it)) {
        return Err(Failure::new(Code::InvalidName, "The server keeps this name for its own use."));
    }
    Ok(name)
}

/// The name of a club or an arena, which need not be unique.
pub fn title(typed: &str) -> Result<String> {
    visible(clean(typed, 2 * MAX_CHARACTERS)?)
}

fn visible(name: String) -> Result<String> {
    let blank = || Failure::new(Code::InvalidName, "A name needs at least one visible character.");
    name.chars().any(is_visible).then_some(name).ok_or_else(blank)
}

/// What to look a name up by. Text that was never a name has none.
pub fn lookup(typed: &str) -> Option<Name> {
    clean(typed, MAX_CHARACTERS).ok().map(|text| Name { key: key(&text), text })
}

/// A name in any script is kept as typed, but for its spacing and its Unicode form.
fn clean(typed: &str, max_characters: usize) -> Result<String> {
    let refuse = |message: String| Err(Failure::new(Code::InvalidName, message));
    if let Some(found) = typed.trim().chars().find(|&it| disturbs_other_text(it)) {
        return refuse(format!(
            "A name cannot hold the control character U+{:04X}.",
            u32::from(found)
        ));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.len() > MAX_BYTES || name.graphemes(true).count() > max_characters {
        return refuse(format!(
            "A name has at most {max_characters} characters and {MAX_BYTES} bytes."
        ));
    }
    Ok(name)
}

/// Line breaks, terminal escapes, and the marks that turn the direction of what follows.
fn disturbs_other_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
