//! A game against a ghost.

use ninefold_engine::Puzzle;
use ninefold_protocol::{self as wire, Code};
use ninefold_rules::game::{ghost, replay};
use ninefold_store::GhostRecord;
use uuid::Uuid;

use super::{Chosen, Lobby, Terms, invite_code};
use crate::reply::{Failure, Result};

impl Lobby {
    pub async fn ghost(&self, typed_code: &str) -> Result<GhostRecord> {
        let unknown = || Failure::new(Code::NotFound, "No ghost has this code.");
        self.store
            .ghost(&invite_code::read(typed_code).ok_or_else(unknown)?)
            .await?
            .ok_or_else(unknown)
    }

    /// A player has one attempt, and gets the same game if they ask again.
    pub(super) async fn race_ghost(
        &self,
        player: Uuid,
        mut terms: Terms,
        typed_code: &str,
    ) -> Result<wire::Game> {
        let GhostRecord { listed, game_id } = self.ghost(typed_code).await?;
        let (code, owner) = (listed.ghost_code, listed.owner.id);
        if let Some(earlier) = self.store.ghost_attempt(&code, player).await? {
            return self.game(player, earlier).await;
        }
        if owner == player {
            return Err(Failure::new(Code::InvalidValue, "`ghost_code`: that ghost is your own"));
        }
        self.require_no_block(player, owner).await?;

        let room = self.rooms.get(game_id).await?;
        let source = room.state().await?;
        let (header, seat) =
            (source.header(), source.seat_of(owner).ok_or_else(Failure::game_not_found)?);
        let moves = replay(header.clone(), &self.store.entries(room.key(), header).await?)?;
        let recorded = source.ghost_of(owner, code.clone(), self.believed_now())?;
        terms.ghost = Some((recorded, ghost::script(&moves[usize::from(seat)])));
        terms.dial.feedback = Some(header.dial.feedback);
        terms.dial.auto_notes = header.dial.auto_notes;
        terms.dial.hints_allowed = Some(header.dial.hints_allowed);
        let chosen = Chosen {
            puzzle_id: None,
            puzzle: Puzzle { givens: header.givens, solution: header.solution },
            variant: header.variant.clone(),
            tier: header.tier,
            grade: header.grade.clone(),
            date: self.daily.today(),
            opening: None,
        };
        match self.try_to_open(player, &terms, chosen).await? {
            Some(game) => Ok(game),
            None => {
                let earlier = self.store.ghost_attempt(&code, player).await?;
                self.game(player, earlier.ok_or_else(Failure::unavailable)?).await
            }
        }
    }
}

impl From<ghost::NoGhost> for Failure {
    fn from(reason: ghost::NoGhost) -> Self {
        use ghost::NoGhost::*;
        let (code, message) = match reason {
            NoSeat => return Self::game_not_found(),
            NotFinished => (Code::GameNotFinished, "A game can be a ghost once it has finished."),
            NotSolved => (Code::NotSolved, "Only a game that you solved can be a ghost."),
            OpenDaily => {
                (Code::DateNotOpen, "A daily can be a ghost once nobody can play it any more.")
            }
            NotWhole => (Code::NotSolved, "A ghost must have solved the whole puzzle by itself."),
        };
        Self::new(code, message)
    }
}
