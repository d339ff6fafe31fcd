//! The backups that nobody asks for.

use std::{fs, path::Path};

use ninefold_harness::{Backend, Site, until};

use super::upgrade::unpack;
use crate::support::*;

fn files(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

async fn unstarted(flags: &[&str]) -> Site {
    let usual = ["--bank-depth", "0", "--clock-start", "2027-03-31T00:00:10Z"];
    Site::prepare(BINARY, Backend::Sqlite, 1, &[flags, &usual].concat()).await
}

#[tokio::test]
async fn a_server_backs_up_by_itself_and_keeps_seven_days_four_weeks_and_the_hosts_own_files() {
    let mut site = unstarted(&[]).await;
    site.restart().await;
    let ada = site.node(0).guest("Ada").await;
    site.kill();
    let folder = site.data_dir().join("backups");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    let daily = |day: &str| format!("ninefold-2027-{day}.db");
    let earlier = (1..=30).map(|day| daily(&format!("03-{day:02}")));
    let cut_short = [".partial", ".partial-journal"].map(|it| daily("03-30") + it);
    for name in earlier.chain(cut_short).chain([daily("02-15"), "notes.txt".to_owned()]) {
        fs::write(folder.join(name), "").unwrap();
    }
    site.restart().await;

    let days = [1, 8, 15, 22, 25, 26, 27, 28, 29, 30, 31].map(|day| daily(&format!("03-{day:02}")));
    let expected = [&days[..], &["notes.txt".to_owned()]].concat();
    until("the backup", async || files(&folder) == expected).await;
    assert_eq!(site.node(0).metric("ninefold_backup_failures_total").await, Some(0.0));

    // As the guide has it for Docker, where it has to work more than once.
    (0..2).for_each(|_| _ = succeeds(site.run(&["backup"])));
    assert_eq!(files(&folder).iter().filter(|it| it.starts_with("manual-")).count(), 2);

    site.kill();
    fs::rename(site.data_dir(), site.scratch("old")).unwrap();
    succeeds(site.run(&["restore", &site.scratch(&format!("old/backups/{}", days[10]))]));
    site.restart().await;
    assert_eq!(name_of(site.node(0), &ada).await, "Ada");
}

#[tokio::test]
async fn a_failure_shows_in_the_log_a_metric_and_the_console_and_play_goes_on() {
    let mut site = unstarted(&["--countdown-ms", "50"]).await;
    fs::write(site.scratch("file"), "").unwrap();
    site.restart_with("--backup-dir", &site.scratch("file/backups")).await;
    let (node, boss) = (site.node(0), register(site.node(0), "Boss").await);
    admin(&site, &["grant", "Boss"]);
    until("the failure", async || node.log().contains("the daily backup failed")).await;
    assert_eq!(node.metric("ninefold_backup_failures_total").await, Some(1.0));
    let status = node.get_as(&boss, "/v1/admin/status").await.ok();
    says(text(&status["backups"]["error"]), "cannot create");
    assert!(status["backups"]["last_at"].is_null() && status["free_disk_bytes"].as_u64() > Some(0));
    host_wins(&mut Duel::start(&site).await, 0).await;
}

#[tokio::test]
async fn an_old_database_is_backed_up_before_it_is_migrated_or_else_left_alone() {
    let (mut site, mut without) = (unstarted(&[]).await, unstarted(&["--backups", "0"]).await);
    for site in [&site, &without] {
        fs::create_dir(site.data_dir()).unwrap();
        fs::write(site.data_dir().join("ninefold.db"), unpack("0.1.0", "ninefold.db")).unwrap();
    }
    let migrations =
        async |site: &Site| site.query_sql("SELECT version FROM seaql_migrations").await;
    let before = migrations(&site).await;
    let blocked = site.data_dir().join("backups");
    fs::write(&blocked, "").unwrap();
    site.node_mut(0).launch();
    says(&site.node_mut(0).started().await.unwrap_err(), "cannot be backed up first");
    assert_eq!(migrations(&site).await, before);

    fs::remove_file(&blocked).unwrap();
    site.restart().await;
    without.restart().await;
    assert!(!without.data_dir().join("backups").exists());
    assert_ne!(migrations(&site).await, before);
    let restored = unstarted(&[]).await;
    let backup = blocked.join("before-m0013_preferences_json.db");
    succeeds(restored.run(&["restore", backup.to_str().unwrap()]));
    assert_eq!(migrations(&restored).await, before);
}
