use ninefold_engine::{CardFields, Percentile};
use serde_json::Value;

use super::*;

const MANUAL: &str = include_str!("../../../docs/puzzles/grading.md");
const EXAMPLE: &str = include_str!("../../../docs/puzzles/examples/grade-puzzle.txt");
const EXPECTED: &str = include_str!("../../../docs/puzzles/examples/grade-card.json");

fn every_field() -> CardFields {
    let time_percentiles = vec![Percentile::new(80).unwrap()];
    CardFields { time_dist: true, time_mean: true, time_percentiles, issues: true, steps: true }
}

fn keys_within(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys_within).collect(),
        Value::Object(entries) => {
            let keys = entries.keys().map(String::as_str);
            keys.chain(entries.values().flat_map(keys_within)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_documented_example_gives_its_expected_card() {
    let expected: Value = serde_json::from_str(EXPECTED).unwrap();
    let actual = card(EXAMPLE.trim()).to_json(&every_field());
    assert_eq!(actual, expected, "the card is now {actual}");
}

#[test]
fn the_manual_specifies_every_key() {
    for key in keys_within(&card(EXAMPLE.trim()).to_json(&every_field())) {
        assert!(MANUAL.contains(&format!("`{key}`")), "{key}");
    }
}

#[test]
fn optional_keys_appear_only_on_request() {
    let json = card(EASY).to_json(&CardFields::default());
    assert_eq!(
        json.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["format", "format_version", "grader", "band", "difficulty", "time", "contains"]
    );
}

#[test]
fn a_card_that_ran_out_of_time_is_unknown_and_gives_no_numbers() {
    let json = grade(&board(EXTREME), Duration::ZERO).unwrap().to_json(&every_field());
    assert_eq!(json["band"], "Unknown");
    for key in ["difficulty", "time", "time_dist", "time_mean", "time_p80"] {
        assert_eq!(json.get(key), Some(&Value::Null), "{key}");
    }
}

#[test]
fn the_pencilmark_card_has_only_the_keys_that_its_releases_share() {
    let card = card(EASY);
    let (ours, theirs) = (card.to_json(&every_field()), card.to_pencilmark_json(&every_field()));
    assert_eq!([&ours["format"], &theirs["format"]], ["ninefold-grade", "pencilmark-grade"]);
    let keys: Vec<&str> = theirs.as_object().unwrap().keys().map(String::as_str).collect();
    let expected = "format format_version grader band difficulty time time_dist time_mean time_p80";
    assert_eq!(keys.join(" "), expected);
    assert!(keys[1..].iter().all(|&key| ours[key] == theirs[key]));
}
