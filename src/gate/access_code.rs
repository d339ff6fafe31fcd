use crate::accounts::RecoveryCode;

/// 75 bits, in three groups.
const LENGTH: usize = 15;

pub fn invent() -> String {
    RecoveryCode::of_length(LENGTH).to_string()
}

/// As it is stored, however it was typed.
pub fn read(typed: &str) -> Option<String> {
    let code = RecoveryCode::read(typed).to_string();
    (code.chars().filter(char::is_ascii_alphanumeric).count() == LENGTH).then_some(code)
}
