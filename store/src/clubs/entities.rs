table!(club in "clubs" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    pub invite_code: String,
    /// The invite code of its party, while that lobby is open.
    pub party_code: Option<String>,
    pub created_at: i64,
});

table!(membership in "memberships" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub club_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub joined_at: i64,
    /// A row stays afterwards for as long as a past week needs it.
    pub left_at: Option<i64>,
    /// The member with the lowest is the owner. So a club has one whoever leaves or is deleted.
    pub seniority: i64,
    /// The owner removed them, and has not replaced the link since.
    pub barred: bool,
    /// The date of a solve, until the clubmates whom it passed have been told.
    pub solved_on: Option<String>,
});
