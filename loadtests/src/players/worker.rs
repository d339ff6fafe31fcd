//! What every workload does: sign in, ask for games, play them and keep the ledger.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Context;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio::{sync::watch, time::timeout};

use super::{
    Control, GameLedger, Ledger, SeatLedger, Streak,
    account::Account,
    client::{Client, Seat},
    control::{Answer, Gone},
    strategy::EndPlan,
};

/// The least that the server takes.
const MIN_TIME_LIMIT_MS: u64 = 1_000;
/// A rewind can undo an ending that one player has seen, and their partner then waits for them.
const LOOK_AGAIN_EVERY: Duration = Duration::from_secs(5);

/// What one worker plays, game after game until the run stops.
#[derive(Clone, Copy)]
pub enum Workload {
    /// Two new guests race.
    Duels,
    /// Two new guests share a board.
    Coop,
    /// A new guest plays yesterday's daily, and then today's.
    Dailies,
    /// One player takes on two bots at once, so that their skill moves in two games together.
    Bots,
    /// One player queues, and plays whoever comes.
    Matches,
}

pub(super) struct Worker {
    pub control: Arc<Control>,
    pub rng: StdRng,
    pub ledger: Ledger,
    /// Those that have been played to the end, and are not in the ledger yet.
    seats: Vec<Seat>,
    /// They asked for a game more than once, and so may have one that they were never told of.
    pub retried_hosts: Vec<Account>,
    pub daily_players: Vec<Account>,
}

impl Workload {
    pub async fn run(self, control: Arc<Control>, rng: StdRng) -> Ledger {
        let (ledger, seats, retried_hosts, daily_players) = Default::default();
        let mut worker = Worker { control, rng, ledger, seats, retried_hosts, daily_players };
        if let Err(error) = worker.run(self).await {
            worker.ledger.violations.push(format!("{error:#}"));
        }
        std::mem::take(&mut worker.seats).into_iter().for_each(|seat| worker.record(seat));
        worker.ledger
    }
}

impl Worker {
    async fn run(&mut self, workload: Workload) -> anyhow::Result<()> {
        while !self.control.is_stopping() {
            allow_gone(match workload {
                Workload::Duels => self.play_by_invite("friend").await,
                Workload::Coop => self.play_by_invite("coop").await,
                Workload::Dailies => self.play_dailies().await,
                Workload::Bots => self.play_bots().await,
                Workload::Matches => self.play_matches().await,
            })?;
        }
        // Each player looks at their games once more, since a rewind may have undone an ending.
        let seats: Vec<_> =
            self.seats.iter().map(|it| (it.game_id.clone(), it.player.clone())).collect();
        for game in seats.chunk_by(|one, other| one.0 == other.0) {
            let seats: Vec<_> =
                game.iter().map(|(id, it)| (id.as_str(), it, EndPlan::Abort)).collect();
            self.play(Instant::now(), &seats).await;
        }
        while let Some(host) = self.retried_hosts.pop() {
            allow_gone(self.abort_unknown_games(&host).await)?;
        }
        while let Some(player) = self.daily_players.pop() {
            allow_gone(self.note_streak(&player).await)?;
        }
        Ok(())
    }

    pub async fn get(&mut self, player: &Account, path: &str) -> anyhow::Result<Value> {
        Ok(self.control.call(&mut self.rng, player, path, None).await?.body)
    }

    pub async fn post(
        &mut self,
        player: &Account,
        path: &str,
        body: Value,
    ) -> anyhow::Result<Value> {
        Ok(self.control.call(&mut self.rng, player, path, Some(body)).await?.body)
    }

    /// The same request twice at once, each to any node.
    pub async fn post_from_two_tabs(
        &mut self,
        player: &Account,
        path: &str,
        body: Value,
    ) -> anyhow::Result<[Value; 2]> {
        let [mut one, mut other] = [(); 2].map(|()| StdRng::from_rng(&mut self.rng));
        let (first, second) = tokio::join!(
            self.control.call(&mut one, player, path, Some(body.clone())),
            self.control.call(&mut other, player, path, Some(body)),
        );
        Ok([first?.body, second?.body])
    }

    pub async fn new_guest(&mut self) -> anyhow::Result<Account> {
        self.sign_in("/v1/auth/guest", json!({})).await
    }

    pub async fn sign_in(&mut self, path: &str, body: Value) -> anyhow::Result<Account> {
        Ok(Account::new(self.control.send(&mut self.rng, None, path, Some(&body)).await?))
    }

