use std::time::Duration;

use crate::{
    faults::{Finding, Freeze},
    players::{Exchange, GameLedger, Ledger},
};

/// Under the 3 s after which the database frees a frozen node's locks, so that waiting for that
/// is a stall however long the freeze.
const STALL: Duration = Duration::from_secs(2);

/// A game counts if all its players were on other nodes when the freeze began. What they do after
/// that does not matter, since a stall would drive them away.
pub fn healthy_games_keep_moving(ledger: &Ledger, freezes: &[Freeze]) -> Finding {
    let (mut problems, mut measured, mut replies, mut all_games, mut all_stalled) =
        (Vec::new(), 0, 0, 0, 0);
    for (number, freeze) in (1..).zip(freezes) {
        let (mut games, mut stalled) = (0, 0);
        for game in ledger.games.iter().filter(|game| is_elsewhere(game, freeze)) {
            let exchanges = game.seats.iter().flat_map(|seat| &seat.exchanges);
            let sent: Vec<_> =
                exchanges.filter(|it| freeze.during.contains(&it.first_sent_at)).collect();
            let answered = |it: &&&Exchange| it.settled_at.is_some_and(|at| at < freeze.during.end);
            replies += sent.iter().filter(answered).count();
            let mut due =
                sent.iter().filter(|it| it.first_sent_at + STALL <= freeze.during.end).peekable();
            games += usize::from(due.peek().is_some());
            stalled += usize::from(due.any(|it| is_stalled(it)));
        }
        // The frozen node may hold the lock of a game whose deadline it was handling.
        if stalled > (games / 20).max(1) || (stalled > 0 && stalled == games) {
            problems.push(format!("in freeze {number}, {stalled} of {games} games stalled"));
        }
        measured += usize::from(games > 0);
        (all_games, all_stalled) = (all_games + games, all_stalled + stalled);
    }
    let summary = format!(
        "{replies} replies in {measured} of {} freezes ({} inside a transaction); \
         {all_stalled} of {all_games} games on healthy nodes stalled",
        freezes.len(),
        freezes.iter().filter(|freeze| freeze.in_transaction).count(),
    );
    let looked_at = if freezes.is_empty() { ledger.games.len() } else { replies.min(measured) };
    Finding::new("freezes", looked_at, summary, problems)
}

fn is_elsewhere(game: &GameLedger, freeze: &Freeze) -> bool {
    let mut nodes = game.seats.iter().map(|seat| seat.node_at(freeze.during.start));
    nodes.all(|node| node.is_some_and(|node| node != freeze.node))
}

fn is_stalled(exchange: &Exchange) -> bool {
    exchange.settled_at.is_none_or(|at| at > exchange.first_sent_at + STALL)
}
