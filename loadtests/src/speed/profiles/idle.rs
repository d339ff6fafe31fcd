use clap::value_parser;
use ninefold_harness::Backend;
use tokio::time::Duration;

use crate::speed::{
    machine::resident_kib,
    options::{Options, socket_count},
    population::{Pace, Population},
    report::Report,
    server::{Server, Target},
    window::measure,
};

const IDLE: &str = "idle sockets";
/// Ninefold spares a socket the first ping after its `hello`.
const LEAD_IN: Duration = Duration::from_secs(16);

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, default_value_t = 10_000, value_parser = socket_count)]
    sockets: usize,
    /// The default is two of Ninefold's heartbeats
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    for target in options.targets(&Target::ALL)? {
        let server = Server::start(target, options, Backend::Sqlite, &[]).await?;
        let mut population = Population::sign_up(&server, flags.sockets).await?;
        let kib_before = resident_kib(&server.pids)?;
        population.connect().await?;
        if target == Target::Colyseus {
            // It has no socket outside a room.
            population.start_games(0).await?;
        }
        let nobody = Pace { pairs: 0, rate: 1.0, whole_duels: false };
        let window =
            measure(IDLE, (&server, &mut population), nobody, LEAD_IN, flags.seconds).await?;

        let mut column = report.column(IDLE, target);
        let socket_seconds = flags.sockets as f64 * window.seconds;
        column.add("memory per socket, KiB", window.kib_per_socket(kib_before, flags.sockets));
        column.add("CPU per socket, µs a second", 1e6 * window.server_cpu.total() / socket_seconds);
        window.describe_machine(&mut column);
    }
    Ok(())
}
