use super::personal_tables;
use crate::{Access, Location, Store, db::open::strings};

/// Columns that name a player and are not in the register, each with the reason.
const EXEMPT: &[(&str, &str)] = &[
    ("admin_acts.by_id", "an admin cannot clear the log by leaving; it shows a deleted player"),
    ("erasures.player_id", "it tracks the deletion itself, and goes when that is done"),
    ("seats.player_id", "rivals' games keep the seat; a game played alone goes as a whole"),
];

/// Foreign keys to `players`, and columns that look like one.
const COLUMNS_NAMING_A_PLAYER: &str = r#"
    SELECT t.name || '.' || k."from" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
    WHERE t.type = 'table' AND k."table" = 'players'
    UNION
    SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.type LIKE 'uuid%' AND (c.name LIKE '%player%' OR c.name LIKE 'by%')"#;

async fn from_the_schema(sql: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::Sqlite { data_dir: folder.path().to_owned() };
    let store = Store::open(&location, Access::Change).await.unwrap();
    strings(&store.reader, sql).await.unwrap()
}

#[tokio::test]
async fn every_column_that_names_a_player_is_registered_or_exempt() {
    let registered =
        personal_tables().into_iter().map(|it| format!("{}.{}", it.table.name, it.player_column));
    let known: Vec<_> = registered.chain(EXEMPT.iter().map(|(it, _)| (*it).to_owned())).collect();
    let found = from_the_schema(COLUMNS_NAMING_A_PLAYER).await;
    assert!(found.iter().any(|it| it == "sessions.player_id"), "{found:?}");
    let forgotten: Vec<_> = found.iter().filter(|it| !known.contains(it)).collect();
    assert!(forgotten.is_empty(), "add {forgotten:?} to `personal_tables`, or to `EXEMPT`");
}

#[tokio::test]
async fn every_exported_column_exists_and_is_no_secret() {
    let readable = from_the_schema(
        "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND c.type NOT LIKE '%blob%' AND c.name NOT LIKE '%hash%'",
    )
    .await;
    for table in personal_tables() {
        for column in &table.exported_columns {
            let name = format!("{}.{column}", table.table.name);
            assert!(readable.contains(&name), "{name} cannot be exported");
        }
    }
}
