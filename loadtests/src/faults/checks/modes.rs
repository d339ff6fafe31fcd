use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::{
    faults::{Finding, stored::Stored},
    players::{GameLedger, Ledger},
};

/// However often a player started a date's daily, they got one game, which is their one attempt.
pub fn one_attempt_a_day(ledger: &Ledger, stored: &Stored) -> Finding {
    let mut told = BTreeMap::<_, BTreeSet<_>>::new();
    for start in &ledger.daily_starts {
        told.entry((&start.player, &start.date)).or_default().insert(&start.game_id);
    }
    let games: HashMap<_, _> = ledger.games_of("daily").map(|it| (&it.id, it.view())).collect();
    let (mut problems, mut puzzles) = (Vec::new(), HashMap::new());
    for (&(player, date), ids) in &told {
        let own = |it: &&Value| it["player_id"] == **player && it["date"] == **date;
        let attempt = |id: &Value, of: &Value| json!([id, of["outcome"], of["score_ms"]]);
        let kept: Vec<_> =
            stored.attempts.iter().filter(own).map(|it| attempt(&it["id"], it)).collect();
        let problem = match ids.first().and_then(|id| games.get(id)).filter(|_| ids.len() == 1) {
            None => format!("was given the games {ids:?}"),
            Some(view) if kept != [attempt(&view["id"], &view["results"][0])] => {
                format!("saw {}, and has the attempts {kept:?}", view["results"])
            }
            Some(view) if *puzzles.entry(date).or_insert(&view["givens"]) != &view["givens"] => {
                "had a puzzle of their own".to_owned()
            }
            Some(_) => continue,
        };
        problems.push(format!("player {player}, on {date}, {problem}"));
    }
    let summary =
        format!("{} starts gave {} attempts", ledger.daily_starts.len(), stored.attempts.len());
    Finding::new("dailies", told.len(), summary, problems)
}

/// The replay has just the moves of the pinned script that fell due, each at its own instant.
pub fn bots_follow_their_scripts(ledger: &Ledger, stored: &Stored) -> Finding {
    let (mut problems, mut moves, mut games) = (Vec::new(), 0, 0);
    for game in ledger.games_of("bot").filter(|it| it.view()["started_at"].is_i64()) {
        let lasted_ms = game.view()["results"][1]["elapsed_ms"].as_i64();
        let script = stored.bot_scripts.get(&game.id).into_iter().flatten();
        let due: Vec<_> = script.filter(|it| it[0].as_i64() <= lasted_ms).cloned().collect();
        let replayed = game.seats[0].replay["seats"][1]["moves"].as_array().into_iter().flatten();
        let made: Vec<_> =
            replayed.map(|it| json!([it["elapsed_ms"], it["cell"], it["digit"]])).collect();
        if made != due {
            problems.push(format!(
                "game {}: made {}, and not {}",
                game.id,
                json!(made),
                json!(due)
            ));
        }
        (moves, games) = (moves + due.len(), games + 1);
    }
    Finding::new("bots", moves, format!("{moves} moves of bots in {games} games"), problems)
}

/// A ticket gives one game, besides any that were called off, and every match took two tickets.
pub fn one_game_a_ticket(ledger: &Ledger, stored: &Stored) -> Finding {
    let is_played =
        |id: &str| stored.results.get(id).is_none_or(|seats| seats[0]["outcome"] != "aborted");
    let (mut by_ticket, mut by_game) =
        (BTreeMap::<_, Vec<_>>::new(), HashMap::<_, BTreeSet<_>>::new());
    for used in &ledger.ticket_uses {
        by_ticket.entry((&used.player, used.queued_at)).or_default().push(&used.game_id);
        by_game.entry(&used.game_id).or_default().insert(&used.player);
    }
    let mut problems = Vec::new();
    for ((player, queued_at), games) in &by_ticket {
        if games.iter().filter(|id| is_played(id)).count() > 1 {
            problems.push(format!("the ticket of {player} at {queued_at} gave {games:?}"));
        }
    }
    for id in stored.matches.iter().filter(|id| by_game.get(id).is_none_or(|it| it.len() != 2)) {
        problems.push(format!("game {id} did not take the tickets of two players"));
    }
    problems.extend(stored.tickets.iter().map(|it| format!("a ticket is left over: {it}")));
    let summary = format!(
        "{} tickets gave {} matches; {} waited again after a decline",
        by_ticket.len(),
        stored.matches.len(),
        by_ticket.values().filter(|games| games.len() > 1).count()
    );
    Finding::new("queue", stored.matches.len(), summary, problems)
}

/// Each partner ends with the board that all their acknowledged moves give, in the order of `seq`.
pub fn partners_share_one_board(ledger: &Ledger) -> Finding {
    let (mut problems, mut games) = (Vec::new(), 0);
    for game in ledger.games_of("coop") {
        let Some(givens) = game.view()["givens"].as_str() else { continue };
        let board = board_from_acks(game, givens);
        let seen = game.seats.iter().map(|seat| &seat.folded_view["you"]["board"]);
        let differing = seen.filter(|&it| *it != board);
        problems
            .extend(differing.map(|it| format!("game {}: one has {it}, and not {board}", game.id)));
        games += 1;
    }
    Finding::new(
        "coop",
        games,
        format!("{games} shared boards rebuilt from both partners' replies"),
        problems,
    )
}

fn board_from_acks(game: &GameLedger, givens: &str) -> String {
    let exchanges = game.seats.iter().flat_map(|seat| &seat.exchanges);
    let mut replies: Vec<_> = exchanges.filter_map(|it| it.replies.first()).collect();
    replies.sort_by_key(|reply| reply["seq"].as_u64());
    let mut board = givens.to_owned();
    for change in replies.iter().filter_map(|reply| reply["changes"].as_array()).flatten() {
        let cell = change["cell"].as_u64().unwrap_or_default() as usize;
        board.replace_range(cell..=cell, &change.get("digit").map_or(".".into(), Value::to_string));
    }
    board
}
