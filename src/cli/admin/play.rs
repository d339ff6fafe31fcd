//! The commands for flagged solves, reports, results and days.

use std::fmt::Write;

use anyhow::Context;
use jiff::civil::Date;
use ninefold_engine::Tier;
use ninefold_protocol::PageQuery;
use ninefold_rules::daily::day;
use uuid::Uuid;

use super::{Who, describe, describe_player, instant};
use crate::admin::Admin;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the latest solves that were flagged as implausible
    Flags,
    /// Let a flagged solve count for ratings and leaderboards
    ClearFlag {
        /// As `admin flags` lists it
        game_id: Uuid,
        /// Only this player's, by registered name or id [default: everyone's in the game]
        player: Option<String>,
    },
    /// List the latest reports that players have sent
    Reports,
    /// Close a report, and do nothing about it
    ClearReport {
        /// As `admin reports` lists it
        report_id: Uuid,
    },
    /// Take back what a player's result in any game did to their skill, and a daily's rank
    Void {
        #[command(flatten)]
        who: Who,
        game_id: Uuid,
    },
    /// Take back a player's daily result: its rank, its streak day and its skill
    VoidDaily {
        #[command(flatten)]
        who: Who,
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
        /// The twist daily, and not the classic one
        #[arg(long)]
        twist: bool,
    },
    /// Let every streak pass over a day, as after an outage
    ExcuseDay {
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
    },
    /// Give a day whose puzzle is not drawn yet a tier of your choice
    EventDay {
        #[arg(value_parser = date, value_name = "YYYY-MM-DD")]
        date: Date,
        /// novice, skilled, advanced, expert, fiendish or ultimate
        #[arg(default_value = "ultimate")]
        tier: Tier,
    },
}

/// Returns what to tell the host.
pub async fn run(admin: &Admin, command: Command) -> anyhow::Result<String> {
    match command {
        Command::Flags => list_flags(admin).await,
        Command::ClearFlag { game_id, player: None } => {
            admin.clear_flag(game_id, None).await?;
            Ok(format!("Game {game_id} now counts."))
        }
        Command::ClearFlag { game_id, player: Some(player) } => {
            let account = Who { player }.find(admin).await?;
            admin.clear_flag(game_id, Some(account.id)).await?;
            Ok(format!("The result of {} in game {game_id} now counts.", describe(&account)))
        }
        Command::Reports => list_reports(admin).await,
        Command::ClearReport { report_id } => {
            admin.clear_report(report_id).await?;
            Ok(format!("Report {report_id} is closed."))
        }
        Command::Void { who, game_id } => {
            let account = who.find(admin).await?;
            admin.void(account.id, game_id).await?;
            Ok(format!("The result of {} in game {game_id} is void.", describe(&account)))
        }
        Command::VoidDaily { who, date, twist } => {
            let account = who.find(admin).await?;
            let (player, daily) = (describe(&account), if twist { "twist daily" } else { "daily" });
            let game = admin.store.daily_game(account.id, &date.to_string(), twist).await?;
            let game =
                game.with_context(|| format!("{player} did not play the {daily} of {date}"))?;
            admin.void(account.id, game).await?;
            Ok(format!("The result of {player} on {date} is void."))
        }
        Command::ExcuseDay { date } => {
            admin.excuse_day(date).await?;
            Ok(format!("Missing the daily of {date} breaks no streak."))
        }
        Command::EventDay { date, tier } => {
            admin.set_event_day(date, tier).await?;
            Ok(format!("{date} is an event day, with the tier {tier}."))
        }
    }
}

async fn list_flags(admin: &Admin) -> anyhow::Result<String> {
    let (flags, mut report) = (admin.flags().await?, String::new());
    for flag in &flags {
        let names = serde_json::json!([flag.mode, flag.tier, flag.flag_reason]);
        let [mode, tier, reason] =
            [0, 1, 2].map(|index| names[index].as_str().unwrap_or("unknown"));
        let (seconds, player) = (flag.elapsed_ms as f64 / 1000.0, describe_player(&flag.player));
        write!(report, "{}  {}  {mode:<6}  {tier:<8}", flag.game_id, flag.date)?;
        writeln!(report, "  {seconds:5.1} s  {player}  {reason}")?;
    }
    Ok(report + &format!("Flagged solves listed: {}", flags.len()))
}

async fn list_reports(admin: &Admin) -> anyhow::Result<String> {
    let (reports, mut text) = (admin.reports(PageQuery::default()).await?.items, String::new());
    for it in &reports {
        let (by, player) = (describe_player(&it.by), describe_player(&it.player));
        let game = it.game_id.map(|id| format!(" in game {id}")).unwrap_or_default();
        let (id, at, reason) = (it.id, instant(it.created_at), &it.reason);
        writeln!(text, "{id}  {at}  {by} reports {player}{game}: {reason:?}")?;
    }
    Ok(text + &format!("Reports listed: {}", reports.len()))
}

fn date(text: &str) -> Result<Date, &'static str> {
    day::read(text).ok_or("expected a date such as 2027-01-31")
}
