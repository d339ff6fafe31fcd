//! A database from before twists.

use ninefold_harness::{Site, until};
use ninefold_migrations::{Migrator, MigratorTrait};
use sea_orm::{ConnectOptions, ConnectionTrait, Database};
use serde_json::{Value, json};

use crate::support::*;

const MIGRATIONS_BEFORE_TWISTS: u32 = 11;
/// Each after those that it refers to.
const TABLES: &str = "settings players sessions banks puzzles games entries seats ratings \
    rating_changes days attempts tallies standings standing_counts standing_deltas";

/// Swaps the site's database for one that only the earlier migrations have made, with its rows.
async fn take_back_to_before_twists(site: &mut Site) {
    site.kill();
    let (file, newer) = (site.data_dir().join("ninefold.db"), site.scratch("newer.db"));
    let (url, attach, columns_of) = if let Some(postgres) = &site.postgres {
        site.execute_sql("ALTER SCHEMA public RENAME TO newer; CREATE SCHEMA public").await;
        let columns = "SELECT column_name::text FROM information_schema.columns
                       WHERE table_schema = 'public' AND table_name = '?'";
        (postgres.url(), "SELECT 1".to_owned(), columns)
    } else {
        site.execute_sql(&format!("VACUUM INTO '{newer}'")).await;
        std::fs::remove_dir_all(site.data_dir()).unwrap();
        std::fs::create_dir(site.data_dir()).unwrap();
        let url = format!("sqlite://{}?mode=rwc", file.display());
        (url, format!("ATTACH '{newer}' AS newer"), "SELECT name FROM pragma_table_info('?')")
    };
    let database =
        Database::connect(ConnectOptions::new(url).max_connections(1).clone()).await.unwrap();
    Migrator::up(&database, Some(MIGRATIONS_BEFORE_TWISTS)).await.unwrap();
    database.execute_unprepared(&format!("{attach}; DELETE FROM banks")).await.unwrap();
    for table in TABLES.split_whitespace() {
        let columns = site.query_sql(&columns_of.replace('?', table)).await.join("\", \"");
        assert!(!columns.contains("twist"));
        let copy =
            format!(r#"INSERT INTO {table} ("{columns}") SELECT "{columns}" FROM newer.{table}"#);
        database.execute_unprepared(&copy).await.unwrap();
    }
    if site.postgres.is_some() {
        let go_on = "SELECT setval(oid, 1000) FROM pg_class
                     WHERE relkind = 'S' AND relnamespace = 'public'::regnamespace";
        database.execute_unprepared(go_on).await.unwrap();
    }
    database.close().await.unwrap();
}

#[tokio::test]
async fn earlier_days_and_games_are_classic_and_replay_as_before() {
    let mut site =
        site(&[&UNFLAGGED[..], &["--clock-start", "2027-03-10T12:00:00Z"]].concat()).await;
    admin(&site, &["event-day", "2027-03-11", "novice"]);
    let node = site.node(0);
    let mut ann = node.guest("Ann").await;
    let daily = create(node, &ann, json!({"mode": "daily"})).await;
    solve_alone(node, &ann, &daily).await;
    until("the tallies", async || node.get("/v1/stats").await.ok()["games"] == 1).await;
    let game = format!("/v1/games/{}", text(&daily["id"]));
    let paths = [
        &game,
        &format!("{game}/replay"),
        "/v1/me/games",
        "/v1/stats",
        "/v1/leaderboards/daily?date=2027-03-10",
    ];
    let look = async |site: &Site, guest: &_| {
        let mut seen = Vec::<Value>::new();
        for path in paths {
            seen.push(site.node(1).get_as(guest, path).await.ok());
        }
        seen
    };
    let before = look(&site, &ann).await;

    take_back_to_before_twists(&mut site).await;
    travel(&mut site, "2027-03-11T12:00:00Z", &mut [&mut ann]).await;
    assert_eq!(look(&site, &ann).await, before);
    let node = site.node(0);
    let days = node.get("/v1/daily/calendar").await.ok()["days"].take();
    assert_eq!(
        [0, 9, 10, 11].map(|day| days[day].get("twist").is_some()),
        [false, false, true, true]
    );
    for (mode, date) in [("daily", "2027-03-10"), ("practice", "2027-03-01")] {
        let request = json!({"mode": mode, "date": date, "twist": true});
        let refused = node.post_as(&ann, "/v1/games", request).await;
        assert!(refused.problem(409, "date_not_open").contains("had no twist"));
    }
    solve_twist(node, &ann, &create(node, &ann, json!({"mode": "daily", "twist": true})).await)
        .await;
    assert_eq!(me(node, &ann).await["streak"], 2);
    site.assert_audit_passes();
}
