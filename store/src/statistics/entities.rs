table!(tally in "tallies" {
    /// A date, or `all`.
    #[sea_orm(primary_key, auto_increment = false)]
    pub period: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub tier: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub twist: String,
    /// JSON.
    pub tally: String,
});
