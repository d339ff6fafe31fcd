table!(admin in "admins" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: Uuid,
});

table!(admin_act in "admin_acts" {
    #[sea_orm(primary_key)]
    pub serial: i64,
    pub created_at: i64,
    pub act: String,
    /// The admin, or else `shell_user` is the system's user who ran the command.
    pub by_id: Option<Uuid>,
    pub shell_user: Option<String>,
    /// To whom it was done.
    pub player_id: Option<Uuid>,
    pub game_id: Option<Uuid>,
    pub detail: Option<String>,
});

table!(report in "reports" {
    #[sea_orm(primary_key)]
    pub serial: i64,
    pub id: Uuid,
    /// Who is reported.
    pub player_id: Uuid,
    pub by_id: Uuid,
    pub game_id: Option<Uuid>,
    pub reason: String,
    pub created_at: i64,
});

table!(access_code in "access_codes" {
    /// Not a hash, since the console shows it again.
    #[sea_orm(primary_key, auto_increment = false)]
    pub code: String,
    pub created_at: i64,
    pub expires_at: Option<i64>,
    pub used: i32,
    /// The limit on `used`.
    pub uses: Option<i32>,
});
