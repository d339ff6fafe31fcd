//! Plays many games against real servers, which it starts itself on loopback.
//!
//! [`faults`] injects faults while the simulated [`players`] play, and then checks the database;
//! `docs/develop/fault-run.md` has the method. [`speed`] measures a server beside two baselines.

pub mod arena;
pub mod faults;
pub mod leaderboards;
pub mod players;
pub mod queue;
pub mod spectators;
pub mod speed;

/// Fails at Ctrl-C or SIGTERM. That drops `run`, which kills its servers, even a frozen one.
pub async fn until_interrupted<T>(
    run: impl Future<Output = anyhow::Result<T>>,
) -> anyhow::Result<T> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    tokio::select! {
        outcome = run => outcome,
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
        _ = terminate.recv() => anyhow::bail!("terminated"),
    }
}
