//! SQL on a site's own database, for seeding what would take too long to play.

use sea_orm::{ConnectOptions, ConnectionTrait, Database, DatabaseConnection, Statement};

use crate::Site;

impl Site {
    /// Runs statements, with semicolons between them.
    pub async fn execute_sql(&self, statements: &str) {
        let database = self.connect().await;
        let done = database.execute_unprepared(statements).await;
        done.unwrap_or_else(|error| panic!("{error}, in {statements:.500}"));
        database.close().await.expect("cannot close the database");
    }

    /// The first column of each row, which must be text.
    pub async fn query_sql(&self, query: &str) -> Vec<String> {
        let database = self.connect().await;
        let statement = Statement::from_string(database.get_database_backend(), query);
        let rows = database.query_all_raw(statement).await;
        let rows = rows.unwrap_or_else(|error| panic!("{error}, in {query}"));
        database.close().await.expect("cannot close the database");
        rows.iter().map(|row| row.try_get_by_index(0).expect("it is not text")).collect()
    }

    /// A UUID as this back end writes it in SQL.
    pub fn sql_uuid(&self, id: &str) -> String {
        match self.postgres {
            Some(_) => format!("'{id}'::uuid"),
            None => format!("x'{}'", id.replace('-', "")),
        }
    }

    async fn connect(&self) -> DatabaseConnection {
        let file = || format!("sqlite://{}", self.data_dir().join("ninefold.db").display());
        let url = self.postgres.as_ref().map_or_else(file, |postgres| postgres.url());
        let mut options = ConnectOptions::new(url);
        options.max_connections(1).sqlx_logging(false);
        Database::connect(options).await.expect("cannot open the database")
    }
}
