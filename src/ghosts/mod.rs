//! Making ghosts and listing their results, and the paces that stand in for them in an open daily.
//!
//! `lobby/ghost.rs` makes the game against one.

use std::sync::Arc;

use ninefold_protocol::{Code, GhostTable, Pace, PaceQuery, Paces};
use ninefold_rules::{
    daily::day,
    game::{ghost, replay},
};
use ninefold_store::Store;
use uuid::Uuid;

use crate::{
    daily::read_date,
    live::Rooms,
    lobby::{Lobby, invite_code},
    notices::Notices,
    reply::{Failure, Result},
    runtime::Clock,
};

pub struct Ghosts {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub notices: Arc<Notices>,
    pub rooms: Arc<Rooms>,
    pub lobby: Arc<Lobby>,
}

impl Ghosts {
    /// Gives its code, which is the same each time.
    pub async fn create(&self, owner: Uuid, game_id: Uuid, to: Option<Uuid>) -> Result<String> {
        let (room, now) = (self.rooms.get(game_id).await?, self.clock.now());
        let code = invite_code::invent(invite_code::LONG);
        let ghost =
            room.state().await?.ghost_of(owner, code, self.store.outages().believed(now))?;
        let code = self.store.create_ghost(&ghost, room.key(), now).await?;
        let code = code.ok_or_else(Failure::game_not_found)?;
        if let Some(to) = to {
            if !self.store.send_ghost(owner, &code, to).await? {
                let message = "You can send a ghost to a friend, a clubmate, or a rival from an earlier ghost.";
                return Err(Failure::new(Code::NotFriends, message));
            }
            self.notices.changed(&[to]);
        }
        Ok(code)
    }

    pub async fn table(&self, caller: Option<Uuid>, typed_code: &str) -> Result<GhostTable> {
        let ghost = self.lobby.ghost(typed_code).await?.listed;
        let (items, unsolved) = self.store.ghost_table(&ghost.ghost_code).await?;
        let game_id = match caller {
            Some(player) => self.store.ghost_attempt(&ghost.ghost_code, player).await?,
            None => None,
        };
        Ok(GhostTable { ghost, items, unsolved, game_id })
    }

    pub async fn paces(&self, player: Uuid, query: PaceQuery) -> Result<Paces> {
        let (date, twist) = self.daily_of(query)?;
        Ok(Paces { items: self.store.paces(player, date, twist).await? })
    }

    pub async fn pace(&self, player: Uuid, other: Uuid, query: PaceQuery) -> Result<Pace> {
        let (date, twist) = self.daily_of(query)?;
        let unknown = || {
            Failure::new(Code::PlayerNotFound, "No such friend or clubmate has solved this daily.")
        };
        let (game_id, score_ms) =
            self.store.pace_of(other, player, date, twist).await?.ok_or_else(unknown)?;
        let (key, header) = self.store.header(game_id).await?.ok_or_else(unknown)?;
        let log = self.store.entries(key, &header).await?;
        let steps = ghost::pace(&replay(header, &log)?.concat());
        Ok(Pace { player: self.store.player(other).await?, score_ms, steps })
    }

    fn daily_of(&self, query: PaceQuery) -> Result<(jiff::civil::Date, bool)> {
        let date =
            query.date.map_or(Ok(day::date_of(self.clock.now())), |it| read_date("date", &it))?;
        Ok((date, query.twist.unwrap_or(false)))
    }
}
