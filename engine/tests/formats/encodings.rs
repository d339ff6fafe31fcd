use crate::{A, B, assert_reads, grid, puzzles, read};

#[test]
fn line_ends_and_encodings_change_nothing() {
    let clean = format!("Süß – 1\n{}\n{B}\n{}\n", grid(A), &B[1..]);
    assert_reads(&clean, &[A, B, "line 13: "]);
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", clean.replace('\n', line_end));
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                let entries = |bytes| ninefold_engine::formats::read(bytes).collect::<Vec<_>>();
                assert_eq!(entries(bytes), entries(clean.as_bytes()), "{line_end:?} {mark:?}");
            }
        }
    }
}

#[test]
fn utf32_and_joined_files_are_read() {
    let wide =
        format!("\u{feff}{A}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect::<Vec<_>>();
    assert_eq!(read(wide), [A]);
    assert_eq!(read(format!("\u{feff}{A}\n\u{feff}{B}\n")), [A, B]);
}

#[test]
fn a_windows_1252_title_keeps_its_letters() {
    let file = [b"S\xfc\xdf \x96 \x80\n", A.as_bytes()].concat();
    assert_eq!(puzzles(file)[0].meta_text("title"), Some("Süß – €"));
}

#[test]
fn files_that_are_not_text_are_named() {
    assert!(read(b"PK\x03\x04\x14\0")[0].contains("a workbook or a ZIP archive"));
    assert!(read((0..=255).collect::<Vec<u8>>())[0].contains("a binary file"));
}
