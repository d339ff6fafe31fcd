use std::{fs, path::Path};

use ninefold_harness::{Backend, Node, Postgres, until};
use sea_orm::{ConnectionTrait, Database, Statement};
use serde_json::json;

use crate::support::*;

/// Runs a statement on a file, and returns the first column, which must be text.
async fn sqlite(file: &str, statement: &str) -> Vec<String> {
    let database = Database::connect(format!("sqlite://{file}?mode=rwc")).await.unwrap();
    let statement = Statement::from_string(database.get_database_backend(), statement);
    let rows = database.query_all_raw(statement).await.unwrap();
    database.close().await.unwrap();
    rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
}

/// Both players come back with the tokens that they had, and find the game as they left it.
async fn carry_on(duel: &mut Duel, played: usize, node: &Node) {
    for player in [&mut duel.host, &mut duel.friend] {
        let before = player.mirror();
        player.reconnect(node).await;
        assert_eq!(player.snapshot["you"], before["you"]);
        assert_eq!(node.refresh(&player.guest).await.id, player.guest.id);
    }
    host_wins(duel, played).await;
}

#[tokio::test]
async fn a_backup_taken_under_load_restores_players_tokens_and_a_live_duel() {
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let mut duel = Duel::start(&site).await;
    let moves = duel.puzzle.right_moves();
    duel.host.play_all(&moves[..5]).await;
    duel.friend.play(note(moves[9].0, &[1, 2])).await;

    let Duel { host: mut busy, puzzle, .. } = Duel::start(&site).await;
    let cell = puzzle.right_moves()[0].0;
    busy.play(note(cell, &[1])).await;
    let (file, acknowledged_before) = (site.scratch("backup.db"), busy.n);
    let mut backup = tokio::process::Command::new(BINARY);
    let mut backup = backup.args(["backup", &file]).args(site.database_flags()).spawn().unwrap();
    while backup.try_wait().unwrap().is_none() {
        let reply = busy.ask(note(cell, &[1 + busy.n as u8 % 9])).await;
        if reply["code"] == "rate_limited" {
            busy.n -= 1;
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        } else {
            assert_eq!(reply["type"], "ack", "{reply}");
        }
    }
    assert!(backup.wait().await.unwrap().success());
    assert!(busy.n > acknowledged_before, "nothing was written during the backup");
    #[cfg(unix)]
    for secret in [Path::new(&file), &site.data_dir().join("ninefold.db")] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(secret).unwrap().permissions().mode() & 0o077, 0);
    }
    let too_late = site.node(0).guest("Latecomer").await;

    site.kill();
    fs::remove_dir_all(site.data_dir()).unwrap();
    succeeds(site.run(&["restore", &file]));
    site.assert_audit_passes();
    site.restart().await;
    carry_on(&mut duel, 5, site.node(0)).await;
    let acknowledged_after = busy.n;
    busy.reconnect(site.node(0)).await;
    assert!((acknowledged_before..=acknowledged_after).contains(&busy.n));
    site.node(0).get_as(&too_late, "/v1/me").await.problem(401, "bad_token");
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_backup_after_a_crash_has_what_was_only_in_the_write_ahead_log() {
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let guest = site.node(0).guest("Survivor").await;
    site.kill();
    let file = site.scratch(if cfg!(windows) { "it's a backup.db" } else { "it's a backup?.db" });
    succeeds(site.run(&["backup", &file]));
    fs::remove_dir_all(site.data_dir()).unwrap();
    succeeds(site.run(&["restore", &file]));
    site.restart().await;
    site.node(0).get_as(&guest, "/v1/me").await.ok();
}

#[tokio::test]
async fn neither_backup_nor_restore_overwrites_anything() {
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let file = site.scratch("backup.db");
    succeeds(site.run(&["backup", &file]));
    let (first, guest) = (fs::read(&file).unwrap(), site.node(0).guest("Newer").await);
    fails(site.run(&["backup", &file]), "exists already");
    assert_eq!(fs::read(&file).unwrap(), first);
    let nowhere = site.scratch("absent/backup.db");
    fails(site.run(&["backup", &nowhere]), &fs::read(&nowhere).unwrap_err().to_string());

    fails(site.run(&["restore", &file]), "a server is running");
    site.kill();
    fails(site.run(&["restore", &file]), "ninefold.db exists");
    let (database, aside) = (site.data_dir().join("ninefold.db"), site.scratch("aside.db"));
    fs::rename(&database, &aside).unwrap();
    fails(site.run(&["restore", &file]), "ninefold.db-wal exists");
    fs::rename(&aside, &database).unwrap();
    site.restart().await;
    site.node(0).get_as(&guest, "/v1/me").await.ok();
}