    pub async fn create(&mut self, host: &Account, terms: Value) -> anyhow::Result<Answer> {
        let game = self.control.call(&mut self.rng, host, "/v1/games", Some(terms)).await?;
        if game.retried && !self.retried_hosts.iter().any(|it| it.id == host.id) {
            self.retried_hosts.push(host.clone());
        }
        Ok(game)
    }

    /// When a game is to be resigned, or its time to run out.
    pub fn choose_length_ms(&mut self) -> u64 {
        let turns = self.rng.random_range(3..40);
        (self.control.pace.as_millis() as u64 * turns).max(MIN_TIME_LIMIT_MS)
    }

    pub fn solve_or_resign(&mut self) -> EndPlan {
        let after_ms = self.choose_length_ms();
        if self.rng.random_ratio(1, 3) { EndPlan::Solve } else { EndPlan::Resign { after_ms } }
    }

    /// Plays the seats at once. Each is a game's id, its player, and how they mean it to end.
    pub async fn play(&mut self, asked_at: Instant, seats: &[(&str, &Account, EndPlan)]) {
        let (mut playing, unfinished) = (Vec::new(), &watch::Sender::new(seats.len()));
        for &(id, player, plan) in seats {
            let known =
                self.seats.iter().rposition(|it| it.game_id == id && it.player.id == player.id);
            let mut seat = known.map(|index| self.seats.remove(index)).unwrap_or_else(|| Seat {
                game_id: id.to_owned(),
                player: player.clone(),
                ledger: SeatLedger::new(id, asked_at),
            });
            let (control, mut rng) = (self.control.clone(), StdRng::from_rng(&mut self.rng));
            playing.push(async move {
                loop {
                    control.live_games().insert(id.to_owned());
                    let outcome = Client::new(&control, &mut seat, plan, &mut rng).play().await;
                    control.live_games().remove(id);
                    unfinished.send_modify(|count| *count -= 1);
                    let mut count = unfinished.subscribe();
                    let all_done = count.wait_for(|&count| count == 0);
                    if outcome.is_err() || timeout(LOOK_AGAIN_EVERY, all_done).await.is_ok() {
                        return (seat, outcome);
                    }
                    unfinished.send_modify(|count| *count += 1);
                }
            });
        }
        for (seat, outcome) in join_all(playing).await {
            match outcome {
                Ok(()) => self.seats.push(seat),
                Err(error) if error.is::<Gone>() => {
                    self.ledger.daily_starts.retain(|it| it.game_id != seat.game_id);
                    self.ledger.ticket_uses.retain(|it| it.game_id != seat.game_id);
                }
                Err(error) => {
                    self.ledger.violations.push(format!("game {}: {error:#}", seat.game_id));
                    self.record(seat);
                }
            }
        }
    }

    /// The player's last view of a game that they have played to its end.
    pub fn ended(&self, game_id: &str) -> Option<&Value> {
        self.seats.iter().rfind(|it| it.game_id == game_id).map(|it| &it.ledger.folded_view)
    }

    fn record(&mut self, seat: Seat) {
        self.ledger.add_game(GameLedger { id: seat.game_id, seats: vec![seat.ledger] });
    }

    async fn abort_unknown_games(&mut self, host: &Account) -> anyhow::Result<()> {
        let me = self.get(host, "/v1/me").await?;
        for game in me["active_games"].as_array().context("/v1/me lists no games")? {
            self.play(host.came_at, &[(text(game, "id")?, host, EndPlan::Abort)]).await;
        }
        Ok(())
    }

    async fn note_streak(&mut self, player: &Account) -> anyhow::Result<()> {
        let daily = self.get(player, "/v1/daily").await?;
        self.ledger.streaks.push(Streak {
            player: player.id.clone(),
            today: text(&daily, "date")?.to_owned(),
            days: daily["streak"].as_u64().context("/v1/daily gives no streak")?,
        });
        Ok(())
    }
}

fn allow_gone(outcome: anyhow::Result<()>) -> anyhow::Result<()> {
    outcome.or_else(|error| if error.is::<Gone>() { Ok(()) } else { Err(error) })
}

pub(super) fn text<'a>(reply: &'a Value, key: &str) -> anyhow::Result<&'a str> {
    reply[key].as_str().with_context(|| format!("a reply has no {key}: {reply}"))
}
