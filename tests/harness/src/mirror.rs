use serde_json::{Value, json};

/// A client's copy of a game: a snapshot, with the events and replies after it folded in as
/// `client-protocol/README.md` says. It should always equal a fresh snapshot.
#[derive(Clone, Debug)]
pub struct Mirror(pub Value);

impl Mirror {
    /// Passes over what is about another game or changes nothing.
    pub fn fold(&mut self, message: &Value) {
        if message["type"] == "snapshot" && message["game"]["id"] == self.0["id"] {
            self.0 = message["game"].clone();
        } else if message["game_id"] != self.0["id"] {
        } else if message["n"].is_u64() {
            self.fold_reply(message);
        } else if message["seq"].is_u64() {
            self.advance(message);
            self.fold_event(message);
        }
    }

    fn advance(&mut self, message: &Value) {
        assert!(message["seq"].as_u64() > self.0["seq"].as_u64(), "seq did not rise: {message}");
        self.0["seq"] = message["seq"].clone();
    }

    fn fold_reply(&mut self, reply: &Value) {
        let used_n = reply["type"] == "ack" || reply["next_n"].as_u64() > reply["n"].as_u64();
        if !used_n
            || !self.0["you"].is_object()
            || reply["n"].as_u64() <= self.0["you"]["n"].as_u64()
        {
            return;
        }
        self.0["you"]["n"] = reply["n"].clone();
        copy(reply, &mut self.0["you"], &["can_undo", "can_redo", "unlocks_at"]);
        if reply["type"] != "ack" {
            return;
        }
        self.advance(reply);
        let you = &mut self.0["you"];
        copy(reply, you, &["wrong_cells"]);
        if let Some(hint) = reply.get("hint").filter(|it| it["cost_ms"] != 0) {
            you["hints"] = json!(number(&you["hints"]) + 1);
            you["hint_cost_ms"] = json!(number(&you["hint_cost_ms"]) + number(&hint["cost_ms"]));
        }
        for change in reply["changes"].as_array().into_iter().flatten() {
            self.fold_change(change);
        }
    }

    fn fold_change(&mut self, change: &Value) {
        let digits_in = |board: &str| board.chars().filter(char::is_ascii_digit).count();
        let givens = digits_in(self.0["givens"].as_str().expect("a change before the start"));
        let you = &mut self.0["you"];
        let cell = number(&change["cell"]);
        let board = board_after(you, change);
        for (layer, key) in [("notes", "digits"), ("corners", "corners"), ("colours", "colours")] {
            let mut marks = you[layer].as_array().cloned().unwrap_or_default();
            marks.retain(|note| note["cell"] != cell);
            if change[key].as_array().is_some_and(|it| !it.is_empty()) {
                marks.push(json!({"cell": cell, "digits": change[key]}));
                marks.sort_by_key(|note| number(&note["cell"]));
            }
            if marks.is_empty() && layer != "notes" {
                remove(you, &[layer]);
            } else {
                you[layer] = marks.into();
            }
        }
        you["board"] = json!(board);
        let seat = number(&you["seat"]);
        self.set_filled(seat, json!(digits_in(&board) - givens));
    }

    /// Partners share a board, and so its count.
    fn set_filled(&mut self, seat: usize, filled: Value) {
        let shared = self.0["shared_board"] == true;
        let seats = self.0["seats"].as_array_mut().expect("a game has seats").iter_mut();
        seats
            .filter(|it| shared || it["seat"] == seat)
            .for_each(|it| it["filled"] = filled.clone());
    }

