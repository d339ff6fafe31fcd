use std::collections::HashMap;

use serde_json::{Value, json};

use crate::{
    faults::{Finding, stored::Stored},
    players::Ledger,
};

const STARTS: [(&str, f64); 2] = [("skill", 0.0), ("duel", 1500.0)];
const RATED_GAMES_PER_PAIR_AND_DAY: usize = 5;

/// Each game moved each of its ratings once, as its player was told, and a player's changes lead
/// without a gap from the start to the rating that they have.
pub fn each_change_once_and_chained(ledger: &Ledger, stored: &Stored) -> Finding {
    let mut problems = Vec::new();
    let mut told = changes_told(ledger, &mut problems);
    let (mut reached, mut links) = (HashMap::new(), 0_usize);
    for row in &stored.rating_changes {
        let (player, rating) = (&row["player_id"], row["rating"].as_str().unwrap_or_default());
        let step = step(row);
        let seen = told.remove(&json!([row["game_id"], player, rating]));
        if !row["game_id"].is_null() && seen != Some(step) {
            problems.push(format!("{row} is stored, and its player saw {seen:?}"));
        }
        let start = STARTS.iter().find(|it| it.0 == rating).map(|it| it.1);
        let previous = reached.insert((player, rating), step[1]);
        links += usize::from(previous.is_some());
        if previous.unwrap_or(start) != step[0] {
            problems.push(format!("{row} follows a change to {previous:?}"));
        }
    }
    problems.extend(told.keys().map(|key| format!("the change {key} is not stored")));
    for row in &stored.ratings {
        for (rating, start) in STARTS {
            let end = reached.get(&(&row["player_id"], rating)).copied().unwrap_or(Some(start));
            if row[rating].as_f64() != end {
                problems.push(format!("{row} is stored, and its {rating} changes lead to {end:?}"));
            }
        }
    }
    let duel = stored.rating_changes.iter().filter(|row| row["rating"] == "duel").count();
    let skill = stored.rating_changes.len() - duel;
    let summary =
        format!("{skill} changes of skill and {duel} of duel rating; {links} follow another");
    Finding::new("ratings", links.min(duel), summary, problems)
}

/// By game, player and rating. A game that told of too many or too few is a problem.
fn changes_told(ledger: &Ledger, problems: &mut Vec<String>) -> HashMap<Value, [Option<f64>; 2]> {
    let (mut told, mut rated_games) = (HashMap::new(), HashMap::<_, [usize; 2]>::new());
    for view in ledger.seats().map(|seat| &seat.folded_view) {
        let Some(seat) = view["you"]["seat"].as_u64().map(|it| it as usize) else { continue };
        let (result, player) = (&view["results"][seat], &view["seats"][seat]["player"]["id"]);
        let changes = result["rating_changes"].as_array().map_or(&[][..], Vec::as_slice);
        let count = |rating: &str| changes.iter().filter(|it| it["rating"] == rating).count();
        // The `costs` check sees to it that no rating is withheld without cause.
        let reason = &view["unrated_reason"];
        let is_played = result["outcome"] != "aborted";
        let counts = is_played && view["moves_skill"] == true;
        let is_rated =
            is_played && view["rated"] == true && reason != "absent" && reason != "outage";
        if count("skill") != usize::from(counts) || count("duel") > usize::from(is_rated) {
            problems.push(format!("game {}: the changes of {result} are not one each", view["id"]));
        }
        if is_rated {
            let rival = &view["seats"][1 - seat]["player"]["id"];
            let [played, moved] = rated_games.entry((player, rival)).or_default();
            (*played, *moved) = (*played + 1, *moved + count("duel"));
        }
        told.extend(changes.iter().map(|it| (json!([view["id"], player, it["rating"]]), step(it))));
    }
    for ((player, rival), [played, moved]) in rated_games {
        if moved < played.min(RATED_GAMES_PER_PAIR_AND_DAY) {
            problems.push(format!(
                "{player} and {rival} played {played} duels, of which {moved} were rated"
            ));
        }
    }
    told
}

fn step(change: &Value) -> [Option<f64>; 2] {
    [change["before"].as_f64(), change["after"].as_f64()]
}