#[tokio::test]
async fn restore_refuses_a_damaged_or_foreign_file_and_leaves_no_database() {
    let site = site_on(Backend::Sqlite, &[]).await;
    Duel::start(&site).await;
    let (good, bad, target) =
        (site.scratch("good.db"), site.scratch("bad.db"), site.scratch("new"));
    succeeds(site.run(&["backup", &good]));
    let whole = fs::read(&good).unwrap();
    let refused = |reason: &str| {
        fails(ninefold(&["restore", &bad, "--data-dir", &target]), reason);
        let left: Vec<_> =
            fs::read_dir(&target).unwrap().map(|it| it.unwrap().file_name()).collect();
        assert_eq!(left, ["ninefold.lock"]);
        fs::remove_file(&bad).ok();
    };

    refused("there is no database at");
    for bytes in [&b""[..], b"PGDMP and so on", &whole[..whole.len() / 2]] {
        fs::write(&bad, bytes).unwrap();
        refused("is not a whole Ninefold database");
    }
    let page =
        sqlite(&good, "SELECT '' || rootpage FROM sqlite_schema WHERE name = 'entries'").await;
    let mut torn = whole.clone();
    torn[(page[0].parse::<usize>().unwrap() - 1) * 4096..][..4096].fill(0);
    fs::write(&bad, torn).unwrap();
    refused("malformed");
    for foreign in ["recipes", "seaql_migrations"] {
        sqlite(&bad, &format!("CREATE TABLE {foreign} AS SELECT 'm1_cakes' AS version")).await;
        refused("is not a whole Ninefold database");
    }
    fs::write(&bad, &whole).unwrap();
    sqlite(&bad, "INSERT INTO seaql_migrations VALUES ('m9999_future', 0)").await;
    refused("newer than this program");

    succeeds(ninefold(&["restore", &good, "--data-dir", &target]));
}

#[test]
fn a_command_on_a_folder_without_a_database_says_so_and_makes_none() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let (absent, file) = (path("absent"), path("backup.db"));
    for words in [&["audit"][..], &["backup", &file]] {
        fails(ninefold(&[words, &["--data-dir", &absent]].concat()), "there is no database at");
    }
    assert!(!Path::new(&absent).exists() && !Path::new(&file).exists());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_transfer_to_postgresql_keeps_tokens_results_and_a_live_duel() {
    let mut site = site_on(Backend::Sqlite, &[]).await;
    let mut finished = Duel::start(&site).await;
    host_wins(&mut finished, 0).await;
    let result = finished.host.game(site.node(0)).await;
    let mut duel = Duel::start(&site).await;
    duel.host.play_all(&duel.puzzle.right_moves()[..5]).await;
    // More rows than one insert carries.
    let crowd = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers LIMIT 2500)
                 INSERT INTO players (id, name, name_key, created_at)
                 SELECT randomblob(16), 'Zoë', 'zoe' || n, n FROM numbers";
    site.execute_sql(crowd).await;

    let postgres = Postgres::start().await;
    let url = postgres.url();
    let transfer = ["transfer", "--database-url", &url];
    fails(ninefold(&["audit", "--database-url", &url]), "the database is empty");
    fails(site.run(&["backup", &site.scratch("x"), "--database-url", &url]), "use pg_dump");
    fails(site.run(&transfer), "a server is running");
    site.node_mut(0).terminate().await;

    // A host tries the connection first, and forgets to stop that node.
    let mut node = node_with(&["--database-url", &url]);
    node.start().await;
    fails(site.run(&transfer), "a node is running on the PostgreSQL database");
    node.terminate().await;
    let connections = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'ninefold'";
    until("its connections to end", async || postgres.sql(connections) == "0").await;
    says(&succeeds(site.run(&transfer)), "players: 2504\n");
    assert_eq!(postgres.sql("SELECT count(*) FROM players WHERE name = 'Zoë'"), "2500");
    let audit = || succeeds(ninefold(&["audit", "--database-url", &url]));
    assert_eq!(audit(), succeeds(site.run(&["audit"])));
    fails(site.run(&transfer), "has players already");

    node.start().await;
    assert_eq!(finished.host.game(&node).await, result);
    carry_on(&mut duel, 5, &node).await;
    node.post_as(&duel.host.guest, "/v1/games", json!({"mode": "practice"})).await.ok();
    host_wins(&mut Duel::between(&node, &node).await, 0).await;
    says(&audit(), "games: 4,");
}
