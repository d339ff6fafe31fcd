use std::{
    collections::HashSet,
    sync::{Mutex, MutexGuard},
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};
use ninefold_harness::{Guest, Node, PATIENCE, Reply};
use rand::{RngExt, rngs::StdRng};
use reqwest::{Client, Method};
use serde_json::Value;
use tokio::{sync::watch, time::sleep};

const HTTP_TIMEOUT: Duration = Duration::from_secs(4);

/// What all players share: the nodes' addresses, and the signals to cut sockets and to stop.
pub struct Control {
    /// The mean time between one player's turns.
    pub(super) pace: Duration,
    live_games: Mutex<HashSet<String>>,
    pub(super) cuts: watch::Sender<()>,
    stopping: watch::Sender<bool>,
    addresses: Vec<String>,
    http: Client,
}

pub(super) struct Answer {
    pub body: Value,
    /// An earlier try may have taken effect too.
    pub retried: bool,
}

impl Control {
    pub fn new(nodes: &[Node], pace: Duration) -> Self {
        let http =
            ninefold_harness::client_builder().timeout(HTTP_TIMEOUT).pool_max_idle_per_host(0);
        Self {
            pace,
            live_games: Mutex::default(),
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

    /// Tries any node until one answers. With a body it is a POST.
    pub(super) async fn call(
        &self,
        rng: &mut StdRng,
        guest: Option<&Guest>,
        path: &str,
        body: Option<Value>,
    ) -> anyhow::Result<Answer> {
        let (began, mut retried) = (Instant::now(), false);
        loop {
            let method = if body.is_some() { Method::POST } else { Method::GET };
            let url = format!("http://{}{path}", self.any_node(rng).1);
            let mut request = self.http.request(method, url);
            if let Some(guest) = guest {
                request = request.bearer_auth(&guest.access_token);
            }
            if let Some(body) = &body {
                request = request.json(body);
            }
            match Reply::try_to(request).await {
                Ok(Reply { status: 200, body, .. }) => return Ok(Answer { body, retried }),
                // After a freeze, a node finds some requests overdue before it has read them: 408.
                Ok(Reply { status: 408 | 429 | 503, .. }) | Err(_) => retried = true,
                Ok(Reply { status, text, .. }) => bail!("{path} gave {status}: {text}"),
            }
            ensure!(began.elapsed() < PATIENCE, "no node answered {path}");
            sleep(back_off(rng)).await;
        }
    }
}

pub(super) fn back_off(rng: &mut StdRng) -> Duration {
    Duration::from_millis(rng.random_range(100..700))
}
