//! Friends and blocks. `docs/develop/internals.md` explains.

use std::sync::Arc;

use ninefold_protocol::{self as wire, Code, FriendRequest, Player};
use ninefold_rules::{
    friendship::{FriendshipError, Stance, Step},
    game::Header,
};
use ninefold_store::Store;
use uuid::Uuid;

use crate::{
    accounts::name,
    live::Rooms,
    lobby::invite_code,
    notices::Notices,
    reply::{Failure, Result},
    runtime::Clock,
    sockets::Presence,
};

pub struct Friends {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub notices: Arc<Notices>,
    pub rooms: Arc<Rooms>,
    pub presence: Arc<Presence>,
}

impl Friends {
    pub async fn list(&self, player: Uuid) -> Result<wire::Friends> {
        let mut lists = self.store.friends(player, |it| self.presence.is_online(it)).await?;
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

        self.store.change_friendship(player, other, step, self.clock.now()).await??;
        self.notices.changed(&[player, other]);
        if matches!(step, Step::Block | Step::Remove) {
            for (host, guest) in [(player, other), (other, player)] {
                // A rematch needs no friendship.
                let ends = |game: &Header| step == Step::Block || game.series.is_none();
                for game in self.store.games_kept_for(host, guest).await?.into_iter().filter(ends) {
                    let room = self.rooms.get(game.id).await?;
                    if guest == player {
                        // Without the usual notice, the host could tell that this was a block.
                        room.decline(guest).await?;
                    }
                    room.turn_down(guest).await?;
                }
            }
        }
        self.list(player).await
    }

    /// The code of the player's personal link.
    pub async fn code(&self, player: Uuid, replace: bool) -> Result<String> {
        Ok(self.store.friend_code(player, &invite_code::invent(invite_code::LONG), replace).await?)
    }

    pub async fn code_owner(&self, typed_code: &str) -> Result<Player> {
        let unknown = || Failure::new(Code::InviteNotFound, "No friend link has this code.");
        let code = invite_code::read(typed_code).ok_or_else(unknown)?;
        self.store.friend_code_owner(&code).await?.ok_or_else(unknown)
    }

    async fn named(&self, typed: &str) -> Result<Uuid> {
        let unknown = || Failure::new(Code::PlayerNotFound, "No registered player has this name.");
        let name = name::lookup(typed).ok_or_else(unknown)?;
        Ok(self.store.account_named(&name).await?.ok_or_else(unknown)?.id)
    }
}

impl From<FriendshipError> for Failure {
    fn from(obstacle: FriendshipError) -> Self {
        match obstacle {
            FriendshipError::NoSuchPlayer => {
                Self::new(Code::PlayerNotFound, "There is no such player.")
            }
            FriendshipError::NoRequest => {
                Self::new(Code::NoRequest, "This player has not asked, or has taken it back.")
            }
            FriendshipError::BlockedByMe => {
                Self::new(Code::PlayerBlocked, "You have blocked this player. Unblock them first.")
            }
            FriendshipError::TooManyOfMine(stance) => {
                let what = match stance {
                    Stance::Requested => "unanswered requests",
                    Stance::Friend => "friends",
                    Stance::Blocked => "blocked players",
                };
                let message = format!("You have {} {what} already.", stance.limit());
                Self::new(Code::TooManyFriends, message)
            }
            FriendshipError::TooManyOfTheirs => {
                let message =
                    format!("This player has {} friends already.", Stance::Friend.limit());
                Self::new(Code::TooManyFriends, message)
            }
        }
    }
}
