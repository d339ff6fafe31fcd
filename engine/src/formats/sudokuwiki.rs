//! SudokuWiki's links and packed strings. The page, a parameter or the string's first letter gives
//! the rules. The site describes its strings in "Sudoku String Definitions".

use std::sync::Arc;

use super::{AnyPuzzle, Cause, Puzzle, links, rule_list::checked, text};
use crate::{
    Board, Cell, Digit,
    variant::{
        self, Layout, Shape, grid_of,
        rule::{Region, Rule},
    },
};

/// What is in the name of each variant's page, and the letter that its packed strings start with.
const PAGES: [(&str, char); 9] = [
    ("killerjig", 'M'),
    ("killer", 'L'),
    ("jigsaw", 'J'),
    ("sudokux", 'X'),
    ("windoku", 'W'),
    ("colour", 'C'),
    ("kenken", 'K'),
    ("kendoku", 'D'),
    ("str8ts", 'T'),
];
const CLASSIC: char = 'S';

/// Reads `line` if it holds a link, its parameters or a packed string. A link to 81 plain cells
/// with no other rule is left to the reader of text.
pub(super) fn read(line: &str) -> Option<Result<AnyPuzzle, Cause>> {
    let bare = line.trim();
    if bare.len() == 2 * Cell::COUNT
        && bare.chars().all(|c| c.is_digit(32))
        && bare.contains(char::is_lowercase)
    {
        return Some(cells(bare).map(AnyPuzzle::Classic));
    }
    if !line.contains(['=', 'B', 'C']) || line.trim_start().starts_with('#') {
        return None;
    }
    let word =
        links::candidates(line).find(|word| word.contains("bd=") || letter(word).is_some())?;
    let word = word.split('#').next()?;
    let (page, query) = word.split_once('?').unwrap_or(("", word));
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    let data = parameter("bd=").or(letter(word).map(|_| word))?;
    let page = page.to_lowercase();
    let has_shape = parameter("shape=").or(parameter("jigmap=")).is_some();
    // A killer has its cages' colours, a comma, and its sums.
    let after_comma = line.split_once(word)?.1.strip_prefix(',').unwrap_or("");
    let has_sums = after_comma.bytes().take_while(u8::is_ascii_alphanumeric).count() == 162
        || data.to_lowercase().contains("%2c");
    let kind = (letter(data).filter(|&letter| letter != CLASSIC))
        .or(has_sums.then_some('L'))
        .or_else(|| PAGES.iter().find(|(name, _)| page.contains(name)).map(|it| it.1))
        .unwrap_or(if has_shape { 'J' } else { CLASSIC });
    if kind == CLASSIC && data.len() < 2 * Cell::COUNT {
        return None;
    }
    // Chat and mail put the sentence's full stop against the link.
    let data = data.strip_suffix('.').filter(|it| it.len() >= Cell::COUNT).unwrap_or(data);
    Some(rules(kind, parameter("jigmap=")).and_then(|rules| {
        let puzzle = cells(data)?;
        if rules == [Rule::CLASSIC] {
            return Ok(AnyPuzzle::Classic(puzzle));
        }
        let grid = |board: &Board| variant::Grid(grid_of(board).to_vec());
        let layout = Arc::new(Layout::new(Shape::square(9), rules));
        let givens = variant::Puzzle::new(layout, grid(&puzzle.givens));
        Ok(AnyPuzzle::Variant(variant::Puzzle { placed: grid(&puzzle.placed), ..givens }))
    }))
}

/// The first letter of a packed string, such as `S9B…`: its kind, size and version, then its cells.
fn letter(word: &str) -> Option<char> {
    let [kind, b'4'..=b'9', b'B' | b'C', cells @ ..] = word.as_bytes() else { return None };
    let kind = char::from(*kind);
    let is_known = kind == CLASSIC || PAGES.iter().any(|page| page.1 == kind);
    let is_plain = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_lowercase() || *byte == b'.';
    (is_known && cells.len() >= 32 && cells.iter().all(is_plain)).then_some(kind)
}

fn rules(kind: char, regions: Option<&str>) -> Result<Vec<Rule>, Cause> {
    let shape = Shape::square(9);
    let cells_where = |test: &dyn Fn(usize) -> bool| shape.cells().filter(|&it| test(it)).collect();
    let unsupported = |name: &str| Err(Cause::Unsupported(vec![format!("a SudokuWiki {name}")]));
    let extra: Vec<Rule> = match (kind, regions) {
        (CLASSIC, _) => Vec::new(),
        ('X', _) => Rule::diagonals(9).into(),
        ('W', _) => [(1, 1), (1, 5), (5, 1), (5, 5)]
            .map(|(top, left)| Rule::Region(Region::Window, shape.rectangle(top, left, 3, 3)))
            .into(),
        ('C', _) => (0..9)
            .map(|place| cells_where(&|cell| cell / 9 % 3 * 3 + cell % 3 == place))
            .map(|cells| Rule::Region(Region::Disjoint, cells))
            .collect(),
        ('J', Some(regions)) => {
            let map = regions.trim_end_matches('.').as_bytes();
            let piece = |name| {
                let cells: Vec<usize> = cells_where(&|cell| map.get(cell) == Some(&name));
                if cells.len() != 9 || map.len() != Cell::COUNT {
                    let flaw = "give nine cells to each piece of the jigsaw, from 1 to 9";
                    return Err(Cause::FlawedRule { place: "jigmap".to_owned(), flaw });
                }
                checked(Rule::Box(cells), &shape, "each piece of the jigsaw")
            };
            let lines = Ok(Rule::Grid { origin: 0, boxes: None });
            return [lines].into_iter().chain((b'1'..=b'9').map(piece)).collect();
        }
        ('J', None) => return unsupported("jigsaw without jigmap=, which lists its pieces"),
        ('L', _) => return unsupported("killer"),
        ('M', _) => return unsupported("killer jigsaw"),
        _ => return unsupported("KenKen, KenDoku or Str8ts"),
    };
    Ok([vec![Rule::CLASSIC], extra].concat())
}

/// 81 plain cells, or two characters for each. Pencil marks are dropped.
fn cells(data: &str) -> Result<Puzzle, Cause> {
    let (pairs, radix) = match letter(data) {
        Some(_) if !data[1..].starts_with("9B") => {
            return Err(Cause::Unsupported(vec![format!("a SudokuWiki {} string", &data[..3])]));
        }
        Some(_) => (&data[3..], 36),
        None if data.len() == 2 * Cell::COUNT => (data, 32),
        None => return text::board(data).map(Puzzle::new),
    };
    let damaged = || Cause::DamagedLink("SudokuWiki");
    let mut puzzle = Puzzle::new(Board::EMPTY);
    for (cell, at) in Cell::all().zip((0..).step_by(2)) {
        let code = pairs.get(at..at + 2).and_then(|pair| u16::from_str_radix(pair, radix).ok());
        let (board, digit) = match (radix, code.ok_or_else(damaged)?) {
            (36, code @ ..=9) => (&mut puzzle.givens, code),
            (36, code @ ..=18) => (&mut puzzle.placed, code - 9),
            // The older form has a bit for each candidate, above one that marks a given.
            (32, code) if (code >> 1).is_power_of_two() => {
                let board = if code & 1 == 1 { &mut puzzle.givens } else { &mut puzzle.placed };
                (board, code.ilog2() as u16)
            }
            _ => continue,
        };
        board.set(cell, Digit::new(digit as u8));
    }
    if pairs.len() == 2 * Cell::COUNT { Ok(puzzle) } else { Err(damaged()) }
}
