table!(player in "players" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    /// What must differ between registered players' names. A guest has none.
    pub name_key: Option<String>,
    /// The same for a guest's name, until someone registers that name.
    pub guest_key: Option<String>,
    /// The name's key, if another account had it when keys were renewed. `name_key` is then made unique.
    pub twin_key: Option<String>,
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
    /// Shared by a guest's session and those that its upgrade gave, which all end together.
    pub device_id: Uuid,
    pub salt: Vec<u8>,
    pub token_hash: Vec<u8>,
    pub previous_hash: Option<Vec<u8>>,
    /// The current token's place in the session's row of tokens.
    pub serial: i32,
    pub expires_at: i64,
});

table!(credential in "credentials" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// Argon2id as a PHC string, or bcrypt until the next login.
    pub password_hash: String,
    pub recovery_hash: Vec<u8>,
    /// Digests of the last few addresses from which the player signed in, newest first.
    pub known_networks: Vec<u8>,
    /// Rises with each new password or recovery code, so that a check of the old one is void.
    pub generation: i32,
});

table!(identity in "identities" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// A sign-in provider, as the host has spelt it.
    #[sea_orm(primary_key, auto_increment = false)]
    pub issuer: String,
    /// That provider's id for the player.
    pub subject: String,
    pub linked_at: i64,
});

table!(used_nonce in "used_nonces" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub hash: String,
    pub expires_at: i64,
});

table!(preference in "preferences" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    /// JSON, as on the wire. A key that is absent has its default.
    pub choices: String,
});

table!(erasure in "erasures" {
    /// A deleted player of whom something may be left.
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
    pub began_at: i64,
});

table!(guess in "guesses" {
    /// A digest of what is being counted.
    #[sea_orm(primary_key, auto_increment = false)]
    pub bucket: Vec<u8>,
    /// When all its wrong passwords will have been forgiven.
    pub empty_at: i64,
});

table!(request in "requests" {
    /// A keyed hash of who asked, and of their `Idempotency-Key`.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Vec<u8>,
    /// Absent for a request that begins or ends a session.
    pub player_id: Option<Uuid>,
    /// A keyed hash of the path and the body.
    pub fingerprint: Vec<u8>,
    /// The id of the game that the request makes, so that a second try finds what the first made.
    pub seed: Uuid,
    /// Until then a node is working on it.
    pub held_until: i64,
    /// Encrypted.
    pub reply: Option<Vec<u8>>,
    pub expires_at: i64,
});
