use uuid::Uuid;

use crate::{Level, Player, rating::plain_number};

#[open_enum]
pub enum Leaderboard {
    Skill,
    Duel,
    Daily,
    /// Of the twist daily.
    Twist,
}

#[wire(Copy, Debug, Default, PartialEq, Eq)]
pub enum LeaderboardView {
    #[default]
    Top,
    /// The page with the caller in its middle. Empty if they are not on the board.
    Around,
    /// The caller and their friends.
    Friends,
}

/// The query of `GET /v1/leaderboards/{leaderboard}`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct LeaderboardQuery {
    /// For the daily and twist boards. Without it, today.
    pub date: Option<String>,
    #[serde(default)]
    pub view: LeaderboardView,
    pub limit: Option<u32>,
    pub cursor: Option<String>,
}

/// The reply to `GET /v1/leaderboards/{leaderboard}`.
#[wire(Debug)]
pub struct LeaderboardPage {
    /// Of the daily and twist boards.
    pub date: Option<String>,
    pub items: Vec<Standing>,
    /// The players on the whole board, whatever the view.
    pub total: u64,
    pub next_cursor: Option<String>,
    /// The caller, if signed in and on the board.
    pub you: Option<Standing>,
}

/// One line of a leaderboard.
///
/// The skill board adds `skill`, `level`, `games_completed` and perhaps `badge`. The duel board adds
/// `provisional`, `wins`, `losses` and `draws`, and the daily and twist boards `elapsed_ms`,
/// `mistakes`, `hints`, `percentile` and perhaps `auto_notes` and `game_id`.
#[wire(Debug, PartialEq)]
pub struct Standing {
    /// One more than the players with a better value.
    pub rank: u64,
    pub player: Player,
    /// The SRI or the duel rating, to two decimals, or the daily's score in milliseconds.
    #[serde(serialize_with = "plain_number")]
    pub value: f64,
    #[serde(flatten)]
    pub details: StandingDetails,
}

#[wire(Copy, Debug, PartialEq)]
#[serde(untagged)]
pub enum StandingDetails {
    Skill {
        skill: u8,
        level: Level,
        games_completed: u32,
        badge: Option<Badge>,
    },
    Duel {
        provisional: bool,
        wins: u32,
        losses: u32,
        draws: u32,
    },
    Daily {
        elapsed_ms: i64,
        mistakes: u32,
        hints: u32,
        /// `fill_notes` was used.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        auto_notes: bool,
        /// The percentage of the board that is not ahead, rounded down. The leader has 100.
        percentile: u8,
        /// Once the date has closed, when anyone can see the game and its replay.
        game_id: Option<Uuid>,
    },
}

#[open_enum]
pub enum Badge {
    Gold,
    Silver,
    Bronze,
    #[serde(rename = "top_10")]
    Top10,
    #[serde(rename = "top_100")]
    Top100,
}

/// A player's ranks, on the boards that they are on. `daily` and `twist` are today's.
#[wire(Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks {
    pub skill: Option<u64>,
    pub duel: Option<u64>,
    pub daily: Option<u64>,
    pub twist: Option<u64>,
}
