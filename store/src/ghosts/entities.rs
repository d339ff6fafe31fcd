table!(ghost in "ghosts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub code: String,
    pub player_id: Uuid,
    /// The game that its owner solved. Its log has the moves.
    pub game_key: i64,
    pub score_ms: i64,
    pub created_at: i64,
});

table!(ghost_attempt in "ghost_attempts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub code: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub game_key: i64,
    /// Present once it is solved.
    pub score_ms: Option<i64>,
});
