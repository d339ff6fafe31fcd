//! Arenas and who is in them. A player's row in one changes only while that player is locked.

pub mod entities;
mod games;
mod schedule;

pub(crate) use games::{on_finish, recount_game};

use ninefold_engine::{Tier, Twist};
use ninefold_protocol::{ArenaRow, ArenaStatus, ListedArena, Participation, Player};
use ninefold_rules::{
    friendship::Stance,
    game::{tier_to_wire, twist::twist_to_wire},
    ranking::rank,
};

use self::entities::{arena, arena_host, arena_player};
use crate::{
    accounts::players,
    clubs,
    db::names::{twist_name, twist_named},
    prelude::*,
    social::friendships::relationship,
};

pub const MAX_ARENA_PLAYERS: u32 = 2_000;
/// Of one player, that have not ended.
pub const MAX_HOSTED_ARENAS: i64 = 10;

#[derive(Clone, Copy, Debug)]
pub enum ArenaError {
    NotFound,
    NoSuchClub,
    NotOwner,
    NotHost,
    Over,
    Started,
    Full,
    TooManyArenas,
    BlockedByHost,
    HostIsBlocked,
}

#[derive(Clone)]
pub struct ArenaRecord {
    pub id: Uuid,
    pub name: String,
    pub club_id: Option<Uuid>,
    pub tier: Tier,
    pub twist: Option<Twist>,
    pub starts_at: Millis,
    pub ends_at: Millis,
    pub weekly: bool,
    pub host: Option<Player>,
    pub player_count: u32,
}

type Verdict = Result<std::result::Result<(), ArenaError>>;

impl ArenaRecord {
    pub fn listed(self, now: Millis) -> ListedArena {
        let Self { id, name, club_id, tier, twist, starts_at, ends_at, weekly, host, player_count } =
            self;
        let status = match now {
            _ if now < starts_at => ArenaStatus::Waiting,
            _ if now < ends_at => ArenaStatus::Playing,
            _ => ArenaStatus::Finished,
        };
        let (tier, twist) = (tier_to_wire(tier), twist.map(twist_to_wire));
        ListedArena {
            id,
            name,
            status,
            starts_at,
            ends_at,
            tier,
            twist,
            club_id,
            weekly,
            host,
            player_count,
        }
    }
}

impl Store {
    pub async fn arena(&self, id: Uuid) -> Result<Option<ArenaRecord>> {
        Ok(records(&self.reader, "arenas.id = $1", values![id]).await?.pop())
    }

