table!(puzzle in "puzzles" {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// If there are none, a space and the solution follow, to keep it unique.
    pub givens: String,
    pub solution: String,
    /// Its code, or `classic`.
    pub twist: String,
    /// JSON, as in the puzzle file. Absent for a classic puzzle.
    pub rules: Option<String>,
    /// `generated` or `imported`.
    pub source: String,
    /// Absent once a newer grader has put it outside every tier.
    pub tier: Option<String>,
    pub grader_version: String,
    pub band: String,
    pub difficulty: f64,
    pub predicted_ms: i64,
    /// Codes, with spaces between.
    pub techniques: String,
    pub late_step: bool,
    pub bottleneck: Option<f64>,
    /// Real, unflagged ones.
    pub solves: i64,
    /// Over those solves, of the milliseconds with the solver's skill allowed for.
    pub log_time_sum: f64,
    /// Kept apart from the facts above, since a verdict need not follow from them alone.
    pub item_difficulty: String,
    /// The criteria behind `item_difficulty`, with spaces between.
    pub difficulty_basis: String,
    pub draw_order: i64,
    pub created_at: i64,
    pub served_at: Option<i64>,
});

table!(bank in "banks" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub twist: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub tier: String,
    /// JSON. Absent until the bank is first measured.
    pub thresholds: Option<String>,
    /// How many more puzzles may come before it is measured again.
    pub measure_in: i64,
    /// Puzzles from this `draw_order` on may have been judged by older thresholds.
    pub judge_from: Option<i64>,
});
