use clap::value_parser;
use ninefold_harness::Backend;
use tokio::time::Duration;

use crate::speed::{
    options::Options,
    population::Pace,
    report::{Bound, Report},
    server::{Server, Target},
    steady::{Lengths, Size, UNFLAGGED, Windows, judge_rate, seat},
    window::{Window, measure},
};

const LIGHT_LOAD: &str = "light load";
/// They make 100 moves a second between them, while the others sit still.
const LIGHT_PAIRS: usize = 50;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    lengths: Lengths,
    /// Of the window with 100 moves a second
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=30), value_name = "SECONDS")]
    light_seconds: u32,
}

struct Outcome {
    target: Target,
    light: Window,
    windows: Windows,
    kib_per_socket: f64,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    compare(flags, 0.85, options, report).await
}

/// Few sockets that play fast, so that each commit has fewer moves to share its cost.
pub async fn run_small_batches(options: &Options, report: &mut Report) -> anyhow::Result<()> {
    let size = Size { sockets: 1_000, rate: Some(3_000) };
    let lengths = Lengths { mid_seconds: 12, whole_seconds: 0 };
    compare(Flags { size, lengths, light_seconds: 1 }, 1.0, options, report).await
}

/// `cpu_share` is the most of Colyseus's CPU that a move in mid-game may take.
async fn compare(
    flags: Flags,
    cpu_share: f64,
    options: &Options,
    report: &mut Report,
) -> anyhow::Result<()> {
    let (pace, mut outcomes) = (flags.size.pace()?, Vec::new());
    for target in options.targets(&Target::ALL)? {
        let server = Server::start(target, options, Backend::Sqlite, UNFLAGGED).await?;
        let (mut population, kib_before) = seat(&server, pace, 0).await?;
        let pairs = LIGHT_PAIRS.min(pace.pairs);
        let light_pace = Pace { pairs, rate: 2.0 * pairs as f64, ..pace };
        let seconds = flags.light_seconds;
        let light =
            measure(LIGHT_LOAD, (&server, &mut population), light_pace, Duration::ZERO, seconds)
                .await?;
        let windows = Windows::measure(&server, &mut population, pace, flags.lengths).await?;

        light.describe_latency(&mut report.column(LIGHT_LOAD, target));
        windows.describe(report, &target.to_string());
        for (section, window) in windows.named() {
            let kib = window.kib_per_socket(kib_before, flags.size.sockets);
            report.column(section, target).add("memory per socket, KiB", kib);
        }
        let (counts, mut column) =
            (population.client.meter.borrow().counts, report.column("the whole run", target));
        column.add("moves acknowledged", counts.moves as f64);
        column.add("games finished", counts.finishes as f64);
        let kib_per_socket = windows.mid.kib_per_socket(kib_before, flags.size.sockets);
        outcomes.push(Outcome { target, light, windows, kib_per_socket });
    }
    judge(&outcomes, pace, cpu_share, report);
    Ok(())
}

fn judge(outcomes: &[Outcome], pace: Pace, cpu_share: f64, report: &mut Report) {
    let [ours, relay, colyseus] =
        Target::ALL.map(|target| outcomes.iter().find(|outcome| outcome.target == target));
    let windows = outcomes.iter().flat_map(|outcome| outcome.windows.named());
    judge_rate(windows.map(|(_, window)| window), pace, report);

    let Some(ours) = ours else { return };
    let median = ours.light.latencies.progress.from_sent.ms_at(50.0);
    report.judge("light load: median from sent to progress, ms", median, Bound::Under(2.0));
    let cpu = |other: &Outcome| ours.windows.mid.us_per_move() / other.windows.mid.us_per_move();
    if let Some(relay) = relay {
        report.judge("mid-game: CPU per move / the relay's", cpu(relay), Bound::Toward(1.5));
        let memory = ours.kib_per_socket / relay.kib_per_socket;
        report.judge("mid-game: memory per socket / the relay's", memory, Bound::AtMost(1.35));
    }
    let Some(theirs) = colyseus else { return };
    report.judge("mid-game: CPU per move / Colyseus's", cpu(theirs), Bound::AtMost(cpu_share));
    let p99 = ours.windows.mid.p99_ms() / theirs.windows.mid.p99_ms();
    report.judge("mid-game: p99 from due to progress / Colyseus's", p99, Bound::AtMost(1.0));
    let relaying_only = theirs.windows.mid.us_per_move();
    if let (Some(ours), Some(theirs)) = (&ours.windows.whole, &theirs.windows.whole) {
        let (cpu, p99) =
            (ours.us_per_move() / theirs.us_per_move(), ours.p99_ms() / theirs.p99_ms());
        report.judge("whole duels: CPU per move / Colyseus's", cpu, Bound::AtMost(1.0));
        let strict = ours.us_per_move() / relaying_only;
        report.judge("  the same / Colyseus's when no room changes", strict, Bound::Toward(1.0));
        report.judge("whole duels: p99 from due to progress / Colyseus's", p99, Bound::AtMost(0.6));
    }
}
