//! Keeps this node's clock, and its knowledge of outages, in step with the installation's.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use jiff::Timestamp;
use ninefold_protocol::{Code, close};
use ninefold_rules::{
    Millis,
    uptime::{Heartbeat, Outage, Outages, Reading, Tick},
};
use ninefold_store::{HeartbeatRow, Store, TIMEOUT};
use tokio::{
    sync::{Mutex, Notify, watch},
    time::timeout,
};

use crate::{
    reply::{Failure, Result},
    runtime::{Clock, Metrics, monotonic_ms, supervise},
    sockets::Sockets,
};

const CHECK_EVERY: Duration = Duration::from_millis(500);
/// No outage can have ended unknown so soon after a check, since one lasts over 10 s.
const CHECK_HOLDS_MS: Millis = 5_000;
const BUSY_FOR_MS: Millis = 60_000;
/// A node that has been without its database for so long sends its players to the others.
const CUT_OFF_AFTER_MS: Millis = 9_000;
const SKEW_LOGGED_ABOVE_MS: Millis = 2_000;

pub struct Uptime {
    store: Arc<Store>,
    clock: Clock,
    metrics: Arc<Metrics>,
    sockets: Arc<Sockets>,
    /// Under `--clock-start` the clock follows nothing.
    runs_free: bool,
    last: Mutex<Option<Check>>,
    /// Held while the clock and the list of outages change, which must be seen together.
    changing: parking_lot::RwLock<()>,
    /// These two are on the monotonic clock.
    checked_at: AtomicI64,
    busy_until: AtomicI64,
    wake: Notify,
    /// A room has found that the database has lost what it had.
    found_rewind: AtomicBool,
    /// Rises whenever all that this node remembers of the database may be wrong.
    rewinds: watch::Sender<u64>,
}

/// What the last check that went through found.
struct Check {
    row: HeartbeatRow,
    skew_ms: Millis,
}

impl Uptime {
    pub async fn start(
        store: Arc<Store>,
        clock: Clock,
        metrics: Arc<Metrics>,
        sockets: Arc<Sockets>,
        clock_start: Option<Timestamp>,
    ) -> Result<Arc<Self>> {
        clock.shift(clock_start.map_or(0, |it| it.as_millisecond() - clock.now()));
        let (last, checked_at, busy_until, wake, found_rewind, rewinds) = Default::default();
        let runs_free = clock_start.is_some();
        let uptime = Arc::new(Self {
            store,
            clock,
            metrics,
            sockets,
            runs_free,
            last,
            changing: Default::default(),
            checked_at,
            busy_until,
            wake,
            found_rewind,
            rewinds,
        });
        uptime.check().await?;
        supervise(uptime.clone(), |it| Box::pin(it.keep_checking()));
        Ok(uptime)
    }

    /// Returns once every outage so far is known. Call it before deciding anything by the clock.
    pub async fn confirm(&self) -> Result<()> {
        let now = monotonic_ms();
        if self.busy_until.load(Relaxed) < now + BUSY_FOR_MS / 2 {
            self.note_busy();
        }
        if now - self.checked_at.load(Relaxed) < CHECK_HOLDS_MS {
            return Ok(());
        }
        self.confirm_anew().await
    }

    /// As `confirm`, for when another node is seen to know more.
    pub async fn confirm_anew(&self) -> Result<()> {
        timeout(TIMEOUT, Box::pin(self.check())).await.map_err(|_| Failure::unavailable())?
    }

    /// The time, and the outages up to it.
    pub fn read(&self) -> (Millis, Arc<Outages>) {
        let _steady = self.changing.read();
        (self.clock.now(), self.store.outages())
    }

    /// A game is in play, so heartbeats are stored every second.
    pub fn note_busy(&self) {
        let now = monotonic_ms();
        if self.busy_until.swap(now + BUSY_FOR_MS, Relaxed) < now {
            self.wake.notify_one();
        }
    }

    /// Stores a last heartbeat, so that the outage to come is known to the second.
    pub async fn stop(&self) {
        self.note_busy();
        self.check().await.ok();
    }

    pub fn rewinds(&self) -> watch::Receiver<u64> {
        self.rewinds.subscribe()
    }

    pub fn rewind_count(&self) -> u64 {
        *self.rewinds.borrow()
    }

    pub fn report_rewind(&self) {
        self.found_rewind.store(true, Relaxed);
        self.checked_at.store(Millis::MIN / 2, Relaxed);
        self.wake.notify_one();
    }

    async fn keep_checking(&self) {
        let mut failing_since = None;
        loop {
            timeout(CHECK_EVERY, self.wake.notified()).await.ok();
            let began_at = monotonic_ms();
            failing_since = self.check().await.err().map(|_| failing_since.unwrap_or(began_at));
            if !self.store.is_exclusive()
                && failing_since.is_some_and(|it| monotonic_ms() - it > CUT_OFF_AFTER_MS)
            {
                self.send_players_away(
                    Code::Unavailable,
                    "This node has lost its database. Reconnect.",
                );
            }
        }
    }

    async fn check(&self) -> Result<()> {
        let asked_at = monotonic_ms();
        let mut last = self.last.lock().await;
        while self.checked_at.load(Relaxed) <= asked_at && !self.try_to_check(&mut last).await? {}
        Ok(())
    }

