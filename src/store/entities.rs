//! A model for each table. `migrations/` has the keys and indexes.

pub mod setting {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "settings")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub name: String,
        pub value: String,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod player {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "players")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Uuid,
        pub name: String,
        pub created_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod session {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "sessions")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Uuid,
        pub player_id: Uuid,
        pub salt: Vec<u8>,
        pub token_hash: Vec<u8>,
        pub previous_hash: Option<Vec<u8>>,
        pub expires_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod puzzle {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "puzzles")]
    pub struct Model {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub givens: String,
        pub solution: String,
        /// `generated` or `imported`.
        pub source: String,
        /// Absent once a newer grader has put it outside every tier.
        pub tier: Option<String>,
        pub grader_version: String,
        pub band: String,
        pub difficulty: f64,
        pub predicted_ms: i64,
        /// Codes, with spaces between.
        pub techniques: String,
        pub late_step: bool,
        pub bottleneck: Option<f64>,
        /// Kept apart from the facts above, since a verdict need not follow from them alone.
        pub item_difficulty: String,
        /// The criteria behind `item_difficulty`, with spaces between.
        pub difficulty_basis: String,
        pub draw_order: i64,
        pub created_at: i64,
        pub served_at: Option<i64>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod bank {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "banks")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub tier: String,
        /// JSON. Absent until the bank is first measured.
        pub thresholds: Option<String>,
        /// How many more puzzles may come before it is measured again.
        pub measure_in: i64,
        /// Puzzles from this `draw_order` on may have been judged by older thresholds.
        pub judge_from: Option<i64>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod game {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "games")]
    pub struct Model {
        #[sea_orm(primary_key)]
        pub game_key: i64,
        pub id: Uuid,
        pub header: String,
        /// Absent for a pasted puzzle.
        pub puzzle_id: Option<i64>,
        /// Cleared some time after it expires, so that the code can be given out again.
        pub invite_code: Option<String>,
        pub created_at: i64,
        pub deadline_at: Option<i64>,
        /// The last sign of life from the player of a running one-seat game.
        pub alive_at: Option<i64>,
        pub finished_at: Option<i64>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod entry {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "entries")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_key: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub position: i32,
        pub body: Vec<u8>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod seat {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "seats")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_key: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub seat: i32,
        pub player_id: Uuid,
        /// This and the rest are set when the game finishes.
        pub outcome: Option<String>,
        pub place: Option<i32>,
        pub elapsed_ms: Option<i64>,
        pub mistakes: Option<i32>,
        pub invalid_attempts: Option<i32>,
        pub hints: Option<i32>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}
