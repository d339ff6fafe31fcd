mod replica;

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use tempfile::TempDir;

use crate::{Port, Process, Signal, find_program, folder_image::FolderImage, until};

/// A PostgreSQL server of its own, in a temporary folder.
pub struct Postgres {
    /// A change applies from the next start.
    pub environment: Vec<(String, String)>,
    process: Option<Process>,
    settings: Vec<String>,
    pub port: Port,
    folder: TempDir,
}

impl Postgres {
    pub async fn start() -> Self {
        let mut postgres = Self::prepare();
        postgres.restart().await;
        postgres
    }

    /// Creates the database, and does not start it.
    pub fn prepare() -> Self {
        // `initdb` costs more than most tests, so it runs once and the rest get a copy.
        static FRESH: LazyLock<FolderImage> = LazyLock::new(|| Postgres::empty().initdb());
        let postgres = Self::empty();
        let copied = FRESH.write(postgres.folder.path(), owner::hand_over);
        copied.expect("cannot copy a fresh database");
        postgres
    }

    fn empty() -> Self {
        let folder = TempDir::with_prefix("ninefold-postgres-").expect("cannot make a folder");
        let postgres = Self {
            environment: Vec::new(),
            process: None,
            settings: Vec::new(),
            port: Port::free(),
            folder,
        };
        owner::hand_over(postgres.folder.path());
        postgres
    }

    fn initdb(&self) -> FolderImage {
        let mut initdb = self.command("initdb");
        initdb.args(["--no-sync", "-A", "trust", "-U", "ninefold", "-E", "UTF8", "--locale", "C"]);
        let made =
            initdb.args(["--wal-segsize", "1", "-D", "data"]).output().expect("cannot run initdb");
        assert!(made.status.success(), "initdb: {}", String::from_utf8_lossy(&made.stderr));
        FolderImage::read(self.folder.path(), "data").expect("cannot read a fresh database")
    }

    /// From the next start on, serves TLS with this key pair and takes no plain connection.
    pub fn require_tls(&mut self, certificate: &Path, key: &Path) {
        let data = self.folder.path().join("data");
        for (source, name) in [(certificate, "server.crt"), (key, "server.key")] {
            std::fs::copy(source, data.join(name)).expect("cannot copy a key pair");
            owner::hand_over(&data.join(name));
        }
        let rule = "hostssl all all 127.0.0.1/32 trust\n";
        std::fs::write(data.join("pg_hba.conf"), rule).expect("cannot write pg_hba.conf");
        self.settings.push("ssl=on".to_owned());
    }

    /// Restarts it with PostgreSQL's own default sizes, where tests have far smaller ones.
    pub async fn grow_to_defaults(&mut self) {
        self.settings.extend(["shared_buffers=128MB", "max_wal_size=1GB"].map(String::from));
        self.crash();
        self.restart().await;
    }

    pub fn url(&self) -> String {
        format!("postgres://ninefold@127.0.0.1:{}/postgres", self.port.number)
    }

    /// Starts it after `prepare` or `crash`, and waits until it has recovered.
    pub async fn restart(&mut self) {
        let port = self.port.number.to_string();
        let mut server = self.command("postgres");
        server.args(["-D", "data", "-h", "127.0.0.1", "-p", &port, "-k", "", "-B", "32MB"]);
        server.envs(self.environment.clone());
        self.settings.iter().for_each(|setting| _ = server.args(["-c", setting]));
        let mut is_ready = self.command("pg_isready");
        is_ready.args(["-q", "-h", "127.0.0.1", "-p", &port, "-U", "ninefold", "-d", "postgres"]);
        let log = self.folder.path().join("log");
        let mut starts = 0;
        until("PostgreSQL to start", async || {
            // It gives up while the last processes of a crashed server are still dying.
            if self.process.as_mut().is_none_or(|process| process.exit_status().is_some()) {
                starts += 1;
                let process = self.process.insert(Process::spawn(&mut server, &log));
                assert!(starts < 100, "PostgreSQL does not start:\n{}", process.log());
            }
            is_ready.status().expect("cannot run pg_isready").success()
        })
        .await;
    }

    /// `kill -9` for every one of its processes.
    pub fn crash(&mut self) {
        self.signal_all(Signal::KILL);
        self.process = None;
    }

    /// With `STOP` and `CONT`, a server that keeps its connections and answers none.
    pub fn signal_all(&mut self, signal: Signal) {
        let Some(process) = &mut self.process else { return };
        // Stopped first, so that it starts no process between the listing and the signals.
        process.signal(Signal::STOP);
        let listed = Command::new("pgrep").args(["-P", &process.pid().to_string()]).output();
        let listed = listed.expect("this needs `pgrep`: install procps").stdout;
        for line in String::from_utf8_lossy(&listed).lines() {
            if let Ok(child) = line.trim().parse() {
                signal.send_to(child).ok();
            }
        }
        process.signal(signal);
    }

    /// A `psql` that is connected to this server and prints bare values.
    pub fn psql(&self) -> Command {
        let mut psql = self.command("psql");
        psql.args(["-XAtq", "-v", "ON_ERROR_STOP=1", &self.url()]);
        psql
    }

    pub fn sql(&self, statement: &str) -> String {
        let output = self.psql().args(["-c", statement]).output().expect("cannot run psql");
        assert!(
            output.status.success(),
            "{statement}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn command(&self, program: &str) -> Command {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> =
            versions.map(|version| version.path().join("bin")).collect();
        folders.sort_by(|a, b| b.cmp(a));
        let mut command = Command::new(find_program(program, folders, "postgresql"));
        command.current_dir(self.folder.path()).env("HOME", self.folder.path());
        owner::run_as_owner(&mut command);
        command
    }
}

impl Drop for Postgres {
    /// An immediate shutdown, since a kill would leave its shared memory behind.
    fn drop(&mut self) {
        self.signal_all(Signal::CONT);
        if let Some(process) = &mut self.process {
            process.end_with(Signal::QUIT);
        }
    }
}

/// PostgreSQL refuses to run as root, or on files that others can read.
#[cfg(unix)]
mod owner {
    use std::{
        fs::{Permissions, set_permissions},
        os::unix::{
            fs::{PermissionsExt, chown},
            process::CommandExt,
        },
    };

    use super::{Command, Path};

    const NOBODY: u32 = 65_534;

    fn stand_in_for_root() -> Option<u32> {
        rustix::process::geteuid().is_root().then_some(NOBODY)
    }

    pub fn run_as_owner(command: &mut Command) {
        if let Some(id) = stand_in_for_root() {
            command.uid(id).gid(id);
        }
    }

    pub fn hand_over(path: &Path) {
        set_permissions(path, Permissions::from_mode(0o700))
            .and_then(|()| chown(path, stand_in_for_root(), stand_in_for_root()))
            .expect("cannot hand a file to PostgreSQL");
    }
}

#[cfg(not(unix))]
mod owner {
    pub fn run_as_owner(_: &mut super::Command) {}
    pub fn hand_over(_: &super::Path) {}
}
