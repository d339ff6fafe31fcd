use ninefold_protocol::Code;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::failure::{Failure, Result};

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

pub fn invent() -> String {
    let pick = |words: &[&'static str]| words[rand::random_range(..words.len())];
    format!("{} {}", pick(&MOODS), pick(&ANIMALS))
}

/// A name in any script is kept as typed, but for its spacing and its Unicode form.
pub fn clean(typed: &str) -> Result<String> {
    let refuse = |message: String| Err(Failure::new(Code::InvalidName, message));
    if let Some(found) = typed.trim().chars().find(|&it| disturbs_other_text(it)) {
        return refuse(format!(
            "A name cannot hold the control character U+{:04X}.",
            u32::from(found)
        ));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().all(is_invisible) {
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

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || unicode_normalization::char::is_combining_mark(character)
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{e0000}'..='\u{e007f}')
}
