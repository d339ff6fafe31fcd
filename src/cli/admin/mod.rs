//! `ninefold admin`. It changes the database, and running servers notice by themselves.

mod accounts;
mod play;
mod server;

use std::{io::Write, process::ExitCode, sync::Arc};

use anyhow::Context;
use ninefold_protocol::Player;
use ninefold_store::{Access, Account};
use uuid::fmt::Hyphenated;

use super::database::DatabaseFlags;
use crate::{
    accounts::name,
    admin::{Actor, Admin},
    runtime::Clock,
};

// The database's flags are global, so that they can follow the command.
#[derive(clap::Args)]
#[command(mut_args(|flag| flag.global(true)))]
pub struct Flags {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Server(server::Command),
    #[command(flatten)]
    Accounts(accounts::Command),
    #[command(flatten)]
    Play(play::Command),
}

pub async fn run(Flags { command, database }: Flags) -> anyhow::Result<ExitCode> {
    let admin = Admin {
        store: Arc::new(database.open(Access::Inspect).await?),
        clock: Clock::default(),
        by: Actor::Shell(shell_user()),
    };
    let report = match command {
        Command::Server(command) => server::run(&admin, command).await,
        Command::Accounts(command) => accounts::run(&admin, command).await,
        Command::Play(command) => play::run(&admin, command).await,
    };
    admin.store.close().await;
    writeln!(std::io::stdout(), "{}", report?)?;
    Ok(ExitCode::SUCCESS)
}

/// A container seldom names its user.
fn shell_user() -> String {
    let named = ["SUDO_USER", "USER", "USERNAME"].into_iter().find_map(|it| std::env::var(it).ok());
    #[cfg(unix)]
    let named = named.or(Some(format!("uid {}", rustix::process::getuid().as_raw())));
    named.unwrap_or_default()
}

/// The argument that names a player.
#[derive(clap::Args)]
pub struct Who {
    /// A registered name, or the id of any player
    player: String,
}

impl Who {
    async fn find(&self, Admin { store, .. }: &Admin) -> anyhow::Result<Account> {
        // With its hyphens an id is longer than any name.
        if let Ok(id) = self.player.trim().parse::<Hyphenated>() {
            let account = store.account(id.into()).await?;
            return account.with_context(|| format!("no player has the id {id}"));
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

fn describe_player(player: &Player) -> String {
    format!("{} ({})", player.name, player.id)
}

fn instant(at: i64) -> String {
    let at = jiff::Timestamp::from_millisecond(at).unwrap_or_default();
    at.strftime("%Y-%m-%d %H:%M UTC").to_string()
}
