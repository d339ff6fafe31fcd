table!(setting in "settings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub value: String,
});

table!(player in "players" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    /// What must differ between registered players' names. A guest has none.
    pub name_key: Option<String>,
    pub created_at: i64,
    /// The last date whose briefing the player was given.
    pub briefed_on: Option<String>,
    pub banned_at: Option<i64>,
    pub deleted_at: Option<i64>,
});

table!(session in "sessions" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub player_id: Uuid,
    pub salt: Vec<u8>,
    pub token_hash: Vec<u8>,
    pub previous_hash: Option<Vec<u8>>,
    pub expires_at: i64,
});
