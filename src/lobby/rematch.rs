//! The next game of a series. The first to ask makes it, and the others are seated in it.
//!
//! `games.rematch_of` is unique, so of two offers that cross only one is stored.

use ninefold_engine::Twist;
use ninefold_protocol::{self as wire, Code, DialRequest, Notice};
use ninefold_rules::{
    Millis,
    friendship::{FriendshipError, Stance},
    game::{Game, bot_player, twist::twist_to_wire},
};
use ninefold_store::GameKey;
use uuid::Uuid;

use super::{Lobby, Terms, create::TRIES};
use crate::{
    accounts::Identity,
    reply::{Failure, Result},
};

/// Long enough to look through the review first.
const WAIT_MS: Millis = 10 * 60 * 1000;

impl Lobby {
    pub async fn rematch(&self, caller: Identity, game_id: Uuid) -> Result<wire::Game> {
        let player = caller.player;
        let (key, previous) = self.game_to_follow(player, game_id).await?;
        for _ in 0..TRIES {
            let offered = self.store.rematch_of(key).await?;
            if let Some(id) = offered {
                let room = self.rooms.get(id).await?;
                let seated = self.seat(caller, &room).await;
                // Looked at afterwards, since it can be called off at any moment until then.
                if !is_called_off(&room.state().await?) {
                    return Ok(self.with_briefing(caller, seated?).await);
                }
            }
            if let Some(game) = self.offer(player, key, &previous, offered).await? {
                return Ok(self.with_briefing(caller, game).await);
            }
        }
        Err(Failure::unavailable())
    }

    /// The game itself or, for a rematch that was called off, the one before it.
    async fn game_to_follow(&self, player: Uuid, id: Uuid) -> Result<(GameKey, Game)> {
        let mut room = self.rooms.get(id).await?;
        let mut game = room.state().await?;
        if let Some(series) = game.header().series.as_ref().filter(|_| is_called_off(&game)) {
            room = self.rooms.get(series.previous_game_id).await?;
            game = room.state().await?;
        }
        let (code, message) = if !game.is_visible_to(Some(player), self.believed_now()) {
            return Err(Failure::game_not_found());
        } else if game.header().mode_rules().rematch.is_none() {
            (Code::InvalidValue, "A game that is played alone or against a ghost has no rematch.")
        } else if !game.is_finished() {
            (Code::GameNotFinished, "You can ask for a rematch once this game has finished.")
        } else if !game.has_started() {
            (Code::GameOver, "This game was called off, so it has no rematch.")
        } else if !game.starters().any(|it| it == player) {
            (Code::NotInvited, "A rematch is for those who played.")
        } else {
            return Ok((room.key(), game));
        };
        Err(Failure::new(code, message))
    }

    /// `None` if another game stands in its way.
    async fn offer(
        &self,
        player: Uuid,
        key: GameKey,
        previous: &Game,
        called_off: Option<Uuid>,
    ) -> Result<Option<wire::Game>> {
        self.require_room(player).await?;
        let mut terms = same_terms(previous, player, self.rivals(player, previous).await?);
        for &person in terms.invited.iter().chain([&player]) {
            terms.rated = terms.rated && self.store.is_registered(person).await?;
        }
        // The series keeps its twist, also past midnight. A pasted one may be beyond the generator.
        let twist = previous.header().twist().filter(|it| Twist::offered().contains(it));
        let mut new = self
            .draft(&terms, self.draw(player, terms.tier, twist, None).await?, &[player])
            .await?;
        new.rematch_of = Some(key);

        let (by, header) = (self.store.player(player).await?, new.game.header());
        let invite = header.invite_code.clone().zip(header.expires_at);
        let notice = invite.map(|(invite_code, expires_at)| Notice::Rematch {
            by,
            game_id: header.id,
            previous_game_id: previous.header().id,
            twist: twist.map(twist_to_wire),
            invite_code,
            expires_at,
        });
        if !self.store.create_invitation(&new, notice.as_ref(), called_off).await? {
            return Ok(None);
        }
        self.notices.changed(&terms.invited);
        self.first_view(&new).await.map(Some)
    }

    /// The people to invite. One who has blocked the player is among them, so that it does not
    /// show, but is never told.
    async fn rivals(&self, player: Uuid, previous: &Game) -> Result<Vec<Uuid>> {
        let (mut rivals, mut left_out) = (Vec::new(), None);
        for other in previous.starters().filter(|&it| it != player && bot_player(it).is_none()) {
            if self.store.account(other).await?.is_none() {
                left_out = Some(FriendshipError::NoSuchPlayer);
            } else if self.store.relationship(player, other).await?.mine == Some(Stance::Blocked) {
                left_out = Some(FriendshipError::BlockedByMe);
            } else {
                rivals.push(other);
            }
        }
        left_out.filter(|_| rivals.is_empty()).map_or(Ok(rivals), |reason| Err(reason.into()))
    }
}

fn is_called_off(game: &Game) -> bool {
    game.is_finished() && !game.has_started()
}

fn same_terms(previous: &Game, host: Uuid, invited: Vec<Uuid>) -> Terms {
    let header = previous.header();
    let head_starts = [host].into_iter().chain(invited.iter().copied());
    let mut terms = Terms {
        id: None,
        briefing: None,
        mode: header.mode_rules().rematch.unwrap_or(header.mode),
        tier: Some(header.tier),
        twist: header.variant.is_some(),
        archive_date: None,
        seat_count: 1 + invited.len().max(1) as u8,
        rated: header.rated,
        unrated_reason: None,
        dial: DialRequest {
            feedback: Some(header.dial.feedback),
            hints_allowed: Some(header.dial.hints_allowed),
            auto_notes: header.dial.auto_notes,
            time_limit_ms: None,
            head_starts: Some(head_starts.map(|it| previous.head_start_of(it)).collect()),
            bot_strength: header.dial.bot_strength,
            rival_view: header.dial.rival_view,
        },
        wait_ms: WAIT_MS,
        invited,
        series: Some(previous.next_series()),
        ghost: None,
        arena_id: None,
    };
    // A time limit that was chosen is kept, and the default is worked out for the new puzzle.
    if terms.dial(&header.grade).time_limit_ms != header.dial.time_limit_ms {
        terms.dial.time_limit_ms = header.dial.time_limit_ms;
    }
    terms
}
