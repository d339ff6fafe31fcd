/// No 0, 1, I, L or O, which people mistake for one another.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH: usize = 6;

pub fn invent() -> String {
    (0..LENGTH).map(|_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())])).collect()
}

/// A code as someone typed it: in either case, perhaps with spaces or a hyphen.
pub fn read(typed: &str) -> Option<String> {
    let code = typed.replace(|it: char| it.is_whitespace() || it == '-', "").to_ascii_uppercase();
    (code.len() == LENGTH && code.bytes().all(|it| ALPHABET.contains(&it))).then_some(code)
}
