//! A lesson for each technique and each kind of rule.

use ninefold_engine::{Deadline, Technique, Twist, TwistKind};
use ninefold_protocol::{self as wire, Lesson, OfferedTwist, WorkedExample};

use super::{positions, steps::describe};
use crate::game::twist::{rules_to_wire, twist_to_wire};

const TEXT: &str = include_str!("lessons.md");

/// The first is the subject in one sentence. None for a code that has no lesson.
pub(super) fn paragraphs(code: &str) -> impl Iterator<Item = String> {
    let mut sections = TEXT.split("\n## ").filter_map(|section| section.split_once("\n\n"));
    let body = sections.find(|(heading, _)| *heading == code).map(|(_, body)| body.trim_end());
    body.into_iter().flat_map(|body| body.split("\n\n")).map(|it| it.replace('\n', " "))
}

fn summary_and_rest(code: &str) -> (String, Vec<String>) {
    let mut paragraphs = paragraphs(code);
    (paragraphs.next().unwrap_or_default(), paragraphs.collect())
}

fn all_techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().chain(Technique::VARIANT).copied()
}

pub(super) fn technique(code: &str) -> Option<Technique> {
    all_techniques().find(|technique| technique.code() == code)
}

/// By band, with the classic ones first in each.
pub fn path() -> Vec<wire::Technique> {
    let mut techniques: Vec<_> = all_techniques().collect();
    techniques.sort_by_key(|technique| technique.band());
    let listed = |technique: Technique| {
        let (summary, lesson) = summary_and_rest(technique.code());
        wire::Technique {
            code: technique.code().to_owned(),
            name: technique.name().to_owned(),
            band: technique.band().name().to_owned(),
            summary,
            lesson,
            variant: Technique::VARIANT.contains(&technique),
            drill: positions::of_lesson(technique.code()).next().is_some(),
        }
    };
    techniques.into_iter().map(listed).collect()
}

/// It blocks. The example is the one that takes the fewest words.
pub fn lesson(code: &str) -> Option<Lesson> {
    let kind = || TwistKind::ALL.into_iter().find(|kind| kind.code() == code).map(TwistKind::name);
    let name = technique(code).map(Technique::name).or_else(kind)?.to_owned();
    let examples = positions::of_lesson(code).filter_map(|stored| {
        let shown = stored.as_found();
        let step =
            describe(&shown.position, &shown.position.find(stored.technique, Deadline::NEVER)?);
        let (board, candidates, rules) = shown.to_wire();
        Some(WorkedExample { board, candidates, rules, step })
    });
    let (summary, lesson) = summary_and_rest(code);
    let example = examples.min_by_key(|example| example.step.explanation.len());
    Some(Lesson { code: code.to_owned(), name, summary, lesson, example })
}

/// It blocks.
pub fn twists() -> Vec<OfferedTwist> {
    let offered = |twist: Twist| {
        let rules = rules_to_wire(&twist.sample()?);
        Some(OfferedTwist { twist: twist_to_wire(twist), sentences: twist.sentences(), rules })
    };
    Twist::offered().into_iter().filter_map(offered).collect()
}

#[test]
fn every_technique_and_kind_of_rule_has_a_lesson_with_an_example_of_it() {
    let kinds = TwistKind::ALL.map(TwistKind::code);
    for code in all_techniques().map(Technique::code).chain(kinds) {
        let Lesson { summary, lesson: rest, example, .. } = lesson(code).unwrap();
        assert!(summary.ends_with('.') && !summary.contains(". ") && !rest.is_empty(), "{code}");
        match (technique(code), example) {
            (Some(Technique::TrialAndError), _) => {}
            (Some(_), example) => assert_eq!(example.expect(code).step.technique, code),
            (None, example) => assert!(example.expect(code).rules.is_some()),
        }
    }
}
