//! Walks through a file and hands each part to the reader of its format.

use std::collections::VecDeque;

use super::{
    AnyPuzzle, Cause, Entry, Found, MAX_FILE_BYTES, MAX_PUZZLE_BYTES, Parsed, ReadError, Source,
    decoding::Pieces,
    fpuzzles, json,
    opensudoku::{self, XmlReader},
    sudokuwiki,
    text::TextReader,
};

/// How much text is kept ahead of the reader, so that any puzzle which is not too large is whole.
const AHEAD_BYTES: usize = 4 * MAX_PUZZLE_BYTES;
const AHEAD_ENTRIES: usize = 8;

#[derive(Default)]
pub(super) struct Reader<'a> {
    pieces: Pieces<'a>,
    text: String,
    /// The first unread byte, and its line.
    offset: usize,
    line: usize,
    plain: TextReader,
    xml: Option<XmlReader>,
    /// What the readers of text and XML have found. It comes after everything in `ready`.
    found: VecDeque<Found>,
    ready: VecDeque<Result<Entry<AnyPuzzle>, ReadError>>,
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
        self.found.push_back(Err(cause.at(self.line)));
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

    fn collect_found(&mut self) {
        self.ready.extend(self.found.drain(..).map(|found| {
            let Entry { line, puzzle, source } = found?;
            Ok(Entry { line, puzzle: AnyPuzzle::Classic(puzzle), source })
        }));
    }

    fn add(&mut self, parsed: Parsed) {
        let above = self.plain.read_foreign_puzzle(&mut self.found);
        self.collect_found();
        let line = self.line;
        self.ready.push_back(parsed.map_err(|cause| cause.at(line)).map(|(puzzle, sign)| {
            let is_variant = matches!(puzzle, AnyPuzzle::Variant(_));
            let sign = sign.or(above.filter(|_| !is_variant));
            Entry { line, puzzle, source: Source { sign, is_variant, ..Source::default() } }
        }));
    }

    fn finish(&mut self) {
        let below = self.plain.finish(&mut self.found);
        if let Some(Err(cause)) = self.xml.take().map(XmlReader::finish) {
            self.stop(cause);
        }
        self.collect_found();
        let last = self.ready.iter_mut().flatten().last().map(|last| &mut last.source);
        if let Some(last) = last.filter(|last| !last.is_variant) {
            last.sign = last.sign.or(below);
        }
    }

    fn pass(&mut self, length: usize) {
        self.line += self.text[self.offset..][..length].matches('\n').count();
        self.offset += length;
    }

    /// Reads one XML tag, one JSON object or one line.
    fn advance(&mut self) {
        if let Some(xml) = &mut self.xml {
            return match xml.read(&self.text[self.offset..], self.line, &mut self.found) {
                Ok(length) => self.pass(length),
                Err(cause) => self.stop(cause),
            };
        }
        let rest = &self.text[self.offset..];
        let (length, puzzles) = if let Some(start) = json::object_start(rest) {
            json::read(rest, start, self.line)
        } else {
            let line = self.plain.next_line(rest);
            let puzzle = if line.len() > MAX_PUZZLE_BYTES {
                Some(Err(Cause::PuzzleTooLarge))
            } else {
                let unsigned = |puzzle| (puzzle, None);
                fpuzzles::read_link(line).or_else(|| Some(sudokuwiki::read(line)?.map(unsigned)))
            };
            if puzzle.is_none() {
                self.plain.read_line(self.line, line.trim_end_matches('\n'), &mut self.found);
            }
            (line.len(), Vec::from_iter(puzzle))
        };
        puzzles.into_iter().for_each(|puzzle| self.add(puzzle));
        self.pass(length);
        self.finish_line();
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry<AnyPuzzle>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // It stays ahead, since the words at the end of a file may be about the last puzzle.
        while self.ready.len() < AHEAD_ENTRIES && self.read_ahead() {
            self.advance();
            self.collect_found();
        }
        if self.ready.len() < AHEAD_ENTRIES {
            self.finish();
        }
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        self.ready.pop_front().or_else(|| is_first.then_some(Err(Cause::NoPuzzle.at(1))))
    }
}

/// A binary file starts with many control characters. A ZIP archive, a PDF or RTF need not.
fn is_plain(text: &str) -> bool {
    let is_container = ["PK\x03\x04", "%PDF-", "{\\rtf"].iter().any(|it| text.starts_with(it));
    let start = text.trim_end_matches('\0').chars().take(1024);
    let controls = start.clone().filter(|&c| c.is_control() && !c.is_whitespace()).count();
    !is_container && controls * 16 <= start.count()
}
