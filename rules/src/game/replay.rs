//! Going over a whole log again: for a player to watch, and for the audit.

use ninefold_engine::{Cell, Digit};
use ninefold_protocol::{HintKind, MarkChange, Move};

use super::{
    Action, Advice, BOT_SEAT, Command, ConnectionId, Decision, Entry, Game, Header, Pencil,
    SeatCommand, SeatIndex, Withdrawal, entry::Ruling, view::digits,
};
use crate::CorruptLog;

/// Every change of a digit that each seat made, in order.
pub fn replay(header: Header, log: &[Entry]) -> Result<Vec<Vec<Move>>, CorruptLog> {
    let mut game = Game::new(header);
    let mut moves: Vec<Vec<Move>> = Vec::new();
    for entry in log {
        let mover = match entry.action {
            Action::Commanded { seat, .. } => Some(usize::from(seat)),
            Action::BotMoved => Some(usize::from(BOT_SEAT)),
            _ => None,
        };
        let before = mover.and_then(|seat| Some((seat, *game.seats.get(seat)?.sheet.board())));
        game.apply(entry)?;
        moves.resize_with(game.seats.len(), Vec::new);
        if let Some((seat, before)) = before {
            let after = game.seats[seat].sheet.board();
            moves[seat].extend(
                Cell::all().filter(|&cell| before.get(cell) != after.get(cell)).map(|cell| Move {
                    elapsed_ms: game.elapsed_ms(entry.at),
                    cell: cell.into(),
                    digit: after.get(cell).map(Digit::get),
                }),
            );
        }
    }
    Ok(moves)
}

/// Every change of one seat's marks, in order. Those that it began with come first.
pub fn replay_marks(
    header: Header,
    log: &[Entry],
    seat: SeatIndex,
) -> Result<Vec<MarkChange>, CorruptLog> {
    let mut game = Game::new(header);
    let (mut known, mut changes) = ([Pencil::default(); Cell::COUNT], Vec::new());
    for entry in log {
        game.apply(entry)?;
        let Some(own) = game.seats.get(usize::from(seat)) else { continue };
        for cell in Cell::all() {
            let pencil = own.sheet.marks(cell).pencil;
            if std::mem::replace(&mut known[cell.index()], pencil) != pencil {
                changes.push(MarkChange {
                    elapsed_ms: game.elapsed_ms(entry.at),
                    cell: cell.into(),
                    digits: digits(pencil.notes),
                    corners: digits(pencil.corners),
                    colours: digits(pencil.colours),
                });
            }
        }
    }
    Ok(changes)
}

/// Checks that an entry is the one that the rules give for its input, in this state.
pub fn verify(game: &Game, entry: &Entry) -> Result<(), CorruptLog> {
    let at = entry.at;
    let has_seat = |seat: u8| usize::from(seat) < game.seats.len();
    let expected = match entry.action {
        Action::CountdownEnded
        | Action::TimeUp
        | Action::InviteExpired
        | Action::Outage
        | Action::BotMoved
        | Action::DateClosed => game.overdue(at),
        Action::Interrupted { number, began_at, .. } => {
            (number > game.outages_seen && game.overdue(began_at).is_none()).then(|| entry.clone())
        }
        _ if game.overdue(at).is_some() => return Err(CorruptLog("an entry ignores a deadline")),
        Action::Seated { player } => game.admit(player, at).ok().flatten(),
        Action::Claimed { seat, connection } if has_seat(seat) => game.claim(seat, connection, at),
        Action::Declined { player } => game.decline(player, at),
        Action::Forfeited { seat } if has_seat(seat) => {
            game.withdraw(seat, Withdrawal::Forfeit, at)
        }
        Action::Abandoned if has_seat(0) => game.withdraw(0, Withdrawal::Abandon, at),
        Action::Left { seat } if has_seat(seat) => {
            game.holder(seat).and_then(|it| game.leave(it, at))
        }
        Action::Shown { seats } => {
            game.show((0..8).filter(|&seat| has_seat(seat) && seats >> seat & 1 == 1), at)
        }
        Action::Removed { seat } if has_seat(seat) => game.remove(game.player(seat), at),
        Action::SkillWaived { seat } if has_seat(seat) => {
            game.withdraw(seat, Withdrawal::Restart, at)
        }
        Action::DailyLimitReached => game.reach_daily_limit(at),
        // These two rest on a client's word and on the engine of their day.
        Action::MadeAt { .. } if game.has_started() => Some(entry.clone()),
        Action::OffRoute { .. } if game.header.checks_routes() => Some(entry.clone()),
        Action::Commanded { seat, n, command, ref ruling } if has_seat(seat) => {
            let advice = match ruling {
                Ruling::Hinted(hint) if command == Command::Hint(hint.kind) => {
                    Advice::Found(hint.clone())
                }
                _ => Advice::NoneInTime,
            };
            if let Ruling::Hinted(hint) = ruling
                && hint.kind == HintKind::Reveal
                && game
                    .revealed_by(hint)
                    .and_then(|it| game.seat(seat).sheet.incoming(it))
                    .is_none()
            {
                return Err(CorruptLog("a reveal places nothing"));
            }
            let connection = game.holder(seat).unwrap_or(ConnectionId(0));
            match game.decide(SeatCommand { seat, connection, n, command }, &advice, at) {
                Decision::Commit(entry) => Some(entry),
                _ => None,
            }
        }
        _ => None,
    };
    if expected.is_some_and(|expected| same_but_for_wording(expected, entry)) {
        Ok(())
    } else {
        Err(CorruptLog("an entry is not what the rules give"))
    }
}

/// A later release may word a hint better.
fn same_but_for_wording(mut expected: Entry, stored: &Entry) -> bool {
    if let Action::Commanded { ruling: Ruling::Hinted(hint), .. } = &mut expected.action
        && let Action::Commanded { ruling: Ruling::Hinted(told), .. } = &stored.action
    {
        hint.message.clone_from(&told.message);
    }
    expected == *stored
}
