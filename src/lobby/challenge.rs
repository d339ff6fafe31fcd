//! A game for two that is kept for one friend.

use ninefold_protocol::{self as wire, Challenge, Code, Mode, NewGame, Notice};
use uuid::Uuid;

use super::{Lobby, Terms, create::TRIES};
use crate::{
    failure::{Failure, Result},
    rules::{friendship::Stance, tier_to_wire, twist::twist_to_wire},
};

impl Lobby {
    /// It takes the place of the player's earlier challenge to this friend, if that is unanswered.
    pub async fn challenge(
        &self,
        player: Uuid,
        friend: Uuid,
        challenge: Challenge,
    ) -> Result<wire::Game> {
        let (hub, Challenge { mode, tier, twist, rated, dial }) = (&self.hub, challenge);
        let mode = mode.unwrap_or(Mode::Friend);
        if !matches!(mode, Mode::Friend | Mode::Coop) {
            return Err(Failure::new(Code::InvalidValue, "`mode` must be `friend` or `coop`"));
        }
        let mut terms = Terms::check(&NewGame { tier, twist, rated, dial, ..NewGame::of(mode) })?;
        terms.invited = vec![friend];
        if hub.store.bond(player, friend).await?.mine != Some(Stance::Friend) {
            return Err(Failure::new(Code::NotFriends, "You can challenge only your friends."));
        }
        if terms.rated {
            self.require_registered(player).await?;
            if !hub.store.is_registered(friend).await? {
                let message = "Your friend is a guest, and cannot play a rated duel.";
                return Err(Failure::new(Code::NotRegistered, message));
            }
        }
        for earlier in hub.store.games_kept_for(player, friend).await? {
            if earlier.series.is_none() {
                hub.room(earlier.id).await?.decline(friend).await?;
            }
        }
        self.require_room(player).await?;

        let twist = self.twist(terms.twist).await?;
        let (by, chosen) = (hub.player(player).await?, self.draw(terms.tier, twist, None).await?);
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
            if hub.store.create_invitation(&new, notice.as_ref(), None).await? {
                hub.notices_changed(&terms.invited);
                return Ok(self.with_briefing(player, self.first_view(&new).await?).await);
            }
        }
        Err(Failure::unavailable())
    }
}
