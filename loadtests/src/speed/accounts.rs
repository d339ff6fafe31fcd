//! Makes a site's guests into ranked players, with SQL: Argon2 would take minutes.

use ninefold_harness::Site;

/// Each guest becomes a registered player with ten games behind them, on both leaderboards.
pub async fn rank_guests(site: &Site) {
    site.execute_sql(
        "BEGIN;
         INSERT INTO ratings (player_id, skill, level_chosen, games_completed, duel_rating,
                              duel_deviation, duel_volatility, wins, losses, draws)
         SELECT id, n * 7919 % 41 + n * 104729 % 37, TRUE, 10,
                1100 + (n * 7919 % 40009 + n * 1299709 % 39989) / 100.0, 80, 0.06, 5, 4, 1
         FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM players WHERE name_key IS NULL)
         AS guests;

         INSERT INTO standings (player_id, board, sort_key)
         SELECT id, 'skill', 10000000 - 100 * skill - 632
         FROM players JOIN ratings ON player_id = id WHERE name_key IS NULL
         UNION ALL
         SELECT id, 'duel', 10000000 - CAST(round(100 * duel_rating) AS integer)
         FROM players JOIN ratings ON player_id = id WHERE name_key IS NULL;

         UPDATE players SET name_key = guest_key, guest_key = NULL WHERE name_key IS NULL;

         DELETE FROM standing_deltas;
         DELETE FROM standing_counts;
         INSERT INTO standing_counts (board, shift, bucket, players)
         SELECT board, column1, sort_key >> column1, count(*)
         FROM standings, (VALUES (0), (5), (10), (15), (20), (25)) AS levels GROUP BY 1, 2, 3;
         COMMIT",
    )
    .await;
    if site.postgres.is_some() {
        // On a real server, autovacuum would have done this.
        site.execute_sql("ANALYZE players, ratings, standings, standing_counts").await;
    }
}
