//! Walks through a file and hands each part to the reader of its format.

use std::collections::VecDeque;

use super::{
    AnyPuzzle, Cause, Entry, Found, MAX_FILE_BYTES, MAX_PUZZLE_BYTES, ReadError,
    decoding::Pieces,
    found, fpuzzles, json,
    opensudoku::{self, XmlReader},
    text::TextReader,
};

/// How much text is kept ahead of the reader, so that any puzzle which is not too large is whole.
const AHEAD_BYTES: usize = 4 * MAX_PUZZLE_BYTES;

#[derive(Default)]
pub(super) struct Reader<'a> {
    pieces: Pieces<'a>,
    text: String,
    /// The first unread byte, and its line.
    offset: usize,
    line: usize,
    plain: TextReader,
    xml: Option<XmlReader>,
    ready: VecDeque<Found>,
    /// It comes after everything in `ready`.
    variant: Option<Entry<AnyPuzzle>>,
    has_yielded: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { pieces: Pieces::new(bytes), line: 1, ..Self::default() };
        reader.read_ahead();
        if bytes.len() > MAX_FILE_BYTES {
            reader.stop(Cause::FileTooLarge);
        } else if !is_plain(&reader.text) {
            reader.stop(Cause::NotText);
        } else if opensudoku::is_xml(&reader.text) {
            reader.xml = Some(XmlReader::default());
        }
        reader
    }

    /// Gives up on the rest of the file.
    fn stop(&mut self, cause: Cause) {
        self.ready.push_back(Err(cause.at(self.line)));
        (self.pieces, self.offset, self.xml) = (Pieces::default(), self.text.len(), None);
    }

    /// False at the end of the file.
    fn read_ahead(&mut self) -> bool {
        if self.offset >= AHEAD_BYTES {
            self.text.drain(..std::mem::take(&mut self.offset));
        }
        while self.text.len() < self.offset + AHEAD_BYTES
            && let Some(piece) = self.pieces.next()
        {
            self.text += &piece;
        }
        self.offset < self.text.len()
    }

    /// Passes over the rest of a line that is longer than the text in hand.
    fn finish_line(&mut self) {
        while self.offset == self.text.len() && !self.text.ends_with('\n') && self.read_ahead() {
            let end = self.text[self.offset..].find('\n');
            self.offset = end.map_or(self.text.len(), |it| self.offset + it + 1);
            self.line += usize::from(end.is_some());
        }
    }

    fn is_drained(&self) -> bool {
        self.ready.is_empty() && self.variant.is_none()
    }

    fn pass(&mut self, length: usize) {
        self.line += self.text[self.offset..][..length].matches('\n').count();
        self.offset += length;
    }

    /// Reads one XML tag, one JSON object or one line.
    fn advance(&mut self) {
        if let Some(xml) = &mut self.xml {
            return match xml.read(&self.text[self.offset..], self.line, &mut self.ready) {
                Ok(length) => self.pass(length),
                Err(cause) => self.stop(cause),
            };
        }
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
        self.pass(length);
        self.finish_line();
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry<AnyPuzzle>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.is_drained() && self.read_ahead() {
            self.advance();
        }
        if self.is_drained() {
            self.plain.finish_grids(&mut self.ready);
            if let Some(Err(cause)) = self.xml.take().map(XmlReader::finish) {
                self.stop(cause);
            }
        }
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        let classic = |Entry { line, puzzle }| Entry { line, puzzle: AnyPuzzle::Classic(puzzle) };
        (self.ready.pop_front().map(|found| found.map(classic)))
            .or_else(|| self.variant.take().map(Ok))
            .or_else(|| is_first.then_some(Err(Cause::NoPuzzle.at(1))))
    }
}

/// A binary file starts with many control characters. A ZIP archive, a PDF or RTF need not.
fn is_plain(text: &str) -> bool {
    let is_container = ["PK\x03\x04", "%PDF-", "{\\rtf"].iter().any(|it| text.starts_with(it));
    let start = text.trim_end_matches('\0').chars().take(1024);
    let controls = start.clone().filter(|&c| c.is_control() && !c.is_whitespace()).count();
    !is_container && controls * 16 <= start.count()
}
