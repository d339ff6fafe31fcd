//! Ghosts, the attempts at them, and whose pace a player may follow in a daily.

pub mod entities;

use jiff::civil::Date;
use ninefold_protocol::{ListedGhost, Notice, Outcome, Player, ScoreRow};
use ninefold_rules::game::{ghost::Ghost, twist::twist_to_wire};

use crate::{
    accounts::players,
    clubs::{COUNTS, score_rows},
    db::names::twist_named,
    games::{finish::Finish, invitations::KEY_PREFIX},
    notices,
    prelude::*,
    social::friendships::relationship,
};

const LISTED: &str = "
    SELECT ghosts.code, players.id, name, games.id, tier, twist, ghosts.created_at,
           (SELECT count(*) FROM ghost_attempts WHERE ghost_attempts.code = ghosts.code)
    FROM ghosts JOIN players ON players.id = ghosts.player_id JOIN games ON games.game_key = ghosts.game_key
    WHERE banned_at IS NULL";
/// The friends and clubmates of the player `$1`, less those on either side of a block.
const COMPANIONS: &str = "
    SELECT friend_id FROM friendships WHERE player_id = $1 AND state = 'friend'
    UNION SELECT theirs.player_id FROM memberships AS own JOIN memberships AS theirs USING (club_id)
      WHERE own.player_id = $1 AND theirs.player_id <> $1 AND own.left_at IS NULL AND theirs.left_at IS NULL
    EXCEPT SELECT friend_id FROM friendships WHERE player_id = $1 AND state = 'blocked'
    EXCEPT SELECT player_id FROM friendships WHERE friend_id = $1 AND state = 'blocked'";

pub struct GhostRecord {
    pub listed: ListedGhost,
    /// The game that its owner solved.
    pub game_id: Uuid,
}

impl Store {
    /// Gives its code, which is an earlier one if the solve is a ghost already.
    pub async fn create_ghost(
        &self,
        ghost: &Ghost,
        game: GameKey,
        now: Millis,
    ) -> Result<Option<String>> {
        let sql = "INSERT INTO ghosts (code, player_id, game_key, score_ms, created_at) VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (game_key, player_id) DO UPDATE SET score_ms = $4 RETURNING code";
        self.transact(async |tx| {
            if players::lock_living(&tx, ghost.owner).await?.is_none() {
                return Ok(None);
            }
            Ok(list::one(&tx, sql, values![&ghost.code, ghost.owner, game, ghost.score_ms, now])
                .await?)
        })
        .await
    }

