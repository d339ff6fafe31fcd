//! Friends, blocks, and who is online. `docs/play/friends.md` explains.

mod presence;
mod roll;

use std::sync::Arc;

use ninefold_protocol::{self as wire, Code, FriendRequest};
use presence::Presence;
use uuid::Uuid;

use crate::{
    accounts::name,
    failure::{Failure, Result},
    live::Hub,
    rules::friendship::{Obstacle, Stance, Step},
};

pub struct Friends {
    hub: Arc<Hub>,
    presence: Presence,
}

impl Friends {
    pub fn start(hub: Arc<Hub>) -> Self {
        Self { presence: Presence::start(hub.clone()), hub }
    }

    pub async fn list(&self, player: Uuid) -> Result<wire::Friends> {
        let mut lists = self.hub.store.friends(player, |it| self.presence.is_online(it)).await?;
        lists.friends.sort_by_cached_key(|it| (!it.online, it.player.name.to_lowercase()));
        Ok(lists)
    }

    pub async fn request(&self, player: Uuid, request: FriendRequest) -> Result<wire::Friends> {
        let other = match (request.player_id, request.name) {
            (Some(id), None) => id,
            (None, Some(typed)) => self.named(&typed).await?,
            _ => {
                return Err(Failure::new(Code::InvalidValue, "give one of `player_id` and `name`"));
            }
        };
        self.take(player, other, Step::Request).await
    }

    pub async fn take(&self, player: Uuid, other: Uuid, step: Step) -> Result<wire::Friends> {
        if player == other {
            return Err(Failure::new(Code::InvalidValue, "That player is you."));
        }
        let hub = &self.hub;
        hub.store.change_friendship(player, other, step, hub.clock.now()).await??;
        hub.notices_changed(&[player, other]);
        if step == Step::Block {
            for (host, guest) in [(player, other), (other, player)] {
                for game in hub.store.games_kept_for(host, guest).await? {
                    hub.room(game.id).await?.decline(guest).await?;
                }
            }
        }
        self.list(player).await
    }

    async fn named(&self, typed: &str) -> Result<Uuid> {
        let unknown = || Failure::new(Code::PlayerNotFound, "No registered player has this name.");
        let key = name::lookup_key(typed).ok_or_else(unknown)?;
        Ok(self.hub.store.account_named(&key).await?.ok_or_else(unknown)?.id)
    }
}

impl From<Obstacle> for Failure {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::NoSuchPlayer => Self::new(Code::PlayerNotFound, "There is no such player."),
            Obstacle::NoRequest => {
                Self::new(Code::NoRequest, "This player has not asked, or has taken it back.")
            }
            Obstacle::BlockedByMe => {
                Self::new(Code::PlayerBlocked, "You have blocked this player. Unblock them first.")
            }
            Obstacle::TooManyOfMine(stance) => {
                let what = match stance {
                    Stance::Requested => "unanswered requests",
                    Stance::Friend => "friends",
                    Stance::Blocked => "blocked players",
                };
                let message = format!("You have {} {what} already.", stance.limit());
                Self::new(Code::TooManyFriends, message)
            }
            Obstacle::TooManyOfTheirs => {
                let message =
                    format!("This player has {} friends already.", Stance::Friend.limit());
                Self::new(Code::TooManyFriends, message)
            }
        }
    }
}
