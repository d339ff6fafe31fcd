table!(arena in "arenas" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    pub club_id: Option<Uuid>,
    pub tier: String,
    pub twist: String,
    pub starts_at: i64,
    pub ends_at: i64,
    /// The next week's is yet to be made from it.
    pub weekly: bool,
    /// Its players have been told that it is about to start.
    pub announced: bool,
});

// Apart from the arena, which outlives its host's account.
table!(arena_host in "arena_hosts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub arena_id: Uuid,
    pub player_id: Uuid,
});

table!(arena_player in "arena_players" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub arena_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub state: String,
    /// Set while a game lasts, so that the player cannot be given a second one.
    pub game_id: Option<Uuid>,
    pub free_since: i64,
    pub last_rival: Option<Uuid>,
    /// This and the rest are counted anew from the player's games at the end of each.
    pub points: i32,
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
    pub on_streak: bool,
});

table!(arena_game in "arena_games" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub arena_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_key: i64,
});
