//! A span of time in which a server is measured.

use std::{ops::Range, time::UNIX_EPOCH};

use tokio::time::{Duration, Instant, sleep_until};

use super::{
    crowd::{Crowd, Pace},
    machine::{CpuTime, MachineTime, resident_kib},
    meter::{Counts, Latencies, Meter},
    report::Sheet,
    server::Server,
    stage::Stage,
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
    (server, crowd): (&Server, &mut Crowd),
    pace: Pace,
    lead_in: Duration,
    seconds: u32,
) -> anyhow::Result<Window> {
    let (began_at, meter) = (Instant::now(), crowd.venue.meter.clone());
    let span = began_at + lead_in..began_at + lead_in + Duration::from_secs(seconds.into());
    meter.borrow_mut().window = Some(span.clone());
    let watching = watch(name, &server.pids, span.clone(), || meter.borrow().counts);
    let ((), mut window) = tokio::try_join!(crowd.play(pace, began_at..span.end), watching)?;
    crowd.check()?;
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
    let (stage, mut resident) = (Stage::begin(name, seconds as usize), Vec::new());
    let (began_at, before, server_before, own_before, machine_before) = read()?;
    for second in 1..=seconds {
        let moves_before = counts().moves;
        sleep_until(span.start + Duration::from_secs(second)).await;
        let (moves, kib) = (counts().moves - moves_before, resident_kib(pids)?);
        resident.push(kib);
        stage.bar.set_message(format!("s, {moves} moves/s, {:.0} MiB", kib / 1024.0));
        stage.bar.inc(1);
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

    pub fn describe(&self, sheet: &mut Sheet) {
        let per_move = |seconds: f64| 1e6 * seconds / self.counts.moves as f64;
        sheet.add("moves acknowledged a second", self.rate());
        sheet.add("CPU per move, µs", self.us_per_move());
        sheet.add("  in user mode, µs", per_move(self.server_cpu.user));
        sheet.add("  in the kernel, µs", per_move(self.server_cpu.system));
        sheet.add("resident memory, MiB", self.mean_resident_kib() / 1024.0);
        self.describe_latency(sheet);
        if self.counts.finishes > 0 {
            sheet.add("games started", self.counts.starts as f64);
            sheet.add("games finished", self.counts.finishes as f64);
            sheet.add("notices received", self.counts.notices as f64);
            let next_game = &self.latencies.next_game;
            sheet.add("last move to the next countdown, p50 ms", next_game.ms_at(50.0));
            sheet.add("last move to the next countdown, p99 ms", next_game.ms_at(99.0));
        }
        self.describe_machine(sheet);
    }

    pub fn describe_latency(&self, sheet: &mut Sheet) {
        let Latencies { ack, progress, .. } = &self.latencies;
        for (what, latency) in [("progress", progress), ("ack", ack)] {
            for (from, times) in [("due", &latency.from_due), ("sent", &latency.from_sent)] {
                sheet.add(&format!("{from} to {what}, p50 ms"), times.ms_at(50.0));
                sheet.add(&format!("{from} to {what}, p99 ms"), times.ms_at(99.0));
            }
        }
        sheet.add("due to progress, max ms", progress.from_due.ms_at(100.0));
        sheet.plot_latency(&progress.from_due);
    }

    /// What shows a spoilt run.
    pub fn describe_machine(&self, sheet: &mut Sheet) {
        let others = (self.machine.busy - self.server_cpu.total() - self.own_cpu).max(0.0);
        for (who, seconds) in [
            ("server", self.server_cpu.total()),
            ("generator", self.own_cpu),
            ("other processes", others),
            ("steal time", self.machine.stolen),
        ] {
            sheet.add(&format!("{who}, % of a core"), 100.0 * seconds / self.seconds);
        }
    }
}
