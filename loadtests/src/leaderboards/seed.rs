//! Puts many players on all three leaderboards with SQL, as if they had played.

use ninefold_harness::{Guest, Site};

/// A solver's next solve is worth 10, which passes the most common values of skill.
const SOLVER_SKILL: u32 = 45;

/// `readers` are spread over every leaderboard like the seeded players, except that each solver's
/// next solve just passes the first reader's skill. `solvers` have not played the daily.
pub async fn seed(site: &Site, players: u32, date: &str, readers: &[Guest], solvers: &[Guest]) {
    let on_postgres = site.postgres.is_some();
    // Each is a different scrambling of `n`.
    let [a, b, c] = [7_919, 104_729, 1_299_709]
        .map(|factor| format!("((n * {factor} % 1000003) * (n % 1009 + 7) % 1000003)"));
    let (prelude, id) = if on_postgres {
        (
            "SET LOCAL session_replication_role = replica; SET LOCAL work_mem = '128MB'",
            "md5(n::text)::uuid",
        )
    } else {
        ("PRAGMA cache_size = -400000", "randomblob(16)")
    };
    let guests = (players + 1..).zip(readers.iter().chain(solvers));
    let guests = guests.map(|(n, guest)| format!("({n}, {})", site.sql_uuid(&guest.id)));
    let guests = guests.collect::<Vec<_>>().join(", ");
    let first_reader = site.sql_uuid(&readers[0].id);
    let last_reader = players + readers.len() as u32;

    if on_postgres {
        // Or the seeding would be one checkpoint after another.
        site.execute_sql("ALTER SYSTEM SET max_wal_size = '1GB'").await;
        site.execute_sql("SELECT pg_reload_conf()").await;
    }
    // Skill has few values, so its ties are huge. Ratings and scores have very many.
    site.execute_sql(&format!(
        "BEGIN; {prelude};
         CREATE TEMP TABLE seeded AS
         WITH RECURSIVE numbers (n) AS (
           SELECT CAST(1 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {players})
         SELECT n, id,
           CASE WHEN n > {last_reader} THEN {SOLVER_SKILL} ELSE {a} % 51 + {b} % 51 END AS skill,
           CASE WHEN n > {last_reader} THEN 2 ELSE 2 + {c} % 5 END AS root_of_games,
           100000 + {a} % 50000 + {c} % 50000 AS hundredths,
           120000 + {b} + {c} AS score_ms
         FROM (SELECT n, {id} AS id FROM numbers UNION ALL VALUES {guests}) AS everyone ORDER BY id;

         INSERT INTO players (id, name, created_at)
         SELECT id, 'Player ' || n, 0 FROM seeded WHERE n <= {players};
         DELETE FROM ratings;
         INSERT INTO ratings (player_id, skill, level_chosen, games_completed, duel_rating,
                              duel_deviation, duel_volatility, wins, losses, draws)
         SELECT id, skill, TRUE, root_of_games * root_of_games, hundredths / 100.0, 80, 0.06, 5, 4, 1
         FROM seeded;
         INSERT INTO games (game_key, id, header, mode, tier, date, rated, predicted_ms, created_at)
         SELECT -n, id, '{{}}', 'daily', 'skilled', '{date}', FALSE, 0, 0
         FROM seeded WHERE n <= {last_reader};
         INSERT INTO seats (game_key, seat, player_id, outcome, elapsed_ms, mistakes, hints, flagged)
         SELECT -n, 0, id, 'solved', score_ms, 0, 0, FALSE FROM seeded WHERE n <= {last_reader};
         INSERT INTO attempts (player_id, date, game_key, ranked, outcome, score_ms, flagged, voided)
         SELECT id, '{date}', -n, TRUE, 'solved', score_ms, FALSE, FALSE
         FROM seeded WHERE n <= {last_reader};

         INSERT INTO standings (player_id, board, sort_key)
         SELECT id, 'skill', 10000000 - 100 * skill - 200 * root_of_games FROM seeded;
         INSERT INTO standings (player_id, board, sort_key)
         SELECT id, 'duel', 10000000 - hundredths FROM seeded;
         INSERT INTO standings (player_id, board, sort_key)
         SELECT id, '{date}', score_ms FROM seeded WHERE n <= {last_reader};
         UPDATE ratings SET skill = 53, games_completed = 10 WHERE player_id = {first_reader};
         UPDATE standings SET sort_key = 10000000 - 5932
         WHERE player_id = {first_reader} AND board = 'skill';
         INSERT INTO standing_counts (board, shift, bucket, players)
         SELECT board, column1, sort_key >> column1, sum(tied)
         FROM (SELECT board, sort_key, count(*) AS tied FROM standings GROUP BY 1, 2) AS ties,
              (VALUES (0), (5), (10), (15), (20), (25)) AS levels
         GROUP BY 1, 2, 3;
         COMMIT"
    ))
    .await;
    if on_postgres {
        // On a real server, autovacuum would have done this.
        site.execute_sql("VACUUM ANALYZE").await;
        site.execute_sql("CHECKPOINT").await;
    }
}
