use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use ninefold_engine::{
    formats::{self, AnyPuzzle},
    svg,
};

use super::{input::Input, output::Output};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Write DIR/0001.svg, DIR/0002.svg and so on, and print their paths
    ///
    /// The number is the puzzle's place in the file. No existing file is overwritten.
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = Output::default();
    for (entry, number) in formats::read_any(&args.input.bytes()?).zip(1..) {
        match (entry.map(|entry| draw(&entry.puzzle)), &args.out_dir) {
            (Ok(drawing), None) => output.line(drawing)?,
            (Ok(drawing), Some(folder)) => {
                output.line(save(&drawing, folder, number)?.display())?
            }
            (Err(error), _) => output.error(error)?,
        }
    }
    Ok(output.status())
}

fn draw(puzzle: &AnyPuzzle) -> String {
    match puzzle {
        AnyPuzzle::Classic(puzzle) => svg::draw(puzzle),
        AnyPuzzle::Variant(puzzle) => puzzle.draw(),
    }
}

fn save(drawing: &str, folder: &Path, number: usize) -> anyhow::Result<PathBuf> {
    let path = folder.join(format!("{number:04}.svg"));
    fs::create_dir_all(folder)
        .and_then(|()| writeln!(File::create_new(&path)?, "{drawing}"))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
