//! Times the players of two duels on one node, of which one has many spectators.
//!
//! The duels take turns, so whatever else the machine is doing weighs on both alike.

use std::{
    path::PathBuf,
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use clap::value_parser;
use futures_util::StreamExt;
use ninefold_harness::{Backend, Node, Puzzle, Site, Socket, until};
use serde_json::{Value, json};
use tokio::net::TcpSocket;

const SOCKETS_PER_GUEST: usize = 16;
/// One spectator in so many never reads.
const STALLED_EVERY: usize = 10;
const MOVES_PER_TURN: usize = 20;
/// Made before the readers come, to fill the kernel's buffers for those who never read.
const OPENING_MOVES: usize = 1_000;
const OPENING_PACE_MS: u64 = 6;

#[derive(clap::Args)]
pub struct Flags {
    /// The path of the `ninefold` binary
    server: PathBuf,
    /// Use PostgreSQL and Redis, and not SQLite
    #[arg(long)]
    postgres: bool,
    /// A tenth of them never read
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u16).range(0..=2_000))]
    spectators: u16,
    /// Turns of 20 moves, for each duel
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u16).range(1..=100))]
    turns: u16,
    /// The mean time between moves
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(10..=3_000), value_name = "MS")]
    pace_ms: u64,
}

struct Duel {
    id: Value,
    mover: Socket,
    rival: Socket,
    /// A digit that goes in and out of its cell, so that every move changes the count.
    digit: (u8, u8),
    n: u32,
    acks: Vec<Duration>,
    progresses: Vec<Duration>,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let server = flags.server.canonicalize();
    let server = server.with_context(|| format!("cannot find {}", flags.server.display()))?;
    let backend = if flags.postgres { Backend::Cluster } else { Backend::Sqlite };
    // Without pings, since those who do not read must stay for the whole run.
    let serve =
        ["--no-rate-limits", "--bank-depth=0", "--countdown-ms=50", "--heartbeat-ms=300000"];
    let site = Site::start(server, backend, 1, &serve).await;
    let node = site.node(0);
    let (mut alone, mut watched) = (Duel::start(node).await?, Duel::start(node).await?);

    let spectators = usize::from(flags.spectators);
    let stalled = connect_spectators(node, &watched.id, spectators / STALLED_EVERY, true).await?;
    watched.play(OPENING_MOVES, OPENING_PACE_MS).await?;
    (watched.acks, watched.progresses) = Default::default();
    let (received, readers) = (Arc::<AtomicUsize>::default(), spectators - stalled.len());
    for socket in connect_spectators(node, &watched.id, readers, false).await? {
        tokio::spawn(count_messages(socket, received.clone()));
    }

    let mut lags = Vec::new();
    for turn in 1..=usize::from(flags.turns) {
        alone.play(MOVES_PER_TURN, flags.pace_ms).await?;
        watched.play(MOVES_PER_TURN, flags.pace_ms).await?;
        let (ended_at, due) = (Instant::now(), turn * MOVES_PER_TURN * readers);
        until("every reader to have every move", async || received.load(Relaxed) == due).await;
        lags.push(ended_at.elapsed());
    }

