table!(notice in "notices" {
    /// Of a player's notices with one key, only the last counts.
    #[sea_orm(primary_key)]
    pub serial: i64,
    pub id: Uuid,
    pub player_id: Uuid,
    pub key: String,
    /// Apart from the body, so that a name is never kept after its player has changed it or gone.
    pub by_id: Option<Uuid>,
    /// JSON, as on the wire but for `id` and `by`.
    pub body: String,
    pub expires_at: Option<i64>,
});

table!(webhook in "webhooks" {
    #[sea_orm(primary_key)]
    pub serial: i64,
    pub id: Uuid,
    pub player_id: Uuid,
    pub by_id: Option<Uuid>,
    /// JSON, without the id and the two players, whose names are looked up when it is sent.
    pub body: String,
    pub expires_at: Option<i64>,
    /// Those begun, which includes one that a node is making now.
    pub tries: i32,
    pub due_at: i64,
});
