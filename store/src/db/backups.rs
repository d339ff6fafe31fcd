//! The folder of automatic backups: what goes into it, and what stays.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use jiff::civil::Date;
use ninefold_rules::daily::day;

use super::{
    copy::{copy_sqlite, with_suffix},
    open::{applied_migrations, pending_migrations},
    sqlite,
};

const WEEKS_KEPT: usize = 4;
const UPGRADES_KEPT: usize = 3;
/// A backup leaves as much free as the database has, within these. The write-ahead log grows meanwhile.
const LEAST_RESERVE_BYTES: u64 = 128 << 20;
const MOST_RESERVE_BYTES: u64 = 1 << 30;

const DAILY: &str = "ninefold-";
const UPGRADE: &str = "before-";
const PARTIAL: [&str; 2] = [".db.partial", ".db.partial-journal"];

#[derive(Clone)]
pub struct BackupPlan {
    pub data_dir: PathBuf,
    pub folder: PathBuf,
    /// How many daily ones are kept. 0 turns all backups off.
    pub daily: u32,
}

impl BackupPlan {
    pub fn file_of(&self, date: Date) -> PathBuf {
        self.folder.join(format!("{DAILY}{date}.db"))
    }

    /// Of the daily backups that there are.
    pub fn dates(&self) -> BTreeSet<Date> {
        self.names(DAILY, ".db").iter().filter_map(|it| day::read(it)).collect()
    }

    /// On the disk that has the database.
    pub fn free_bytes(&self) -> Option<u64> {
        fs4::available_space(&self.data_dir).ok()
    }

    /// The oldest goes only once the new one is whole.
    pub async fn write_daily(&self, today: Date) -> anyhow::Result<()> {
        let prune = || {
            let outdated = outdated(&self.dates(), today, self.daily as usize);
            outdated.into_iter().try_for_each(|date| remove(&self.file_of(date)))
        };
        // A host whose disk is full may have lowered the count. A failure is reported below.
        prune().ok();
        self.write(&self.file_of(today)).await?;
        prune()
    }

    /// Does nothing for a database that is new, up to date or unreadable, which opening it reports.
    pub async fn write_before_migrating(&self) -> anyhow::Result<()> {
        let Some(next) = self.next_migration().await.filter(|_| self.daily > 0) else {
            return Ok(());
        };
        let file_of = |name: &str| self.folder.join(format!("{UPGRADE}{name}.db"));
        self.write(&file_of(next)).await.context(
            "the database needs migrating, and cannot be backed up first; \
             make room, choose another --backup-dir, or go without by --backups 0",
        )?;
        tracing::info!("backed up to {} before migrating", file_of(next).display());
        let mut older = self.names(UPGRADE, ".db");
        older.retain(|it| it.starts_with("m0") && it != next);
        older.iter().rev().skip(UPGRADES_KEPT - 1).try_for_each(|name| remove(&file_of(name)))
    }

    async fn next_migration(&self) -> Option<&'static str> {
        let database = sqlite::open_read_only(&sqlite::database_file(&self.data_dir)).await.ok()?;
        let (applied, pending) =
            (applied_migrations(&database).await, pending_migrations(&database).await);
        database.close().await.ok()?;
        pending.ok()?.first().filter(|_| applied.is_ok_and(|it| !it.is_empty())).map(|it| it.name)
    }

    async fn write(&self, target: &Path) -> anyhow::Result<()> {
        let (source, folder) = (sqlite::database_file(&self.data_dir), self.folder.display());
        // Or this would make the data folder anew, where its host is about to put it back.
        ensure!(source.is_file(), "there is no database at {}", source.display());
        sqlite::create_private_folder(&self.folder)
            .with_context(|| format!("cannot create {folder}"))?;
        // What a server that was killed has left.
        for (prefix, suffix) in PARTIAL.into_iter().flat_map(|it| [(DAILY, it), (UPGRADE, it)]) {
            for name in self.names(prefix, suffix) {
                remove(&self.folder.join(format!("{prefix}{name}{suffix}")))?;
            }
        }
        self.check_room()?;
        copy_sqlite(&source, target, None).await
    }

    /// A backup must leave the database room to grow.
    pub fn check_room(&self) -> anyhow::Result<()> {
        let (source, folder) = (sqlite::database_file(&self.data_dir), self.folder.display());
        let size = |file: &Path| file.metadata().map_or(0, |it| it.len());
        let bytes = size(&source) + size(&with_suffix(&source, "-wal"));
        let needed = bytes + bytes.clamp(LEAST_RESERVE_BYTES, MOST_RESERVE_BYTES);
        let free =
            fs4::available_space(&self.folder).with_context(|| format!("cannot read {folder}"))?;
        let (free_mb, needed_mb) = (free / 1_000_000, needed.div_ceil(1_000_000));
        ensure!(
            free >= needed,
            "{folder} has {free_mb} MB free, and a backup needs {needed_mb} MB; old ones can be deleted"
        );
        Ok(())
    }

    /// What stands between the two in the folder's file names, in order.
    fn names(&self, prefix: &str, suffix: &str) -> BTreeSet<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let middle = |name: &str| Some(name.strip_prefix(prefix)?.strip_suffix(suffix)?.to_owned());
        files.filter_map(|file| middle(file.file_name().to_str()?)).collect()
    }
}

