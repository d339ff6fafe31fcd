use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use crate::{
    faults::{Finding, stored::Stored},
    players::{GameLedger, Ledger},
};

/// The parts of a result that have a column in `seats`.
const COLUMNS: [&str; 7] =
    ["seat", "outcome", "place", "elapsed_ms", "mistakes", "invalid_attempts", "hints"];

pub fn views_equal_snapshots(ledger: &Ledger) -> Finding {
    let problems = ledger.seats().filter_map(|seat| {
        let (folded, fetched) = (&seat.folded_view, &seat.final_snapshot);
        let mut keys = [folded, fetched].into_iter().filter_map(Value::as_object).flatten();
        let (key, _) = keys.find(|&(key, _)| folded[key] != fetched[key])?;
        let id = &folded["id"];
        Some(format!("game {id}: {key} folded to {}, and is {}", folded[key], fetched[key]))
    });
    let views = ledger.seats().count();
    let summary = format!("{views} folded views compared with a final snapshot");
    Finding::new("views", views, summary, problems.collect())
}

/// Every game in the database has a result, which is the one that each of its players saw.
pub fn one_result_each(ledger: &Ledger, stored: &Stored) -> Finding {
    let mut played: HashMap<_, _> = ledger.games.iter().map(|game| (&game.id, game)).collect();
    let (mut problems, mut endings) = (Vec::new(), BTreeMap::<_, usize>::new());
    for (id, results) in &stored.results {
        let rows = results.as_array().map_or(&[][..], Vec::as_slice);
        let problem = match played.remove(id) {
            Some(game) => compare(game, rows),
            None => Some("no player knows of it".to_owned()),
        };
        problems.extend(problem.map(|problem| format!("game {id}: {problem}")));
        let outcomes = rows.iter().filter_map(|row| row["outcome"].as_str());
        let cause = outcomes.filter(|it| !matches!(*it, "beaten" | "won_by_default")).min();
        *endings.entry(cause.unwrap_or("unfinished")).or_default() += 1;
    }
    problems.extend(played.keys().map(|id| format!("game {id} is not stored")));
    let endings: Vec<_> = endings.iter().map(|(cause, count)| format!("{count} {cause}")).collect();
    let summary = format!("{} games: {}", stored.results.len(), endings.join(", "));
    Finding::new("results", stored.results.len(), summary, problems)
}

fn compare(game: &GameLedger, rows: &[Value]) -> Option<String> {
    let seen = &game.view()["results"];
    let people = rows.iter().filter(|row| row["player_id"].is_string()).count();
    let solvers = rows.iter().filter(|row| row["outcome"] == "solved").count();
    let is_stored =
        |(seat, row): (usize, &Value)| COLUMNS.iter().all(|it| seen[seat][it] == row[it]);
    if people != game.seats.len() || rows.iter().any(|row| row["outcome"].is_null()) {
        Some("a seat has no stored result".to_owned())
    } else if solvers > 1 && game.view()["mode"] != "coop" {
        Some("both seats won".to_owned())
    } else if game.seats.iter().any(|seat| seat.folded_view["results"] != *seen) {
        Some("its players saw different results".to_owned())
    } else if !rows.iter().enumerate().all(is_stored) {
        Some(format!("its players saw {seen}, and {} is stored", Value::from(rows)))
    } else {
        None
    }
}
