//! A game for two that is kept for one friend.

use ninefold_protocol::{self as wire, Challenge, Code, Mode, NewGame, Notice};
use ninefold_rules::{
    friendship::Stance,
    game::{
        mode::{ModeRules, Others},
        tier_to_wire,
        twist::twist_to_wire,
    },
};
use uuid::Uuid;

use super::{Lobby, Terms, create::TRIES};
use crate::{
    accounts::Identity,
    reply::{Failure, Result},
};

impl Lobby {
    /// It takes the place of the player's earlier challenge to this friend, if that is unanswered.
    pub async fn challenge(
        &self,
        caller: Identity,
        friend: Uuid,
        challenge: Challenge,
        id: Option<Uuid>,
    ) -> Result<wire::Game> {
        let player = caller.player;
        if let Some(game) = self.made_already(player, id).await? {
            return Ok(game);
        }
        let Challenge { mode, tier, twist, rated, dial } = challenge;
        let mode = mode.unwrap_or(Mode::Friend);
        if ModeRules::of(mode).others != Others::ByInvite {
            return Err(Failure::new(
                Code::InvalidValue,
                "`mode` must be `friend`, `coop` or `claim`",
            ));
        }
        let request = NewGame { tier, twist, rated, dial, ..NewGame::of(mode) };
        let mut terms = Terms::check(&request)?;
        let twist = self.twist_for(request.twist.as_ref()).await?;
        (terms.id, terms.invited) = (id, vec![friend]);
        if self.store.relationship(player, friend).await?.mine != Some(Stance::Friend) {
            return Err(Failure::new(Code::NotFriends, "You can challenge only your friends."));
        }
        if terms.rated {
            super::require_registered(caller)?;
            if !self.store.is_registered(friend).await? {
                let message = "Your friend is a guest, and cannot play a rated duel.";
                return Err(Failure::new(Code::NotRegistered, message));
            }
        }
        for earlier in self.store.games_kept_for(player, friend).await? {
            if earlier.series.is_none() {
                let room = self.rooms.get(earlier.id).await?;
                if room.state().await?.seat_of(friend).is_none() {
                    room.turn_down(friend).await?;
                }
            }
        }
        self.require_room(player).await?;

        let (by, chosen) =
            (self.store.player(player).await?, self.draw(player, terms.tier, twist, None).await?);
        for _ in 0..TRIES {
            let new = self.draft(&terms, chosen.clone(), &[player]).await?;
            let header = new.game.header();
            let invite = header.invite_code.clone().zip(header.expires_at);
            let notice = invite.map(|(invite_code, expires_at)| Notice::Challenge {
                by: by.clone(),
                game_id: header.id,
                invite_code,
                mode,
                tier: tier_to_wire(header.tier),
                twist: twist.map(twist_to_wire),
                rated: header.rated,
                expires_at,
            });
            if self.store.create_invitation(&new, notice.as_ref(), None).await? {
                self.notices.changed(&terms.invited);
                return Ok(self.with_briefing(caller, self.first_view(&new).await?).await);
            }
        }
        Err(Failure::unavailable())
    }
}
