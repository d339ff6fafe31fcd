use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{DialRequest, Mode, Player, Tier};

/// The reply to `GET /v1/friends`, and to every change of a friendship.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Friend {
    pub player: Player,
    /// They have a socket open. `presence` tells of each change.
    pub online: bool,
    /// When the request was accepted.
    pub since_at: i64,
    pub record: HeadToHead,
}

/// How the caller has placed against one player, over all the races that both have played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The body of `POST /v1/friends/request`. It has exactly one of the keys.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schemas", schemars(extend("minProperties" = 1, "maxProperties" = 1)))]
#[serde(deny_unknown_fields)]
pub struct FriendRequest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<Uuid>,
    /// Of a registered player, since guests can share a name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// The body of `POST /v1/friends/{player_id}/challenge`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// `friend`, the default, or `coop`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// Asks for today's twist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// In `head_starts`, the challenger comes first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dial: Option<DialRequest>,
}

/// All that players can say to one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    GoodLuck,
    Nice,
    Wow,
    Oops,
    Thinking,
    GoodGame,
    Thanks,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}
