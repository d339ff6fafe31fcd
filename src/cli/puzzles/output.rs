//! Standard output, with one line for each puzzle whether or not it had an answer.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

#[derive(Default)]
pub struct Output {
    has_failed: bool,
}

impl Output {
    pub fn line(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    pub fn error(&mut self, error: impl Display) -> io::Result<()> {
        self.error_as(format_args!("error: {error}"), &error)
    }

    /// Prints `line` in the place of the puzzle's answer. Where a person would not see that, the
    /// error goes to standard error too.
    pub fn error_as(&mut self, line: impl Display, error: impl Display) -> io::Result<()> {
        self.line(line)?;
        if !io::stdout().is_terminal() {
            self.error_aside(error);
        }
        self.has_failed = true;
        Ok(())
    }

    /// Reports an error that has no line of its own in the output.
    pub fn error_aside(&mut self, error: impl Display) {
        self.has_failed = true;
        aside(format_args!("error: {error}"));
    }

    pub fn status(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// Writes to standard error. If that is closed, the answers still matter, so this cannot fail.
pub fn aside(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}
