//! What the database holds, read with no node running.

use std::collections::{BTreeMap, HashMap};

use anyhow::Context;
use ninefold_harness::Site;
use serde_json::{Value, json};

const RESULTS: &str = "
    SELECT id, json_agg(seats ORDER BY seat) AS results
    FROM games LEFT JOIN seats USING (game_key) GROUP BY id";

const RATING_CHANGES: &str = "
    SELECT player_id, rating, before, after, games.id AS game_id
    FROM rating_changes LEFT JOIN games USING (game_key) ORDER BY rating_changes.id";
const RATINGS: &str = "SELECT player_id, skill, duel_rating AS duel FROM ratings";
const ATTEMPTS: &str = "
    SELECT player_id, attempts.date, id, outcome, score_ms FROM attempts JOIN games USING (game_key)";
const BOT_SCRIPTS: &str =
    "SELECT id, header::json -> 'bot_moves' AS moves FROM games WHERE mode = 'bot'";

pub struct Stored {
    /// By game and seat, in the order of the log.
    pub commands: HashMap<(String, usize), Vec<StoredCommand>>,
    /// The rows of `seats`, for every game that there is.
    pub results: BTreeMap<String, Value>,
    /// Oldest first.
    pub rating_changes: Vec<Value>,
    pub ratings: Vec<Value>,
    pub attempts: Vec<Value>,
    /// By game: `[elapsed_ms, cell, digit]` for each move.
    pub bot_scripts: HashMap<String, Vec<Value>>,
    /// The ids of the games that came from the queue.
    pub matches: Vec<String>,
    pub tickets: Vec<Value>,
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

        let postgres = site.postgres.as_ref().context("the site is on SQLite")?;
        let rows = |query: &str| -> anyhow::Result<Vec<Value>> {
            let lines = postgres.sql(&format!("SELECT to_json(found) FROM ({query}) AS found"));
            Ok(serde_json::Deserializer::from_str(&lines).into_iter().collect::<Result<_, _>>()?)
        };
        let id = |row: &Value| row["id"].as_str().unwrap_or_default().to_owned();
        let script = |row: &Value| row["moves"].as_array().cloned().unwrap_or_default();
        Ok(Self {
            commands,
            results: rows(RESULTS)?.iter().map(|it| (id(it), it["results"].clone())).collect(),
            rating_changes: rows(RATING_CHANGES)?,
            ratings: rows(RATINGS)?,
            attempts: rows(ATTEMPTS)?,
            bot_scripts: rows(BOT_SCRIPTS)?.iter().map(|it| (id(it), script(it))).collect(),
            matches: rows("SELECT id FROM games WHERE mode = 'match'")?.iter().map(id).collect(),
            tickets: rows("SELECT * FROM tickets")?,
            audit_passed: audit.status.success(),
            audit_remarks,
        })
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
