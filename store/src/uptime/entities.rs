table!(heartbeat in "heartbeat" {
    /// There is one row.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: i32,
    /// Rises with each write, so a lower one shows that the database has gone back.
    pub serial: i64,
    pub alive_at: i64,
    pub due_at: i64,
    pub lead_ms: i64,
    pub leading_since: Option<i64>,
    /// How many rows `outages` has.
    pub outages: i32,
    /// Drawn anew whenever a node finds that the database has gone back.
    pub history: i64,
    /// This table's in PostgreSQL, which a restored dump does not keep. 0 on SQLite.
    pub table_oid: i64,
});

table!(outage in "outages" {
    /// From 1.
    #[sea_orm(primary_key, auto_increment = false)]
    pub number: i32,
    pub began_at: i64,
    pub ended_at: i64,
    pub stepped: bool,
});
