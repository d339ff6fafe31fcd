//! `ninefold admin`. It changes the database, and running servers notice by themselves.

mod accounts;
mod play;

use std::{io::Write, process::ExitCode};

use anyhow::Context;
use ninefold_store::{Account, Store};
use uuid::{Uuid, fmt::Hyphenated};

use crate::accounts::name;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give a player a new password and recovery code, and end all their sessions
    ResetPassword(accounts::ResetFlags),
    /// Change a player's name
    Rename(accounts::RenameFlags),
    /// Shut a player out, and take them off the leaderboards
    Ban(accounts::BanFlags),
    /// Let a banned player back in, with all that they had
    Unban(accounts::BanFlags),
    #[command(flatten)]
    Play(play::Command),
}

pub async fn run(command: Command) -> anyhow::Result<ExitCode> {
    let report = match command {
        Command::ResetPassword(flags) => accounts::reset_password(flags).await?,
        Command::Rename(flags) => accounts::rename(flags).await?,
        Command::Ban(flags) => accounts::set_banned(flags, true).await?,
        Command::Unban(flags) => accounts::set_banned(flags, false).await?,
        Command::Play(command) => play::run(command).await?,
    };
    writeln!(std::io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

/// The argument that names a player.
#[derive(clap::Args)]
pub struct Who {
    /// A registered name, or the id of any player
    player: String,
}

impl Who {
    async fn find(&self, store: &Store) -> anyhow::Result<Account> {
        // With its hyphens an id is longer than any name.
        if let Ok(id) = self.player.trim().parse::<Hyphenated>().map(Uuid::from) {
            return store.account(id).await?.with_context(|| format!("no player has the id {id}"));
        }
        let name = name::lookup(&self.player).unwrap_or_default();
        store.account_named(&name).await?.with_context(|| {
            format!("no registered player is called {:?}; name a guest by id", self.player)
        })
    }
}

/// How a report names a player.
fn describe(account: &Account) -> String {
    format!("{} ({})", account.name, account.id)
}
