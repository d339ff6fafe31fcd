use uuid::Uuid;

use crate::{DialRequest, Mode, Player, Tier};

/// The reply to `GET /v1/friends`, and to every change of a friendship.
#[wire(Debug, Default, PartialEq, Eq)]
pub struct Friends {
    /// Those who are online first, and then by name.
    pub friends: Vec<Friend>,
    /// Those who have asked to be the caller's friend. This and the next two are newest first.
    pub incoming: Vec<Player>,
    /// Those whom the caller has asked.
    pub outgoing: Vec<Player>,
    /// Those whom the caller has blocked.
    pub blocked: Vec<Player>,
}

#[wire(Debug, PartialEq, Eq)]
pub struct Friend {
    pub player: Player,
    /// They have a socket open. `presence` tells of each change.
    pub online: bool,
    /// When the request was accepted.
    pub since_at: i64,
    pub record: HeadToHead,
}

/// How the caller has placed against one player, over all the races that both have played.
#[wire(Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The body of `POST /v1/friends/request`. It has exactly one of the keys.
#[wire(Debug)]
#[cfg_attr(feature = "schemas", schemars(extend("minProperties" = 1, "maxProperties" = 1)))]
#[serde(deny_unknown_fields)]
pub struct FriendRequest {
    pub player_id: Option<Uuid>,
    /// Of a registered player, since guests can share a name.
    pub name: Option<String>,
}

/// The body of `POST /v1/me/friend-link`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct FriendLinkRequest {
    /// Makes a new link, after which the old one leads nowhere.
    pub replace: Option<bool>,
}

/// Whoever opens it can become the player's friend without asking.
#[wire(Debug)]
pub struct FriendLink {
    pub friend_code: String,
    pub link: String,
}

/// The body of `POST /v1/friends/{player_id}/challenge`.
#[wire(Debug, Default)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// `friend`, the default, `coop` or `claim`.
    pub mode: Option<Mode>,
    pub tier: Option<Tier>,
    pub twist: Option<crate::TwistChoice>,
    pub rated: Option<bool>,
    /// In `head_starts`, the challenger comes first.
    pub dial: Option<DialRequest>,
}

/// All that players can say to one another.
#[open_enum]
pub enum Emote {
    Hello,
    GoodLuck,
    Nice,
    Wow,
    Oops,
    Thinking,
    GoodGame,
    Thanks,
}