    /// False if another node wrote the heartbeat meanwhile.
    async fn try_to_check(&self, last: &mut Option<Check>) -> Result<bool> {
        self.store.check_space().await?;
        let began_at = monotonic_ms();
        let (mut row, database_time, table_oid) = self.store.heartbeat().await?;
        let took_ms = monotonic_ms() - began_at;

        let last_row = last.as_ref().map(|it| &it.row);
        let others_know = last_row.is_some_and(|it| it.history != row.history);
        let is_rewound = last_row.is_some_and(|it| row.serial < it.serial)
            || (row.table_oid != 0 && row.table_oid != table_oid)
            || (self.found_rewind.load(Relaxed) && !others_know);
        let forgets = is_rewound || others_know;
        let mut known = self.store.outages();
        let mut news = Vec::new();
        if forgets || known.all().len() != row.outages as usize {
            let read = Arc::new(self.store.read_outages(row.outages).await?);
            news.extend(read.all().iter().skip(known.all().len()).filter(|_| last.is_some()));
            known = read;
        }

        // Another node's step moves this one's clock too.
        let stepped_ms: Millis =
            news.iter().filter(|it: &&Outage| it.stepped).map(|it| it.length_ms()).sum();
        let (before, since_ms) = (self.clock.now(), monotonic_ms() - began_at);
        let now = before + stepped_ms;
        // The database read its clock at some moment of the query.
        let reference = match database_time {
            _ if self.runs_free => None,
            Some(time) => Some(now.clamp(time + since_ms - took_ms, time + since_ms)),
            None => Some(Timestamp::now().as_millisecond()),
        };
        let well_at = now - (monotonic_ms() - self.checked_at.load(Relaxed).max(0));
        // To the database, the time that it has lost is time in which nothing was stored.
        let own = last.is_some().then_some((now, if is_rewound { row.alive_at } else { well_at }));
        let busy = monotonic_ms() < self.busy_until.load(Relaxed);
        let Tick { now, outages, heartbeat } = match own {
            None if self.runs_free => {
                Tick { now, outages: Vec::new(), heartbeat: Some(Heartbeat::starting_at(now)) }
            }
            _ => row.heartbeat().tick(Reading { reference, own, busy }, &known),
        };

        if is_rewound {
            // Players may have been given any of them in the time that was lost.
            while self.store.retire_puzzles(now).await? > 0 {}
        }
        let is_unmarked = is_rewound || row.table_oid != table_oid;
        if let Some(heartbeat) = heartbeat.or(is_unmarked.then(|| row.heartbeat())) {
            let Heartbeat { alive_at, due_at, lead_ms, leading_since } = heartbeat;
            let last_serial = row.serial;
            row = HeartbeatRow {
                // Above all that was lost in a rewind, which other nodes may remember.
                serial: now.max(last_serial.max(last_row.map_or(0, |it| it.serial)) + 1),
                outages: row.outages + outages.len() as i32,
                history: if is_rewound { rand::random() } else { row.history },
                alive_at,
                due_at,
                lead_ms,
                leading_since,
                table_oid,
                ..row
            };
            if !self.store.write_heartbeat(last_serial, &row, &outages).await? {
                return Ok(false);
            }
        }

        let has_changed =
            forgets || known.all().len() != self.store.outages().all().len() || !outages.is_empty();
        let all = has_changed.then(|| Outages::new([known.all(), &outages].concat()));
        {
            let _changing = self.changing.write();
            self.clock.shift(now - before);
            all.into_iter().for_each(|all| self.store.keep_outages(all));
        }
        self.metrics.outages.set(row.outages.into());
        news.iter().chain(&outages).for_each(|&outage| self.announce(outage));
        if forgets {
            tracing::warn!(
                "the database has gone back in time, so this node drops what it remembers"
            );
            self.found_rewind.store(false, Relaxed);
            self.rewinds.send_modify(|count| *count += 1);
            self.send_players_away(
                Code::Restarting,
                "The server's database was restored. Reconnect.",
            );
        }
        *last =
            Some(Check { row, skew_ms: self.note_skew(last.as_ref().map_or(0, |it| it.skew_ms)) });
        self.checked_at.store(began_at, Relaxed);
        Ok(true)
    }

    fn announce(&self, outage: Outage) {
        let seconds = outage.length_ms() as f64 / 1000.0;
        if outage.stepped {
            tracing::warn!("the clock stepped by {seconds:+.1} s, which no game is charged");
            // A client learns the server's time as it connects.
            self.send_players_away(Code::Restarting, "The server's clock was set. Reconnect.");
        } else {
            tracing::warn!("no move could be stored for {seconds:.1} s, which no game is charged");
        }
    }

    /// Takes the skew that was last logged, and gives the same.
    fn note_skew(&self, logged_ms: Millis) -> Millis {
        let skew_ms = Timestamp::now().as_millisecond() - self.clock.now();
        let seconds = skew_ms as f64 / 1000.0;
        self.metrics.clock_skew_seconds.set(seconds);
        if self.runs_free || (skew_ms - logged_ms).abs() < SKEW_LOGGED_ABOVE_MS {
            return logged_ms;
        }
        tracing::warn!(
            "clock skew: this machine's clock differs from the server's by {seconds:+.1} s"
        );
        skew_ms
    }

    fn send_players_away(&self, code: Code, message: &'static str) {
        self.sockets.close_all(close::RESTARTING, || Failure::new(code, message));
    }
}
