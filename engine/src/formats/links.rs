//! Links, and what to say about those that hold no puzzle which can be read.

use super::{Cause, error::quote};

const CELLS: &str = "the puzzle's 81 cells";
const CELLS_OR_FPUZZLES: &str = "the puzzle's 81 cells, or a link to it on f-puzzles";
const SUDOKUPAD_LINK: &str =
    "the puzzle's 81 cells, or a long link that starts with sudokupad.app/fpuzzles";

/// A site's name, how its puzzles' addresses and bare codes start, and what to paste instead.
const SITES: [(&str, &str, &str); 11] = [
    (
        "SudokuPad",
        "sudokupad.app/ sudokupad.svencodes.com/ app.crackingthecryptic.com/ \
         cracking-the-cryptic.web.app/ scln4i ctcn4i",
        SUDOKUPAD_LINK,
    ),
    ("SudokuMaker", "sudokumaker.app/", CELLS_OR_FPUZZLES),
    ("f-puzzles", "f-puzzles.com/", "the long link, which has ?load= in it"),
    ("Penpa+", "swaroopg92.github.io/penpa-edit/ opt-pan.github.io/penpa-edit/", CELLS_OR_FPUZZLES),
    ("Sudoku Coach", "sudoku.coach/ scv7_", CELLS),
    ("Sudoku Exchange", "sudokuexchange.com/play/", CELLS),
    ("puzz.link", "puzz.link/p pzv.jp/p", CELLS),
    ("Logic Masters", "logic-masters.de/raetselportal/raetsel/", CELLS_OR_FPUZZLES),
    ("Interactive Sudoku Solver", "sigh.github.io/interactive-sudoku-solver/", CELLS_OR_FPUZZLES),
    ("Web Sudoku", "websudoku.com/", CELLS),
    ("shortened", "tinyurl.com/ bit.ly/ t.co/ git.io/", "the address that it leads to"),
];

pub(super) struct Link<'a> {
    pub(super) text: &'a str,
    pub(super) cause: Cause,
    /// Any other link may only say where the puzzle under it came from.
    pub(super) is_to_puzzle: bool,
}

/// The words of `line`, parted only where a link cannot go on.
pub(super) fn candidates(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'<>()[],;|\u{feff}".contains(c));
    words.filter(|word| !word.is_empty())
}

/// A link to a known site's puzzle anywhere in `line`, or any link that is alone on it.
pub(super) fn find(line: &str) -> Option<Link<'_>> {
    if !line.contains(['/', '_', 'N']) && !line.contains("www.") {
        return None;
    }
    let is_source = line.trim_start().to_lowercase().starts_with("source");
    candidates(line).find_map(|text| {
        let lower = text.to_lowercase();
        let address = lower.split_once("://").map_or(&*lower, |(_, address)| address);
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let is_under = |start: &str| {
            let mut tails =
                host.match_indices('.').map(|(at, _)| &address[at + 1..]).chain([address]);
            tails.any(|tail| tail.len() > start.len() && tail.starts_with(start))
        };
        if let Some(&(site, _, instead)) = SITES.iter().find(|it| it.1.split(' ').any(is_under)) {
            let cause = Cause::UnreadLink { site: format!("{site} link"), instead };
            return Some(Link { text, cause, is_to_puzzle: !is_source });
        }
        let ending = host.rsplit_once('.').map_or("", |(_, ending)| ending);
        let has_host = ending.len() > 1 && ending.chars().all(|c| c.is_ascii_lowercase());
        let is_link =
            address != lower || host.starts_with("www.") || (has_host && !path.is_empty());
        (is_link && candidates(line).nth(1).is_none()).then(|| {
            let cause =
                Cause::UnreadLink { site: format!("link to {}", quote(host)), instead: CELLS };
            Link { text, cause, is_to_puzzle: false }
        })
    })
}
