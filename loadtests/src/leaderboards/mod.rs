//! Times the leaderboards of a real server, with many players on each of them.

mod seed;

use std::{
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use clap::value_parser;
use ninefold_harness::{Backend, Guest, Node, PATIENCE, Puzzle, Site, Socket};
use serde_json::{Value, json};

const DATE: &str = "2027-03-01";
const READERS: usize = 200;
const READ_WITHIN: Duration = Duration::from_millis(10);
const FINISH_WITHIN: Duration = Duration::from_millis(50);
const TOLD_WITHIN: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Flags {
    /// The path of the `ninefold` binary
    server: PathBuf,
    /// Use two nodes on PostgreSQL and Redis, and not one on SQLite
    #[arg(long)]
    postgres: bool,
    /// On each of the three boards
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u32).range(10_000..=10_000_000))]
    players: u32,
    /// Of each kind, on each board
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(1..))]
    reads: u32,
    /// Dailies to solve; each passes a tenth of the players on two boards
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=200))]
    finishes: u32,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let server = flags.server.canonicalize();
    let server = server.with_context(|| format!("cannot find {}", flags.server.display()))?;
    let backend = if flags.postgres { Backend::Cluster } else { Backend::Sqlite };
    let noon = format!("--clock-start={DATE}T12:00:00Z");
    let serve = ["--no-rate-limits", "--bank-depth=0", "--min-ms-per-cell=0", &noon];
    let mut site = Site::start(server, backend, 2, &serve).await;
    let mut guests = Vec::new();
    for _ in 0..READERS + flags.finishes as usize {
        guests.push(site.node(0).guest("Timed").await);
    }
    let (readers, solvers) = guests.split_at(READERS);
    site.kill();
    if let Some(postgres) = &mut site.postgres {
        postgres.grow_to_defaults().await;
    }
    eprintln!("seeding {} players", flags.players);
    seed::seed(&site, flags.players, DATE, readers, solvers).await;
    site.restart().await;
    eprintln!("measuring");

    let (node, mut all_met) = (site.node(0), true);
    let http = ninefold_harness::client_builder().timeout(PATIENCE).build()?;
    println!("{:<28}{:>9}{:>9}{:>9}", "ms", "p50", "p99", "max");
    let kinds = [("top page", ""), ("around me", "?view=around"), ("own rank", "?limit=1")];
    for leaderboard in ["skill", "duel", "daily"] {
        for (kind, query) in kinds {
            let (path, mut times) = (format!("/v1/leaderboards/{leaderboard}{query}"), Vec::new());
            for reader in readers.iter().cycle().take(flags.reads as usize) {
                let (page, time) = timed_page(&http, node, reader, &path).await?;
                ensure!(page["you"]["player"]["id"] == reader.id, "{path} lacks its reader");
                times.push(time);
            }
            all_met &= report(&format!("{leaderboard}: {kind}"), times, READ_WITHIN);
        }
    }

    let (mut times, mut times_to_tell, mut fewest_passed) = (Vec::new(), Vec::new(), u64::MAX);
    let mut passed = Socket::welcomed(&site.node(1).address(), &readers[0]).await;
    for solver in solvers {
        let before = rank(node, solver, "skill").await?;
        let sent_at = solve_daily(node, solver).await?;
        times.push(sent_at.elapsed());
        passed.take_where("a notice", |message| message["by"]["id"] == solver.id).await;
        times_to_tell.push(sent_at.elapsed());
        fewest_passed = fewest_passed.min(before - rank(node, solver, "skill").await?);
    }
    all_met &= report("a finish", times, FINISH_WITHIN);
    all_met &= report("until the passed is told", times_to_tell, TOLD_WITHIN);
    println!(
        "each finish passed at least {fewest_passed} on the skill board, and joined the daily"
    );
    ensure!(fewest_passed >= u64::from(flags.players / 10), "that is under a tenth of the board");
    for guest in [&readers[0], &readers[READERS - 1], &solvers[0]] {
        check_ranks_by_counting(&site, guest).await?;
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Timed to the last byte, without the parsing. `http` keeps its connection, as a browser does.
async fn timed_page(
    http: &reqwest::Client,
    node: &Node,
    reader: &Guest,
    path: &str,
) -> anyhow::Result<(Value, Duration)> {
    let request =
        http.get(format!("http://{}{path}", node.address())).bearer_auth(&reader.access_token);
    let began_at = Instant::now();
    let body = request.send().await?.error_for_status()?.bytes().await?;
    let time = began_at.elapsed();
    Ok((serde_json::from_slice(&body)?, time))
}

async fn rank(node: &Node, guest: &Guest, leaderboard: &str) -> anyhow::Result<u64> {
    let page = node.get_as(guest, &format!("/v1/leaderboards/{leaderboard}?limit=1")).await.ok();
    page["you"]["rank"]
        .as_u64()
        .with_context(|| format!("a player is not on the {leaderboard} board"))
}

/// Returns at the last digit's `ack`, which follows the commit, with when that digit was sent.
async fn solve_daily(node: &Node, guest: &Guest) -> anyhow::Result<Instant> {
    let game = node.post_as(guest, "/v1/games", json!({"mode": "daily"})).await.ok();
    let puzzle = Puzzle::new(game["givens"].as_str().context("the daily has no givens")?);
    let mut socket = Socket::welcomed(&node.address(), guest).await;
    socket.send(json!({"type": "join", "game_id": game["id"]})).await;
    let mut sent_at = Instant::now();
    for (n, (cell, digit)) in (1..).zip(puzzle.right_moves()) {
        sent_at = Instant::now();
        let id = &game["id"];
        socket
            .send(json!({"type": "place", "game_id": id, "n": n, "cell": cell, "digit": digit}))
            .await;
        let reply = socket.take_where("a reply", |message| message["n"] == n).await;
        ensure!(reply["type"] == "ack", "a right digit was refused: {reply}");
    }
    Ok(sent_at)
}

async fn check_ranks_by_counting(site: &Site, guest: &Guest) -> anyhow::Result<()> {
    for (leaderboard, key) in [("skill", "skill"), ("duel", "duel"), ("daily", DATE)] {
        let rows = format!("FROM standings WHERE board = '{key}'");
        let own = format!("SELECT sort_key {rows} AND player_id = {}", site.sql_uuid(&guest.id));
        let count = format!("SELECT CAST(1 + count(*) AS text) {rows} AND sort_key < ({own})");
        let (counted, served) =
            (site.query_sql(&count).await, rank(site.node(0), guest, leaderboard).await?);
        ensure!(
            counted == [served.to_string()],
            "{leaderboard} serves rank {served}, not {counted:?}"
        );
    }
    Ok(())
}

/// Prints a line, and says whether the 99th percentile is within the target.
fn report(what: &str, mut times: Vec<Duration>, target: Duration) -> bool {
    times.sort();
    let [p50, p99, max] = [50, 99, 100].map(|it| times[(times.len() * it).div_ceil(100) - 1]);
    let verdict = if p99 < target { String::new() } else { format!("  over {target:?}") };
    let columns = [p50, p99, max].map(|time| format!("{:>9.2}", time.as_secs_f64() * 1e3)).concat();
    println!("{what:<28}{columns}{verdict}");
    p99 < target
}
