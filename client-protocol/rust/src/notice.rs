use uuid::Uuid;

use crate::{Leaderboard, Mode, Outcome, Player, Tier, Twist};

/// A notice as it comes over the socket: at once, and after each `welcome` until it is `read`.
///
/// [`ServerMessage`](crate::ServerMessage) reads one as `Unknown`.
#[wire(Debug, PartialEq)]
pub struct Notified {
    pub id: Uuid,
    #[serde(flatten)]
    pub notice: Notice,
}

/// What the server keeps for a player until they have seen it. `by` is the player who caused it.
#[wire(Debug, PartialEq)]
#[serde(tag = "type")]
pub enum Notice {
    /// The queue or an arena has found a rival. The game waits for both to be ready, until its `expires_at`.
    Matched { game_id: Uuid, twist: Option<Twist>, arena_id: Option<Uuid> },
    /// The queue has found nobody so far. The ticket goes on waiting unless it is cancelled.
    BotOffer { bot_strength: u8 },
    /// Others have gone ahead. `old_rank` is from before the first of them that is still unread.
    RankPassed {
        leaderboard: Leaderboard,
        /// For the daily and twist boards.
        date: Option<String>,
        /// The ranks are those of this club's table.
        club_id: Option<Uuid>,
        /// The last to pass. Absent if the fall was found only when the player connected.
        by: Option<Player>,
        old_rank: u64,
        new_rank: u64,
    },
    /// A player asks to be friends.
    FriendRequest { by: Player },
    /// A player has accepted a request to be friends.
    FriendAccepted { by: Player },
    /// A friend has kept a seat for the player, who accepts or declines the invite code.
    Challenge {
        by: Player,
        game_id: Uuid,
        invite_code: String,
        mode: Mode,
        tier: Tier,
        twist: Option<Twist>,
        rated: bool,
        expires_at: i64,
    },
    /// As a challenge. Asking for a rematch of `previous_game_id` also accepts it.
    Rematch {
        by: Player,
        game_id: Uuid,
        previous_game_id: Uuid,
        twist: Option<Twist>,
        invite_code: String,
        expires_at: i64,
    },
    /// A player has taken the seat that a challenge or a rematch kept for them.
    ChallengeAccepted { by: Player, game_id: Uuid },
    /// A player has turned down a challenge or a rematch.
    ChallengeDeclined { by: Player, game_id: Uuid },
    /// The player has a seat and is not there, while others are ready or have begun.
    OthersWaiting { game_id: Uuid },
    /// A clubmate has opened a party for the club.
    ClubParty { by: Player, club_id: Uuid, game_id: Uuid, invite_code: String, expires_at: i64 },
    /// Someone has raced the player's ghost.
    GhostResult {
        by: Player,
        ghost_code: String,
        outcome: Outcome,
        score_ms: Option<i64>,
        ghost_score_ms: i64,
    },
    /// Someone has sent the player a ghost to race.
    GhostChallenge { by: Player, ghost_code: String },
    /// An arena that the player has joined, or one of their club's, starts within five minutes.
    ArenaStarting { arena_id: Uuid, name: String, starts_at: i64 },
    /// At the hour that the player chose, the daily of `date` that keeps their streak is unsolved.
    StreakInDanger { streak: u32, date: String },
}
