//! What the database holds, read with no node running.

use std::collections::{BTreeMap, HashMap};

use anyhow::Context;
use ninefold_harness::Site;
use serde_json::{Value, json};

const RESULTS: &str = "
    SELECT json_build_object('id', id, 'results', (
        SELECT json_agg(seats ORDER BY seat) FROM seats WHERE seats.game_key = games.game_key))
    FROM games";

pub struct Stored {
    /// By game and seat, in the order of the log.
    pub commands: HashMap<(String, usize), Vec<StoredCommand>>,
    /// The rows of `seats`, for every game that there is.
    pub results: BTreeMap<String, Value>,
    pub audit_passed: bool,
    /// All that `ninefold audit` printed besides the logs. The last line sums up.
    pub audit_remarks: Vec<String>,
}

pub struct StoredCommand {
    /// As a client sends it.
    pub command: Value,
    /// The code, if it was refused.
    pub refusal: Option<String>,
}

impl Stored {
    pub fn read(site: &Site) -> anyhow::Result<Self> {
        let audit = site.run(&["audit", "--logs"]);
        let (mut commands, mut audit_remarks) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for line in String::from_utf8([audit.stderr, audit.stdout].concat())?.lines() {
            let Ok(entry) = serde_json::from_str::<Value>(line) else {
                audit_remarks.push(line.to_owned());
                continue;
            };
            if let Some(deed) = entry["deed"].get("Commanded") {
                let read = read_command(&entry["game_id"], deed);
                let (seat, command) = read.with_context(|| format!("cannot read {line}"))?;
                commands.entry(seat).or_default().push(command);
            }
        }

        let mut results = BTreeMap::new();
        let rows = site.postgres.as_ref().context("the site is on SQLite")?.sql(RESULTS);
        for game in serde_json::Deserializer::from_str(&rows).into_iter::<Value>() {
            let mut game = game?;
            let id = game["id"].as_str().context("a game has no id")?.to_owned();
            results.insert(id, game["results"].take());
        }
        Ok(Self { commands, results, audit_passed: audit.status.success(), audit_remarks })
    }
}

fn read_command(game_id: &Value, deed: &Value) -> Option<((String, usize), StoredCommand)> {
    let mut command = match variant(&deed["command"])? {
        ("Write", stroke) => match variant(stroke)? {
            ("Place", it) => json!({"type": "place", "cell": it[0], "digit": it[1]}),
            ("Erase", cell) => json!({"type": "erase", "cell": cell}),
            ("Note", it) => json!({"type": "note", "cell": it[0], "digits": digits(&it[1])?}),
            (name, _) => json!({"type": snake_case(name)}),
        },
        (name, _) => json!({"type": snake_case(name)}),
    };
    (command["game_id"], command["n"]) = (game_id.clone(), deed["n"].clone());
    let refusal = deed["ruling"]["Refused"].as_str().map(snake_case);
    let seat = (game_id.as_str()?.to_owned(), deed["seat"].as_u64()? as usize);
    Some((seat, StoredCommand { command, refusal }))
}

/// The name and the content of an enum's variant.
fn variant(value: &Value) -> Option<(&str, &Value)> {
    match value {
        Value::String(name) => Some((name, &Value::Null)),
        _ => value.as_object()?.iter().next().map(|(name, content)| (name.as_str(), content)),
    }
}

/// A set is stored as bits, with the lowest for 1.
fn digits(set: &Value) -> Option<Vec<u8>> {
    let bits = set.as_u64()?;
    Some((1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect())
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
