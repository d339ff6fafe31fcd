//! The `FILE` argument of every command that reads puzzles.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::Context;
use ninefold_engine::formats::MAX_FILE_BYTES;

#[derive(Debug, clap::Args)]
pub struct Input {
    /// The puzzles, or - for standard input
    ///
    /// Lines of 81 cells, grids, .sdk, .sdm, .ss, CSV, OpenSudoku XML, f-puzzles or puzzle files
    /// (JSON and JSON Lines). The format is told from the content. The file is UTF-8, or UTF-16
    /// with a byte-order mark.
    file: PathBuf,
}

impl Input {
    /// The bytes to give to [`ninefold_engine::formats::read`].
    pub fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        if self.file.as_os_str() == "-" {
            return read_bounded(io::stdin().lock(), u64::MAX)
                .context("cannot read standard input");
        }
        let bytes =
            File::open(&self.file).and_then(|file| read_bounded(&file, file.metadata()?.len()));
        bytes.with_context(|| format!("cannot read {}", self.file.display()))
    }
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
fn read_bounded(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    // Growing by doubling would take twice the size. Room that is never written costs nothing.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected.min(MAX_FILE_BYTES as u64) as usize + 1).ok();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}
