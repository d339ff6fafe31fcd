//! The commands for access codes, the host's texts and the log.

use std::{fmt::Write, io::Read};

use anyhow::Context;
use ninefold_protocol::{AccessCode, NewAccessCode, PageQuery};
use ninefold_rules::{Millis, daily::day::DAY_MS};

use super::{describe_player, instant};
use crate::{
    admin::{Admin, texts::Text},
    cli::serve::SHARE_URL,
    gate::PRIVATE,
};

/// More than any text, so that one that is too long is refused and not cut short.
const MAX_INPUT_BYTES: u64 = 1 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a new access code, which lets people into a server that runs with --private
    Invite {
        /// How many people it lets in [default: any number]
        #[arg(long, value_name = "COUNT")]
        uses: Option<u32>,
        /// When it stops working: such as 30m, 12h or 7d, or never
        #[arg(long, default_value = "7d", value_parser = life, value_name = "AFTER")]
        expires: Life,
    },
    /// List the access codes that still work
    Invites,
    /// Withdraw an access code; those whom it let in stay in
    Uninvite { code: String },
    /// Print or set the banner, the About or privacy text, or the words to refuse in names
    Text {
        which: Text,
        /// The new text, - to read it from standard input, or "" for the default
        new_text: Option<String>,
    },
    /// List the latest acts of the console and of these commands, and who did each
    Log,
}

#[derive(Clone, Copy)]
pub struct Life(Option<Millis>);

/// Returns what to tell the host.
pub async fn run(admin: &Admin, command: Command) -> anyhow::Result<String> {
    match command {
        Command::Invite { uses, expires: Life(life_ms) } => {
            let code = admin.invite(NewAccessCode { uses, life_ms }).await?;
            // The code is alone on standard output, for scripts.
            eprintln!("This code {}.", terms(&code));
            if let Some(url) = admin.store.setting(SHARE_URL).await? {
                eprintln!("As a link: {url}/join/{}", code.access_code);
            }
            if admin.store.setting(PRIVATE).await?.is_none() {
                eprintln!("Nobody needs it until the server runs with --private.");
            }
            Ok(code.access_code)
        }
        Command::Invites => {
            let codes = admin.access_codes().await?;
            let line =
                |it: &AccessCode| format!("{}  used {}; {}\n", it.access_code, it.used, terms(it));
            Ok(codes.iter().map(line).collect::<String>()
                + &format!("Codes listed: {}", codes.len()))
        }
        Command::Uninvite { code } => {
            admin.withdraw_code(&code).await?;
            Ok("That code lets nobody in any more.".to_owned())
        }
        Command::Text { which, new_text: None } => {
            Ok(which.read(&admin.store).await?.unwrap_or_default())
        }
        Command::Text { which, new_text: Some(mut text) } => {
            if text == "-" {
                let input = std::io::stdin().lock().take(MAX_INPUT_BYTES);
                text = std::io::read_to_string(input).context("cannot read standard input")?;
            }
            admin.set_texts(vec![(which, &text)]).await?;
            Ok("Saved.".to_owned())
        }
        Command::Log => list_acts(admin).await,
    }
}

fn terms(code: &AccessCode) -> String {
    let who = code.uses.map_or("any number".to_owned(), |uses| uses.to_string());
    let until = code.expires_at.map_or("it is withdrawn".to_owned(), instant);
    format!("lets in {who} until {until}")
}

async fn list_acts(admin: &Admin) -> anyhow::Result<String> {
    let acts = admin.acts(PageQuery { limit: Some(100), cursor: None }).await?.items;
    let mut report = String::new();
    for it in &acts {
        let shell = || format!("shell user {}", it.shell_user.as_deref().unwrap_or_default());
        let by = it.by.as_ref().map_or_else(shell, describe_player);
        let game = it.game_id.map(|id| format!("game {id}"));
        let about = [it.player.as_ref().map(describe_player), game, it.detail.clone()];
        let about = about.into_iter().flatten().collect::<Vec<_>>().join("  ");
        writeln!(report, "{}  {by}  {}  {about}", instant(it.created_at), it.act)?;
    }
    Ok(report + &format!("Acts listed: {}", acts.len()))
}

fn life(text: &str) -> Result<Life, &'static str> {
    if text == "never" {
        return Ok(Life(None));
    }
    let units = [('s', 1_000), ('m', 60_000), ('h', 3_600_000), ('d', DAY_MS)];
    let read = |(unit, ms): (char, Millis)| {
        text.strip_suffix(unit)?.parse::<Millis>().ok()?.checked_mul(ms)
    };
    let life_ms = units.into_iter().find_map(read);
    life_ms.map(|it| Life(Some(it))).ok_or("expected a time such as 30m, 12h or 7d, or never")
}
