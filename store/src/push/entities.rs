table!(push_subscription in "push_subscriptions" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub endpoint: String,
    pub player_id: Uuid,
    /// It ends with this sign-in, so that the device's next user gets none of the player's news.
    pub session_id: Uuid,
    /// The browser's `p256dh` and `auth`.
    pub public_key: Vec<u8>,
    pub secret: Vec<u8>,
    /// Of this server, as the browser knows it. A push service asks whom to contact.
    pub origin: String,
    pub created_at: i64,
});

table!(push in "pushes" {
    /// This and the next six are as in a webhook.
    #[sea_orm(primary_key)]
    pub serial: i64,
    pub id: Uuid,
    pub player_id: Uuid,
    pub by_id: Option<Uuid>,
    pub body: String,
    pub expires_at: Option<i64>,
    pub tries: i32,
    /// Absent once it is over. One that was sent stays for a day, to be counted.
    pub due_at: Option<i64>,
    pub tag: Option<String>,
    pub sent_at: Option<i64>,
});

table!(reminder in "reminders" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub utc_hour: i32,
    pub due_at: i64,
});
