//! A file's text a piece at a time, since the whole of it can be three times the size of its bytes.

use encoding_rs::{Decoder, UTF_8};

const PIECE_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(super) struct Pieces<'a> {
    bytes: &'a [u8],
    decoder: Option<Decoder>,
    /// The end of the last piece, which may be the start of a line end.
    returns: String,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, decoder: Some(UTF_8.new_decoder()), returns: String::new() }
    }
}

/// Each has `\n` for every line end. A byte that is not UTF-8 becomes U+FFFD, which does no harm in a
/// title and is an error in a grid.
impl Iterator for Pieces<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let piece;
        (piece, self.bytes) = self.bytes.split_at(self.bytes.len().min(PIECE_BYTES));
        let (decoder, mut text) = (self.decoder.as_mut()?, std::mem::take(&mut self.returns));
        text.reserve(decoder.max_utf8_buffer_length(piece.len())?);
        _ = decoder.decode_to_string(piece, &mut text, self.bytes.is_empty());
        if self.bytes.is_empty() {
            self.decoder = None;
        } else {
            let returns = text.bytes().rev().take(2).take_while(|&it| it == b'\r').count();
            self.returns = text.split_off(text.len() - returns);
        }
        if !text.contains('\r') {
            return Some(text);
        }
        // `\r\r\n` is what Windows makes of `\r\n` written in text mode.
        Some(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
    }
}

#[test]
fn no_character_or_line_end_is_broken_between_two_pieces() {
    for offset in 0..6 {
        let start = " ".repeat(PIECE_BYTES - offset);
        let text: String = Pieces::new(format!("{start}\r\r\n€\r").as_bytes()).collect();
        assert_eq!(text, start + "\n€\n");
    }
}
