//! The finish hook: all that follows from the end of a seat, in the transaction that ends it.
//!
//! Statistics follow from the seat's own row, which this transaction leaves as not yet `tallied`.
//! Adding it to the totals here would make every finish wait for a row that all games share.

use ninefold_protocol::Reason;
use ninefold_rules::{
    game::{Ending, Header, Summary},
    ratings::skill,
};

use crate::{
    Account, Changes, Transition, daily::attempts, leaderboards, prelude::*, queue, ratings,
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
    ratings::on_finish(tx, finish).await?;
    // Last, since they follow from attempts and ratings.
    leaderboards::on_finish(tx, finish).await
}
