//! The server under test.

use std::{fmt, net::SocketAddr, path::Path};

use anyhow::{bail, ensure};
use ninefold_engine::Tier;
use ninefold_harness::{Backend, PATIENCE, Port, Process, Site, command_on, eventually};
use tempfile::TempDir;
use tokio::time::{Duration, Instant, sleep};

use super::{
    machine::CpuTime,
    options::{Options, sibling},
    phase::Phase,
};

/// A server is idle when it uses under a tenth of a core for this long.
const IDLE_FOR: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    Ninefold,
    Relay,
    Colyseus,
}

impl Target {
    pub const ALL: [Self; 3] = [Self::Ninefold, Self::Relay, Self::Colyseus];
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}

pub struct Server {
    pub target: Target,
    /// One for each node.
    pub addresses: Vec<SocketAddr>,
    pub pids: Vec<u32>,
    /// Ninefold's.
    pub site: Option<Site>,
    /// Whether its players acknowledge each notice as it comes.
    pub reads_at_once: bool,
    bank_depth: u32,
    _baseline: Option<(Process, Port, TempDir)>,
}

impl Server {
    /// `backend` and `flags` apply to Ninefold only.
    pub async fn start(
        target: Target,
        options: &Options,
        backend: Backend,
        flags: &[&str],
    ) -> anyhow::Result<Self> {
        let mut server = match target {
            Target::Ninefold => Self::ninefold(options, backend, flags).await?,
            Target::Relay => Self::baseline(target, options, &sibling("ninefold-relay")?).await?,
            Target::Colyseus => Self::baseline(target, options, &options.node).await?,
        };
        server.announce();
        server.await_idle().await?;
        Ok(server)
    }

    async fn ninefold(options: &Options, backend: Backend, flags: &[&str]) -> anyhow::Result<Self> {
        let bank_depth = options.bank_depth;
        let depth = bank_depth.to_string();
        let flags =
            [&["--no-rate-limits", "--backups", "0", "--bank-depth", &depth], flags].concat();
        let mut site = Site::prepare(options.ninefold()?, backend, 2, &flags).await;
        if let Some(postgres) = &mut site.postgres {
            postgres.grow_to_defaults().await;
        }
        site.nodes.iter_mut().for_each(|node| node.core = options.core());
        site.restart().await;
        let addresses = site.nodes.iter().map(|node| node.address().parse());
        Ok(Self {
            target: Target::Ninefold,
            addresses: addresses.collect::<Result<_, _>>()?,
            pids: Vec::new(),
            site: Some(site),
            reads_at_once: options.read_at_once,
            bank_depth,
            _baseline: None,
        })
    }

    async fn baseline(target: Target, options: &Options, program: &Path) -> anyhow::Result<Self> {
        let (port, folder) = (Port::free(), TempDir::with_prefix("ninefold-baseline-")?);
        let mut command = command_on(options.core(), program);
        if target == Target::Colyseus {
            command.arg(options.colyseus.join("server.js")).env("NODE_ENV", "production");
        }
        command.arg(port.number.to_string());
        let mut process = Process::spawn(&mut command, &folder.path().join("log"));
        let is_up = eventually("a baseline to start", async || match process.exit_status() {
            Some(_) => Some(false),
            None => process.log().lines().any(|line| line == "ready").then_some(true),
        });
        if !is_up.await {
            bail!("{target} did not start, with {}:\n{}", program.display(), process.log());
        }
        Ok(Self {
            target,
            addresses: vec![([127, 0, 0, 1], port.number).into()],
            pids: vec![process.pid()],
            site: None,
            reads_at_once: false,
            bank_depth: 0,
            _baseline: Some((process, port, folder)),
        })
    }

    pub fn site(&mut self) -> &mut Site {
        self.site.as_mut().expect("only Ninefold has a site")
    }

    pub async fn restart_with_bank(&mut self, depth: u32) -> anyhow::Result<()> {
        self.bank_depth = depth;
        self.site().restart_with("--bank-depth", &depth.to_string()).await;
        self.announce();
        self.await_idle().await
    }

    /// Waits out its start-up work. No metric covers the twists' banks, so this watches its CPU.
    async fn await_idle(&self) -> anyhow::Result<()> {
        self.await_full_bank().await?;
        let _phase = Phase::begin("coming to rest", 1);
        let give_up_at = Instant::now() + PATIENCE;
        loop {
            let before = CpuTime::of(&self.pids)?;
            sleep(IDLE_FOR).await;
            if CpuTime::of(&self.pids)?.since(before).total() < IDLE_FOR.as_secs_f64() / 10.0 {
                return Ok(());
            }
            ensure!(Instant::now() < give_up_at, "{} stays busy with no client", self.target);
        }
    }

    /// After each start. The pid is for a profiler.
    pub fn announce(&mut self) {
        if let Some(site) = &mut self.site {
            self.pids = site.nodes.iter_mut().map(|node| node.process().pid()).collect();
        }
        for (pid, address) in self.pids.iter().zip(&self.addresses) {
            eprintln!("{}: pid {pid}, at {address}", self.target);
        }
    }

    /// So that no window includes generating puzzles that it did not use.
    pub async fn await_full_bank(&self) -> anyhow::Result<()> {
        let Some(site) = self.site.as_ref().filter(|_| self.bank_depth > 0) else { return Ok(()) };
        let phase = Phase::begin("filling the bank", Tier::ALL.len());
        let give_up_at = Instant::now() + 5 * PATIENCE;
        for tier in Tier::ALL {
            let series = format!("ninefold_bank_depth{{tier=\"{tier}\"}}");
            while site.node(0).metric(&series).await < Some(self.bank_depth.into()) {
                ensure!(Instant::now() < give_up_at, "the {tier} bank did not fill");
                sleep(Duration::from_millis(200)).await;
            }
            phase.bar.inc(1);
        }
        Ok(())
    }
}
