use std::{
    collections::HashSet,
    fmt,
    ops::Range,
    sync::{Mutex, MutexGuard},
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};
use ninefold_harness::{Node, PATIENCE, Reply};
use rand::{RngExt, rngs::StdRng};
use reqwest::{Client, Method};
use serde_json::Value;
use tokio::{sync::watch, time::sleep};

use super::{Loss, account::Account};

const HTTP_TIMEOUT: Duration = Duration::from_secs(4);
/// Two long outages can come one after the other.
const KEEP_TRYING_FOR: Duration = Duration::from_secs(180);
/// Just after a step of the clock, one node can find another's fresh token expired.
const MAX_RENEWALS: usize = 10;

/// What all players share: the nodes' addresses, and the signals to cut sockets and to stop.
pub struct Control {
    /// The mean time between one player's turns.
    pub(super) pace: Duration,
    live_games: Mutex<HashSet<String>>,
    losses: Mutex<Vec<Loss>>,
    /// `None` while the server's clock may be wrong.
    clock_right_since: watch::Sender<Option<Instant>>,
    pub(super) cuts: watch::Sender<()>,
    stopping: watch::Sender<bool>,
    addresses: Vec<String>,
    http: Client,
}

pub(super) struct Answer {
    pub body: Value,
    /// An earlier try may have taken effect too.
    pub retried: bool,
    /// From the first try to the reply.
    pub during: Range<Instant>,
}

/// The error for a request that a server refused.
#[derive(Debug)]
struct Refused {
    path: String,
    reply: Reply,
}

/// The error for a player or a game that the server no longer has. It has been noted as a loss.
#[derive(Debug)]
pub(super) struct Gone;

impl Control {
    pub fn new(nodes: &[Node], pace: Duration) -> Self {
        let http =
            ninefold_harness::client_builder().timeout(HTTP_TIMEOUT).pool_max_idle_per_host(0);
        Self {
            pace,
            live_games: Mutex::default(),
            losses: Mutex::default(),
            clock_right_since: watch::Sender::new(Some(Instant::now())),
            cuts: watch::Sender::new(()),
            stopping: watch::Sender::new(false),
            addresses: nodes.iter().map(Node::address).collect(),
            http: http.build().expect("cannot make a client"),
        }
    }

    /// The ids of the games that all their players are still in.
    pub fn live_games(&self) -> MutexGuard<'_, HashSet<String>> {
        self.live_games.lock().expect("nobody panics while holding it")
    }

    /// All that the players have been told of, and have then found missing.
    pub fn losses(&self) -> MutexGuard<'_, Vec<Loss>> {
        self.losses.lock().expect("nobody panics while holding it")
    }

    pub(super) fn note_loss(&self, what: String, stored: Range<Instant>) {
        self.losses().push(Loss { what, stored });
    }

    /// While it is wrong, the date can change under a player.
    pub fn set_clock_is_wrong(&self, is_wrong: bool) {
        self.clock_right_since.send_replace((!is_wrong).then(Instant::now));
    }

    pub(super) fn clock_was_right_since(&self, instant: Instant) -> bool {
        self.clock_right_since.borrow().is_some_and(|since| since <= instant)
    }

    /// About half of the players lose their sockets, each just after sending a move.
    pub fn cut_sockets(&self) {
        self.cuts.send_replace(());
    }

    /// No more games start, and the players resign those that are going.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    pub(super) fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// Returns once the players have had ample time to finish.
    pub(super) async fn stop_timed_out(&self) {
        self.stopping.subscribe().wait_for(|&stopping| stopping).await.ok();
        sleep(PATIENCE).await;
    }

    /// A node's number and address.
    pub(super) fn any_node(&self, rng: &mut StdRng) -> (usize, &str) {
        let number = rng.random_range(0..self.addresses.len());
        (number, &self.addresses[number])
    }

    /// As `send`, and renews the player's token if need be.
    pub(super) async fn call(
        &self,
        rng: &mut StdRng,
        player: &Account,
        path: &str,
        body: Option<Value>,
    ) -> anyhow::Result<Answer> {
        let began = Instant::now();
        for renewals in 0..MAX_RENEWALS {
            let token = player.access_token().await?;
            match self.send(rng, Some(&token), path, body.as_ref()).await {
                Err(error) if matches!(refusal(&error), Some("bad_token" | "expired_token")) => {
                    player.renew(self, rng, &token).await?;
                    sleep(back_off(rng)).await;
                }
                answer => {
                    let Answer { body, retried, during } = answer?;
                    let retried = retried || renewals > 0;
                    return Ok(Answer { body, retried, during: began..during.end });
                }
            }
        }
        bail!("{path} refused {MAX_RENEWALS} fresh tokens")
    }

    /// Tries any node until one answers. With a body it is a POST.
    pub(super) async fn send(
        &self,
        rng: &mut StdRng,
        token: Option<&str>,
        path: &str,
        body: Option<&Value>,
    ) -> anyhow::Result<Answer> {
        let (began, mut retried) = (Instant::now(), false);
        loop {
            let method = if body.is_some() { Method::POST } else { Method::GET };
            let url = format!("http://{}{path}", self.any_node(rng).1);
            let mut request = self.http.request(method, url);
            if let Some(token) = token {
                request = request.bearer_auth(token);
            }
            if let Some(body) = body {
                request = request.json(body);
            }
            match Reply::try_to(request).await {
                Ok(Reply { status: 200, body, .. }) => {
                    return Ok(Answer { body, retried, during: began..Instant::now() });
                }
                // After a freeze, a node finds some requests overdue before it has read them: 408.
                Ok(Reply { status: 408 | 429 | 503, .. }) | Err(_) => retried = true,
                Ok(reply) => bail!(Refused { path: path.to_owned(), reply }),
            }
            ensure!(began.elapsed() < KEEP_TRYING_FOR, "no node answered {path}");
            sleep(back_off(rng)).await;
        }
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} gave {}: {}", self.path, self.reply.status, self.reply.text)
    }
}

impl fmt::Display for Gone {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the server no longer has it")
    }
}

fn refusal(error: &anyhow::Error) -> Option<&str> {
    error.downcast_ref::<Refused>()?.reply.body["code"].as_str()
}

/// Gives `None` for a refusal with this code.
pub(super) fn allow<T>(code: &str, outcome: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match outcome {
        Err(error) if refusal(&error) == Some(code) => Ok(None),
        outcome => outcome.map(Some),
    }
}

pub(super) fn back_off(rng: &mut StdRng) -> Duration {
    Duration::from_millis(rng.random_range(100..700))
}
