use std::io::{BufRead, Read};

use anyhow::{Context, ensure};
use ninefold_store::{Access, Credentials, Naming, SessionsToEnd, Store};
use uuid::Uuid;

use super::{Who, describe};
use crate::{
    accounts::{RecoveryCode, name, named, password},
    cli::database::DatabaseFlags,
    runtime::Clock,
};

/// More than any password, so that one that is too long is refused and not cut short.
const MAX_LINE_BYTES: u64 = 4096;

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
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(clap::Args)]
pub struct RenameFlags {
    #[command(flatten)]
    who: Who,
    new_name: String,
    #[command(flatten)]
    database: DatabaseFlags,
}

#[derive(clap::Args)]
pub struct BanFlags {
    #[command(flatten)]
    who: Who,
    #[command(flatten)]
    database: DatabaseFlags,
}

/// The recovery code is replaced too, since whoever took the account over would have it.
pub async fn reset_password(flags: ResetFlags) -> anyhow::Result<String> {
    let store = flags.database.open(Access::Inspect).await?;
    let account = if flags.create { None } else { Some(flags.who.find(&store).await?) };
    let owner_name = account.as_ref().map_or(&flags.who.player, |it| &it.name);
    let (password_hash, invented) = new_password(&flags, owner_name)?;
    let code = RecoveryCode::invent();
    let credentials = Credentials {
        player_id: account.as_ref().map_or_else(Uuid::new_v4, |it| it.id),
        password_hash,
        recovery_hash: code.hash(),
        known_networks: Vec::new(),
        generation: 0,
    };
    let mut report = match &account {
        Some(account) => {
            replace(&store, credentials).await?;
            format!("{} has a new password, and is logged out everywhere", describe(account))
        }
        None => {
            let (name, id) = (name::choose(owner_name)?, credentials.player_id);
            took_name(store.register(&name, credentials, None, Clock::default().now()).await?)?;
            format!("{} ({id}) is registered", name.text)
        }
    };
    store.close().await;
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
        let invented = RecoveryCode::invent().to_string().to_lowercase();
        return Ok((password::hash(&invented), Some(invented)));
    }
    let mut line = String::new();
    let read = std::io::stdin().lock().take(MAX_LINE_BYTES).read_line(&mut line);
    read.context("cannot read a password from standard input")?;
    let typed = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    password::check_strength(typed, owner_name)?;
    Ok((password::hash(typed), None))
}

async fn replace(store: &Store, new: Credentials) -> anyhow::Result<()> {
    let old = store.credentials(new.player_id).await?;
    let old = old.context("this player is a guest, and has no password")?;
    let new = Credentials { generation: old.generation + 1, ..new };
    let saved = store.save_credentials(old.generation, new, SessionsToEnd::All, None).await?;
    saved.map(drop).context("the account changed meanwhile; run this again")
}

pub async fn rename(flags: RenameFlags) -> anyhow::Result<String> {
    let name = name::choose(&flags.new_name)?;
    let store = flags.database.open(Access::Inspect).await?;
    let account = flags.who.find(&store).await?;
    took_name(store.rename(account.id, &name).await?)?;
    store.close().await;
    Ok(format!("{} is now called {}", describe(&account), name.text))
}

pub async fn set_banned(flags: BanFlags, banned: bool) -> anyhow::Result<String> {
    let store = flags.database.open(Access::Inspect).await?;
    let account = flags.who.find(&store).await?;
    let banned_at = banned.then(|| account.banned_at.unwrap_or(Clock::default().now()));
    store.set_banned_at(account.id, banned_at).await?;
    store.close().await;
    let state = match (account.banned_at.is_some(), banned) {
        (false, true) => "is banned",
        (true, true) => "was banned already",
        (true, false) => "is no longer banned",
        (false, false) => "was not banned",
    };
    Ok(format!("{} {state}", describe(&account)))
}

fn took_name(naming: Naming) -> anyhow::Result<()> {
    ensure!(naming != Naming::Taken, "a registered player has that name already");
    Ok(named(naming)?)
}
