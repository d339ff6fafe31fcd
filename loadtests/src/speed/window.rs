//! A span of time in which a server is measured.

use std::{ops::Range, time::UNIX_EPOCH};

use tokio::time::{Duration, Instant, sleep_until};

use super::{
    machine::{CpuTime, MachineTime, resident_kib},
    meter::{Counts, Latencies, Meter},
    phase::Phase,
    population::{Pace, Population},
    report::Column,
    server::Server,
};

pub struct Window {
    pub seconds: f64,
    /// Its start and its end.
    pub unix_ms: [u128; 2],
    pub counts: Counts,
    pub latencies: Latencies,
    pub server_cpu: CpuTime,
    /// The server's, at the end of each second.
    pub resident_kib: Vec<f64>,
    own_cpu: f64,
    machine: MachineTime,
}

/// Plays for `lead_in`, which is not measured, and then for `seconds`.
pub async fn measure(
    name: &str,
    (server, population): (&Server, &mut Population),
    pace: Pace,
    lead_in: Duration,
    seconds: u32,
) -> anyhow::Result<Window> {
    let (began_at, meter) = (Instant::now(), population.client.meter.clone());
    let span = began_at + lead_in..began_at + lead_in + Duration::from_secs(seconds.into());
    meter.borrow_mut().window = Some(span.clone());
    let watching = watch(name, &server.pids, span.clone(), || meter.borrow().counts);
    let ((), mut window) = tokio::try_join!(population.play(pace, began_at..span.end), watching)?;
    population.check()?;
    let Meter { latencies, window: timed, .. } = &mut *meter.borrow_mut();
    (window.latencies, *timed) = (std::mem::take(latencies), None);
    Ok(window)
}

async fn watch(
    name: &str,
    pids: &[u32],
    span: Range<Instant>,
    counts: impl Fn() -> Counts,
) -> anyhow::Result<Window> {
    let read = || {
        let (server, own) = (CpuTime::of(pids)?, CpuTime::of(&[std::process::id()])?);
        anyhow::Ok((Instant::now(), counts(), server, own, MachineTime::now()?))
    };
    sleep_until(span.start).await;
    let seconds = (span.end - span.start).as_secs();
    let (phase, mut resident) = (Phase::begin(name, seconds as usize), Vec::new());
    let (began_at, before, server_before, own_before, machine_before) = read()?;
    for second in 1..=seconds {
        let moves_before = counts().moves;
        sleep_until(span.start + Duration::from_secs(second)).await;
        let (moves, kib) = (counts().moves - moves_before, resident_kib(pids)?);
        resident.push(kib);
        phase.bar.set_message(format!("s, {moves} moves/s, {:.0} MiB", kib / 1024.0));
        phase.bar.inc(1);
    }
    let (ended_at, after, server, own, machine) = read()?;
    let now = UNIX_EPOCH.elapsed()?;
    Ok(Window {
        unix_ms: [now - began_at.elapsed(), now].map(|it| it.as_millis()),
        seconds: (ended_at - began_at).as_secs_f64(),
        counts: Counts {
            moves: after.moves - before.moves,
            notices: after.notices - before.notices,
            starts: after.starts - before.starts,
            finishes: after.finishes - before.finishes,
            retries: after.retries - before.retries,
        },
        latencies: Latencies::default(),
        server_cpu: server.since(server_before),
        resident_kib: resident,
        own_cpu: own.since(own_before).total(),
        machine: MachineTime {
            busy: machine.busy - machine_before.busy,
            stolen: machine.stolen - machine_before.stolen,
        },
    })
}

impl Window {
    pub fn rate(&self) -> f64 {
        self.counts.moves as f64 / self.seconds
    }

    pub fn us_per_move(&self) -> f64 {
        1e6 * self.server_cpu.total() / self.counts.moves as f64
    }

    /// From when a move was due, to the rival's `progress`.
    pub fn p99_ms(&self) -> f64 {
        self.latencies.progress.from_due.ms_at(99.0)
    }

    pub fn mean_resident_kib(&self) -> f64 {
        self.resident_kib.iter().sum::<f64>() / self.resident_kib.len() as f64
    }

    pub fn kib_per_socket(&self, kib_before: f64, sockets: usize) -> f64 {
        (self.mean_resident_kib() - kib_before) / sockets as f64
    }

    pub fn own_percent(&self) -> f64 {
        100.0 * self.own_cpu / self.seconds
    }

    pub fn describe(&self, column: &mut Column) {
        let per_move = |seconds: f64| 1e6 * seconds / self.counts.moves as f64;
        column.add("moves acknowledged a second", self.rate());
        column.add("CPU per move, µs", self.us_per_move());
        column.add("  in user mode, µs", per_move(self.server_cpu.user));
        column.add("  in the kernel, µs", per_move(self.server_cpu.system));
        column.add("resident memory, MiB", self.mean_resident_kib() / 1024.0);
        self.describe_latency(column);
        if self.counts.finishes > 0 {
            column.add("games started", self.counts.starts as f64);
            column.add("games finished", self.counts.finishes as f64);
            column.add("notices received", self.counts.notices as f64);
            let next_game = &self.latencies.next_game;
            column.add("last move to the next countdown, p50 ms", next_game.ms_at(50.0));
            column.add("last move to the next countdown, p99 ms", next_game.ms_at(99.0));
        }
        self.describe_machine(column);
    }

    pub fn describe_latency(&self, column: &mut Column) {
        let Latencies { ack, progress, .. } = &self.latencies;
        for (what, latency) in [("progress", progress), ("ack", ack)] {
            for (from, times) in [("due", &latency.from_due), ("sent", &latency.from_sent)] {
                column.add(&format!("{from} to {what}, p50 ms"), times.ms_at(50.0));
                column.add(&format!("{from} to {what}, p99 ms"), times.ms_at(99.0));
            }
        }
        column.add("due to progress, max ms", progress.from_due.ms_at(100.0));
        column.plot_latency(&progress.from_due);
    }

    /// The figures that show whether other load disturbed the run.
    pub fn describe_machine(&self, column: &mut Column) {
        let others = (self.machine.busy - self.server_cpu.total() - self.own_cpu).max(0.0);
        for (who, seconds) in [
            ("server", self.server_cpu.total()),
            ("generator", self.own_cpu),
            ("other processes", others),
            ("steal time", self.machine.stolen),
        ] {
            column.add(&format!("{who}, % of a core"), 100.0 * seconds / self.seconds);
        }
    }
}
