//! The card as JSON.

use serde_json::{Value, json};

use super::{Card, GRADER_VERSION, Issue, Percentile};
use crate::{Band, Step, Technique};

/// The keys that a card has only on request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardFields {
    pub time_dist: bool,
    pub time_mean: bool,
    /// One `time_pNN` key for each.
    pub time_percentiles: Vec<Percentile>,
    pub issues: bool,
    pub steps: bool,
}

/// A step as a card shows it, on a board of any shape.
pub trait CardStep {
    fn technique(&self) -> Technique;
    /// Such as `r2c8=3`.
    fn named_placement(&self) -> Option<String>;
    /// Such as `r4c5#7`.
    fn named_eliminations(&self) -> Vec<String>;
    /// The whole step, for a learner.
    fn explanation(&self) -> String;
}

impl CardStep for Step {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn named_placement(&self) -> Option<String> {
        self.placement().map(|(cell, digit)| format!("{cell}={digit}"))
    }

    fn named_eliminations(&self) -> Vec<String> {
        self.eliminations().map(|(cell, digit)| format!("{cell}#{digit}")).collect()
    }

    fn explanation(&self) -> String {
        Self::explanation(self)
    }
}

impl<S: CardStep> Card<S> {
    /// One JSON object. Where the band is Unknown, difficulty and every time are `null`.
    pub fn to_json(&self, fields: &CardFields) -> Value {
        let estimate = |value: f64| json!(self.band.map(|_| (value * 10.0).round() / 10.0));
        let contains: Value = self.contains.iter().copied().map(technique_json).collect();
        let mut card = json!({
            "format": "ninefold-grade",
            "format_version": 1,
            "grader": {"name": "ninefold", "version": GRADER_VERSION},
            "band": self.band.map_or("Unknown", Band::name),
            "difficulty": estimate(self.difficulty),
            "time": estimate(self.time),
            "contains": contains,
        });
        if fields.time_dist {
            let spread = self.time_distribution();
            card["time_dist"] = json!(self.band.map(|_| json!({
                "type": "lognormal",
                "sigma_players": spread.sigma_players,
                "sigma_model": spread.sigma_model,
            })));
        }
        if fields.time_mean {
            card["time_mean"] = estimate(self.time_mean());
        }
        for &percentile in &fields.time_percentiles {
            let key = format!("time_p{}", percentile.get());
            card[key] = estimate(self.time_percentile(percentile));
        }
        if fields.issues {
            card["issues"] = self.issues().iter().map(issue_json).collect();
        }
        if fields.steps {
            card["steps"] = (1..).zip(&self.steps).map(|(n, step)| step_json(n, step)).collect();
        }
        card
    }

    /// The keys of pencilmark's card that are the same in all its releases. Its techniques, issues
    /// and steps are not ours.
    pub fn to_pencilmark_json(&self, fields: &CardFields) -> Value {
        let mut card = self.to_json(&CardFields { issues: false, steps: false, ..fields.clone() });
        card["format"] = "pencilmark-grade".into();
        card.as_object_mut().and_then(|card| card.shift_remove("contains"));
        card
    }
}

/// Inside `contains` and `steps`, the format gives a band as its index, from 0 for Very Easy.
fn technique_json(technique: Technique) -> Value {
    json!({"code": technique.code(), "name": technique.name(), "band": technique.band() as u8})
}

fn issue_json(issue: &Issue) -> Value {
    json!({"code": issue.kind.code(), "severity": issue.kind.severity(), "text": issue.text})
}

fn step_json(n: usize, step: &impl CardStep) -> Value {
    let technique = step.technique();
    let mut entry = json!({
        "n": n,
        "code": technique.code(),
        "name": technique.name(),
        "band": technique.band() as u8,
    });
    match step.named_placement() {
        Some(placement) => entry["placement"] = placement.into(),
        None => entry["eliminations"] = step.named_eliminations().into(),
    }
    entry["explanation"] = step.explanation().into();
    entry
}
