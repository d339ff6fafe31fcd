//! Getting into a game by its code.

use std::sync::Arc;

use ninefold_protocol::{self as wire, Code, Invite, Status};
use ninefold_rules::friendship::{FriendshipError, Stance};
use uuid::Uuid;

use super::{Lobby, invite_code, require_registered};
use crate::{
    accounts::Identity,
    live::Room,
    reply::{Failure, Result},
};

impl Lobby {
    pub async fn invite(&self, typed_code: &str) -> Result<Invite> {
        self.describe_invite(&self.invited_room(typed_code).await?).await
    }

    /// The challenges and rematches that wait for the player's answer.
    pub async fn challenges(&self, player: Uuid) -> Result<Vec<Invite>> {
        let mut invites = Vec::new();
        for id in self.store.invitations(player).await? {
            match self.describe_invite(&self.rooms.get(id).await?).await {
                Ok(invite) if invite.free_seats > 0 => invites.push(invite),
                Err(failure) if failure.code == Code::Unavailable => return Err(failure),
                _ => {}
            }
        }
        Ok(invites)
    }

    async fn describe_invite(&self, room: &Arc<Room>) -> Result<Invite> {
        let (game, invite_code) = (room.view(None).await?, room.header().await.invite_code);
        let expires_at = game.expires_at.filter(|&at| at > self.clock.now());
        let (invite_code, expires_at) =
            invite_code.zip(expires_at).ok_or_else(Failure::invite_expired)?;
        let free_seats =
            if game.status == Status::Waiting { room.state().await?.free_seats() } else { 0 };
        Ok(Invite {
            invite_code,
            game_id: game.id,
            host: game.seats.into_iter().next().ok_or_else(Failure::game_not_found)?.player,
            mode: game.mode,
            status: game.status,
            tier: game.tier,
            twist: game.twist,
            rated: game.rated,
            unrated_reason: game.unrated_reason,
            previous_game_id: game.series.map(|it| it.previous_game_id),
            seat_count: game.seat_count,
            dial: game.dial,
            free_seats: free_seats as u8,
            expires_at,
        })
    }

    pub async fn accept(&self, caller: Identity, typed_code: &str) -> Result<wire::Game> {
        let room = self.invited_room(typed_code).await?;
        Ok(self.with_briefing(caller, self.seat(caller, &room).await?).await)
    }

    pub(super) async fn seat(&self, caller: Identity, room: &Arc<Room>) -> Result<wire::Game> {
        let (player, game) = (caller.player, room.state().await?);
        if game.header().rated {
            require_registered(caller)?;
        }
        if let Some(host) = game.players().next().filter(|_| game.seat_of(player).is_none()) {
            self.require_no_block(player, host).await?;
        }
        room.admit(player).await
    }

    pub(super) async fn require_no_block(&self, player: Uuid, host: Uuid) -> Result<()> {
        match self.store.relationship(player, host).await? {
            it if it.mine == Some(Stance::Blocked) => Err(FriendshipError::BlockedByMe.into()),
            it if it.is_blocked() => Err(Failure::not_invited()),
            _ => Ok(()),
        }
    }

    /// A game that is kept for others too goes on without this player.
    pub async fn decline(&self, player: Uuid, typed_code: &str) -> Result<()> {
        self.invited_room(typed_code).await?.decline(player).await
    }

    async fn invited_room(&self, typed_code: &str) -> Result<Arc<Room>> {
        let unknown = || Failure::new(Code::InviteNotFound, "No invite has this code.");
        let code = invite_code::read(typed_code).ok_or_else(unknown)?;
        let id = self.store.invited_game(&code).await?.ok_or_else(unknown)?;
        self.rooms.get(id).await
    }
}
