//! A lesson for each technique and each kind of rule.

const TEXT: &str = include_str!("lessons.md");

/// The first is the subject in one sentence. None for a code that has no lesson.
pub(super) fn paragraphs(code: &str) -> impl Iterator<Item = String> {
    let mut sections = TEXT.split("\n## ").filter_map(|section| section.split_once("\n\n"));
    let body = sections.find(|(heading, _)| *heading == code).map(|(_, body)| body.trim_end());
    body.into_iter().flat_map(|body| body.split("\n\n")).map(|it| it.replace('\n', " "))
}
