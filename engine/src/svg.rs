//! Draws a puzzle as SVG.
//!
//! ```
//! use ninefold_engine::{Board, formats::Puzzle, svg};
//!
//! let mut puzzle = Puzzle::new(Board::EMPTY);
//! puzzle.meta.insert("title".into(), "<Blank>".into());
//! assert!(svg::draw(&puzzle).contains("&lt;Blank&gt;"));
//! ```

use quick_xml::escape::escape;
use serde_json::{Map, Value};

use crate::{Board, Cell, formats::Puzzle};

pub(crate) const CELL_PX: u32 = 48;
const GRID_PX: u32 = 9 * CELL_PX;
const MARGIN_PX: u32 = 16;
const CAPTION_GAP_PX: u32 = 12;

pub(crate) const INK: &str = "#1b1b1f";
pub(crate) const PLACED_INK: &str = "#1d5fbf";
pub(crate) const RULING_INK: &str = "#a4a7ae";
pub(crate) const SOFT_INK: &str = "#5c5f66";

/// A line above the grid.
struct Caption {
    text: String,
    size_px: u32,
    ink: &'static str,
}

/// A complete SVG document on one line: title, author, givens, placed digits and pencil marks.
/// It never shows the solution.
pub fn draw(puzzle: &Puzzle) -> String {
    let body = [
        lines(1, 1, RULING_INK),
        lines(3, 3, INK),
        digits(&puzzle.givens, INK),
        digits(&puzzle.placed, PLACED_INK),
        pencil_marks(puzzle),
    ];
    document(&puzzle.meta, "", "", (GRID_PX, GRID_PX), &body.concat())
}

/// Puts a board's `body` under its title, its author and a `note`. Blank texts are left out.
pub(crate) fn document(
    meta: &Map<String, Value>,
    note: &str,
    description: &str,
    (board_width, board_height): (u32, u32),
    body: &str,
) -> String {
    let text = |key| meta.get(key).and_then(Value::as_str).map_or("", str::trim);
    let title = Some(text("title")).filter(|title| !title.is_empty());
    let captions = [(text("title"), 22, INK), (text("author"), 15, SOFT_INK), (note, 15, INK)].map(
        |(text, size_px, ink)| {
            (!text.is_empty()).then(|| Caption::new(text, size_px, ink, board_width))
        },
    );
    let mut top = MARGIN_PX;
    let mut heading = String::new();
    for caption in captions.iter().flatten() {
        heading += &caption.draw(MARGIN_PX + board_width / 2, top + caption.size_px);
        top += caption.size_px + CAPTION_GAP_PX;
    }
    let (width, height) = (board_width + 2 * MARGIN_PX, top + board_height + MARGIN_PX);
    let name = plain(title.unwrap_or("Sudoku"));
    [
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#),
        format!(r#"viewBox="0 0 {width} {height}" role="img" "#),
        r#"font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#.to_owned(),
        format!("<title>{}</title>", escape(name)),
        if description.is_empty() {
            String::new()
        } else {
            format!("<desc>{}</desc>", escape(description))
        },
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>{heading}"#),
        format!(r#"<g transform="translate({MARGIN_PX} {top})">"#),
        body.to_owned(),
        "</g></svg>".to_owned(),
    ]
    .concat()
}

impl Caption {
    const MIN_SIZE_PX: u32 = 12;

    /// Shrinks, then shortens, the text to fit over the grid. SVG cannot measure text, so widths
    /// are estimates, in tenths of the font size.
    fn new(text: &str, size_px: u32, ink: &'static str, room_px: u32) -> Self {
        let tenths = |found: char| if found < '\u{1100}' { 6 } else { 10 };
        let mut width = 0;
        let mut shown = String::new();
        for found in plain(text).chars() {
            width += tenths(found);
            if width * Self::MIN_SIZE_PX > room_px * 10 {
                shown.push('…');
                break;
            }
            shown.push(found);
        }
        let size_px = (room_px * 10 / width.max(1)).clamp(Self::MIN_SIZE_PX, size_px);
        Self { text: shown, size_px, ink }
    }

    fn draw(&self, x: u32, y: u32) -> String {
        let Self { text, size_px, ink } = self;
        let text = escape(text);
        format!(r#"<text x="{x}" y="{y}" font-size="{size_px}" fill="{ink}">{text}</text>"#)
    }
}

/// XML has no way to write most control characters, and a line break would split the output.
fn plain(text: &str) -> String {
    let is_unwritable =
        |found: char| found.is_control() || matches!(found, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unwritable, " ")
}

fn lines(every_cells: usize, width_px: u32, ink: &str) -> String {
    let offsets = (0..=9).step_by(every_cells).map(|line| line * CELL_PX);
    let path: String = offsets.map(|at| format!("M{at} 0V{GRID_PX}M0 {at}H{GRID_PX}")).collect();
    format!(
        r#"<path d="{path}" stroke="{ink}" stroke-width="{width_px}" stroke-linecap="square"/>"#
    )
}

fn digits(board: &Board, ink: &str) -> String {
    let digit = |cell| Some(text(cell, (CELL_PX / 2, 35), board.get(cell)?.get()));
    group(30, ink, Cell::all().filter_map(digit).collect())
}

/// Each mark has its own place in the cell, as on a keypad.
fn pencil_marks(puzzle: &Puzzle) -> String {
    let board = puzzle.board();
    let open = puzzle.candidates.iter().filter(|&(&cell, _)| board.get(cell).is_none());
    let marks = open.flat_map(|(&cell, marks)| {
        marks.iter().map(move |digit| {
            let place = digit.index() as u32;
            text(cell, (10 + place % 3 * 14, 14 + place / 3 * 14), digit.get())
        })
    });
    group(12, SOFT_INK, marks.collect())
}

fn text(cell: Cell, (across_px, down_px): (u32, u32), digit: u8) -> String {
    let x = u32::from(cell.column()) * CELL_PX + across_px;
    let y = u32::from(cell.row()) * CELL_PX + down_px;
    format!(r#"<text x="{x}" y="{y}">{digit}</text>"#)
}

pub(crate) fn group(size_px: u32, ink: &str, content: String) -> String {
    if content.is_empty() {
        return content;
    }
    format!(r#"<g font-size="{size_px}" fill="{ink}">{content}</g>"#)
}
