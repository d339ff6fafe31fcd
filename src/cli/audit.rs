use std::{io::Write, process::ExitCode};

use anyhow::ensure;
use ninefold_engine::{Deadline, Solutions};
use ninefold_rules::{
    CorruptLog,
    game::{Entry, Game, verify},
};
use ninefold_store::{Access, GameRecord, Store};
use uuid::Uuid;

use super::database::DatabaseFlags;
use crate::ratings;

#[derive(clap::Args)]
pub struct Flags {
    /// Check only this game, and print its log as JSON Lines
    #[arg(long, value_name = "ID")]
    game: Option<Uuid>,
    /// Print the log of every game as JSON Lines
    #[arg(long)]
    logs: bool,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(serde::Serialize)]
struct Line {
    game_id: Uuid,
    #[serde(flatten)]
    entry: Entry,
}

pub async fn run(flags: Flags) -> anyhow::Result<ExitCode> {
    let store = flags.database.open(Access::Inspect).await?;
    let mut out = std::io::stdout();
    let (mut games, mut entries, mut problems, mut last_key) = (0, 0, 0, 0);
    loop {
        let records = store.game_records(last_key, flags.game).await?;
        let Some(last) = records.last() else { break };
        last_key = last.key();
        for record in records {
            games += 1;
            if flags.logs || flags.game.is_some() {
                for entry in record.log().unwrap_or_default() {
                    let line = Line { game_id: record.id(), entry };
                    writeln!(out, "{}", serde_json::to_string(&line)?)?;
                }
            }
            match check(&store, &record).await {
                Ok(length) => entries += u64::from(length),
                Err(problem) => {
                    problems += 1;
                    writeln!(out, "game {}: {problem}", record.id())?;
                }
            }
        }
    }
    let (changes, broken_chains) =
        if flags.game.is_none() { check_players(&store).await? } else { (0, 0) };
    let astray = if flags.game.is_none() { store.audit_leaderboards().await? } else { Vec::new() };
    store.close().await;
    if !astray.is_empty() {
        writeln!(out, "{}", astray.join("\n"))?;
    }
    ensure!(games > 0 || flags.game.is_none(), "there is no game with that id");
    if problems > 0 {
        writeln!(out, "games: {games}, of which {problems} disagree with their logs")?;
    }
    if broken_chains > 0 {
        writeln!(out, "players whose ratings disagree with their changes: {broken_chains}")?;
    }
    if problems + broken_chains > 0 || !astray.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "games: {games}, entries: {entries}, rating changes: {changes}; all agree")?;
    Ok(ExitCode::SUCCESS)
}

/// Counts the changes in sound chains, and the players whose chain is broken.
async fn check_players(store: &Store) -> anyhow::Result<(usize, usize)> {
    let (mut changes, mut problems, mut last_id) = (0, 0, Uuid::nil());
    loop {
        let records = store.player_records(last_id).await?;
        if records.is_empty() {
            return Ok((changes, problems));
        }
        for record in records {
            last_id = record.ratings.player_id;
            match ratings::audit::check_player(&record) {
                Ok(length) => changes += length,
                Err(problem) => {
                    problems += 1;
                    writeln!(std::io::stdout(), "player {last_id}: {problem}")?;
                }
            }
        }
    }
}

/// Decides every entry again, and returns how many there are.
async fn check(store: &Store, record: &GameRecord) -> anyhow::Result<u32> {
    if let Some(damage) = record.damage() {
        anyhow::bail!("set aside as aborted, since {damage}");
    }
    let header = record.header()?;
    let only_solution = Some(Solutions::Unique(header.solution));
    ensure!(
        header.rules().solve(&header.givens, Deadline::NEVER) == only_solution,
        "the solution is not the puzzle's"
    );
    let mut game = Game::new(header);
    for (position, entry) in (1..).zip(record.log()?) {
        let folded = verify(&game, &entry).and_then(|()| game.apply(&entry));
        folded
            .map_err(|CorruptLog(problem)| anyhow::anyhow!("{problem}, at position {position}"))?;
    }
    let summary = game.summary();
    record.agrees_with(game.header(), &summary)?;
    ratings::audit::check_game(store, record, game.header(), &summary).await?;
    Ok(game.position())
}
