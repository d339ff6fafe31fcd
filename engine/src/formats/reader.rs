//! Walks through a file and hands each part to the reader of its format.

use std::{borrow::Cow, collections::VecDeque};

use super::{
    AnyPuzzle, Cause, Entry, Found, MAX_FILE_BYTES, MAX_PUZZLE_BYTES, ReadError, found, fpuzzles,
    json, opensudoku, text::TextReader,
};

pub(super) struct Reader<'a> {
    text: Cow<'a, str>,
    /// The first unread byte, and its line.
    offset: usize,
    line: usize,
    plain: TextReader,
    ready: VecDeque<Found>,
    /// It comes after everything in `ready`.
    variant: Option<Entry<AnyPuzzle>>,
    has_yielded: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let (text, ready) = match text_of(bytes) {
            Ok(text) if opensudoku::is_xml(&text) => ("".into(), opensudoku::read(&text).into()),
            Ok(text) => (text, VecDeque::new()),
            Err(cause) => ("".into(), [Err(cause.at(1))].into()),
        };
        Self {
            text,
            offset: 0,
            line: 1,
            plain: TextReader::default(),
            ready,
            variant: None,
            has_yielded: false,
        }
    }

    fn is_drained(&self) -> bool {
        self.ready.is_empty() && self.variant.is_none()
    }

    /// Reads one JSON object or one line.
    fn advance(&mut self) {
        let rest = &self.text[self.offset..];
        let (length, puzzle) = if let Some(start) = json::object_start(rest) {
            let (length, puzzle) = json::read(rest, start, self.line);
            (length, Some(puzzle))
        } else {
            let line = self.plain.next_line(rest);
            let puzzle = if line.len() > MAX_PUZZLE_BYTES {
                Some(Err(Cause::PuzzleTooLarge))
            } else {
                fpuzzles::read_link(line)
            };
            if puzzle.is_none() {
                self.plain.read_line(self.line, line.trim_end_matches('\n'), &mut self.ready);
            }
            (line.len(), puzzle)
        };
        if let Some(puzzle) = puzzle {
            self.plain.read_foreign_puzzle(&mut self.ready);
            match puzzle {
                Ok(AnyPuzzle::Classic(puzzle)) => {
                    self.ready.push_back(found(self.line, Ok(puzzle)))
                }
                Ok(puzzle) => self.variant = Some(Entry { line: self.line, puzzle }),
                Err(cause) => self.ready.push_back(Err(cause.at(self.line))),
            }
        }
        self.line += rest[..length].matches('\n').count();
        self.offset += length;
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry<AnyPuzzle>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.is_drained() && self.offset < self.text.len() {
            self.advance();
        }
        if self.is_drained() {
            self.plain.finish_grids(&mut self.ready);
        }
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        let classic = |Entry { line, puzzle }| Entry { line, puzzle: AnyPuzzle::Classic(puzzle) };
        (self.ready.pop_front().map(|found| found.map(classic)))
            .or_else(|| self.variant.take().map(Ok))
            .or_else(|| is_first.then_some(Err(Cause::NoPuzzle.at(1))))
    }
}

/// The file's text, with `\n` for every line end. A byte that is not UTF-8 becomes U+FFFD, which
/// does no harm in a title and is an error in a grid.
fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if !is_plain(&text) {
        return Err(Cause::NotText);
    }
    if !text.contains('\r') {
        return Ok(text);
    }
    // `\r\r\n` is what Windows makes of `\r\n` written in text mode.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// A binary file starts with many control characters. A ZIP archive, a PDF or RTF need not.
fn is_plain(text: &str) -> bool {
    let is_container = ["PK\x03\x04", "%PDF-", "{\\rtf"].iter().any(|it| text.starts_with(it));
    let start = text.trim_end_matches('\0').chars().take(1024);
    let controls = start.clone().filter(|&c| c.is_control() && !c.is_whitespace()).count();
    !is_container && controls * 16 <= start.count()
}
