//! What goes wrong under a server costs its players nothing.

mod clocks;
mod damage;
mod downtime;
mod links;
mod rewinds;

use ninefold_harness::{Backend, Guest, Puzzle, Site, WallClock};
use serde_json::{Value, json};

use crate::support::*;

const MINUTE_MS: i64 = 60_000;
const HOUR_MS: i64 = 60 * MINUTE_MS;
const DAY_MS: i64 = 24 * HOUR_MS;

/// A site whose machines all have one wall clock, which begins at the next 09:00 UTC.
struct Timed {
    site: Site,
    clock: WallClock,
    ahead_ms: i64,
}

impl Timed {
    async fn start() -> Self {
        let flags = [&UNFLAGGED[..], &["--countdown-ms", "50", "--bank-depth", "0"]].concat();
        let (mut site, clock) =
            (Site::prepare(BINARY, Backend::current(), 2, &flags).await, WallClock::new());
        let ahead_ms = (9 * HOUR_MS - jiff::Timestamp::now().as_millisecond()).rem_euclid(DAY_MS);
        clock.set_ahead_ms(ahead_ms);
        site.nodes.iter_mut().for_each(|node| node.environment = clock.env());
        if let Some(postgres) = &mut site.postgres {
            postgres.environment = clock.env();
            postgres.crash();
            postgres.restart().await;
        }
        site.restart().await;
        Self { site, clock, ahead_ms }
    }

    fn step(&mut self, by_ms: i64) {
        self.ahead_ms += by_ms;
        self.clock.set_ahead_ms(self.ahead_ms);
    }

    /// Kills every node, and starts it again when the clock reads so much later.
    async fn go_down_for(&mut self, duration_ms: i64, guests: &mut [&mut Guest]) {
        self.site.kill();
        self.step(duration_ms);
        self.site.restart().await;
        for guest in guests {
            **guest = self.site.node(0).refresh(guest).await;
        }
    }
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("{value} is not a number"))
}

/// Joins anew, solves the rest, and gives the player's result.
async fn solve_on(site: &Site, player: &mut Player) -> Value {
    player.reconnect(site.node(0)).await;
    play_at_once(player, &Puzzle::new(text(&player.snapshot["givens"])).right_moves()).await;
    player.socket.take("finished").await["results"][0].take()
}

async fn today(site: &Site, guest: &Guest) -> Value {
    pick(&site.node(0).get_as(guest, "/v1/daily").await.ok(), &["date", "streak"])
}

async fn assert_no_rating_moved(site: &Site, guest: &Guest) {
    assert_eq!(json!(rating_changes(site.node(0), guest, "").await), json!([]));
}
