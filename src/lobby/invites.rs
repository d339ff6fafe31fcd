//! Getting into a game by its code.

use std::sync::Arc;

use ninefold_protocol::{self as wire, Code, Invite, Status};
use ninefold_rules::friendship::{FriendshipError, Stance};
use uuid::Uuid;

use super::{Lobby, invite_code};
use crate::{
    live::Room,
    reply::{Failure, Result},
};

impl Lobby {
    pub async fn invite(&self, typed_code: &str) -> Result<Invite> {
        let (invite_code, room) = self.invited_room(typed_code).await?;
        let game = room.view(None).await?;
        let expires_at = game.expires_at.filter(|&at| at > self.clock.now());
        let expires_at = expires_at.ok_or_else(Failure::invite_expired)?;
        let wire::Game {
            id: game_id,
            mode,
            status,
            tier,
            twist,
            rated,
            seat_count,
            dial,
            seats,
            ..
        } = game;
        let free_seats = if status == Status::Waiting { seat_count - seats.len() as u8 } else { 0 };
        let host = seats.into_iter().next().ok_or_else(Failure::game_not_found)?.player;
        Ok(Invite {
            invite_code,
            game_id,
            host,
            mode,
            status,
            tier,
            twist,
            rated,
            seat_count,
            dial,
            free_seats,
            expires_at,
        })
    }

    pub async fn accept(&self, player: Uuid, typed_code: &str) -> Result<wire::Game> {
        let (_, room) = self.invited_room(typed_code).await?;
        Ok(self.with_briefing(player, self.seat(player, &room).await?).await)
    }

    pub(super) async fn seat(&self, player: Uuid, room: &Arc<Room>) -> Result<wire::Game> {
        let game = room.state().await?;
        if game.header().rated {
            self.require_registered(player).await?;
        }
        if let Some(host) = game.players().next().filter(|_| game.seat_of(player).is_none()) {
            let relationship = self.store.relationship(player, host).await?;
            if relationship.mine == Some(Stance::Blocked) {
                return Err(FriendshipError::BlockedByMe.into());
            }
            if relationship.is_blocked() {
                return Err(Failure::not_invited());
            }
        }
        room.admit(player).await
    }

    /// Calls off a game for two that was kept for this player. Any other goes on without them.
    pub async fn decline(&self, player: Uuid, typed_code: &str) -> Result<()> {
        let (_, room) = self.invited_room(typed_code).await?;
        room.decline(player).await?;
        let header = room.header().await;
        if header.invited.contains(&player) && header.seat_count > 2 {
            self.store.withdraw_invitation(player, header.id).await?;
            self.notices.changed(&[player]);
        }
        Ok(())
    }

    async fn invited_room(&self, typed_code: &str) -> Result<(String, Arc<Room>)> {
        let unknown = || Failure::new(Code::InviteNotFound, "No invite has this code.");
        let code = invite_code::read(typed_code).ok_or_else(unknown)?;
        let id = self.store.invited_game(&code).await?.ok_or_else(unknown)?;
        Ok((code, self.rooms.get(id).await?))
    }
}
