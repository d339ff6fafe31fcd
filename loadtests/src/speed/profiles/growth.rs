use anyhow::ensure;
use clap::value_parser;
use ninefold_harness::{PATIENCE, Site};
use tokio::time::{Duration, Instant, sleep};

use super::disk::{checkpointed_bytes, play_out, start_without_bank};
use crate::speed::{
    options::Options,
    phase::Phase,
    population::Population,
    report::{Bound, Report},
    steady::{Lengths, Size, Windows, judge_rate, take_seats},
};

/// The games that are played. The rest are copies of them.
const ORIGINALS: u32 = 100;
const STARTS: usize = 15;

#[derive(clap::Args)]
#[command(mut_arg("sockets", |sockets| sockets.default_value("2000")))]
pub struct Flags {
    /// Finished games in the smaller database, in hundreds; the larger has ten times as many
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000))]
    hundreds: u32,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    lengths: Lengths,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    let (pace, mut outcomes) = (flags.size.pace()?, Vec::new());
    for copies in [flags.hundreds, 10 * flags.hundreds] {
        let (games, mut server) = (copies * ORIGINALS, start_without_bank(options).await?);
        let mut population = Population::sign_up(&server, 2 * ORIGINALS as usize).await?;
        population.connect().await?;
        play_out(&mut population).await?;
        drop(population);
        server.site().node_mut(0).terminate().await;
        multiply_games(server.site(), copies).await?;

        let start_up_ms = median_start_up_ms(server.site()).await?;
        let subject = format!("{games} games");
        let mut column = report.column("stored", &subject);
        column.add("database, MB", checkpointed_bytes(server.site()).await? / 1e6);
        column.add("start-up, median ms", start_up_ms);
        server.restart_with_bank(options.bank_depth).await?;
        let mut population = Population::sign_up(&server, 2 * pace.pairs).await?;
        share_out_games(server.site(), flags.size.sockets).await;
        take_seats(&server, &mut population, 0).await?;
        let windows = Windows::measure(&server, &mut population, pace, flags.lengths).await?;
        windows.describe(report, &subject);
        outcomes.push((start_up_ms, windows));
    }
    let [(small_ms, small), (large_ms, large)] = &outcomes[..] else { unreachable!("two ran") };
    judge_rate(small.named().chain(large.named()).map(|(_, window)| window), pace, report);
    let mut judge = |what: &str, ratio: f64| {
        report.judge(&format!("{what} grows by, %"), 100.0 * (ratio - 1.0), Bound::Under(20.0));
    };
    judge("start-up time", large_ms / small_ms);
    for ((section, small), (_, large)) in small.named().zip(large.named()) {
        judge(&format!("{section}: CPU per move"), large.us_per_move() / small.us_per_move());
    }
    Ok(())
}

/// Each game becomes `copies` games, with their puzzles, logs, seats and rating changes.
async fn multiply_games(site: &Site, copies: u32) -> anyhow::Result<()> {
    let _phase = Phase::begin("copying games", 1);
    let moved = |column: &str| format!("{column} + copy * {ORIGINALS}");
    let game_key = ("game_key", moved("game_key"));
    let new_id = ("id", "randomblob(16)".to_owned());
    let tables = [
        (
            "puzzles",
            vec![
                ("id", moved("id")),
                ("givens", "givens || copy".into()),
                ("draw_order", "random()".into()),
            ],
        ),
        (
            "games",
            vec![
                game_key.clone(),
                new_id,
                ("puzzle_id", moved("puzzle_id")),
                ("invite_code", "NULL".into()),
            ],
        ),
        ("entries", vec![game_key.clone()]),
        // Or the server would spend its first minutes adding them to the statistics.
        ("seats", vec![game_key.clone(), ("tallied", "TRUE".into())]),
        ("rating_changes", vec![game_key, ("id", "NULL".into())]),
    ];
    let mut sql = format!(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000; PRAGMA foreign_keys = OFF; BEGIN;
         CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (copy) AS (
           SELECT 0 UNION ALL SELECT copy + 1 FROM numbers WHERE copy + 1 < {copies})
         SELECT copy FROM numbers WHERE copy > 0;"
    );
    for (table, changes) in tables {
        let columns =
            site.query_sql(&format!("SELECT name FROM pragma_table_info('{table}')")).await;
        let values = columns.iter().map(|column| {
            let change = changes.iter().find(|(name, _)| name == column);
            change.map_or_else(|| format!("\"{column}\""), |(_, value)| value.clone())
        });
        let values = values.collect::<Vec<_>>().join(", ");
        sql += &format!(
            "CREATE TEMP TABLE originals AS SELECT * FROM {table} ORDER BY 1, 2;
             INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN originals;
             DROP TABLE originals;"
        );
    }
    site.execute_sql(&format!("{sql} COMMIT; PRAGMA journal_mode = WAL")).await;
    let finished = "SELECT CAST(count(finished_at) AS text) FROM games";
    let (finished, wanted) = (site.query_sql(finished).await, copies * ORIGINALS);
    ensure!(finished == [wanted.to_string()], "{finished:?} games are stored, not {wanted}");
    Ok(())
}

/// Gives the stored games to the players who have none, in varied pairs.
async fn share_out_games(site: &Site, players: usize) {
    let _phase = Phase::begin("sharing out games", 1);
    let owner = |seat: &str| {
        format!(
            "(SELECT id FROM owners
              WHERE number = (game_key + {seat} * (1 + game_key / {players} % ({players} - 1))) % {players})"
        )
    };
    let seat_of_change = "(SELECT seat FROM seats WHERE seats.game_key = rating_changes.game_key
                           AND seats.player_id = rating_changes.player_id)";
    site.execute_sql(&format!(
        "PRAGMA cache_size = -400000; BEGIN IMMEDIATE;
         CREATE TEMP TABLE owners (number INTEGER PRIMARY KEY, id BLOB);
         INSERT INTO owners SELECT row_number() OVER () - 1, id FROM players
         WHERE id NOT IN (SELECT player_id FROM seats);
         UPDATE rating_changes SET player_id = {}, created_at = created_at - 86400000;
         UPDATE seats SET player_id = {};
         UPDATE banks SET measure_in = 1000000;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
        owner(seat_of_change),
        owner("seat")
    ))
    .await;
}

/// From the launch until `/readyz` answers.
async fn median_start_up_ms(site: &mut Site) -> anyhow::Result<f64> {
    let (phase, node, mut times) =
        (Phase::begin("starting up", STARTS), site.node_mut(0), Vec::new());
    let client = ninefold_harness::client_builder().timeout(PATIENCE).build()?;
    let url = format!("http://{}/readyz", node.address());
    for _ in 0..STARTS {
        let began_at = Instant::now();
        node.launch();
        while !client.get(&url).send().await.is_ok_and(|reply| reply.status().is_success()) {
            ensure!(began_at.elapsed() < PATIENCE, "the server did not start:\n{}", node.log());
            sleep(Duration::from_micros(500)).await;
        }
        times.push(began_at.elapsed());
        node.kill();
        phase.bar.inc(1);
    }
    times.sort();
    Ok(times[STARTS / 2].as_secs_f64() * 1e3)
}
