use ninefold_engine::formats;

use crate::{A, B, assert_reads, grid, puzzles, read};

const NOT_TEXT: &str =
    "line 1: this is not plain text in UTF-8; save the puzzles as UTF-8 text or CSV";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let entries = |bytes: &[u8]| formats::read(bytes).collect::<Vec<_>>();
    let clean = format!("Süß – 1\n{}\n{B}\n{}\n", grid(A), &B[1..]);
    assert_reads(&clean, &[A, B, "line 13: "]);
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = clean.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(entries(bytes), entries(clean.as_bytes()), "{line_end:?}");
        }
    }
}

#[test]
fn stray_byte_order_marks_and_zero_bytes_do_no_harm() {
    assert_eq!(read(format!("\u{feff}Two\0puzzles\n{A}\n\u{feff}{B}\n\0\0")), [A, B]);
}

#[test]
fn a_byte_that_is_not_utf8_is_harmless_in_a_title_and_an_error_in_a_puzzle() {
    let titled = [b"S\xfc\xdf\n", A.as_bytes()].concat();
    assert_eq!(puzzles(titled)[0].meta_text("title"), Some("S\u{fffd}\u{fffd}"));

    // 0xb7 is `·` in Windows-1252.
    for puzzle in [format!("{A}\n"), grid(A)] {
        let dotted = puzzle.bytes().map(|byte| if byte == b'.' { 0xb7 } else { byte });
        let results = read(dotted.chain(format!("\n{B}").bytes()).collect::<Vec<_>>());
        assert!(results[0].starts_with("line 1: "), "{results:?}");
        assert_eq!(results[1..], [B]);
    }
}

#[test]
fn files_that_are_not_plain_text_are_refused() {
    let utf32 = format!("\u{feff}{A}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let files = [
        format!("PK\x03\x04\n{A}").into_bytes(),
        (0..=255).collect(),
        format!("%PDF-1.4\n({A}) Tj").into(),
        format!("{{\\rtf1\n{A}}}").into(),
        utf16(A, u16::to_le_bytes),
        utf16(A, u16::to_be_bytes),
        utf32,
    ];
    for file in files {
        assert_eq!(read(&file), [NOT_TEXT], "{file:?}");
    }
}
