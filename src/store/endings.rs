//! All that follows from the end of a seat, in the transaction of the entry that ends it.

use ninefold_protocol::{Mode, Reason};
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, sea_query::Expr};
use uuid::Uuid;

use super::{
    BoardNews, GameKey, Result, Transition, boards,
    entities::{attempt, player},
    ledger::{Cause, Ledger, rated_games_of_pair},
    names::name,
};
use crate::rules::{Ending, day, glicko::RATED_GAMES_PER_PAIR_AND_DAY, leaderboard::Board, skill};

/// `players` are locked, and include all whose seats have just ended.
pub(super) async fn settle(
    transaction: &DatabaseTransaction,
    game: GameKey,
    transition: &Transition<'_>,
    players: &[player::Model],
) -> Result<BoardNews> {
    let Transition { header, at, after, .. } = *transition;
    let exists = |id: Uuid| players.iter().any(|it| it.id == id && it.deleted_at.is_none());
    let endings: Vec<_> = transition.endings().filter(|&(player, _)| exists(player)).collect();
    if header.mode == Mode::Daily
        && let Some((_, ending)) = endings.first()
    {
        end_attempt(transaction, game, ending).await?;
    }

    if header.mode == Mode::Daily && header.variant.is_some() {
        let finishers: Vec<_> = endings.iter().map(|it| it.0).collect();
        let board = day::read(&header.date).map(Board::Twist);
        return boards::record_results(transaction, &finishers, board.as_slice()).await;
    }

    if header.mode == Mode::Match && after.finished_at.is_some() {
        super::queue::close_match(transaction, game, transition).await?;
    }

    let rated: Vec<(Uuid, Ending, Reason)> = endings
        .into_iter()
        .filter(|_| header.moves_skill())
        .filter_map(|(player, ending)| Some((player, ending, skill::reason(ending.outcome)?)))
        .collect();
    if rated.is_empty() {
        return Ok(BoardNews::default());
    }
    let mut moved = vec![Board::Skill];
    moved.extend(Board::named(&header.date).filter(|_| header.mode == Mode::Daily));
    let mut ledger = Ledger::open(transaction, rated.iter().map(|it| it.0)).await?;
    for &(player, ending, reason) in &rated {
        let parts = skill::judge(ledger.of(player).skill(), header.grade.predicted_ms, &ending);
        ledger.move_skill(player, Cause { reason, game: Some(game), at }, parts);
    }
    if let (Some((pair, score)), [first, second]) = (after.duel(), &rated[..])
        && header.rated
        && !after.has_flag()
        && rated_games_of_pair(transaction, pair, at).await? < RATED_GAMES_PER_PAIR_AND_DAY
    {
        let causes = [first.2, second.2].map(|reason| Cause { reason, game: Some(game), at });
        ledger.rate_duel(pair, score, causes);
        moved.push(Board::Duel);
    }
    ledger.save(transaction).await?;
    let finishers: Vec<_> = rated.iter().map(|it| it.0).collect();
    boards::record_results(transaction, &finishers, &moved).await
}

async fn end_attempt(
    transaction: &DatabaseTransaction,
    game: GameKey,
    ending: &Ending,
) -> Result<()> {
    attempt::Entity::update_many()
        .col_expr(attempt::Column::Outcome, Expr::value(name(ending.outcome)))
        .col_expr(attempt::Column::ScoreMs, Expr::value(ending.score_ms))
        .col_expr(attempt::Column::Flagged, Expr::value(ending.flagged))
        .filter(attempt::Column::GameKey.eq(game))
        .exec(transaction)
        .await?;
    Ok(())
}