    let closed = node.metric(r#"ninefold_socket_closes_total{code="1013"}"#).await.unwrap_or(0.0);
    println!("{readers} spectators got every move");
    println!("{} never read, of whom {closed} were closed as too slow", stalled.len());
    println!("{:<24}{:>9}{:>9}{:>9}", "ms", "p50", "p90", "p99");
    compare("ack", alone.acks, watched.acks);
    compare("progress", alone.progresses, watched.progresses);
    print_row("last spectator's lag", percentiles(lags));
    Ok(ExitCode::SUCCESS)
}

async fn connect_spectators(
    node: &Node,
    game_id: &Value,
    count: usize,
    stalled: bool,
) -> anyhow::Result<Vec<Socket>> {
    let (address, mut sockets) = (node.address(), Vec::new());
    while sockets.len() < count {
        let guest = node.guest("Fan").await;
        for _ in 0..SOCKETS_PER_GUEST.min(count - sockets.len()) {
            let tcp = TcpSocket::new_v4()?;
            if stalled {
                // The smallest, so that what is not read backs up to the server.
                tcp.set_recv_buffer_size(1)?;
            }
            let mut socket = Socket::over(tcp.connect(address.parse()?).await?, &address).await;
            socket.hello(&guest).await;
            socket.send(json!({"type": "join", "game_id": game_id})).await;
            socket.take("snapshot").await;
            sockets.push(socket);
        }
    }
    Ok(sockets)
}

async fn count_messages(mut socket: Socket, received: Arc<AtomicUsize>) {
    while let Some(Ok(frame)) = socket.stream.next().await {
        received.fetch_add(frame.is_text().into(), Relaxed);
    }
}

impl Duel {
    async fn start(node: &Node) -> anyhow::Result<Self> {
        let (host, friend) = (node.guest("Mover").await, node.guest("Rival").await);
        let dial = json!({"time_limit_ms": 86_400_000});
        let request = json!({"mode": "friend", "tier": "novice", "dial": dial});
        let mut game = node.post_as(&host, "/v1/games", request).await.ok();
        let code = game["invite_code"].as_str().context("the game has no invite")?;
        node.post_as(&friend, &format!("/v1/invites/{code}/accept"), json!({})).await.ok();
        let id = game["id"].take();
        let sit = async |guest| {
            let mut socket = Socket::welcomed(&node.address(), guest).await;
            socket.send(json!({"type": "join", "game_id": id})).await;
            socket.send(json!({"type": "ready", "game_id": id, "n": 1})).await;
            socket
        };
        let (mut mover, rival) = (sit(&host).await, sit(&friend).await);
        let started = mover.take("started").await;
        let puzzle = Puzzle::new(started["givens"].as_str().context("the game has no givens")?);
        let (acks, progresses) = Default::default();
        Ok(Self { id, mover, rival, digit: puzzle.right_moves()[0], n: 1, acks, progresses })
    }

    async fn play(&mut self, moves: usize, pace_ms: u64) -> anyhow::Result<()> {
        for _ in 0..moves {
            // Uneven, so that moves fall at every point of the fan-out of the one before.
            tokio::time::sleep(Duration::from_millis(rand::random_range(..=2 * pace_ms))).await;
            self.n += 1;
            let (n, (cell, digit)) = (self.n, self.digit);
            let mut command = json!({"type": "erase", "game_id": self.id, "n": n, "cell": cell});
            if n % 2 == 0 {
                (command["type"], command["digit"]) = (json!("place"), json!(digit));
            }
            let sent_at = Instant::now();
            self.mover.send(command).await;
            let ((reply, ack), (_, progress)) = tokio::join!(
                async {
                    (self.mover.take_where("a reply", |it| it["n"] == n).await, sent_at.elapsed())
                },
                async { (self.rival.take("progress").await, sent_at.elapsed()) },
            );
            ensure!(reply["type"] == "ack", "a move was refused: {reply}");
            self.acks.push(ack);
            self.progresses.push(progress);
        }
        Ok(())
    }
}

fn compare(what: &str, alone: Vec<Duration>, watched: Vec<Duration>) {
    let (alone, watched) = (percentiles(alone), percentiles(watched));
    print_row(&format!("{what}, alone"), alone);
    print_row(&format!("{what}, watched"), watched);
    print_row(&format!("{what}, ratio"), std::array::from_fn(|it| watched[it] / alone[it]));
}

fn percentiles(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [50, 90, 99].map(|it| times[(times.len() * it).div_ceil(100) - 1].as_secs_f64() * 1e3)
}

fn print_row(what: &str, values: [f64; 3]) {
    println!("{what:<24}{}", values.map(|it| format!("{it:>9.2}")).concat());
}
