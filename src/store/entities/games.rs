table!(game in "games" {
    #[sea_orm(primary_key)]
    pub game_key: i64,
    pub id: Uuid,
    pub header: String,
    /// Absent for a pasted puzzle.
    pub puzzle_id: Option<i64>,
    /// Cleared some time after it expires, so that the code can be given out again.
    pub invite_code: Option<String>,
    pub created_at: i64,
    pub deadline_at: Option<i64>,
    /// The last sign of life from the player of a running one-seat game.
    pub alive_at: Option<i64>,
    pub finished_at: Option<i64>,
});

table!(entry in "entries" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_key: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub position: i32,
    pub body: Vec<u8>,
});

table!(seat in "seats" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_key: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub seat: i32,
    pub player_id: Uuid,
    /// This and the rest are set when the game finishes.
    pub outcome: Option<String>,
    pub place: Option<i32>,
    pub elapsed_ms: Option<i64>,
    pub mistakes: Option<i32>,
    pub invalid_attempts: Option<i32>,
    pub hints: Option<i32>,
});
