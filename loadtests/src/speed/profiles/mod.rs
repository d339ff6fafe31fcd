//! A file for each command.

mod ceiling;
mod cluster;
mod disk;
mod duels;
mod growth;
mod idle;
mod midnight;
mod restart;
mod soak;

use super::{options::Options, report::Report};

#[derive(clap::Subcommand)]
pub enum Profile {
    /// CPU, latency and memory in steady duels, beside a bare relay and Colyseus
    Duels(duels::Flags),
    /// As `duels`, in mid-game only, with 1,000 sockets and 3,000 moves a second
    SmallBatches,
    /// The bytes that a finished duel takes
    Disk(disk::Flags),
    /// The memory and CPU of sockets that do nothing
    Idle(idle::Flags),
    /// The highest rate with a p99 under 50 ms, beside Colyseus's
    Ceiling(ceiling::Flags),
    /// Everyone starts the daily at once, just after midnight
    Midnight(midnight::Flags),
    /// Everyone comes back to a live game after a restart
    Restart(restart::Flags),
    /// Duels across two nodes, on PostgreSQL and Redis
    Cluster(cluster::Flags),
    /// Start-up time and CPU per move, with ten times the stored games
    Growth(growth::Flags),
    /// Memory over a long run of whole duels
    Soak(soak::Flags),
}

impl Profile {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Duels(_) => "duels",
            Self::SmallBatches => "small-batches",
            Self::Disk(_) => "disk",
            Self::Idle(_) => "idle",
            Self::Ceiling(_) => "ceiling",
            Self::Midnight(_) => "midnight",
            Self::Restart(_) => "restart",
            Self::Cluster(_) => "cluster",
            Self::Growth(_) => "growth",
            Self::Soak(_) => "soak",
        }
    }

    /// A cluster is five processes, too many to give each a core.
    pub fn is_pinned(&self) -> bool {
        !matches!(self, Self::Cluster(_))
    }

    pub async fn run(self, options: &Options, report: &mut Report) -> anyhow::Result<()> {
        match self {
            Self::Duels(flags) => Box::pin(duels::run(flags, options, report)).await,
            Self::SmallBatches => Box::pin(duels::run_small_batches(options, report)).await,
            Self::Disk(flags) => disk::run(flags, options, report).await,
            Self::Idle(flags) => idle::run(flags, options, report).await,
            Self::Ceiling(flags) => ceiling::run(flags, options, report).await,
            Self::Midnight(flags) => Box::pin(midnight::run(flags, options, report)).await,
            Self::Restart(flags) => restart::run(flags, options, report).await,
            Self::Cluster(flags) => cluster::run(flags, options, report).await,
            Self::Growth(flags) => growth::run(flags, options, report).await,
            Self::Soak(flags) => soak::run(flags, options, report).await,
        }
    }
}
