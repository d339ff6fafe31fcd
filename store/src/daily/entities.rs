table!(day in "days" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub date: String,
    pub tier: String,
    /// The schedule's version, or `event` for a day that the host announced.
    pub policy_version: String,
    /// Absent until the day is drawn.
    pub puzzle_id: Option<i64>,
    /// JSON: the puzzle's grade when it was drawn, so that all of a day's games agree.
    pub grade: Option<String>,
    /// Its code. Absent until it is drawn.
    pub twist: Option<String>,
    /// As `puzzle_id` and `grade`, for the twist daily.
    pub twist_puzzle_id: Option<i64>,
    pub twist_grade: Option<String>,
});

table!(excused_day in "excused_days" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub date: String,
});

table!(attempt in "attempts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub date: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub twist: bool,
    /// Its only seat has the time, the mistakes and the hints.
    pub game_key: i64,
    /// It was started on its own date.
    pub ranked: bool,
    /// Absent while it is being played.
    pub outcome: Option<String>,
    /// Present once it is solved.
    pub score_ms: Option<i64>,
    /// Implausible, and not cleared by the host.
    pub flagged: bool,
    pub voided: bool,
});
