//! Signs that a puzzle has a rule which its file does not spell out. They matter only if the
//! puzzle then has no unique solution, so a false alarm never costs an answer.

use std::fmt;

use super::{AnyPuzzle, json::Object, links, text};
use crate::{Cell, variant::rule::Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Name(&'static str),
    RulesText,
    Parameters,
    Drawings,
    RemovedCandidates,
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "its source suggests a rule that was not read: {name}"),
            Self::RulesText => f.write_str("its rules text may hold a rule that was not read"),
            Self::Parameters => {
                f.write_str("its link's parameters may set a rule that was not read")
            }
            Self::Drawings => {
                f.write_str("its colours or drawings may be a rule that was not read")
            }
            Self::RemovedCandidates => f.write_str("its removed candidates were not read"),
        }
    }
}

/// A variant's name, its spellings with `_` for a word's edge, and the [`Rule::noun`] that shows
/// that it was read. `""` is any rule, and `"-"` is none.
const NAMES: [(&str, &str, &str); 26] = [
    ("little killer", "little_killer littlekiller", "-"),
    ("killer", "killer _cage _sumdoku _samunamupure", "cage"),
    ("jigsaw", "jigsaw irregular squiggly nonomino _jigmap _chaos_", "region"),
    ("Sudoku X", "sudokux_ sudoku_x_ _xsudoku _x_sudoku diagonal", "diagonal"),
    ("windoku", "windoku _hyper_ hypersudoku _nrc_", "window"),
    ("disjoint groups", "disjoint colour_sudoku coloursudoku color_sudoku _offset_", "disjoint"),
    ("extra regions", "extra_region asterisk girandola center_dot centre_dot argyle", "extra"),
    ("anti-knight", "_knight antiknight", "anti-knight"),
    ("anti-king", "anti_king antiking _king_s_move _kings_move _king_move", "anti-king"),
    ("non-consecutive", "non_consecutive nonconsecutive", "non-consecutive"),
    ("thermometers", "thermo", "thermometer"),
    ("arrows", "_arrow", "arrow"),
    ("whispers", "whisper", "whisper"),
    ("renban", "renban", "renban"),
    ("kropki", "kropki", "dot"),
    ("XV", "_xv_", ""),
    ("odd and even", "odd_even even_odd oddeven odd_and_even", "mark"),
    ("consecutive", "consecutive", ""),
    ("sandwich", "sandwich", "-"),
    ("skyscrapers", "skyscraper_sudoku", "-"),
    ("X-sums", "_x_sum _xsum", "-"),
    ("palindromes", "palindrom", "-"),
    ("greater than", "greater_than futoshiki inequalit", "-"),
    ("samurai", "samurai gattai", "grid"),
    ("Sukaku", "sukaku", "pencil marks"),
    ("a variant", "_variant _miracle_ _regions_ _constraint", ""),
];
/// Phrases about classic puzzles that would pass for a name.
const FALSE_NAMES: &str = "_x_wing _x_chain _x_cycle diagonal_symmetr symmetry_diagonal \
                           variant_classic variant_standard variant_none";
const PLAIN_PARAMETERS: &str = "d v id lang level difficulty title author ref fbclid";
/// Rules in these words alone are the classic ones.
const CLASSIC_WORDS: &str = "normal standard classic classical regular usual ordinary plain vanilla \
    sudoku rule rules apply applies place put fill in into with the a an and or of to from through \
    so such that each every all digit digits number numbers row rows column columns box boxes block \
    blocks region grid cell cells empty x contain contains has have must appear appears exactly \
    once only no not repeat repeats without repetition s it is none";

/// The words of `text` in lower case, each between underscores.
fn spelled(text: &str) -> String {
    let words = text::prose(text).flat_map(|word| word.split(|c: char| !c.is_alphabetic()));
    let words = words.filter(|word| !word.is_empty());
    words.fold("_".to_owned(), |all, word| all + &word.to_lowercase() + "_")
}

/// The first variant that `text` names, other than those that `rules` has.
fn unread_name(text: &str, rules: &[Rule]) -> Option<Sign> {
    let mut text = spelled(text);
    if text.len() < "_xv_".len() {
        return None;
    }
    for phrase in FALSE_NAMES.split(' ') {
        text = text.replace(phrase, "_");
    }
    let is_read =
        |noun| rules.iter().any(|rule| *rule != Rule::CLASSIC && rule.noun().contains(noun));
    let mut named = NAMES.iter().filter(|it| it.1.split(' ').any(|word| text.contains(word)));
    named.find(|it| !is_read(it.2)).map(|it| Sign::Name(it.0))
}

