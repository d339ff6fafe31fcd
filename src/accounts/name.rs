use ninefold_protocol::Code;
use ninefold_store::Name;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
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

/// A name that a player may take, if nobody has registered it.
pub fn choose(typed: &str) -> Result<Name> {
    let text = clean(typed)?;
    let name = Name { key: key(&text), text };
    let labelled = [Name::GUEST_LABEL, "(bot)"].iter().any(|it| name.key.ends_with(&key(it)));
    let is_a_bots =
        matches!(name.key.strip_prefix("bot").map(str::as_bytes), Some([] | [b'0'..=b'9']));
    if labelled || is_a_bots || [DELETED, "You"].iter().any(|it| name.key == key(it)) {
        return Err(Failure::new(Code::InvalidName, "The server keeps this name for its own use."));
    }
    Ok(name)
}

/// What to look a name up by. Text that cannot be a name has no key.
pub fn lookup_key(typed: &str) -> Option<String> {
    clean(typed).ok().map(|name| key(&name))
}

/// The same for names that differ only in case, Unicode form, spaces, invisible characters or
/// look-alike letters. Keys are stored, so a change here needs a migration.
pub(super) fn key(name: &str) -> String {
    // Down, up and down again folds what one step leaves apart, such as ẞ, ß and ss, or ς and σ.
    let folded = name
        .nfkd()
        .filter(|&it| !is_blank(it))
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    folded.map(latin_twin).nfkc().collect()
}

/// For the Cyrillic and Greek letters whose capital is drawn as a Latin one. No two of one script
/// share a twin, so names within a script stay apart.
fn latin_twin(letter: char) -> char {
    const TWINS: [(&str, &str); 2] =
        [("авсеніјкморѕтху", "abcehijkmopstxy"), ("αβεηικμνορτχυζ", "abehikmnoptxyz")];
    let mut pairs = TWINS.iter().flat_map(|(letters, twins)| letters.chars().zip(twins.chars()));
    pairs.find(|&(it, _)| it == letter).map_or(letter, |(_, twin)| twin)
}

/// A name in any script is kept as typed, but for its spacing and its Unicode form.
fn clean(typed: &str) -> Result<String> {
    let refuse = |message: String| Err(Failure::new(Code::InvalidName, message));
    if let Some(found) = typed.trim().chars().find(|&it| disturbs_other_text(it)) {
        return refuse(format!(
            "A name cannot hold the control character U+{:04X}.",
            u32::from(found)
        ));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().all(|it| is_blank(it) || is_combining_mark(it)) {
        return refuse("A name needs at least one visible character.".to_owned());
    }
    if name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS {
        return refuse(format!(
            "A name has at most {MAX_CHARACTERS} characters and {MAX_BYTES} bytes."
        ));
    }
    Ok(name)
}

/// Line breaks, terminal escapes, and the marks that turn the direction of what follows.
fn disturbs_other_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, Unicode's default-ignorable characters, and the empty Braille cell.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_read_the_same_share_a_key() {
        let groups: [&[&str]; 7] = [
            &["Zoë", "ZOE\u{308}", "Ｚｏë", "𝐙𝐨ë", "Z\u{200d}oe\u{34f}\u{308}\u{fe0f}"],
            &["Zoe", "Z\u{43e}\u{435}", "\u{396}\u{39f}\u{395}"],
            &["Straße", "STRASSE", "STRAẞE", "ﬆraſſe"],
            &["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", "οδυσσεύσ"],
            &["Ada Lee", "ada\u{2800}lee", "Ada\u{3164}Lee", "AdaLee"],
            &["ガ", "ｶﾞ"],
            &["カ"],
        ];
        for (index, group) in groups.iter().enumerate() {
            for name in *group {
                let matching = groups.iter().position(|other| key(other[0]) == key(name));
                assert_eq!(matching, Some(index), "{name}");
            }
        }
    }

    #[test]
    fn a_key_is_its_own_key() {
        for character in ('\0'..='\u{1ffff}').filter(|it| it.is_alphanumeric()) {
            let once = key(&character.to_string());
            assert_eq!(key(&once), once, "{character:?}");
        }
    }
}
