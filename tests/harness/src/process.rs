use std::{
    fs::File,
    io,
    net::{Ipv4Addr, TcpListener, UdpSocket},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    sync::atomic::{AtomicU16, Ordering},
};

use crate::eventually;

/// A loopback port that stays ours while its server restarts.
pub struct Port {
    pub number: u16,
    /// Holding the UDP port of the same number keeps other runs of this harness away.
    _claim: UdpSocket,
}

impl Port {
    /// Below the range from which the system numbers outgoing connections.
    pub fn free() -> Self {
        static NEXT: AtomicU16 = AtomicU16::new(0);
        const COUNT: u16 = 12_000;
        let offset = (std::process::id() % 120 * 100) as u16;
        let claim = |_| {
            let number = 20_000 + (offset + NEXT.fetch_add(1, Ordering::Relaxed) % COUNT) % COUNT;
            let claim = UdpSocket::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            TcpListener::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            Some(Self { number, _claim: claim })
        };
        (0..COUNT).find_map(claim).expect("no loopback port is free")
    }
}

/// Only `KILL` can be sent where there are no Unix signals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    KILL,
    TERM,
    QUIT,
    STOP,
    CONT,
}

impl Signal {
    #[cfg(unix)]
    pub(crate) fn send_to(self, pid: u32) -> io::Result<()> {
        use rustix::process::{Pid, Signal, kill_process};
        let signal = match self {
            Self::KILL => Signal::KILL,
            Self::TERM => Signal::TERM,
            Self::QUIT => Signal::QUIT,
            Self::STOP => Signal::STOP,
            Self::CONT => Signal::CONT,
        };
        let pid = Pid::from_raw(pid.cast_signed()).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(kill_process(pid, signal)?)
    }

    #[cfg(not(unix))]
    pub(crate) fn send_to(self, _pid: u32) -> io::Result<()> {
        Err(io::Error::other(format!("{self:?} needs Unix signals")))
    }
}

/// A child whose output is appended to a log, and which is killed when dropped.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    pub fn spawn(command: &mut Command, log: &Path) -> Self {
        let open =
            || File::options().create(true).append(true).open(log).expect("cannot open a log");
        let child = command.stdin(Stdio::null()).stdout(open()).stderr(open()).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Self { child, log: log.to_owned() }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Does nothing once the process has exited, since its id may be another's by then.
    pub fn signal(&mut self, signal: Signal) {
        if self.exit_status().is_none() {
            let sent = match signal {
                Signal::KILL => self.child.kill(),
                other => other.send_to(self.pid()),
            };
            sent.expect("cannot signal a child");
        }
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().expect("cannot ask after a child")
    }

    pub async fn exited(&mut self) -> ExitStatus {
        eventually("a process to exit", async || self.exit_status()).await
    }

    /// Sends a signal that ends the process, and blocks until it has.
    pub fn end_with(&mut self, signal: Signal) {
        self.signal(signal);
        self.child.wait().expect("cannot wait for a child");
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log).unwrap_or_default()).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end_with(Signal::KILL);
    }
}

/// Given a core, the program is pinned from birth, and so sizes its thread pools for one.
pub fn command_on(core: Option<usize>, program: &Path) -> Command {
    let Some(core) = core else { return Command::new(program) };
    let mut command = Command::new(find_program("taskset", Vec::new(), "util-linux"));
    command.args(["--cpu-list", &core.to_string()]).arg(program);
    command
}

/// Looks in `first`, and then on the `PATH`. `package` is Debian's name for it.
pub fn find_program(name: &str, first: Vec<PathBuf>, package: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = first.into_iter().chain(std::env::split_paths(&path));
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.unwrap_or_else(|| panic!("this needs `{name}`: install {package}, or run scripts/test"))
}

/// The usual soft limit of 1,024 files would be the limit on a test's sockets.
pub fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}
