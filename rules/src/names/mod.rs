//! When two names are one name. Keys are stored, so any change to them needs a migration.

#[cfg(test)]
mod tests;

use caseless::Caseless;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, Script, SoftDotted},
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

/// Drawn as nothing, though Unicode counts them as neither spaces nor ignorable.
const EMPTY_GLYPHS: &str = "\u{2800}\u{fffc}\u{13441}\u{13442}\u{16fe4}\u{1d159}";
/// In these scripts UTS 39 joins letters that readers tell apart, as in Ido and Idan in Hebrew.
const SCRIPTS_TOLD_APART: &[Script] = &[
    Script::Hangul,
    Script::Hebrew,
    Script::Khmer,
    Script::Malayalam,
    Script::Sinhala,
    Script::Tamil,
    Script::Thai,
];
/// Each would be joined to another letter of its own alphabet.
const LETTERS_TOLD_APART: &str = "γσьզռ";

/// The same for names that differ only in case, Unicode form, spaces, invisible characters or
/// characters that look alike. It has no space.
pub fn key(name: &str) -> String {
    let as_typed = |character| match category(character) {
        GeneralCategory::DashPunctuation => "-".to_owned(),
        // An accent that is typed for an apostrophe would decompose into a space and a mark.
        GeneralCategory::ModifierSymbol => look_alike(character),
        _ => character.to_string(),
    };
    // What a character looks like may in turn be a capital, or have a mark to drop.
    (0..3).fold(name.chars().map(as_typed).collect(), |name: String, _| {
        let folded: String = spelling(&name).chars().filter(|&it| !is_blank(it)).nfd().collect();
        without_case_marks(&folded).map(look_alike).collect::<String>().nfc().collect()
    })
}

/// The same for names that differ only in case, Unicode form or spaces.
pub fn spelling(name: &str) -> String {
    name.nfkd().default_case_fold().nfkd().filter(|it| !it.is_whitespace()).collect()
}

pub fn is_visible(character: char) -> bool {
    !is_blank(character) && !is_combining_mark(character)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || category(character) == GeneralCategory::Format
        || EMPTY_GLYPHS.contains(character)
}

/// Greek capitals drop their accents. Turkish and Lithuanian add or drop the dot of an i.
fn without_case_marks(decomposed: &str) -> impl Iterator<Item = char> {
    let mut base = ' ';
    decomposed.chars().filter(move |&character| {
        if !is_combining_mark(character) {
            base = character;
            return true;
        }
        let is_dotted = CodePointSetData::new::<SoftDotted>().contains(base);
        script(base) != Script::Greek && !(is_dotted && character == '\u{307}')
    })
}

/// The skeleton of UTS 39, or that of the capital if it is Latin, so that case never matters.
fn look_alike(character: char) -> String {
    // People tell Ian from Lan, and Amie from Arnie.
    let is_told_apart = character.is_ascii_alphanumeric()
        || LETTERS_TOLD_APART.contains(character)
        || (character.is_alphanumeric() && SCRIPTS_TOLD_APART.contains(&script(character)));
    if is_told_apart {
        return character.to_string();
    }
    let capital: String = skeleton(&character.to_uppercase().to_string()).collect();
    if capital.chars().all(|it| it.is_ascii_uppercase()) {
        return capital.to_lowercase();
    }
    skeleton(&character.to_string()).collect()
}

fn script(character: char) -> Script {
    CodePointMapData::<Script>::new().get(character)
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}
