//! An arena's games, from a pairing to its points.

use ninefold_protocol::Notice;
use ninefold_rules::{
    arena::{Entrant, Played, Score},
    game::twist::twist_to_wire,
    queue::no_shows,
};

use super::schedule;
use crate::{
    NewGame,
    accounts::players::lock_those_free,
    games::{finish::Finish, new_game::insert_game},
    notices,
    prelude::*,
    ratings::corrections::VOIDING,
};

const NOTICE_KEY: &str = "arena_game";
/// The rows of the arena `$1` whose players want a game, and have none here, in another arena or from the queue.
const FREE: &str = "
    arena_id = $1 AND state = 'active' AND NOT EXISTS (
      SELECT 1 FROM arena_players AS busy WHERE busy.player_id = arena_players.player_id AND busy.game_id IS NOT NULL)
    AND NOT EXISTS (
      SELECT 1 FROM tickets WHERE tickets.player_id = arena_players.player_id AND tickets.game_id IS NOT NULL)";

impl Store {
    pub async fn free_entrants(&self, arena: Uuid) -> Result<Vec<Entrant>> {
        let sql = format!(
            "SELECT player_id, points, free_since, last_rival FROM arena_players WHERE {FREE}"
        );
        let entrant = |(player, points, free_since, last_rival): (_, i32, _, _)| Entrant {
            player,
            points: points.into(),
            free_since,
            last_rival,
        };
        Ok(list::rows(&self.reader, &sql, values![arena]).await?.into_iter().map(entrant).collect())
    }

    /// Stores the game with its notices. False if either player is locked, or is no longer free.
    pub async fn make_arena_game(
        &self,
        arena: Uuid,
        pair: [Uuid; 2],
        new: &NewGame,
    ) -> Result<bool> {
        let (header, [one, other]) = (new.game.header(), pair);
        let take = format!(
            "UPDATE arena_players SET game_id = $4 WHERE player_id IN ($2, $3) AND {FREE} RETURNING player_id"
        );
        self.transact(async |tx| {
            if lock_those_free(&tx, &pair).await?.len() < 2
                || list::rows::<Uuid>(&tx, &take, values![arena, one, other, header.id]).await?.len() < 2
            {
                return tx.discard(false);
            }
            let Some((game, _)) = insert_game(&tx, new).await? else { return Ok(false) };
            let sql = "INSERT INTO arena_games (player_id, arena_id, game_key) VALUES ($1, $3, $4), ($2, $3, $4)";
            tx.defer_sql(sql.to_owned(), values![one, other, arena, game]).await?;
            let twist = header.twist().map(twist_to_wire);
            let notice = Notice::Matched { game_id: header.id, twist, arena_id: Some(arena) };
            notices::withdraw_unlocked(&tx, &pair, &schedule::key(arena)).await?;
            notices::replace(&tx, NOTICE_KEY, header.expires_at, &pair.map(|it| (it, notice.clone()))).await?;
            Ok(true)
        })
        .await
    }
}

/// Frees both players, pauses a no-show, and counts the game.
pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Finish { header, at, after, .. } = *finish;
    let Some(arena) = header.arena_id.filter(|_| after.finished_at.is_some()) else {
        return Ok(());
    };
    let no_shows = finish.log_if_aborted(tx).await?.map_or([false; 2], |log| no_shows(&log));
    let players: Vec<_> = after.seats.iter().filter_map(|seat| seat.person).collect();
    for ((&player, &rival), is_no_show) in players.iter().zip(players.iter().rev()).zip(no_shows) {
        let sql = "UPDATE arena_players SET game_id = NULL, free_since = $3, last_rival = $4,
                     state = CASE WHEN $5 AND state = 'active' THEN 'paused' ELSE state END
                   WHERE arena_id = $1 AND player_id = $2";
        tx.defer_sql(sql.to_owned(), values![arena, player, at, rival, is_no_show]).await?;
        recount(tx, arena, player).await?;
    }
    notices::withdraw(tx, &players, NOTICE_KEY).await
}

/// After the host has corrected a game, which may be an arena's. Its players are locked.
pub(crate) async fn recount_game(tx: &Transaction, game: GameKey, players: &[Uuid]) -> Result<()> {
    for &player in players {
        let sql = "SELECT arena_id FROM arena_games WHERE player_id = $1 AND game_key = $2";
        if let Some(arena) = list::one(tx, sql, values![player, game]).await? {
            recount(tx, arena, player).await?;
        }
    }
    Ok(())
}

async fn recount(tx: &Transaction, arena: Uuid, player: Uuid) -> Result<()> {
    let sql = &format!("SELECT seats.outcome, seats.place, seats.elapsed_ms, seats.flagged OR EXISTS ({VOIDING})
               FROM arena_games JOIN arenas ON arenas.id = arena_id JOIN games USING (game_key) JOIN seats USING (game_key)
               WHERE arena_games.player_id = $2 AND arena_id = $1 AND finished_at <= ends_at
               ORDER BY game_key, seats.player_id <> $2");
    let played = |(outcome, place, elapsed_ms, flagged): (String, _, _, _)| {
        Ok(Played { outcome: named(&outcome)?, place, elapsed_ms, flagged })
    };
    let seats = list::rows(tx, sql, values![arena, player]).await?;
    let seats: Vec<_> = seats.into_iter().map(played).collect::<Result<_>>()?;
    let games = seats.as_chunks::<2>().0.iter();
    let score = games.fold(Score::default(), |score, &[own, rival]| score.after(own, rival));
    let [points, wins, draws, losses] =
        [score.points, score.wins, score.draws, score.losses].map(|it| it as i32);
    let sql =
        "UPDATE arena_players SET points = $3, wins = $4, draws = $5, losses = $6, on_streak = $7
               WHERE arena_id = $1 AND player_id = $2";
    tx.defer_sql(
        sql.to_owned(),
        values![arena, player, points, wins, draws, losses, score.is_on_streak()],
    )
    .await
}