impl Sign {
    /// In a title, a comment, a link or whatever else stands beside a classic puzzle.
    pub(super) fn in_text(text: &str) -> Option<Self> {
        unread_name(text, &[])
    }

    /// On the line that holds a puzzle's cells, perhaps in a link.
    pub(super) fn in_line(line: &str) -> Option<Self> {
        let queries = links::candidates(line).filter(|word| word.contains('&'));
        let queries = queries.filter(|query| query.len() > Cell::COUNT);
        let mut pairs = queries.flat_map(|query| query.split(['?', '&', '#']));
        let is_unknown = |(name, value): (&str, &str)| {
            value.len() < Cell::COUNT
                && !name.starts_with("utm_")
                && !PLAIN_PARAMETERS.split(' ').any(|plain| plain == name)
        };
        let has_unknown = pairs.any(|pair| pair.split_once('=').is_some_and(is_unknown));
        Self::in_text(line).or(has_unknown.then_some(Self::Parameters))
    }

    pub(super) fn in_rules_text(text: &str) -> Option<Self> {
        let is_classic = |word| CLASSIC_WORDS.split(' ').any(|known| known == word);
        let words = spelled(text);
        words
            .split('_')
            .any(|word| !word.is_empty() && !is_classic(word))
            .then_some(Self::RulesText)
    }

    /// In text under a key or a column such as `rules`.
    pub(super) fn in_rules_of(meta: &Object) -> Option<Self> {
        let is_rules = |key: &str| key.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("rule"));
        meta.iter()
            .filter(|(key, _)| is_rules(key))
            .find_map(|(_, text)| Self::in_rules_text(text.as_str()?))
    }

    /// In `meta`, whose variants `puzzle` may already have. A variant's rules text is expected to
    /// go beyond the classic rules.
    pub(super) fn in_meta(meta: &Object, puzzle: &AnyPuzzle) -> Option<Self> {
        let (rules, in_rules) = match puzzle {
            AnyPuzzle::Classic(_) => (&[][..], Self::in_rules_of(meta)),
            AnyPuzzle::Variant(puzzle) => (&puzzle.layout.rules[..], None),
        };
        let mut set = meta.iter().filter(|(_, value)| super::fpuzzles::is_set(value));
        in_rules.or_else(|| {
            set.find_map(|(key, value)| match value.as_str() {
                Some(text) => unread_name(&format!("{key} {text}"), rules),
                None => unread_name(&format!("{key} {value}"), rules),
            })
        })
    }
}

/// What titles and comments say about the puzzles under them.
#[derive(Default)]
pub(super) struct Headings {
    /// From the last heading. It holds until the next one.
    last: Option<Sign>,
    /// From a heading with another under it, which may be the title of a whole collection.
    outer: Option<Sign>,
    /// From the headings since the last puzzle.
    pending: Option<Sign>,
    is_under_puzzle: bool,
}

impl Headings {
    pub(super) fn add(&mut self, text: &str) {
        let words = spelled(text);
        let in_rules = match &*words {
            "_rules_" => Some(Sign::RulesText),
            _ if words.contains("_rules_") || words.starts_with("_rule_") => {
                Sign::in_rules_text(text)
            }
            _ => None,
        };
        let sign = Sign::in_text(text).or(in_rules);
        // Statistics under a puzzle, such as `Difficulty: Easy`, are no new heading.
        if self.is_under_puzzle && sign.is_none() && text.contains(": ") {
            return;
        }
        if !std::mem::take(&mut self.is_under_puzzle) {
            self.outer = self.last.or(self.outer);
        } else if words.contains("_classic") {
            self.outer = None;
        }
        (self.last, self.pending) = (sign, self.pending.or(sign));
    }

    /// The sign for a puzzle that stands here.
    pub(super) fn next_puzzle(&mut self) -> Option<Sign> {
        (self.is_under_puzzle, self.pending) = (true, None);
        self.last.or(self.outer)
    }

    /// At the end of a file, the sign in the words under its last puzzle.
    pub(super) const fn trailing(&self) -> Option<Sign> {
        self.pending
    }
}
