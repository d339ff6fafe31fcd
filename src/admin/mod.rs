//! What the console and `ninefold admin` can do. Each act is logged with who did it.

mod access_codes;
mod accounts;
mod play;
mod reports;
pub mod texts;

use std::sync::Arc;

use ninefold_protocol::{AdminAct, Code, Page, PageQuery, Player};
use ninefold_store::{Act, Store};
use uuid::Uuid;

use crate::{
    reply::{Failure, Result, paging},
    runtime::Clock,
};

pub use reports::report;

/// Someone who may do all this, on one database.
pub struct Admin {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub by: Actor,
}

pub enum Actor {
    Console(Uuid),
    /// With the name of the system's user.
    Shell(String),
}

/// What an act was about.
#[derive(Default)]
struct Subject {
    player_id: Option<Uuid>,
    game_id: Option<Uuid>,
    detail: Option<String>,
}

impl Subject {
    fn player(id: Uuid) -> Self {
        Self { player_id: Some(id), ..Self::default() }
    }

    fn detail(text: impl ToString) -> Self {
        Self { detail: Some(text.to_string()), ..Self::default() }
    }
}

impl Admin {
    /// Newest first.
    pub async fn acts(&self, query: PageQuery) -> Result<Page<AdminAct>> {
        let size = paging::size(query.limit)?;
        let mut acts = Vec::new();
        for row in self.store.acts(paging::newest_key(query.cursor.as_deref())?, size + 1).await? {
            let Act { serial, created_at, act, by_id, shell_user, player_id, game_id, detail } =
                row;
            let (by, player) =
                (self.player_if_any(by_id).await?, self.player_if_any(player_id).await?);
            acts.push((
                serial,
                AdminAct { created_at, act, by, shell_user, player, game_id, detail },
            ));
        }
        Ok(paging::page(acts, size))
    }

    async fn player_if_any(&self, id: Option<Uuid>) -> Result<Option<Player>> {
        let Some(id) = id else { return Ok(None) };
        Ok(Some(self.store.player(id).await?))
    }

    async fn log(&self, act: &str, Subject { player_id, game_id, detail }: Subject) -> Result<()> {
        let (by_id, shell_user) = match &self.by {
            Actor::Console(id) => (Some(*id), None),
            Actor::Shell(user) => (None, Some(user.clone())),
        };
        // Without the detail, which can hold a name.
        let id = |id: Option<Uuid>| id.map(tracing::field::display);
        tracing::info!(
            act,
            by = id(by_id),
            player_id = id(player_id),
            game_id = id(game_id),
            "an admin acted"
        );
        let (created_at, act) = (self.clock.now(), act.to_owned());
        let row = Act { serial: 0, created_at, act, by_id, shell_user, player_id, game_id, detail };
        Ok(self.store.log_act(row).await?)
    }
}

fn not_applicable(message: impl Into<String>) -> Failure {
    Failure::new(Code::NotApplicable, message.into())
}

fn no_such_player() -> Failure {
    Failure::new(Code::PlayerNotFound, "There is no such player.")
}

/// Text that is kept as typed, but for the ends of its lines and the space around it.
fn plain_text(key: &str, typed: &str, max_characters: usize) -> Result<String> {
    let refuse = |message| Err(Failure::new(Code::InvalidValue, format!("`{key}` {message}")));
    let text = typed.trim_start_matches('\u{feff}').trim().replace("\r\n", "\n");
    if let Some(found) = text.chars().find(|it| it.is_control() && !matches!(it, '\n' | '\t')) {
        return refuse(format!("cannot hold the control character U+{:04X}", u32::from(found)));
    }
    if text.chars().count() > max_characters {
        return refuse(format!("has at most {max_characters} characters"));
    }
    Ok(text)
}
