use std::{net::TcpStream, process::Command};

use tempfile::TempDir;

use crate::{Node, Process, Signal, find_program, until};

/// An nginx of its own, which keeps its files in a temporary folder.
pub struct Nginx {
    /// The proxy as its clients see it: a node that is never started, and whose port nginx has.
    pub front: Node,
    process: Process,
    _folder: TempDir,
}

impl Nginx {
    /// `configuration` is given the address to listen on, and returns a whole `nginx.conf`.
    pub async fn start(configuration: impl FnOnce(&str) -> String) -> Self {
        let folder = TempDir::with_prefix("ninefold-nginx-").expect("cannot make a folder");
        let front = Node::new("nginx", Vec::new());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let text =
            configuration(&front.address()).replacen("http {", &format!("http {{{temporary}"), 1);
        let file = folder.path().join("nginx.conf");
        std::fs::write(&file, text).expect("cannot write nginx.conf");

        let mut server = Command::new(find_program("nginx", vec!["/usr/sbin".into()], "nginx"));
        server.arg("-p").arg(folder.path()).arg("-c").arg(file);
        server.args(["-e", "stderr", "-g", "daemon off; pid nginx.pid;"]);
        let process = Process::spawn(&mut server, &folder.path().join("log"));
        let mut nginx = Self { front, process, _folder: folder };
        until("nginx to start", async || {
            assert!(nginx.process.exit_status().is_none(), "nginx does not start");
            TcpStream::connect(nginx.front.address()).is_ok()
        })
        .await;
        nginx
    }

    pub fn log(&self) -> String {
        self.process.log()
    }
}

impl Drop for Nginx {
    /// A kill would leave its workers running.
    fn drop(&mut self) {
        self.process.end_with(Signal::TERM);
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!("--- nginx ---\n{}", lines[lines.len().saturating_sub(15)..].join("\n"));
        }
    }
}
