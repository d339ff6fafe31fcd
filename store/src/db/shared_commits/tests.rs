use futures_util::{FutureExt, future::join_all};
use tempfile::TempDir;

use super::*;
use crate::{
    Access,
    db::{open::strings, sqlite},
};

struct Fixture {
    commits: Arc<SharedCommits>,
    reader: DatabaseConnection,
    _folder: TempDir,
}

impl Fixture {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let (reader, writer) = sqlite::connect(folder.path(), Access::Change).await.unwrap();
        writer.execute_unprepared("CREATE TABLE words (word text UNIQUE)").await.unwrap();
        Self { commits: SharedCommits::new(writer), reader, _folder: folder }
    }

    async fn write(&self, word: &str) -> Member {
        self.write_since(Instant::now(), word).await
    }

    /// Its group never grows old, so what shares a commit does not depend on the machine's speed.
    async fn write_since(&self, asked_at: Instant, word: &str) -> Member {
        let mut member = self.commits.begin_since(asked_at).await.unwrap();
        let group = member.0.open_group.as_mut().unwrap().as_mut().unwrap();
        group.began_at = Instant::now() + Duration::from_secs(3600);
        let sql = format!("INSERT INTO words VALUES ('{word}')");
        member.transaction().execute_unprepared(&sql).await.unwrap();
        member
    }

    async fn stored(&self) -> Vec<String> {
        strings(&self.reader, "SELECT word FROM words ORDER BY rowid").await.unwrap()
    }
}

#[tokio::test]
async fn the_connection_that_a_lone_statement_keeps_is_given_up_to_any_other_use() {
    let fixture = Fixture::new().await;
    let alone = async |word: &str| {
        let sql = format!("INSERT INTO words VALUES ('{word}')");
        let statement = Statement::from_string(sea_orm::DbBackend::Sqlite, sql);
        fixture.commits.urgent_lock().await.run_alone(statement).await
    };
    alone("first").await.unwrap();
    fixture.write("member").await.commit().await.unwrap();
    alone("second").await.unwrap();
    alone("second").await.unwrap_err();
    alone("third").await.unwrap();
    let lock = fixture.commits.free_pool().await;
    fixture.commits.writer.execute_unprepared("INSERT INTO words VALUES ('direct')").await.unwrap();
    drop(lock);
    assert_eq!(fixture.stored().await, ["first", "member", "second", "third", "direct"]);
}

#[tokio::test]
async fn members_of_a_group_stand_or_fall_alone() {
    let fixture = &Fixture::new().await;
    let words = ["dropped first", "kept 1", "kept 2", "dropped", "kept 3", "undone", "kept 4"];
    join_all(words.map(|word| async move {
        let member = fixture.write(word).await;
        if word.starts_with("kept") {
            member.commit().await.unwrap();
            assert!(fixture.stored().await.contains(&word.to_owned()));
        } else if word == "undone" {
            member.rollback().await.unwrap();
            assert!(fixture.stored().await.contains(&"kept 3".to_owned()));
        }
    }))
    .await;
    assert_eq!(fixture.stored().await, ["kept 1", "kept 2", "kept 3", "kept 4"]);
}

#[tokio::test]
async fn a_group_that_sqlite_rolled_back_fails_for_all() {
    let fixture = Fixture::new().await;
    let first = async { fixture.write("lost").await.commit().await };
    let second = async {
        let member = fixture.write("twice").await;
        let fatal = "INSERT OR ROLLBACK INTO words VALUES ('twice')";
        member.transaction().execute_unprepared(fatal).await.unwrap_err();
    };
    assert!(tokio::join!(biased; first, second).0.is_err());
    fixture.write("later").await.commit().await.unwrap();
    assert_eq!(fixture.stored().await, ["later"]);
}

#[tokio::test]
async fn a_group_is_committed_when_the_one_it_was_left_to_gives_up() {
    let fixture = Fixture::new().await;
    let member = fixture.write("kept").await;
    let mut next = Box::pin(fixture.commits.begin());
    assert!((&mut next).now_or_never().is_none());
    let mut commit = Box::pin(member.commit());
    assert!((&mut commit).now_or_never().is_none());
    assert!(fixture.stored().await.is_empty());
    drop(next);
    commit.await.unwrap();
    assert_eq!(fixture.stored().await, ["kept"]);
}

#[tokio::test]
async fn moves_give_way_only_to_a_line_that_is_behind() {
    let (late, early) = (Instant::now() - BEHIND_AFTER, Instant::now() + Duration::from_secs(3600));
    for (asked_at, gives_way) in [(late, true), (early, false)] {
        let fixture = Fixture::new().await;
        let head = fixture.write_since(asked_at, "head").await;
        let mut moves = Box::pin(fixture.commits.lock_for_moves());
        assert!((&mut moves).now_or_never().is_none());
        let mut commit = Box::pin(head.commit());
        assert!((&mut commit).now_or_never().is_none());

        let is_free_for_the_next_in_line = fixture.commits.open_group.try_lock().is_ok();
        assert_eq!(is_free_for_the_next_in_line, gives_way);
        moves.await.join().await.unwrap().commit().await.unwrap();
        commit.await.unwrap();
        assert_eq!(fixture.stored().await, ["head"]);
        assert!(fixture.commits.lock_for_moves().now_or_never().is_some(), "the line is empty");
    }
}

#[tokio::test]
async fn groups_gather_for_longer_until_the_line_has_caught_up() {
    let fixture = Fixture::new().await;
    let late = fixture.write_since(Instant::now() - BEHIND_AFTER, "late").await;
    assert!(fixture.commits.gathers_for() > GIVE_WAY_FOR);
    late.commit().await.unwrap();
    let _early = fixture.write_since(Instant::now() + Duration::from_secs(3600), "early").await;
    assert_eq!(fixture.commits.gathers_for(), GATHER_FOR);
}

#[tokio::test]
async fn a_group_is_committed_when_moves_give_up_while_giving_way() {
    let fixture = Fixture::new().await;
    let head = fixture.write_since(Instant::now() - BEHIND_AFTER, "head").await;
    let mut moves = Box::pin(fixture.commits.lock_for_moves());
    assert!((&mut moves).now_or_never().is_none());
    let mut commit = Box::pin(head.commit());
    assert!((&mut commit).now_or_never().is_none());
    drop(moves);
    commit.await.unwrap();
    assert_eq!(fixture.stored().await, ["head"]);
}
