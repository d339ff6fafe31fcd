//! The finish hook: all that follows from the end of a seat, in the transaction that ends it.
//!
//! Statistics follow from the seat's own row, which this transaction leaves as not yet `tallied`.
//! Adding it to the totals here would make every finish wait for a row that all games share.

use ninefold_protocol::{Outcome, Reason};
use ninefold_rules::{
    game::{Ending, Entry, Header, Summary},
    ratings::skill,
};

use super::{entities::entry, log};
use crate::{
    Account, Changes, Transition, arenas, clubs, daily::attempts, ghosts, leaderboards, prelude::*,
    push, queue, ratings,
};

/// What each subscriber is told. It decides for itself whether the game concerns it.
pub struct Finish<'a> {
    pub game: GameKey,
    pub header: &'a Header,
    pub at: Millis,
    /// In a race of three or more, the game may go on.
    pub after: &'a Summary,
    /// The people whose seats have just ended. They are locked, and none is deleted.
    pub ended: Vec<(Uuid, Ending)>,
}

impl Finish<'_> {
    /// Those of `ended` whose seats were not called off.
    pub fn played(&self) -> impl Iterator<Item = (Uuid, Ending, Reason)> + Clone {
        self.ended.iter().filter_map(|&(player, it)| Some((player, it, skill::reason(it.outcome)?)))
    }

    /// The whole log, if a seat was aborted.
    pub async fn log_if_aborted(&self, tx: &Transaction) -> Result<Option<Vec<Entry>>> {
        if !self
            .after
            .seats
            .iter()
            .filter_map(|it| it.ending)
            .any(|it| it.outcome == Outcome::Aborted)
        {
            return Ok(None);
        }
        let rows = entry::Entity::find()
            .filter(entry::Column::GameKey.eq(self.game))
            .order_by_asc(entry::Column::Position);
        Ok(Some(log::decode(&rows.all(tx).await?, 0, self.header.created_at)?))
    }
}

/// `locked` includes all whose seats have just ended.
pub async fn run(
    tx: &Transaction,
    game: GameKey,
    transition: &Transition<'_>,
    locked: &[Account],
) -> Result<Changes> {
    let Transition { header, at, after, .. } = *transition;
    let exists = |id: Uuid| locked.iter().any(|it| it.id == id && it.deleted_at.is_none());
    let ended = transition.endings().filter(|&(player, _)| exists(player)).collect();
    let finish = &Finish { game, header, at, after, ended };

    // Streaks are read from the attempts.
    attempts::on_finish(tx, finish).await?;
    queue::on_finish(tx, finish).await?;
    arenas::on_finish(tx, finish).await?;
    clubs::on_finish(tx, finish).await?;
    ghosts::on_finish(tx, finish).await?;
    push::on_finish(tx, finish).await?;
    ratings::on_finish(tx, finish).await?;
    // Last, since they follow from attempts and ratings.
    leaderboards::on_finish(tx, finish).await
}
