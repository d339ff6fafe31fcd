use std::{net::TcpStream, process::Command};

use tempfile::TempDir;

use crate::{Port, Process, Signal, find_program, until};

/// A Redis server of its own, which stores nothing.
pub struct Redis {
    process: Option<Process>,
    settings: Vec<String>,
    pub port: Port,
    folder: TempDir,
}

impl Redis {
    pub async fn start() -> Self {
        Self::start_with(|_| Vec::new()).await
    }

    /// `settings` is given the port, and returns more arguments for `redis-server`.
    pub async fn start_with(settings: impl FnOnce(u16) -> Vec<String>) -> Self {
        let folder = TempDir::with_prefix("ninefold-redis-").expect("cannot make a folder");
        let port = Port::free();
        let mut redis = Self { process: None, settings: settings(port.number), port, folder };
        redis.restart().await;
        redis
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port.number)
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn signal(&mut self, signal: Signal) {
        self.process.as_mut().expect("Redis is not running").signal(signal);
    }

    pub async fn restart(&mut self) {
        self.kill();
        let port = self.port.number;
        let mut server = Command::new(find_program("redis-server", Vec::new(), "redis-server"));
        server.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""]);
        server.args(&self.settings).current_dir(self.folder.path());
        let process =
            self.process.insert(Process::spawn(&mut server, &self.folder.path().join("log")));
        until("Redis to start", async || {
            assert!(process.exit_status().is_none(), "Redis does not start:\n{}", process.log());
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        })
        .await;
    }

    /// Waits until two nodes subscribe to the channel of a game.
    pub async fn until_both_subscribe(&self, game_id: &str) {
        until("both nodes to subscribe", async || {
            let channel = self.command(&["PUBSUB", "CHANNELS", &format!("*:game:{game_id}")]);
            self.command(&["PUBSUB", "NUMSUB", &channel]).ends_with("\n2")
        })
        .await;
    }

    /// Runs a command with `redis-cli`, and returns what it printed.
    pub fn command(&self, words: &[&str]) -> String {
        let mut cli = Command::new(find_program("redis-cli", Vec::new(), "redis-server"));
        let output = cli.args(["-p", &self.port.number.to_string()]).args(words).output();
        String::from_utf8_lossy(&output.expect("cannot run redis-cli").stdout).trim().to_owned()
    }
}
