//! Times the queue over two nodes, from a pair's second request to the `matched` notices.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Context;
use futures_util::{StreamExt, future::join_all, stream};
use ninefold_harness::{Backend, Guest, Site, Socket, raise_open_file_limit};
use serde_json::json;
use tokio::sync::Semaphore;

const PLAYERS: usize = 1_000;
const LONE_PAIRS: usize = 50;
pub(crate) const REQUESTS_AT_ONCE: usize = 8;
const MATCH_WITHIN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Flags {
    /// The path of the `ninefold` binary
    server: PathBuf,
}

/// A guest with a socket open, on the node of this number.
pub struct Player {
    pub guest: Guest,
    pub(crate) socket: Socket,
    pub(crate) node: usize,
}

/// Two nodes, and a novice puzzle for each of so many games.
pub async fn stocked_site(server: &Path, games: usize) -> Site {
    raise_open_file_limit();
    let flags = [
        "--no-rate-limits",
        "--bank-depth=0",
        "--ready-check-ms=600000",
        "--heartbeat-ms=300000",
        "--min-ms-per-cell=0",
    ];
    let site = Site::start(server, Backend::Cluster, 2, &flags).await;
    let filled = site.run(&["bank", "fill", "--tier=novice", &format!("--count={games}")]);
    assert!(filled.status.success(), "{}", String::from_utf8_lossy(&filled.stderr));
    site
}

pub async fn gather(site: &Site, count: usize) -> Vec<Player> {
    let connect = async |node| {
        let guest = site.node(node).guest("Seeker").await;
        Player { socket: Socket::welcomed(&site.node(node).address(), &guest).await, guest, node }
    };
    stream::iter(0..count).map(connect).buffered(REQUESTS_AT_ONCE).collect().await
}

/// All the players queue as fast as the nodes answer. Gives each match's id, with when its players
/// asked and when they were told.
pub async fn rush(site: &Site, players: &mut [Player]) -> HashMap<String, Vec<[Instant; 2]>> {
    let permits = Semaphore::new(REQUESTS_AT_ONCE);
    let find_match = async |player: &mut Player| {
        let permit = permits.acquire().await;
        let asked_at = Instant::now();
        enqueue(site, player).await;
        drop(permit);
        let notice = player.socket.take("matched").await;
        (
            notice["game_id"].as_str().expect("a match has an id").to_owned(),
            [asked_at, Instant::now()],
        )
    };
    let mut matches = HashMap::<_, Vec<_>>::new();
    for (game_id, instants) in join_all(players.iter_mut().map(find_match)).await {
        matches.entry(game_id).or_default().push(instants);
    }
    matches
}

async fn enqueue(site: &Site, Player { guest, node, .. }: &Player) {
    site.node(*node).post_as(guest, "/v1/queue", json!({"tier": "novice"})).await.ok();
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let server = flags.server.canonicalize();
    let server = server.with_context(|| format!("cannot find {}", flags.server.display()))?;
    let site = stocked_site(&server, PLAYERS / 2 + 3 * LONE_PAIRS).await;
    println!("{:<36}{:>7}{:>7}{:>7}", "ms", "p50", "p99", "max");
    let mut met = report("a pair alone", pair_by_pair(&site).await);

    let mut players = gather(&site, PLAYERS).await;
    let began = Instant::now();
    let matches = rush(&site, &mut players).await;
    let title = format!("{PLAYERS} who queue within {:.1} s", began.elapsed().as_secs_f64());
    met &= report(&title, matches.values().map(|it| wait(it)).collect());
    drop(players);

    let unmatchable = gather(&site, PLAYERS).await;
    spread_ratings(&site, &unmatchable).await;
    stream::iter(&unmatchable).for_each_concurrent(REQUESTS_AT_ONCE, |it| enqueue(&site, it)).await;
    met &= report(&format!("a pair beside {PLAYERS} who wait"), pair_by_pair(&site).await);
    let waiting = site.query_sql("SELECT tier FROM tickets WHERE game_id IS NULL").await.len();
    anyhow::ensure!(waiting == PLAYERS, "only {waiting} were still waiting");
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn pair_by_pair(site: &Site) -> Vec<Duration> {
    let mut waits = Vec::new();
    for _ in 0..LONE_PAIRS {
        waits.extend(rush(site, &mut gather(site, 2).await).await.values().map(|it| wait(it)));
    }
    waits
}

/// So far apart that no two come within range during the run.
async fn spread_ratings(site: &Site, players: &[Player]) {
    let row = |(number, player): (usize, &Player)| {
        let (id, rating) = (site.sql_uuid(&player.guest.id), (number + 1) * 100_000);
        format!("({id}, 0, false, 0, {rating}, 350, 0.06, 0, 0, 0)")
    };
    let rows: Vec<_> = players.iter().enumerate().map(row).collect();
    site.execute_sql(&format!(
        "INSERT INTO ratings (player_id, skill, level_chosen, games_completed, duel_rating,
                              duel_deviation, duel_volatility, wins, losses, draws)
         VALUES {}",
        rows.join(",")
    ))
    .await;
}

fn wait(pair: &[[Instant; 2]]) -> Duration {
    let last = |step: usize| pair.iter().map(|it| it[step]).max().expect("a match has players");
    last(1) - last(0)
}

fn report(title: &str, waits: Vec<Duration>) -> bool {
    print_waits(title, waits)[2] <= MATCH_WITHIN
}

/// Prints and gives the median, p99 and the longest.
pub(crate) fn print_waits(title: &str, mut waits: Vec<Duration>) -> [Duration; 3] {
    waits.sort_unstable();
    let [p50, p99, max] = [50, 99, 100].map(|it| waits[(waits.len() * it).div_ceil(100) - 1]);
    println!("{title:<36}{:>7}{:>7}{:>7}", p50.as_millis(), p99.as_millis(), max.as_millis());
    [p50, p99, max]
}
