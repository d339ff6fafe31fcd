table!(friendship in "friendships" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub friend_id: Uuid,
    /// How the player stands to the other: `requested`, `blocked`, or `friend` in both their rows.
    pub state: String,
    pub since_at: i64,
});

table!(friend_link in "friend_links" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub code: String,
});

table!(presence in "presence" {
    /// Drawn anew at each start.
    #[sea_orm(primary_key, auto_increment = false)]
    pub node_id: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub shard: i32,
    /// Rises with each write of this node, so that it serves others as a cursor.
    pub written_at: i64,
    /// The ids of the shard's players who have a socket on the node, end to end.
    pub online: Vec<u8>,
});
