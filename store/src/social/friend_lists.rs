//! A player's friends, requests and blocks, as they are shown.

use std::collections::HashMap;

use ninefold_protocol::{Friend, Friends, HeadToHead, Player};
use ninefold_rules::{friendship::Stance, game::mode::Rates};
use sea_orm::{IdenStatic, Statement};

use super::{
    entities::friendship::{Column, Entity},
    friendships::of,
};
use crate::{db::names::mode_names, prelude::*};

/// The newest so many are shown. Refusing more would let strangers keep a friend out.
const INCOMING_SHOWN: u64 = 100;

/// `CROSS JOIN` makes SQLite start from the player's seats, whatever it believes of the tables.
const RECORDS: &str = "
    SELECT theirs.player_id,
        count(*) FILTER (WHERE mine.place < theirs.place),
        count(*) FILTER (WHERE mine.place > theirs.place),
        count(*) FILTER (WHERE mine.place = theirs.place)
    FROM seats AS mine CROSS JOIN seats AS theirs CROSS JOIN friendships CROSS JOIN games
    WHERE mine.player_id = $1 AND theirs.game_key = mine.game_key
        AND friendships.player_id = mine.player_id AND friendships.friend_id = theirs.player_id
        AND friendships.state = 'friend'
        AND games.game_key = mine.game_key AND games.mode IN (DUEL_MODES)
        AND mine.outcome <> 'aborted' AND theirs.outcome <> 'aborted'
    GROUP BY theirs.player_id";

impl Store {
    /// Every list is newest first.
    pub async fn friends(
        &self,
        player: Uuid,
        is_online: impl Fn(Uuid) -> bool + Sync,
    ) -> Result<Friends> {
        let blocked = of(player, Stance::Blocked).select_only().column(Column::FriendId);
        let incoming = Entity::find()
            .filter(Column::FriendId.eq(player))
            .filter(Column::State.eq(name(Stance::Requested)))
            .filter(Column::PlayerId.not_in_subquery(blocked.into_query()))
            .limit(INCOMING_SHOWN);
        let own = |stance| self.listed(of(player, stance), Column::FriendId);
        let players = |rows: Vec<(Player, Millis)>| rows.into_iter().map(|row| row.0).collect();
        let friends = own(Stance::Friend).await?;
        let records =
            if friends.is_empty() { HashMap::new() } else { self.records(player).await? };
        Ok(Friends {
            incoming: players(self.listed(incoming, Column::PlayerId).await?),
            outgoing: players(own(Stance::Requested).await?),
            blocked: players(own(Stance::Blocked).await?),
            friends: Vec::from_iter(friends.into_iter().map(|(player, since_at)| Friend {
                online: is_online(player.id),
                record: records.get(&player.id).copied().unwrap_or_default(),
                player,
                since_at,
            })),
        })
    }

    async fn listed(&self, rows: Select<Entity>, who: Column) -> Result<Vec<(Player, Millis)>> {
        let query = rows
            .select_only()
            .columns([who, Column::SinceAt])
            .expr(Expr::cust(format!("(SELECT name FROM players WHERE id = {})", who.as_str())))
            .order_by_desc(Column::SinceAt)
            .into_tuple::<(Uuid, Millis, String)>();
        let rows = query.all(&self.reader).await?;
        Ok(rows.into_iter().map(|(id, at, name)| (Player::person(id, name), at)).collect())
    }

    async fn records(&self, player: Uuid) -> Result<HashMap<Uuid, HeadToHead>> {
        let duels = mode_names(|mode| mode.rates == Rates::SkillAndDuel).join("', '");
        let sql = RECORDS.replace("DUEL_MODES", &format!("'{duels}'"));
        let query = Statement::from_sql_and_values(self.backend(), sql, [player.into()]);
        let mut records = HashMap::new();
        for row in self.reader.query_all_raw(query).await? {
            let (friend, wins, losses, draws): (Uuid, i64, i64, i64) =
                row.try_get_many_by_index()?;
            let [wins, losses, draws] = [wins, losses, draws].map(|it| it as u32);
            records.insert(friend, HeadToHead { wins, losses, draws });
        }
        Ok(records)
    }
}
