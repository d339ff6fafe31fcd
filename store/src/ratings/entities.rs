table!(rating in "ratings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub skill: i32,
    pub level_chosen: bool,
    /// Solves that moved skill, since the last reset.
    pub games_completed: i32,
    pub duel_rating: f64,
    /// As of `last_duel_at`. It grows from there.
    pub duel_deviation: f64,
    pub duel_volatility: f64,
    pub last_duel_at: Option<i64>,
    /// Rated duels only.
    pub wins: i32,
    pub losses: i32,
    pub draws: i32,
});

table!(rating_change in "rating_changes" {
    /// Given out while the player is locked, so it orders a player's changes.
    #[sea_orm(primary_key)]
    pub id: i64,
    pub player_id: Uuid,
    /// `skill` or `duel`.
    pub rating: String,
    pub reason: String,
    pub game_key: Option<i64>,
    pub before: f64,
    pub after: f64,
    /// JSON, as on the wire.
    pub parts: String,
    pub created_at: i64,
});
