use anyhow::ensure;
use clap::value_parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use ninefold_harness::{Backend, Site};
use tokio::time::Instant;

use crate::speed::{
    options::Options,
    population::{AT_ONCE, Population},
    report::{Bound, Report},
    server::{Server, Target},
};

const MOVES_A_SECOND: f64 = 20_000.0;

#[derive(clap::Args)]
pub struct Flags {
    /// To play, side by side
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u16).range(2..=5_000))]
    games: u16,
}

pub async fn run(flags: Flags, options: &Options, report: &mut Report) -> anyhow::Result<()> {
    let games = usize::from(flags.games);
    let mut server = start_without_bank(options).await?;
    let mut population = Population::sign_up(&server, 2 * games).await?;
    // A first `hello` stores the player's ranks, which must not count towards the games' size.
    population.connect().await?;
    let before = checkpointed_bytes(server.site()).await?;
    play_out(&mut population).await?;
    let moves = population.client.meter.borrow().counts.moves;
    drop(population);
    server.site().node_mut(0).terminate().await;
    let per_game = (checkpointed_bytes(server.site()).await? - before) / games as f64;

    let mut column = report.column("finished duels", Target::Ninefold);
    column.add("games", games as f64);
    column.add("moves in each", moves as f64 / games as f64);
    column.add("bytes for each", per_game);
    report.judge("a finished duel on disk, bytes", per_game, Bound::Under(8_000.0));
    Ok(())
}

/// Its bank makes each puzzle to order, and it flags no solve for speed.
pub async fn start_without_bank(options: &Options) -> anyhow::Result<Server> {
    options.targets(&[Target::Ninefold])?;
    let options = Options { bank_depth: 0, ..options.clone() };
    Server::start(Target::Ninefold, &options, Backend::Sqlite, crate::speed::steady::UNFLAGGED)
        .await
}

/// Each pair plays one whole duel, fast.
pub async fn play_out(population: &mut Population) -> anyhow::Result<()> {
    population.start_games(0).await?;
    population.fast_forward(MOVES_A_SECOND, |_| 1).await?;
    let Population { pairs, client, .. } = population;
    let finishing = stream::iter(pairs).map(|pair| pair.finish(client, Instant::now()));
    finishing.buffer_unordered(AT_ONCE).try_collect().await
}

/// The database file, less the free pages that later games would fill.
pub async fn checkpointed_bytes(site: &Site) -> anyhow::Result<f64> {
    site.execute_sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let used = "SELECT CAST(page_size * (page_count - freelist_count) AS text)
                FROM pragma_page_size, pragma_page_count, pragma_freelist_count";
    let used = site.query_sql(used).await;
    ensure!(used.len() == 1, "SQLite did not give its size");
    Ok(used[0].parse()?)
}
