//! The commands for players' accounts.

use std::io::{BufRead, Read};

use anyhow::Context;

use super::{Who, describe, describe_player};
use crate::{accounts::password, admin::Admin};

/// More than any password, so that one that is too long is refused and not cut short.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a registered player an admin, who can use the console at /admin
    Grant(Who),
    /// Take the console away from an admin
    Revoke(Who),
    /// List the players whose name has this in it, with their ids
    Find { part_of_name: Option<String> },
    /// Give a player a new password and recovery code, and end all their sessions
    ResetPassword(ResetFlags),
    /// Change a player's name
    Rename {
        #[command(flatten)]
        who: Who,
        new_name: String,
    },
    /// Shut a player out, and take them off the leaderboards
    Ban(Who),
    /// Let a banned player back in, with all that they had
    Unban(Who),
}

#[derive(clap::Args)]
pub struct ResetFlags {
    #[command(flatten)]
    who: Who,
    /// Read the password from the first line of standard input [default: make one up]
    #[arg(long)]
    stdin: bool,
    /// Keep a password from another system, by its bcrypt or Argon2id hash
    #[arg(long, conflicts_with = "stdin", value_name = "HASH")]
    hash: Option<String>,
    /// Add a new account of this name, even where registration is closed
    #[arg(long)]
    create: bool,
}

/// Returns what to tell the host.
pub async fn run(admin: &Admin, command: Command) -> anyhow::Result<String> {
    let (account, outcome) = match command {
        Command::Find { part_of_name } => {
            return find(admin, &part_of_name.unwrap_or_default()).await;
        }
        Command::ResetPassword(flags) => return reset_password(admin, flags).await,
        Command::Grant(who) => {
            let account = who.find(admin).await?;
            let is_new = admin.set_admin(&account, true).await?;
            (
                account,
                if is_new { "is an admin, and can open /admin" } else { "was an admin already" },
            )
        }
        Command::Revoke(who) => {
            let account = who.find(admin).await?;
            let was_one = admin.set_admin(&account, false).await?;
            (account, if was_one { "is no longer an admin" } else { "was not an admin" })
        }
        Command::Rename { who, new_name } => {
            let account = who.find(admin).await?;
            let name = admin.rename(&account, &new_name).await?.name;
            return Ok(format!("{} is now called {name}", describe(&account)));
        }
        Command::Ban(who) => {
            let account = who.find(admin).await?;
            admin.ban(&account).await?;
            let outcome = account.banned_at.map_or("is banned", |_| "was banned already");
            (account, outcome)
        }
        Command::Unban(who) => {
            let account = who.find(admin).await?;
            admin.unban(&account).await?;
            let outcome = account.banned_at.map_or("was not banned", |_| "is no longer banned");
            (account, outcome)
        }
    };
    Ok(format!("{} {outcome}", describe(&account)))
}

async fn find(admin: &Admin, part_of_name: &str) -> anyhow::Result<String> {
    let (found, mut report) = (admin.search(part_of_name).await?, String::new());
    for it in &found {
        let kind = match (it.banned_at, it.admin, it.registered) {
            (Some(_), ..) => "banned",
            (_, true, _) => "admin",
            (_, _, true) => "registered",
            _ => "guest",
        };
        report += &format!("{}  {kind:<10}  {}\n", it.player.id, it.player.name);
    }
    Ok(format!("{report}Players listed: {}", found.len()))
}

async fn reset_password(admin: &Admin, flags: ResetFlags) -> anyhow::Result<String> {
    let account = if flags.create { None } else { Some(flags.who.find(admin).await?) };
    let owner_name = account.as_ref().map_or(&flags.who.player, |it| &it.name);
    let (password_hash, invented) = new_password(&flags, owner_name)?;
    let (mut report, code) = match &account {
        Some(account) => {
            let (_, code) = admin.reset_password(account, password_hash).await?;
            (
                format!("{} has a new password, and is logged out everywhere", describe(account)),
                code,
            )
        }
        None => {
            let (player, code) = admin.create_account(owner_name, password_hash).await?;
            (format!("{} is registered", describe_player(&player)), code)
        }
    };
    if let Some(password) = invented {
        report += &format!("\npassword: {password}");
    }
    Ok(format!("{report}\nrecovery code: {code}"))
}

/// Its hash, and the password itself if it was made up here.
fn new_password(flags: &ResetFlags, owner_name: &str) -> anyhow::Result<(String, Option<String>)> {
    if let Some(hash) = &flags.hash {
        password::check_foreign_hash(hash).map_err(|cause| anyhow::anyhow!("--hash: {cause}"))?;
        return Ok((hash.clone(), None));
    }
    if !flags.stdin {
        let invented = password::invent();
        return Ok((password::hash(&invented), Some(invented)));
    }
    let mut line = String::new();
    let read = std::io::stdin().lock().take(MAX_LINE_BYTES).read_line(&mut line);
    read.context("cannot read a password from standard input")?;
    let typed = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    password::check_strength(typed, owner_name)?;
    Ok((password::hash(typed), None))
}
