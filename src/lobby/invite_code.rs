/// No 0, 1, I, L or O, which people mistake for one another.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// Of a game's invite, which is soon over.
pub const SHORT: usize = 6;
/// Of a link that lasts, and so must not be found by guessing for years.
pub const LONG: usize = 10;

pub fn invent(length: usize) -> String {
    (0..length).map(|_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())])).collect()
}

/// A code as someone typed it: in either case, perhaps with spaces or a hyphen, or with the full
/// stop or bracket that followed its link.
pub fn read(typed: &str) -> Option<String> {
    let typed = typed.trim_end_matches(|it: char| !it.is_alphanumeric());
    let code = typed.replace(|it: char| it.is_whitespace() || it == '-', "").to_ascii_uppercase();
    ([SHORT, LONG].contains(&code.len()) && code.bytes().all(|it| ALPHABET.contains(&it)))
        .then_some(code)
}
