use std::{
    path::{Path, PathBuf},
    process::ExitStatus,
};

use tempfile::TempDir;

use crate::{Port, Process, Signal, command_on, eventually};

const READY: &str = "Ninefold is ready at";

/// One `ninefold serve`, which keeps its port and its log over restarts.
pub struct Node {
    /// All but `--listen`. A change applies from the next start.
    pub flags: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// The one core that all its threads run on, from the next start.
    pub core: Option<usize>,
    process: Option<Process>,
    binary: PathBuf,
    port: Port,
    folder: TempDir,
    earlier_starts: usize,
}

impl Node {
    /// A node that has not been started yet.
    pub fn new(binary: impl AsRef<Path>, flags: Vec<String>) -> Self {
        Self {
            flags,
            environment: Vec::new(),
            core: None,
            process: None,
            binary: binary.as_ref().to_owned(),
            port: Port::free(),
            folder: TempDir::with_prefix("ninefold-node-").expect("cannot make a folder"),
            earlier_starts: 0,
        }
    }

    /// `127.0.0.1:PORT`
    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port.number)
    }

    /// Sets a flag that takes a value, in place of any earlier one.
    pub fn set_flag(&mut self, name: &str, value: &str) {
        match self.flags.iter().position(|flag| flag == name) {
            Some(index) => self.flags[index + 1] = value.to_owned(),
            None => self.flags.extend([name.to_owned(), value.to_owned()]),
        }
    }

    /// Kills it if it runs, starts it, and waits until it serves.
    pub async fn start(&mut self) {
        self.launch();
        if let Err(log) = self.started().await {
            panic!("the server did not start:\n{log}");
        }
    }

    /// The first half of `start`.
    pub fn launch(&mut self) {
        self.kill();
        self.earlier_starts = self.log().matches(READY).count();
        let mut serve = command_on(self.core, &self.binary);
        serve.args(["serve", "--listen", &self.address()]).args(&self.flags);
        serve.envs(self.environment.clone()).current_dir(self.folder.path());
        self.process = Some(Process::spawn(&mut serve, &self.folder.path().join("log")));
    }

    /// The second half of `start`. If the server exits with an error instead, gives its log.
    pub async fn started(&mut self) -> Result<(), String> {
        eventually("the server to start", async || match self.process().exit_status() {
            Some(status) => {
                assert!(!status.success(), "the server exited without an error:\n{}", self.log());
                Some(Err(self.log()))
            }
            None => (self.log().matches(READY).count() > self.earlier_starts).then_some(Ok(())),
        })
        .await
    }

    /// `kill -9`
    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn terminate(&mut self) -> ExitStatus {
        self.process().signal(Signal::TERM);
        self.process().exited().await
    }

    pub fn process(&mut self) -> &mut Process {
        self.process.as_mut().expect("the server is not running")
    }

    /// All that it has printed, over every start.
    pub fn log(&self) -> String {
        let bytes = std::fs::read(self.folder.path().join("log")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<_> = log.lines().collect();
            eprintln!(
                "--- {} ---\n{}",
                self.address(),
                lines[lines.len().saturating_sub(30)..].join("\n")
            );
        } else {
            assert!(!log.contains("panicked at"), "the server panicked:\n{log}");
        }
    }
}
