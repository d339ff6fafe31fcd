//! Notices on their way out to players, and their acknowledgements.

use std::collections::{HashMap, HashSet};

use sea_orm::TryGetableMany;

use crate::{
    db::list::{Kind, query},
    prelude::*,
};

pub struct Unread {
    pub id: Uuid,
    body: String,
    by: Option<(Uuid, String)>,
}

impl Unread {
    /// As it goes over the socket.
    pub fn message(&self) -> std::result::Result<String, CorruptLog> {
        let open = self.body.strip_suffix('}').ok_or(CorruptLog("a notice cannot be read"))?;
        let id = self.id;
        Ok(match &self.by {
            Some((by, name)) => {
                let name = serde_json::Value::from(name.as_str());
                format!(r#"{open},"id":"{id}","by":{{"id":"{by}","name":{name}}}}}"#)
            }
            None => format!(r#"{open},"id":"{id}"}}"#),
        })
    }
}

impl Store {
    /// Each player's unread notices, oldest first. A player with none is left out.
    pub async fn unread_notices(
        &self,
        players: &[Uuid],
        now: Millis,
    ) -> Result<HashMap<Uuid, Vec<Unread>>> {
        let mut unread = HashMap::<_, Vec<_>>::new();
        for players in players.chunks(MAX_LIST) {
            let sql = format!(
                "SELECT player_id, key, id, expires_at, body, by_id,
                        (SELECT name FROM players WHERE players.id = by_id)
                 FROM notices WHERE {} ORDER BY serial DESC",
                list::has_uuid(self.backend(), "player_id")
            );

            let mut keys = HashSet::new();
            for row in query(&self.reader, sql, [list::of(players)]).await? {
                type Row =
                    (Uuid, String, Uuid, Option<Millis>, String, Option<Uuid>, Option<String>);
                let (player, key, id, expires_at, body, by_id, by_name) =
                    Row::try_get_many_by_index(&row).map_err(sea_orm::DbErr::from)?;
                if keys.insert((player, key)) && expires_at.is_none_or(|it| it > now) {
                    let notice = Unread { id, body, by: by_id.zip(by_name) };
                    unread.entry(player).or_default().insert(0, notice);
                }
            }
        }
        Ok(unread)
    }

    /// Takes players, each with the id of a notice. Deletes those with any that they were hiding,
    /// and returns the players who had one.
    pub async fn read_notices(&self, reads: &[(Uuid, Uuid)]) -> Result<Vec<Uuid>> {
        let backend = self.backend();
        let sql = format!(
            "DELETE FROM notices WHERE serial IN (
               SELECT serial FROM notices WHERE serial IN (
                 SELECT older.serial FROM ({}) AS reads
                 CROSS JOIN notices AS seen CROSS JOIN notices AS older
                 WHERE seen.player_id = reads.player_id AND seen.id = reads.id
                 AND older.player_id = seen.player_id AND older.key = seen.key
                 AND older.serial <= seen.serial
               ) {}
             ) RETURNING player_id",
            list::table(backend, &[("player_id", Kind::Uuid), ("id", Kind::Uuid)]),
            list::skip_locked(backend)
        );
        self.transact(async |tx| {
            let deleted = query(&tx, sql.clone(), [list::of(reads)]).await?;
            deleted.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
        })
        .await
    }
}
