use uuid::Uuid;

use crate::Player;

/// The body of `POST /v1/clubs`, and of a renaming.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct ClubName {
    pub name: String,
}

/// The body of `POST /v1/clubs/join`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct ClubCode {
    pub invite_code: String,
}

#[wire(Debug, PartialEq)]
pub struct Club {
    pub id: Uuid,
    pub name: String,
    pub invite_code: String,
    pub owner_id: Uuid,
    /// The owner first, and then in the order in which they would take over.
    pub members: Vec<Member>,
    /// The invite code of the club's party, while its lobby is open.
    pub party_code: Option<String>,
}

#[wire(Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    /// Always false across a block.
    pub online: bool,
    pub joined_at: i64,
}

/// The reply to `GET /v1/clubs`.
#[wire(Debug)]
pub struct Clubs {
    pub items: Vec<ListedClub>,
}

#[wire(Debug)]
pub struct ListedClub {
    pub id: Uuid,
    pub name: String,
    pub member_count: u32,
}

/// What a club's link shows before anyone joins by it.
#[wire(Debug)]
pub struct ClubInvite {
    pub name: String,
    pub owner: Player,
    pub member_count: u32,
    /// For a member.
    pub club_id: Option<Uuid>,
}

/// A line of a table of scores.
#[wire(Debug, PartialEq)]
pub struct ScoreRow {
    /// One more than the players with a better value.
    pub rank: u64,
    pub player: Player,
    /// The score in milliseconds.
    pub value: i64,
    pub elapsed_ms: i64,
    pub mistakes: u32,
    pub hints: u32,
}

/// A club's table of one classic daily.
#[wire(Debug, PartialEq)]
pub struct ClubDaily {
    pub date: String,
    pub items: Vec<ScoreRow>,
    pub playing: Vec<Player>,
    pub yet_to_play: Vec<Player>,
}

/// A club's table of one week, from Monday to Sunday.
#[wire(Debug)]
pub struct League {
    pub first_date: String,
    pub last_date: String,
    /// Those who have a point.
    pub items: Vec<LeagueRow>,
    /// Of the eight weeks before, those that had a winner, newest first.
    pub past_weeks: Vec<PastWeek>,
}

#[wire(Debug)]
pub struct LeagueRow {
    pub rank: u64,
    pub player: Player,
    /// The sum of the best five `day_points`.
    pub value: i64,
    /// Seven, from Monday on.
    pub day_points: Vec<u32>,
}

#[wire(Debug)]
pub struct PastWeek {
    pub first_date: String,
    pub winners: Vec<Player>,
    pub points: i32,
}
