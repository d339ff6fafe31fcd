//! A club's party: an open lobby that its members are told of.

use ninefold_protocol::{Notice, Player};
use ninefold_rules::game::Header;

use super::lock;
use crate::{
    NewGame,
    games::{invitations::KEY_PREFIX, new_game::insert_game},
    notices,
    prelude::*,
    social::friendships::blocked_pairs,
};

impl Store {
    /// Gives those who were told. `None` if the club's party is no longer `replaced`, or the
    /// game's invite code is in use.
    pub async fn open_party(
        &self,
        club_id: Uuid,
        host: Uuid,
        new: &NewGame,
        replaced: Option<&str>,
    ) -> Result<Option<Vec<Uuid>>> {
        let header = new.game.header();
        let invite = header.invite_code.as_ref().zip(header.expires_at);
        let (code, expires_at) = invite.ok_or(CorruptLog("a party has no invite"))?;
        self.transact(async |tx| {
            if insert_game(&tx, new).await?.is_none() {
                return Ok(None);
            }
            let club = lock(&tx, club_id).await?;
            let Some(club) = club.filter(|it| it.party_code.as_deref() == replaced) else {
                return tx.discard(None);
            };
            let sql = "UPDATE clubs SET party_code = $2 WHERE id = $1";
            tx.defer_sql(sql.to_owned(), values![club_id, code]).await?;
            let mut told: Vec<_> = club.members.iter().map(|it| it.player.id).collect();
            let blocked = blocked_pairs(&tx, &told).await?;
            told.retain(|&it| it != host && !blocked.contains(&(host, it)));
            let notice = Notice::ClubParty {
                by: Player::person(host, String::new()),
                club_id,
                game_id: header.id,
                invite_code: code.clone(),
                expires_at,
            };
            notices::put_many(&tx, &told, &key(code), &notice, Some(expires_at)).await?;
            Ok(Some(told))
        })
        .await
    }
}

/// For any lobby that has just closed.
pub(crate) async fn close_party(tx: &Transaction, header: &Header, host: Uuid) -> Result<()> {
    let Some(code) = header.invite_code.as_ref().filter(|_| header.seat_count > 2) else {
        return Ok(());
    };
    let sql = "UPDATE clubs SET party_code = NULL WHERE party_code = $1";
    tx.defer_sql(sql.to_owned(), values![code]).await?;
    let sql = "DELETE FROM notices WHERE by_id = $1 AND key = $2";
    tx.defer_sql(sql.to_owned(), values![host, key(code)]).await
}

fn key(invite_code: &str) -> String {
    format!("{KEY_PREFIX}{invite_code}")
}
