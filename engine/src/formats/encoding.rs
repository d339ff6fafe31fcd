//! Turns the bytes of a file into text whose lines end in `\n`.

use std::borrow::Cow;

use super::{Cause, MAX_FILE_BYTES};

/// How much of the file's start decides its encoding.
const SAMPLE_BYTES: usize = 1024;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or a ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "an RTF document"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
];

/// Bytes 0x80 to 0x9f, where Windows-1252 differs from Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '�', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '�', 'Ž', '�', '�', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '�', 'ž', 'Ÿ',
];

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Cause::NotText(kind));
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes).into(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] => narrow(rest),
        _ if has_high_zeros(bytes, 1) => utf16(bytes, u16::from_le_bytes).into(),
        _ if has_high_zeros(bytes, 0) => utf16(bytes, u16::from_be_bytes).into(),
        _ => narrow(bytes),
    };
    if is_binary(&text) {
        return Err(Cause::NotText("a binary file"));
    }
    if !text.contains('\r') {
        return Ok(text);
    }
    // `\r\r\n` is what Windows makes of `\r\n` written in text mode.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// Whether this looks like UTF-16 with the high byte of each pair at index `high`. Puzzles are
/// ASCII, so many of those bytes are zero.
fn has_high_zeros(bytes: &[u8], high: usize) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    let ascii = pairs.iter().filter(|pair| pair[high] == 0 && pair[1 - high] != 0).count();
    ascii * 4 > pairs.len()
}

fn is_binary(text: &str) -> bool {
    let sample = text.trim_end_matches('\0').chars().take(SAMPLE_BYTES);
    let controls = sample.clone().filter(|&c| c.is_control() && !c.is_whitespace()).count();
    controls * 16 > sample.count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// UTF-8, falling back to Windows-1252 line by line, since collections are pasted together
/// from many files.
fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| match byte {
                0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
                _ => char::from(byte),
            })),
        }
    }
    text.into()
}
