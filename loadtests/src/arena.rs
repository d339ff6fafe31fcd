//! Times one arena's pairings over two nodes, and recounts its standings from its games.

use std::{
    cell::Cell,
    collections::HashMap,
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use futures_util::{StreamExt, future::join_all, stream};
use ninefold_harness::{Puzzle, Site};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::queue::{Player, REQUESTS_AT_ONCE, gather, print_waits, stocked_site};

const PAIRED_WITHIN: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Flags {
    /// The path of the `ninefold` binary
    server: PathBuf,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub players: usize,
    /// The run ends when so many have been played for each player, on average.
    pub games_each: usize,
    /// From the arena's making to its start. The players join meanwhile.
    pub lead_ms: u64,
    /// The longest that a game's winner waits between two digits.
    pub pause_ms: u64,
}

/// How long a player waited for a pairing: from the arena's start, or from the end of their last game.
pub struct Wait {
    is_first: bool,
    length: Duration,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let server = flags.server.canonicalize();
    let server = server.with_context(|| format!("cannot find {}", flags.server.display()))?;
    let plan = Plan { players: 1_000, games_each: 4, lead_ms: 20_000, pause_ms: 1_500 };
    let waits = play(&stocked_site(&server, 3_000).await, plan).await?;
    println!("{:<36}{:>7}{:>7}{:>7}", "ms", "p50", "p99", "max");
    let lengths = |first: &[bool]| {
        waits.iter().filter(|it| first.contains(&it.is_first)).map(|it| it.length).collect()
    };
    print_waits("at the start", lengths(&[true]));
    print_waits("after a game", lengths(&[false]));
    let [_, p99, _] =
        print_waits(&format!("all {} pairings", waits.len()), lengths(&[true, false]));
    println!("the standings equal the recount");
    Ok(if p99 < PAIRED_WITHIN { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Fails unless the standings equal a recount, and each player's live row is theirs.
pub async fn play(site: &Site, plan: Plan) -> anyhow::Result<Vec<Wait>> {
    let mut players = gather(site, plan.players).await;
    let starts_at = players[0].socket.sync().await + plan.lead_ms as i64;
    let start = Instant::now() + Duration::from_millis(plan.lead_ms);
    let request =
        json!({"name": "Load", "starts_at": starts_at, "duration_ms": 3_600_000, "tier": "novice"});
    let id = site.node(0).post_as(&players[0].guest, "/v1/arenas", request).await.ok()["id"].take();
    let path = format!("/v1/arenas/{}", id.as_str().context("an arena has an id")?);
    let post = async |player: &Player, verb| {
        site.node(player.node)
            .post_as(&player.guest, &format!("{path}/{verb}"), json!({}))
            .await
            .ok();
    };
    stream::iter(&players).for_each_concurrent(REQUESTS_AT_ONCE, |it| post(it, "join")).await;

    let games_left = Cell::new(plan.players * plan.games_each);
    let compete = async |player: &mut Player| {
        let (mut waits, mut games, mut free_since) = (Vec::new(), Vec::new(), start);
        while games_left.get() > 0 {
            let Ok(matched) = timeout(Duration::from_secs(1), player.socket.take("matched")).await
            else {
                continue;
            };
            waits.push(Wait { is_first: games.is_empty(), length: free_since.elapsed() });
            games_left.set(games_left.get().saturating_sub(1));
            games.extend(race(player, &matched["game_id"], plan.pause_ms, &games_left).await);
            free_since = Instant::now();
        }
        (waits, games)
    };
    let (waits, games): (Vec<_>, Vec<_>) =
        join_all(players.iter_mut().map(compete)).await.into_iter().unzip();

    let standings = site.node(1).get(&path).await.ok();
    let rows = standings["items"].as_array().context("an arena has rows")?;
    let points: HashMap<_, _> =
        rows.iter().map(|it| (it["player"]["id"].as_str(), &it["value"])).collect();
    for (player, games) in players.iter().zip(&games) {
        let (listed, recounted) = (points[&Some(&*player.guest.id)], recount(games));
        ensure!(
            *listed == recounted,
            "{listed} points for the games {games:?}, and not {recounted}"
        );
    }
    let last = &rows[rows.len() - 1]["player"];
    let socket = &mut players
        .iter_mut()
        .find(|it| it.guest.id == last["id"])
        .context("it is a player's")?
        .socket;
    socket.send(json!({"type": "follow_arena", "arena_id": id})).await;
    let live = socket.take("arena_update").await["arena"]["items"].take();
    ensure!(
        live.as_array().and_then(|it| it.last()).is_some_and(|it| it["player"] == *last),
        "no row of their own"
    );
    Ok(waits.into_iter().flatten().collect())
}

/// Plays one game, which the id decides. Says whether the player won it, and whether by an early resignation.
async fn race(
    player: &mut Player,
    game_id: &Value,
    pause_ms: u64,
    games_left: &Cell<usize>,
) -> Option<(bool, bool)> {
    let socket = &mut player.socket;
    socket.unread.retain(|it| it["type"] == "matched");
    socket.transcript.clear();
    socket.send(json!({"type": "join", "game_id": game_id})).await;
    let seat = socket.take("snapshot").await["game"]["you"]["seat"].as_u64()?;
    socket.send(json!({"type": "ready", "game_id": game_id, "n": 1})).await;
    // Once the run is over, the rival may have stopped before this pairing.
    let started = loop {
        match timeout(Duration::from_secs(5), socket.take("started")).await {
            Ok(started) => break started,
            Err(_) if games_left.get() == 0 => return None,
            Err(_) => {}
        }
    };
    let lot = u64::from_str_radix(&game_id.as_str()?[..8], 16).ok()?;
    let (wins, is_resigned) = (lot % 2 == seat, lot % 10 < 2);
    if wins && !is_resigned {
        let moves = Puzzle::new(started["givens"].as_str()?).right_moves();
        for (n, (cell, digit)) in (2..).zip(moves) {
            sleep(Duration::from_millis(lot % (pause_ms + 1))).await;
            socket.send(json!({"type": "place", "game_id": game_id, "n": n, "cell": cell, "digit": digit})).await;
        }
    } else if !wins && is_resigned {
        socket.send(json!({"type": "resign", "game_id": game_id, "n": 2})).await;
    }
    let results = socket.take("finished").await["results"].take();
    let rival = &results[1 - seat as usize];
    let is_gift = rival["outcome"] == "resigned" && rival["elapsed_ms"].as_i64()? <= 30_000;
    Some((results[seat as usize]["place"] == 1, is_gift))
}

/// The rules, written out apart from the server's. No game here is drawn.
fn recount(games: &[(bool, bool)]) -> u64 {
    let points = |(index, &(has_won, is_gift)): (usize, &(bool, bool))| match has_won {
        true if index >= 2 && games[index - 2].0 && games[index - 1].0 && !is_gift => 4,
        true => 2,
        false => 0,
    };
    games.iter().enumerate().map(points).sum()
}
