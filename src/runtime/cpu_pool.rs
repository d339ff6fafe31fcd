//! Runs engine work and password hashing off the request threads, in a fair order.

use std::{collections::HashMap, sync::Arc};

use ninefold_protocol::Code;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use uuid::Uuid;

use crate::reply::{Failure, Result};

/// Jobs running or waiting. Most take a millisecond, and each has a time limit of its own.
const MAX_JOBS_PER_OWNER: usize = 256;
const MAX_JOBS: usize = 4_096;

/// The owner of work that is no one player's.
pub const SERVER: Uuid = Uuid::nil();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A clock is running, or the job is short: hints, route checks, bots' moves and passwords.
    Urgent,
    /// Somebody waits for it: a new puzzle, a pasted one, or a review.
    Normal,
    Background,
}

/// It leaves a core for moves, except that one urgent job can always run beside the others.
#[derive(Clone)]
pub struct CpuPool(Arc<Mutex<Schedule>>);

#[derive(Default)]
struct Schedule {
    threads: usize,
    running: Vec<Job>,
    waiting: Vec<(Job, oneshot::Sender<Slot>)>,
    /// For each owner with jobs: the count of all starts at their last, so that they take turns.
    last_start: HashMap<Uuid, u64>,
    starts: u64,
}

type Job = (Priority, Uuid);

/// The right to run a job. Dropping it lets the next one start.
pub struct Slot(CpuPool, Job);

impl CpuPool {
    pub fn new() -> Self {
        Self::with_threads(std::thread::available_parallelism().map_or(1, usize::from) - 1)
    }

    pub fn with_threads(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(Schedule { threads: threads.max(1), ..Schedule::default() })))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        owner: Uuid,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.slot(priority, owner).await?.run(job).await
    }

    /// Waits for the owner's turn.
    pub async fn slot(&self, priority: Priority, owner: Uuid) -> Result<Slot> {
        let (sender, slot) = oneshot::channel();
        {
            let waiting = &mut self.0.lock().waiting;
            waiting.retain(|(_, sender)| !sender.is_closed());
            let own = waiting.iter().filter(|(job, _)| *job == (priority, owner)).count();
            if waiting.len() >= MAX_JOBS || own >= MAX_JOBS_PER_OWNER {
                return Err(Failure::busy());
            }
            waiting.push(((priority, owner), sender));
        }
        self.start_next();
        slot.await.map_err(|_| Failure::busy())
    }

    fn start_next(&self) {
        loop {
            let Some((job, sender)) = self.0.lock().next() else { return };
            // If its caller has gone, the slot is dropped and passed on.
            sender.send(Slot(self.clone(), job)).ok();
        }
    }
}

impl Schedule {
    fn next(&mut self) -> Option<(Job, oneshot::Sender<Slot>)> {
        self.waiting.retain(|(_, sender)| !sender.is_closed());
        let may_start = |job: &Job| {
            let own = self.running.iter().filter(|&it| it == job).count();
            let slow = self.running.iter().filter(|it| it.0 != Priority::Urgent).count();
            let has_room = job.0 == Priority::Urgent || slow < self.threads;
            self.running.len() <= self.threads && has_room && own < self.threads.div_ceil(2)
        };
        let ready = self.waiting.iter().enumerate().filter(|(_, (job, _))| may_start(job));
        let (index, _) = ready.min_by_key(|(_, (job, _))| (job.0, self.last_start.get(&job.1)))?;
        let next = self.waiting.remove(index);
        self.starts += 1;
        self.last_start.insert(next.0.1, self.starts);
        self.running.push(next.0);
        Some(next)
    }
}

impl Slot {
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let done = tokio::task::spawn_blocking(move || {
            // Held by the job, which runs on even if its caller has gone.
            let _slot = self;
            job()
        });
        done.await.map_err(|_| Failure::new(Code::Internal, "The puzzle engine failed."))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut schedule = self.0.0.lock();
        let index = schedule.running.iter().position(|&job| job == self.1);
        schedule.running.swap_remove(index.expect("a slot is running"));
        if schedule.waiting.iter().all(|(job, _)| job.1 != self.1.1) {
            schedule.last_start.remove(&self.1.1);
        }
        drop(schedule);
        self.0.start_next();
    }
}

#[tokio::test]
async fn one_player_with_many_jobs_holds_up_nobody_for_more_than_one() {
    use futures_util::FutureExt;
    let (pool, [greedy, other]) = (CpuPool::with_threads(1), [1, 2].map(Uuid::from_u128));
    for priority in [Priority::Normal, Priority::Urgent] {
        let first = pool.slot(priority, greedy).await.unwrap();
        let mut more: Vec<_> = (0..100).map(|_| Box::pin(pool.slot(priority, greedy))).collect();
        assert!(more.iter_mut().all(|it| it.now_or_never().is_none()));
        assert!(pool.slot(Priority::Urgent, other).now_or_never().is_some(), "a hint never waits");
        if priority == Priority::Normal {
            let mut turn = Box::pin(pool.slot(priority, other));
            assert!((&mut turn).now_or_never().is_none());
            drop(first);
            assert!(turn.now_or_never().is_some());
        }
    }
}
