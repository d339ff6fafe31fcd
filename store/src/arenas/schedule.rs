//! What the passing of time does to arenas: their announcements, and each week's next.

use ninefold_protocol::Notice;
use ninefold_rules::daily::day::DAY_MS;

use super::{ArenaRecord, insert, lock, records};
use crate::{notices, prelude::*};

const WEEK_MS: Millis = 7 * DAY_MS;
pub(super) const ANNOUNCE_AHEAD_MS: Millis = 5 * 60 * 1000;
/// Those who have joined the arena `$1`, and the members of its club.
const CONCERNED: &str = "
    SELECT player_id FROM arena_players WHERE arena_id = $1 AND state <> 'left'
    UNION SELECT player_id FROM memberships JOIN arenas USING (club_id) WHERE id = $1 AND left_at IS NULL";

impl Store {
    /// Those that have not ended, and start by then.
    pub async fn open_arenas(&self, now: Millis, starting_by: Millis) -> Result<Vec<ArenaRecord>> {
        records(&self.reader, "ends_at > $1 AND starts_at <= $2", values![now, starting_by]).await
    }

    /// Announces the arenas that are about to start, and gives those who were told.
    pub async fn announce_arenas(&self, now: Millis) -> Result<Vec<Uuid>> {
        let due = "ends_at > $1 AND starts_at <= $2 AND NOT announced LIMIT 20";
        let mut told = Vec::new();
        for arena in records(&self.reader, due, values![now, now + ANNOUNCE_AHEAD_MS]).await? {
            let arena_id = arena.id;
            let announce = async |tx| {
                let sql = "UPDATE arenas SET announced = TRUE WHERE id = $1 AND NOT announced RETURNING id";
                if list::one::<Uuid>(&tx, sql, values![arena_id]).await?.is_none() {
                    return Ok(Vec::new());
                }
                let unpaired = format!(
                    "{CONCERNED} EXCEPT SELECT player_id FROM arena_games WHERE arena_id = $1"
                );
                let players: Vec<Uuid> = list::rows(&tx, &unpaired, values![arena_id]).await?;
                announce_to(&tx, &players, &arena).await?;
                Ok(players)
            };
            told.extend(self.transact(announce).await?);
        }
        Ok(told)
    }

    /// Follows each weekly arena that has ended with the next that has not.
    pub async fn repeat_weekly_arenas(&self, now: Millis) -> Result<()> {
        let sql = "SELECT id FROM arenas WHERE weekly AND ends_at <= $1 LIMIT 20";
        for id in list::rows::<Uuid>(&self.reader, sql, values![now]).await? {
            let repeat = async |tx| {
                let Some(last) = lock(&tx, id).await?.filter(|it| it.weekly) else { return Ok(()) };
                tx.defer_sql(
                    "UPDATE arenas SET weekly = FALSE WHERE id = $1".to_owned(),
                    values![id],
                )
                .await?;
                let later_ms = ((now - last.ends_at) / WEEK_MS + 1) * WEEK_MS;
                let (starts_at, ends_at) = (last.starts_at + later_ms, last.ends_at + later_ms);
                let next = ArenaRecord { id: Uuid::new_v4(), starts_at, ends_at, ..last };
                insert(&tx, &next, next.host.as_ref().map(|it| it.id)).await
            };
            self.transact(repeat).await?;
        }
        Ok(())
    }
}

pub(super) async fn announce_to(
    tx: &Transaction,
    players: &[Uuid],
    arena: &ArenaRecord,
) -> Result<()> {
    let notice = Notice::ArenaStarting {
        arena_id: arena.id,
        name: arena.name.clone(),
        starts_at: arena.starts_at,
    };
    notices::put_many(tx, players, &key(arena.id), &notice, Some(arena.ends_at)).await
}

pub(super) async fn withdraw_announcement(tx: &Transaction, arena: Uuid) -> Result<()> {
    let players: Vec<Uuid> = list::rows(tx, CONCERNED, values![arena]).await?;
    notices::withdraw(tx, &players, &key(arena)).await
}

pub(super) fn key(arena: Uuid) -> String {
    format!("arena:{arena}")
}
