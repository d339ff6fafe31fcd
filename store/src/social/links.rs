//! The personal link by which anyone can become a player's friend.

use ninefold_protocol::Player;

use crate::prelude::*;

impl Store {
    /// The player's code, which is `fresh` if they had none or it is to be replaced.
    pub async fn friend_code(&self, player: Uuid, fresh: &str, replace: bool) -> Result<String> {
        let sql = "INSERT INTO friend_links (player_id, code) VALUES ($1, $2) ON CONFLICT (player_id)
                   DO UPDATE SET code = CASE WHEN $3 THEN $2 ELSE friend_links.code END RETURNING code";
        self.transact(async |tx| {
            Ok(list::one(&tx, sql, values![player, fresh, replace]).await?.unwrap_or_default())
        })
        .await
    }

    pub async fn friend_code_owner(&self, code: &str) -> Result<Option<Player>> {
        let sql = "SELECT id, name FROM friend_links JOIN players ON id = player_id
                   WHERE code = $1 AND banned_at IS NULL";
        let found = list::rows(&self.reader, sql, values![code]).await?.pop();
        Ok(found.map(|(id, name)| Player::person(id, name)))
    }
}
