table!(ticket in "tickets" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// Absent for the tier of the day.
    pub tier: Option<String>,
    pub twist: bool,
    /// The duel rating when the player queued.
    pub rating: i32,
    pub queued_at: i64,
    /// When the player last had a socket open, or asked after the ticket.
    pub seen_at: i64,
    pub bot_offered: bool,
    /// Set while its match lasts, so that the player cannot be given a second one.
    pub game_id: Option<Uuid>,
    /// Too late to stop the match. If that falls through, the ticket does not wait again.
    pub cancelled: bool,
});

table!(no_show in "no_shows" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// Matches missed or declined, each within an hour of the one before.
    pub in_a_row: i32,
    pub last_at: i64,
});
