//! Decompresses lz-string's Base64 form. The crates `lz-str` and `lz-string` put no limit on
//! their output, which can grow with the square of the input.

use std::ops::Range;

use super::{Cause, MAX_PUZZLE_BYTES};

const DAMAGED: Cause = Cause::DamagedLink("f-puzzles");
const BYTE_FOLLOWS: usize = 0;
const UNIT_FOLLOWS: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// Reads up to the end mark, and ignores whatever follows it.
pub(super) fn decompress(base64: &str) -> Result<String, Cause> {
    let sextets = base64.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut number = |width: u32| {
        let add = |sum, place| Some(sum | usize::from(bits.next()?) << place);
        (0..width).try_fold(0, add).ok_or(DAMAGED)
    };

    let mut output: Vec<u16> = Vec::new();
    // Every phrase has been written once already, so it is a range of the output.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        // A code can name the phrase that this very step defines.
        let highest_code = FIRST_PHRASE + phrases.len();
        match number(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&output)),
            code @ (BYTE_FOLLOWS | UNIT_FOLLOWS) => {
                output.push(number(if code == BYTE_FOLLOWS { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code if code == highest_code => {
                output.extend_from_within(previous.clone().ok_or(DAMAGED)?);
                output.push(output[start]);
            }
            code => {
                let phrase = phrases.get(code - FIRST_PHRASE).ok_or(DAMAGED)?;
                output.extend_from_within(phrase.clone());
            }
        }
        if output.len() > MAX_PUZZLE_BYTES {
            return Err(Cause::PuzzleTooLarge);
        }
        if let Some(previous) = previous.replace(start..output.len()) {
            phrases.push(previous.start..previous.end + 1);
        }
    }
}

fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' => Some(62),
        // The form for URLs has `-` in place of `/`.
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