fn remove(file: &Path) -> anyhow::Result<()> {
    fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))
}

/// All but the newest `daily`, and before those the first of each of four weeks. It counts files and
/// not days, so that neither a long stop nor a wrong clock empties the folder.
fn outdated(dates: &BTreeSet<Date>, today: Date, daily: usize) -> Vec<Date> {
    let mut older: Vec<Date> = dates.range(..=today).rev().skip(daily).copied().collect();
    let week = |date: &Date| (date.iso_week_date().year(), date.iso_week_date().week());
    let first_by_week: BTreeMap<_, _> = older.iter().map(|date| (week(date), *date)).collect();
    let weekly: Vec<Date> = first_by_week.into_values().rev().take(WEEKS_KEPT).collect();
    older.retain(|date| !weekly.contains(date));
    older
}

#[test]
fn seven_days_and_four_weeks_stay_and_a_wrong_clock_costs_one_day_at_most() {
    use jiff::{ToSpan, civil::date};
    let mut kept = BTreeSet::new();
    let mut back_up = |today: Date| {
        kept.insert(today);
        outdated(&kept, today, 7).iter().for_each(|date| _ = kept.remove(date));
        kept.iter().map(|date| date.strftime("%m-%d").to_string()).collect::<Vec<_>>().join(" ")
    };
    let days = date(2026, 12, 1).series(1.day()).take_while(|&it| it <= date(2027, 1, 20));
    let (weeks, last_days) = ("12-21 12-28 01-04 01-11", "01-15 01-16 01-17 01-18 01-19 01-20");
    assert_eq!(days.map(&mut back_up).last().unwrap(), format!("{weeks} 01-14 {last_days}"));
    assert_eq!(back_up(date(2040, 6, 1)), format!("{weeks} {last_days} 06-01"));
    assert_eq!(back_up(date(2027, 1, 21)), format!("{weeks} {last_days} 01-21 06-01"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_that_would_fill_the_disk_is_not_begun_and_only_the_outdated_make_room() {
    let data = tempfile::tempdir().unwrap();
    let plan =
        BackupPlan { data_dir: data.path().into(), folder: data.path().join("backups"), daily: 1 };
    fs::create_dir(&plan.folder).unwrap();
    let days = [1, 2, 3].map(|day| jiff::civil::date(2027, 3, day));
    days.iter().for_each(|&day| fs::write(plan.file_of(day), "").unwrap());
    // A file with no blocks, which is said to be as large as all that is free.
    let database = fs::File::create(sqlite::database_file(data.path())).unwrap();
    database.set_len(plan.free_bytes().unwrap()).unwrap();
    let error = plan.write_daily(Date::MAX).await.unwrap_err().to_string();
    assert!(error.contains("MB free, and a backup needs"), "{error}");
    assert_eq!(fs::read_dir(&plan.folder).unwrap().count(), 2);
    assert_eq!(plan.dates(), [days[0], days[2]].into());
}