    fn fold_event(&mut self, event: &Value) {
        let game = &mut self.0;
        let seat = || number(&event["seat"]);
        match event["type"].as_str().unwrap_or_default() {
            "seated" => {
                let mut taken = json!({"seat": seat(), "ready": false, "filled": 0});
                copy(event, &mut taken, &["player", "present"]);
                if game.get("claims").is_some() {
                    taken["points"] = json!(0);
                }
                let seats = game["seats"].as_array_mut().expect("a game has seats");
                seats.splice(seat()..seats.len().min(seat() + 1), [taken]);
                if let Some(declined) = game.get_mut("declined").and_then(Value::as_array_mut) {
                    declined.retain(|id| *id != event["player"]["id"]);
                    if declined.is_empty() {
                        remove(game, &["declined"]);
                    }
                }
                remove(game, &["unrated_reason"]);
                copy(event, game, &["unrated_reason"]);
                if let Some(head_starts) = event.get("head_starts") {
                    game["dial"]["head_starts"] = head_starts.clone();
                }
            }
            "readied" => game["seats"][seat()]["ready"] = json!(true),
            "seat_presence" => copy(event, &mut game["seats"][seat()], &["present"]),
            "declined" if event["player_id"].is_null() => {}
            "declined" => {
                let earlier = game["declined"].as_array().into_iter().flatten();
                game["declined"] = earlier.chain([&event["player_id"]]).cloned().collect();
            }
            "unrated" => copy(event, game, &["unrated_reason"]),
            "skill_waived" if game.pointer("/you/seat") == Some(&event["seat"]) => {
                remove(game, &["moves_skill"])
            }
            "skill_waived" => {}
            "time_added" => copy(event, game, &["paused_ms", "ends_at", "elapsed_ms"]),
            "progress" => {
                remove(&mut game["seats"][seat()], &["filled_cells"]);
                copy(event, &mut game["seats"][seat()], &["filled_cells"]);
                self.set_filled(seat(), event["filled"].clone());
            }
            "missed" => copy(event, &mut game["seats"][seat()], &["points"]),
            "claimed" => {
                if let Some(you) = game.get_mut("you") {
                    you["board"] = json!(board_after(you, event));
                }
                copy(event, &mut game["seats"][seat()], &["points"]);
                let claims = game["claims"].as_array_mut().expect("a claim game has claims");
                claims
                    .push(json!({"seat": seat(), "cell": event["cell"], "digit": event["digit"]}));
                let filled = json!(claims.len());
                self.set_filled(seat(), filled);
            }
            "played" => {
                game["you"]["board"] = json!(board_after(&game["you"], event));
                copy(event, &mut game["you"], &["wrong_cells"]);
                self.set_filled(seat(), event["filled"].clone());
            }
            "seat_finished" => {
                copy(event, &mut game["seats"][seat()], &["outcome", "abort_reason"])
            }
            "countdown" => enter(game, "countdown", event, &["starts_at"], &[]),
            "started" => {
                enter(
                    game,
                    "playing",
                    event,
                    &["givens", "rules", "started_at", "ends_at"],
                    &["starts_at"],
                );
                if let Some(you) = game.get_mut("you") {
                    (you["board"], you["notes"]) = (event["givens"].clone(), json!([]));
                    copy(event, you, &["board", "fixed_cells"]);
                }
            }
            "paused" => {
                enter(game, "paused", event, &["elapsed_ms"], &["givens", "rules", "ends_at"]);
                remove(&mut game["you"], &["board", "notes", "corners", "colours"]);
            }
            "resumed" => {
                enter(
                    game,
                    "playing",
                    event,
                    &["givens", "rules", "paused_ms", "ends_at"],
                    &["elapsed_ms"],
                );
                copy(event, &mut game["you"], &["board", "notes", "corners", "colours"]);
            }
            "finished" => enter(
                game,
                "finished",
                event,
                &["results", "solution", "unrated_reason"],
                &["starts_at"],
            ),
            other => panic!("an event of the unknown type {other:?}"),
        }
    }
}

fn board_after(you: &Value, change: &Value) -> String {
    let mut board = you["board"].as_str().expect("a change without a board").to_owned();
    let cell = number(&change["cell"]);
    board.replace_range(cell..=cell, &change.get("digit").map_or(".".into(), Value::to_string));
    board
}

fn enter(game: &mut Value, status: &str, event: &Value, gained: &[&str], lost: &[&str]) {
    game["status"] = json!(status);
    copy(event, game, gained);
    remove(game, lost);
}

fn copy(from: &Value, to: &mut Value, keys: &[&str]) {
    for &key in keys.iter().filter(|&&key| from.get(key).is_some()) {
        to[key] = from[key].clone();
    }
}

fn remove(object: &mut Value, keys: &[&str]) {
    object.as_object_mut().expect("not an object").retain(|key, _| !keys.contains(&key.as_str()));
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a count")) as usize
}
