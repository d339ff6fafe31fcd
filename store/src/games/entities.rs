table!(game in "games" {
    #[sea_orm(primary_key)]
    pub game_key: i64,
    pub id: Uuid,
    pub header: String,
    /// This and the next six repeat the header, for queries.
    pub mode: String,
    pub tier: String,
    pub twist: String,
    pub date: String,
    pub rated: bool,
    pub predicted_ms: i64,
    /// Each seat has the whole puzzle to itself, so its time compares with the prediction.
    pub whole_puzzle: bool,
    /// The game before this one in a series. A game has one rematch at most.
    pub rematch_of: Option<i64>,
    /// Absent for a pasted puzzle.
    pub puzzle_id: Option<i64>,
    /// Cleared some time after it expires, so that the code can be given out again.
    pub invite_code: Option<String>,
    pub created_at: i64,
    pub deadline_at: Option<i64>,
    /// The last sign of life from the player of a running one-seat game.
    pub alive_at: Option<i64>,
    pub finished_at: Option<i64>,
    /// Why it was set aside before its end.
    pub damage: Option<String>,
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
    /// Absent for a bot.
    pub player_id: Option<Uuid>,
    /// Set when the game finishes.
    pub place: Option<i32>,
    /// This and the rest are set when the seat ends.
    pub outcome: Option<String>,
    pub elapsed_ms: Option<i64>,
    pub mistakes: Option<i32>,
    pub invalid_attempts: Option<i32>,
    pub hints: Option<i32>,
    pub auto_notes: bool,
    pub ended_at: Option<i64>,
    /// Implausible, and not cleared by the host.
    pub flagged: bool,
    /// It has been added to the server's statistics.
    pub tallied: bool,
});

table!(invitation in "invitations" {
    /// A seat is kept for them, and they have not answered.
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_id: Uuid,
    /// The host.
    pub by_id: Uuid,
});
