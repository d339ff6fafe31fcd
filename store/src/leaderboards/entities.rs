table!(standing in "standings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// `skill`, `duel`, or the date of a daily.
    #[sea_orm(primary_key, auto_increment = false, column_name = "board")]
    pub leaderboard: String,
    /// Lower is better.
    pub sort_key: i32,
    /// The rank that the player last learned of. Only the player's own doings write it.
    pub seen_rank: Option<i64>,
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
