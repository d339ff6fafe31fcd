use std::{
    path::{Path, PathBuf},
    process::{Command, Output},
};

use tempfile::TempDir;

use crate::{Backend, Node, Postgres, Redis};

/// A whole installation, with a fresh database.
pub struct Site {
    pub nodes: Vec<Node>,
    pub redis: Vec<Redis>,
    pub postgres: Option<Postgres>,
    pub backend: Backend,
    binary: PathBuf,
    folder: TempDir,
}

impl Site {
    /// Starts all the nodes at the same moment. On SQLite there is one, whatever `node_count` says.
    pub async fn start(
        binary: impl AsRef<Path>,
        backend: Backend,
        node_count: usize,
        flags: &[&str],
    ) -> Self {
        let mut site = Self::prepare(binary, backend, node_count, flags).await;
        site.restart().await;
        site
    }

    /// As `start`, but the nodes wait for `restart`.
    pub async fn prepare(
        binary: impl AsRef<Path>,
        backend: Backend,
        node_count: usize,
        flags: &[&str],
    ) -> Self {
        let mut site = Self {
            nodes: Vec::new(),
            redis: Vec::new(),
            postgres: if backend == Backend::Sqlite { None } else { Some(Postgres::start().await) },
            backend,
            binary: binary.as_ref().to_owned(),
            folder: TempDir::with_prefix("ninefold-site-").expect("cannot make a folder"),
        };
        for index in 0..if backend == Backend::Sqlite { 1 } else { node_count } {
            if backend == Backend::DeafBus || (backend == Backend::Cluster && index == 0) {
                site.redis.push(Redis::start().await);
            }
            let mut node = Node::new(&site.binary, site.database_flags());
            node.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
            if let Some(redis) = site.redis.last() {
                node.set_flag("--redis-url", &redis.url());
            }
            site.nodes.push(node);
        }
        site
    }

    /// Numbers wrap round, so that a test can put players on "different" nodes on any back end.
    pub fn node(&self, number: usize) -> &Node {
        &self.nodes[number % self.nodes.len()]
    }

    pub fn node_mut(&mut self, number: usize) -> &mut Node {
        let count = self.nodes.len();
        &mut self.nodes[number % count]
    }

    pub fn postgres(&mut self) -> &mut Postgres {
        self.postgres.as_mut().expect("this site is on SQLite")
    }

    pub fn kill(&mut self) {
        self.nodes.iter_mut().for_each(Node::kill);
    }

    /// `kill -9` for every node, and then a start.
    pub async fn restart(&mut self) {
        self.kill();
        self.nodes.iter_mut().for_each(Node::launch);
        for node in &mut self.nodes {
            node.started().await.unwrap_or_else(|log| panic!("the server did not start:\n{log}"));
        }
    }

    /// As `restart`, with a flag set on every node.
    pub async fn restart_with(&mut self, flag: &str, value: &str) {
        self.nodes.iter_mut().for_each(|node| node.set_flag(flag, value));
        self.restart().await;
    }

    pub fn data_dir(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// A place for a test's own files.
    pub fn scratch(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    pub fn database_flags(&self) -> Vec<String> {
        match &self.postgres {
            Some(postgres) => vec!["--database-url".to_owned(), postgres.url()],
            None => vec!["--data-dir".to_owned(), self.data_dir().display().to_string()],
        }
    }

    /// Runs a command of the binary on this site's database.
    pub fn run(&self, words: &[&str]) -> Output {
        let output = Command::new(&self.binary).args(words).args(self.database_flags()).output();
        output.expect("cannot run the binary")
    }

    pub fn assert_audit_passes(&self) {
        let Output { status, stdout, stderr } = self.run(&["audit"]);
        assert!(status.success(), "audit: {}", String::from_utf8_lossy(&[stdout, stderr].concat()));
    }
}
