//! All that is stored about a player as one JSON document, made a piece at a time.

use ninefold_protocol::{Code, Status};
use ninefold_store::{Cursor, personal_tables};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Accounts, ended_session};
use crate::{
    lobby::Lobby,
    reply::{Failure, Result},
};

impl Accounts {
    /// `write` takes each piece. It should wait for the reader, and fail once that has gone.
    pub async fn export(
        &self,
        lobby: &Lobby,
        player: Uuid,
        write: impl AsyncFn(String) -> Result<()>,
    ) -> Result<()> {
        let store = &self.store;
        let account = store.account(player).await?.ok_or_else(ended_session)?;
        let head = json!({
            "format": "ninefold-export",
            "format_version": 1,
            "exported_at": self.clock.now(),
            "player": {
                "id": player,
                "name": account.name,
                "registered": account.is_registered(),
                "created_at": account.created_at,
            },
            "preferences": store.preferences(player).await?,
        });
        let mut open_object = head.to_string();
        open_object.pop();
        write(open_object).await?;

        for table in personal_tables() {
            let Some(section) = table.section else { continue };
            write(format!(",\n\"{section}\":[")).await?;
            let (mut cursor, mut list) = (Cursor::default(), List::default());
            loop {
                let rows = store.export_rows(&table, player, &mut cursor).await?;
                if rows.is_empty() {
                    break;
                }
                write(rows.iter().map(|row| list.line(row)).collect()).await?;
            }
            write("]".to_owned()).await?;
        }

        write(",\n\"games\":[".to_owned()).await?;
        let (mut after, mut list) = (0, List::default());
        loop {
            let games = store.games_to_export(player, after).await?;
            let Some(&(last, _)) = games.last() else { break };
            after = last;
            for (_, id) in games {
                let game = match game_with_moves(lobby, player, id).await {
                    // One damaged game must not cost the player all the others.
                    Err(Failure { code: Code::Internal, .. }) => json!({"id": id, "damaged": true}),
                    game => game?,
                };
                write(list.line(&game)).await?;
            }
        }
        write("]}\n".to_owned()).await
    }
}

/// From the same views as the player's own requests, so that it shows nothing that those hide.
async fn game_with_moves(lobby: &Lobby, player: Uuid, id: Uuid) -> Result<Value> {
    let game = lobby.game(player, id).await?;
    let mut exported = json!(game);
    if game.status == Status::Finished {
        let seats = lobby.replay(player, id).await?.seats;
        if let Some(own) = seats.iter().find(|seat| seat.player.id == player) {
            exported["moves"] = json!(own.moves);
            exported["marks"] = json!(own.marks);
        }
    }
    Ok(exported)
}

#[derive(Default)]
struct List {
    begun: bool,
}

impl List {
    fn line(&mut self, item: &Value) -> String {
        let comma = if std::mem::replace(&mut self.begun, true) { "," } else { "" };
        format!("{comma}\n{item}")
    }
}
