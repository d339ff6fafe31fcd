table!(standing in "standings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// `skill`, `duel`, or the date of a daily.
    #[sea_orm(primary_key, auto_increment = false, column_name = "board")]
    pub leaderboard: String,
    /// Lower is better.
    pub sort_key: i32,
    /// The rank that the player last learned of, and the last row of `rank_moves` at that time.
    pub seen_rank: Option<i64>,
    pub seen_move: i64,
    /// The key at that time, if a result of their own has moved them since.
    pub seen_key: Option<i32>,
});

table!(rank_move in "rank_moves" {
    #[sea_orm(primary_key)]
    pub serial: i64,
    #[sea_orm(column_name = "board")]
    pub leaderboard: String,
    pub player_id: Uuid,
    /// It passes the keys above `to_key`, up to and with `from_key`. A correction passes none.
    pub from_key: i32,
    pub to_key: i32,
    /// One whom it passed on their way down, in the same game.
    pub rival_id: Option<Uuid>,
    /// Those whom it passed and who are away have yet to be told.
    pub awaits_webhooks: bool,
});

table!(standing_count in "standing_counts" {
    #[sea_orm(primary_key, auto_increment = false, column_name = "board")]
    pub leaderboard: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub shift: i32,
    #[sea_orm(primary_key, auto_increment = false)]
    pub bucket: i32,
    /// Those whose `sort_key >> shift` is `bucket`, but for the deltas not yet folded in.
    pub players: i32,
});

table!(standing_delta in "standing_deltas" {
    #[sea_orm(primary_key)]
    pub serial: i64,
    #[sea_orm(column_name = "board")]
    pub leaderboard: String,
    pub sort_key: i32,
    /// Negative for those who have left this key.
    pub players: i32,
});
