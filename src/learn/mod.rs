//! Lessons, drills, the coach, and puzzles for a device to keep.

use std::{sync::Arc, time::Duration};

use ninefold_engine::{Cell, Deadline, Digit};
use ninefold_protocol::{
    Coach, Code, Drill, DrillAnswer, DrillVerdict, Lesson, OfflinePuzzle, Tier, Twists,
};
use ninefold_rules::{
    game::{review::Timeline, tier_from_wire},
    learn::{coach, drills, lessons},
};
use ninefold_store::Store;
use parking_lot::Mutex;
use tokio::sync::OnceCell;
use uuid::Uuid;

use crate::{
    bank::Bank,
    reply::{Failure, Result},
    runtime::{Clock, CpuPool, Priority, SERVER},
};

const COACHED_GAMES: u64 = 30;
/// The older games are left out when this has passed. Only many killers come near it.
const COACH_WITHIN: Duration = Duration::from_secs(3);

pub struct Teacher {
    store: Arc<Store>,
    clock: Clock,
    bank: Arc<Bank>,
    cpu_pool: CpuPool,
    /// Anyone may ask for these two, so each is worked out once.
    lessons: Mutex<Vec<Lesson>>,
    twists: OnceCell<Twists>,
}

impl Teacher {
    pub fn new(store: Arc<Store>, clock: Clock, bank: Arc<Bank>, cpu_pool: CpuPool) -> Self {
        Self { store, clock, bank, cpu_pool, lessons: Mutex::default(), twists: OnceCell::new() }
    }

    pub async fn lesson(&self, code: String) -> Result<Lesson> {
        let known =
            |lessons: &[Lesson], code: &str| lessons.iter().find(|it| it.code == code).cloned();
        if let Some(lesson) = known(&self.lessons.lock(), &code) {
            return Ok(lesson);
        }
        let made =
            self.cpu_pool.run(Priority::Urgent, SERVER, move || lessons::lesson(&code)).await?;
        let message =
            "There is a lesson for each code of /v1/techniques, and for each kind of twist.";
        let lesson = made.ok_or_else(|| Failure::new(Code::NotFound, message))?;
        let mut lessons = self.lessons.lock();
        if known(&lessons, &lesson.code).is_none() {
            lessons.push(lesson.clone());
        }
        Ok(lesson)
    }

    pub async fn twists(&self) -> Result<Twists> {
        let make =
            || self.cpu_pool.run(Priority::Urgent, SERVER, || Twists { items: lessons::twists() });
        self.twists.get_or_try_init(make).await.cloned()
    }

    pub async fn drill(&self, player: Uuid, technique: String) -> Result<Drill> {
        let make = move || drills::make(&technique, rand::random());
        let message = "`technique` must be a code that has `drill` in /v1/techniques";
        self.cpu_pool
            .run(Priority::Urgent, player, make)
            .await?
            .ok_or_else(|| Failure::new(Code::InvalidValue, message))
    }

    pub async fn judge(&self, player: Uuid, id: &str, answer: DrillAnswer) -> Result<DrillVerdict> {
        let invalid = |message| Failure::new(Code::InvalidValue, message);
        let cell = Cell::new(answer.cell).ok_or_else(|| invalid("`cell` must be from 0 to 80"))?;
        let digit =
            Digit::new(answer.digit).ok_or_else(|| invalid("`digit` must be from 1 to 9"))?;
        let unknown = || Failure::new(Code::NotFound, "There is no such drill. Ask for a new one.");
        let id = id.parse().map_err(|_| unknown())?;
        self.cpu_pool
            .run(Priority::Urgent, player, move || drills::judge(id, (cell, digit)))
            .await?
            .ok_or_else(unknown)
    }

    pub async fn coach(&self, player: Uuid) -> Result<Coach> {
        let logs = self.store.latest_logs(player, COACHED_GAMES).await?;
        let now = self.store.outages().believed(self.clock.now());
        let work = move || {
            let deadline = Deadline::after(COACH_WITHIN);
            let mut games = Vec::new();
            for (header, log) in logs.into_iter().take_while(|_| !deadline.has_passed()) {
                let (rules, predicted_ms) = (header.rules(), header.grade.predicted_ms);
                let Some((timeline, mistake)) = Timeline::own(header, &log, player, now) else {
                    continue;
                };
                let stretches = coach::study(&timeline, &rules, predicted_ms, mistake, deadline);
                // A game that was given up without a digit shows nothing.
                games.extend((stretches.len() > 1).then_some(stretches));
            }
            games.reverse();
            coach::report(&games)
        };
        self.cpu_pool.run(Priority::Normal, player, work).await
    }

    /// It is drawn as for a game, so the bank never serves it again.
    pub async fn offline_puzzle(&self, player: Uuid, tier: Tier) -> Result<OfflinePuzzle> {
        let drawn = self.bank.draw(player, tier_from_wire(tier).into(), None).await?;
        Ok(OfflinePuzzle {
            tier,
            givens: drawn.puzzle.givens.to_string(),
            solution: drawn.puzzle.solution.to_string(),
            predicted_ms: drawn.grade.predicted_ms,
        })
    }
}