    /// False unless `to` is a companion of the owner's, or has raced one of their ghosts.
    pub async fn send_ghost(&self, owner: Uuid, code: &str, to: Uuid) -> Result<bool> {
        let sql = format!(
            "SELECT id FROM players WHERE id = $2 AND (id IN ({COMPANIONS}) OR EXISTS (
               SELECT 1 FROM ghost_attempts JOIN ghosts USING (code)
               WHERE ghost_attempts.player_id = $2 AND ghosts.player_id = $1
               OR ghost_attempts.player_id = $1 AND ghosts.player_id = $2))"
        );
        self.transact(async |tx| {
            let is_known = list::one::<Uuid>(&tx, &sql, values![owner, to]).await?.is_some();
            // Across a block it is sent to nobody, and that does not show.
            if is_known && !relationship(&tx, owner, to).await?.is_blocked() {
                let by = Player::person(owner, String::new());
                let notice = Notice::GhostChallenge { by, ghost_code: code.to_owned() };
                notices::put(&tx, to, &challenge_key(code), &notice, None).await?;
            }
            Ok(is_known)
        })
        .await
    }

    pub async fn ghost(&self, code: &str) -> Result<Option<GhostRecord>> {
        Ok(self.ghost_records("ghosts.code = $1", values![code]).await?.pop())
    }

    /// Those that the player made or took, newest first.
    pub async fn ghosts_of(&self, player: Uuid) -> Result<Vec<GhostRecord>> {
        let theirs = "ghosts.code IN (SELECT code FROM ghosts WHERE player_id = $1
                                      UNION SELECT code FROM ghost_attempts WHERE player_id = $1)
                      ORDER BY ghosts.created_at DESC LIMIT 50";
        self.ghost_records(theirs, values![player]).await
    }

    pub async fn ghost_attempt(&self, code: &str, player: Uuid) -> Result<Option<Uuid>> {
        let sql = "SELECT id FROM ghost_attempts JOIN games USING (game_key) WHERE code = $1 AND player_id = $2";
        Ok(list::one(&self.reader, sql, values![code, player]).await?)
    }

    /// The solves, and those who have none.
    pub async fn ghost_table(&self, code: &str) -> Result<(Vec<ScoreRow>, Vec<Player>)> {
        let sql = "SELECT id, name, score_ms, coalesce(elapsed_ms, 0), coalesce(mistakes, 0), coalesce(hints, 0)
                   FROM (SELECT player_id, game_key, score_ms FROM ghosts WHERE code = $1
                         UNION ALL SELECT player_id, game_key, score_ms FROM ghost_attempts WHERE code = $1) AS tries
                   JOIN seats USING (game_key, player_id) JOIN players ON id = player_id
                   WHERE banned_at IS NULL ORDER BY score_ms NULLS LAST, game_key LIMIT 500";
        let (mut solves, mut unsolved) = (Vec::new(), Vec::new());
        for row in list::rows(&self.reader, sql, values![code]).await? {
            match row {
                (id, name, Some(score_ms), elapsed_ms, mistakes, hints) => {
                    solves.push((id, name, score_ms, elapsed_ms, mistakes, hints));
                }
                (id, name, None, ..) => unsolved.push(Player::person(id, name)),
            }
        }
        Ok((score_rows(solves), unsolved))
    }

    /// The best of the player's companions who have solved a daily.
    pub async fn paces(&self, player: Uuid, date: Date, twist: bool) -> Result<Vec<ScoreRow>> {
        let sql = companions_solves("players.id, name, score_ms, elapsed_ms, mistakes, hints")
            + " ORDER BY score_ms LIMIT 100";
        Ok(score_rows(
            list::rows(&self.reader, &sql, values![player, date.to_string(), twist]).await?,
        ))
    }

    /// The game and the score of one of them.
    pub async fn pace_of(
        &self,
        other: Uuid,
        player: Uuid,
        date: Date,
        twist: bool,
    ) -> Result<Option<(Uuid, Millis)>> {
        let sql =
            companions_solves("(SELECT id FROM games WHERE game_key = seats.game_key), score_ms")
                + " AND players.id = $4";
        Ok(list::rows(&self.reader, &sql, values![player, date.to_string(), twist, other])
            .await?
            .pop())
    }

    async fn ghost_records(
        &self,
        condition: &str,
        values: Vec<sea_orm::Value>,
    ) -> Result<Vec<GhostRecord>> {
        let rows = list::rows(&self.reader, &format!("{LISTED} AND {condition}"), values).await?;
        let record = |row: (_, _, _, _, String, String, _, i64)| {
            let (ghost_code, owner, name, game_id, tier, twist, created_at, taken) = row;
            let listed = ListedGhost {
                ghost_code,
                owner: Player::person(owner, name),
                tier: named(&tier)?,
                twist: twist_named(&twist)?.map(twist_to_wire),
                created_at,
                taken: taken as u32,
            };
            Ok(GhostRecord { listed, game_id })
        };
        rows.into_iter().map(record).collect()
    }
}

fn companions_solves(columns: &str) -> String {
    format!(
        "SELECT {columns} FROM attempts JOIN players ON players.id = attempts.player_id
         JOIN seats ON seats.game_key = attempts.game_key
         WHERE attempts.player_id IN ({COMPANIONS}) AND date = $2 AND twist = $3 AND banned_at IS NULL AND {COUNTS}"
    )
}

fn challenge_key(code: &str) -> String {
    format!("{KEY_PREFIX}{code}")
}

/// If the player has one already, the transaction fails with a violation of a unique key.
pub(crate) async fn begin_attempt(
    tx: &Transaction,
    game: GameKey,
    player: Uuid,
    code: &str,
) -> Result<()> {
    let sql = "INSERT INTO ghost_attempts (code, player_id, game_key) VALUES ($1, $2, $3)";
    tx.defer_sql(sql.to_owned(), values![code, player, game]).await?;
    notices::withdraw(tx, &[player], &challenge_key(code)).await
}

pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Some((ghost, &(player, ending))) = finish.header.ghost.as_ref().zip(finish.ended.first())
    else {
        return Ok(());
    };
    // A game that was called off uses up no attempt.
    if ending.outcome == Outcome::Aborted {
        let sql = "DELETE FROM ghost_attempts WHERE game_key = $1";
        return tx.defer_sql(sql.to_owned(), values![finish.game]).await;
    }
    let sql = "UPDATE ghost_attempts SET score_ms = $2 WHERE game_key = $1";
    tx.defer_sql(sql.to_owned(), values![finish.game, ending.score_ms]).await?;
    let owner =
        list::one(tx, "SELECT player_id FROM ghosts WHERE code = $1", values![&ghost.code]).await?;
    match owner {
        Some(owner) if !relationship(tx, owner, player).await?.is_blocked() => {
            let notice = Notice::GhostResult {
                by: Player::person(player, String::new()),
                ghost_code: ghost.code.clone(),
                outcome: ending.outcome,
                score_ms: ending.score_ms,
                ghost_score_ms: ghost.score_ms,
            };
            notices::put(tx, owner, &format!("ghost:{}:{player}", ghost.code), &notice, None).await
        }
        _ => Ok(()),
    }
}