    /// Those that the player hosts or has joined, and those of their clubs.
    pub async fn arenas_of(&self, player: Uuid, ending_after: Millis) -> Result<Vec<ArenaRecord>> {
        let theirs = "ends_at > $2 AND arenas.id IN (
            SELECT id FROM arenas WHERE club_id IS NULL AND id IN (
              SELECT arena_id FROM arena_players WHERE player_id = $1
              UNION SELECT arena_id FROM arena_hosts WHERE player_id = $1)
            UNION SELECT id FROM memberships JOIN arenas USING (club_id)
              WHERE player_id = $1 AND left_at IS NULL AND ends_at > $2)
            ORDER BY ends_at DESC LIMIT 50";
        records(&self.reader, theirs, values![player, ending_after]).await
    }

    pub async fn arena_rows(&self, id: Uuid) -> Result<Vec<ArenaRow>> {
        let sql = "SELECT id, name, points, wins, draws, losses, on_streak, state, game_id
                   FROM arena_players JOIN players ON id = player_id
                   WHERE arena_id = $1 AND banned_at IS NULL ORDER BY wins DESC, id";
        type Row = (Uuid, String, i32, i32, i32, i32, bool, String, Option<Uuid>);
        let row = |(rank, row): (u64, Row)| {
            let (id, name, points, wins, draws, losses, on_streak, state, game_id) = row;
            let [wins, draws, losses] = [wins, draws, losses].map(|it| it as u32);
            let (player, value, state) = (Player::person(id, name), points.into(), named(&state)?);
            Ok(ArenaRow { rank, player, value, wins, draws, losses, on_streak, state, game_id })
        };
        let rows: Vec<Row> = list::rows(&self.reader, sql, values![id]).await?;
        rank(rows, |it| -it.2).into_iter().map(row).collect()
    }

    pub async fn create_arena(&self, host: Uuid, arena: &ArenaRecord, now: Millis) -> Verdict {
        self.transact(async |tx| {
            if players::lock_living(&tx, host).await?.is_none() {
                return Ok(Err(ArenaError::NotFound));
            }
            if let Some(id) = arena.club_id {
                match clubs::lock(&tx, id).await?.filter(|it| clubs::has_member(it, host)) {
                    None => return Ok(Err(ArenaError::NoSuchClub)),
                    Some(_) if !arena.weekly => {}
                    Some(club) if club.owner_id != host => return Ok(Err(ArenaError::NotOwner)),
                    Some(_) => {
                        let sql = "UPDATE arenas SET weekly = FALSE WHERE club_id = $1 AND weekly";
                        tx.defer_sql(sql.to_owned(), values![id]).await?;
                    }
                }
            }
            let sql = "SELECT count(*) FROM arena_hosts JOIN arenas ON id = arena_id
                       WHERE player_id = $1 AND ends_at > $2";
            if list::one(&tx, sql, values![host, now]).await? >= Some(MAX_HOSTED_ARENAS) {
                return tx.discard(Err(ArenaError::TooManyArenas));
            }
            insert(&tx, arena, Some(host)).await.map(Ok)
        })
        .await
    }

    /// It also ends a pause. The caller has checked that the player may see the arena.
    pub async fn join_arena(&self, player: Uuid, id: Uuid, now: Millis) -> Verdict {
        self.transact(async |tx| {
            let living = players::lock_living(&tx, player).await?;
            let Some(arena) = living.and(lock(&tx, id).await?) else {
                return Ok(Err(ArenaError::NotFound));
            };
            if now >= arena.ends_at {
                return Ok(Err(ArenaError::Over));
            }
            if arena_player::Entity::find_by_id((id, player)).one(&tx).await?.is_none() {
                // A club's arena is every member's, whoever made it.
                if let Some(host) = arena.host.as_ref().filter(|_| arena.club_id.is_none()) {
                    match relationship(&tx, player, host.id).await? {
                        it if it.mine == Some(Stance::Blocked) => return Ok(Err(ArenaError::HostIsBlocked)),
                        it if it.is_blocked() => return Ok(Err(ArenaError::BlockedByHost)),
                        _ => {}
                    }
                }
                if arena.player_count >= MAX_ARENA_PLAYERS {
                    return Ok(Err(ArenaError::Full));
                }
                // The announcement may be over, and a club's members have had it.
                if arena.club_id.is_none() && (1..=schedule::ANNOUNCE_AHEAD_MS).contains(&(arena.starts_at - now)) {
                    schedule::announce_to(&tx, &[player], &arena).await?;
                }
            }
            let sql = "INSERT INTO arena_players (arena_id, player_id, state, free_since) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (arena_id, player_id) DO UPDATE SET state = $3";
            tx.defer_sql(sql.to_owned(), values![id, player, name(Participation::Active), now]).await.map(Ok)
        })
        .await
    }

    /// The player keeps their points, and any game that they are in.
    pub async fn stop_pairing(&self, player: Uuid, id: Uuid, state: Participation) -> Result<()> {
        self.transact(async |tx| {
            players::lock(&tx, player).await?;
            let sql = "UPDATE arena_players SET state = $3 WHERE arena_id = $1 AND player_id = $2";
            tx.defer_sql(sql.to_owned(), values![id, player, name(state)]).await
        })
        .await
    }

    /// Deletes an arena that has not begun. Of one that has, it can only end the weekly series.
    pub async fn cancel_arena(
        &self,
        caller: Uuid,
        id: Uuid,
        is_club_owner: bool,
        now: Millis,
    ) -> Verdict {
        self.transact(async |tx| {
            let sql = match lock(&tx, id).await? {
                None => return Ok(Err(ArenaError::NotFound)),
                Some(it)
                    if !is_club_owner && it.host.as_ref().is_none_or(|host| host.id != caller) =>
                {
                    return Ok(Err(ArenaError::NotHost));
                }
                Some(it) if now < it.starts_at => "DELETE FROM arenas WHERE id = $1",
                Some(it) if it.weekly => "UPDATE arenas SET weekly = FALSE WHERE id = $1",
                Some(_) => return Ok(Err(ArenaError::Started)),
            };
            schedule::withdraw_announcement(&tx, id).await?;
            tx.defer_sql(sql.to_owned(), values![id]).await.map(Ok)
        })
        .await
    }
}

async fn lock(tx: &Transaction, id: Uuid) -> Result<Option<ArenaRecord>> {
    arena::Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(tx).await?;
    Ok(records(tx, "arenas.id = $1", values![id]).await?.pop())
}

async fn insert(tx: &Transaction, record: &ArenaRecord, host: Option<Uuid>) -> Result<()> {
    let ArenaRecord { id, club_id, starts_at, ends_at, weekly, .. } = *record;
    let (tier, twist) = (name(record.tier), twist_name(record.twist));
    let name = record.name.clone();
    let row = arena::Model {
        id,
        name,
        club_id,
        tier,
        twist,
        starts_at,
        ends_at,
        weekly,
        announced: false,
    };
    tx.defer(&arena::Entity::insert(row.into_active_model()).into_query()).await?;
    if let Some(player_id) = host {
        let row = arena_host::Model { arena_id: id, player_id };
        tx.defer(&arena_host::Entity::insert(row.into_active_model()).into_query()).await?;
    }
    Ok(())
}

async fn records(
    database: &impl ConnectionTrait,
    condition: &str,
    values: Vec<sea_orm::Value>,
) -> Result<Vec<ArenaRecord>> {
    let sql = format!(
        "SELECT arenas.id, arenas.name, club_id, tier, twist, starts_at, ends_at, weekly, players.id, players.name,
                (SELECT count(*) FROM arena_players WHERE arena_id = arenas.id)
         FROM arenas LEFT JOIN arena_hosts ON arena_id = arenas.id LEFT JOIN players ON players.id = player_id
         WHERE {condition}"
    );
    let record = |row: (_, _, _, String, String, _, _, _, Option<Uuid>, Option<String>, i64)| {
        let (id, name, club_id, tier, twist, starts_at, ends_at, weekly, host, host_name, count) =
            row;
        let (tier, twist, player_count) = (named(&tier)?, twist_named(&twist)?, count as u32);
        let host = host.zip(host_name).map(|(id, name)| Player::person(id, name));
        Ok(ArenaRecord {
            id,
            name,
            club_id,
            tier,
            twist,
            starts_at,
            ends_at,
            weekly,
            host,
            player_count,
        })
    };
    list::rows(database, &sql, values).await?.into_iter().map(record).collect()
}
