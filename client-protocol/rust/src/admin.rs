//! Reports, and the console's routes under `/v1/admin`.

use uuid::Uuid;

use crate::{FlagReason, Game, Mode, Player, Replay, Tier};

/// The body of `POST /v1/reports`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    pub player_id: Uuid,
    /// A game in which that player has a seat.
    pub game_id: Option<Uuid>,
    /// From 1 to 500 characters, for the server's admins.
    pub reason: String,
}

/// A report that no admin has dealt with yet.
#[wire(Debug)]
pub struct Report {
    pub id: Uuid,
    pub player: Player,
    pub by: Player,
    pub game_id: Option<Uuid>,
    pub reason: String,
    pub created_at: i64,
}

/// The body of `POST /v1/admin/reports/clear`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct ReportChoice {
    pub report_id: Uuid,
}

/// The query of a list that has no filter.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct PageQuery {
    pub limit: Option<u32>,
    pub cursor: Option<String>,
}

/// The query of `GET /v1/admin/players`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct PlayerSearch {
    /// A part of a name, or a whole id. Without it, the newest players are listed.
    pub q: Option<String>,
}

/// A player as an admin sees them.
#[wire(Debug)]
pub struct PlayerAccount {
    pub player: Player,
    pub registered: bool,
    pub admin: bool,
    pub created_at: i64,
    pub banned_at: Option<i64>,
}

/// The reply to `POST /v1/admin/players/{player_id}/reset-password`. It is never shown again.
#[wire]
pub struct NewPassword {
    pub password: String,
    pub recovery_code: String,
}

/// A solve that is flagged, and neither cleared nor void.
#[wire(Debug)]
pub struct FlaggedSolve {
    pub game_id: Uuid,
    pub player: Player,
    pub mode: Mode,
    pub tier: Tier,
    pub date: String,
    pub elapsed_ms: i64,
    pub predicted_ms: i64,
    /// Absent if the game's log cannot be read.
    pub flag_reason: Option<FlagReason>,
}

/// The reply to `GET /v1/admin/games/{game_id}`.
#[wire(Debug)]
pub struct ReplayedGame {
    /// Without `you`.
    pub game: Game,
    pub replay: Replay,
}

/// The body of `POST /v1/admin/games/{game_id}/clear` and `/void`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct PlayerChoice {
    pub player_id: Uuid,
}

/// The reply to `GET /v1/admin/status`. The clock, backups, disk and certificate are one node's.
#[wire(Debug)]
pub struct ServerStatus {
    /// The last 30 days, oldest first.
    pub by_day: Vec<DayActivity>,
    pub bank: Vec<BankStock>,
    /// The last 20, newest first.
    pub outages: Vec<OutageRecord>,
    /// How far the machine's clock is ahead of the server's. It is negative if that is behind.
    pub clock_skew_seconds: f64,
    /// Absent on PostgreSQL.
    pub backups: Option<BackupStatus>,
    /// Where SQLite's data is. Absent on PostgreSQL.
    pub free_disk_bytes: Option<u64>,
    /// Absent unless the server speaks TLS itself.
    pub certificate: Option<CertificateStatus>,
}

#[wire(Debug)]
pub struct DayActivity {
    pub date: String,
    /// The people who had a seat in one of the day's games.
    pub players: u64,
    pub games: u64,
}

#[wire(Debug)]
pub struct BankStock {
    pub tier: Tier,
    /// Classic puzzles that were never served, counted up to 1,000.
    pub ready: u64,
}

#[wire(Debug)]
pub struct OutageRecord {
    pub began_at: i64,
    pub ended_at: i64,
    /// The clock was set under a running server, so nobody had to wait.
    pub stepped: bool,
}

#[wire(Debug, Default)]
pub struct BackupStatus {
    pub on: bool,
    pub last_at: Option<i64>,
    /// Why the last try failed, if it did.
    pub error: Option<String>,
}

#[wire(Debug, Default)]
pub struct CertificateStatus {
    /// Absent until there is one.
    pub expires_at: Option<i64>,
    /// Why the last try at a new one failed, if it did.
    pub error: Option<String>,
}

/// The body of `POST /v1/admin/event-days`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct NewEventDay {
    pub date: String,
    pub tier: Tier,
}

#[wire(Debug)]
pub struct EventDay {
    pub date: String,
    pub tier: Tier,
}

/// The body of `POST /v1/admin/excused-days`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct DayChoice {
    pub date: String,
}

/// The body of `POST /v1/admin/access-codes`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct NewAccessCode {
    /// How many it lets in. Without it, any number.
    pub uses: Option<u32>,
    /// Without it, the code never expires.
    pub life_ms: Option<i64>,
}

#[wire]
pub struct AccessCode {
    pub access_code: String,
    pub created_at: i64,
    pub expires_at: Option<i64>,
    /// How many it has let in.
    pub used: u32,
    /// How many it lets in altogether, if there is a limit.
    pub uses: Option<u32>,
}

/// The body of `POST /v1/admin/access-codes/revoke`.
#[wire]
#[serde(deny_unknown_fields)]
pub struct AccessCodeChoice {
    pub access_code: String,
}

/// What the host has written. One that is absent has its default.
#[wire(Debug, Default)]
pub struct Texts {
    pub banner: Option<String>,
    pub about: Option<String>,
    pub privacy: Option<String>,
    /// One on each line.
    pub refused_words: Option<String>,
}

/// The body of `POST /v1/admin/texts`. An empty text brings back the default.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct TextsChange {
    pub banner: Option<String>,
    pub about: Option<String>,
    pub privacy: Option<String>,
    pub refused_words: Option<String>,
}

/// One line of the log of what admins and `ninefold admin` did.
#[wire(Debug)]
pub struct AdminAct {
    pub created_at: i64,
    /// The name of the `ninefold admin` command, such as `ban`.
    pub act: String,
    /// The admin, if it was done in the console.
    pub by: Option<Player>,
    /// The system's user, if it was done on the command line.
    pub shell_user: Option<String>,
    pub player: Option<Player>,
    pub game_id: Option<Uuid>,
    pub detail: Option<String>,
}
