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
