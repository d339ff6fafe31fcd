//! Draws a variant as SVG, from its rules alone.

use super::{
    HouseKind, Puzzle, Shape,
    mask::digits,
    rule::{Edge, Line, Region, Rule},
};
use crate::svg::{self, INK, PLACED_INK, RULING_INK, SOFT_INK};

const CELL: i32 = svg::CELL_PX as i32;
const CAGE_INSET: i32 = 4;
const SHADE: &str = "#d3d5da";
/// Up, right, down and left: each is a quarter turn from the last.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

impl Puzzle {
    /// A complete SVG document on one line, with the rules in words as its description. Rules
    /// that have no mark of their own are named above the board. It never shows the solution.
    pub fn draw(&self) -> String {
        let (shape, rules) = (&self.layout.shape, &self.layout.rules);
        let unseen = rules
            .iter()
            .filter(|rule| matches!(rule, Rule::Neighbours(_) | Rule::Region(Region::Disjoint, _)));
        let mut unseen: Vec<_> = unseen.map(Rule::noun).collect();
        unseen.dedup();

        let mut shading: Vec<_> = rules.iter().collect();
        shading.sort_by_key(|rule| !matches!(rule, Rule::Region(..)));
        let mut body: String = shading.into_iter().map(|rule| beneath(rule, shape)).collect();
        let ruling: String = shape.cells().map(|cell| outline(shape, &[cell], 0)).collect();
        body += &stroke(&ruling, RULING_INK, 1);
        let boxes = self.layout.houses.iter().filter(|house| house.kind == HouseKind::Box);
        let mut borders: String = boxes.map(|house| outline(shape, &house.cells, 0)).collect();
        borders += &outline(shape, &Vec::from_iter(shape.cells()), 0);
        body += &stroke(&borders, INK, 3);
        body.extend(rules.iter().map(|rule| above(rule, shape)));
        for (grid, ink) in [(&self.givens, INK), (&self.placed, PLACED_INK)] {
            let filled = shape.cells().filter(|&cell| grid.0[cell] != 0);
            let digits = filled.map(|cell| text(centre(shape, cell), (0, 11), grid.0[cell]));
            body += &svg::group(30, ink, digits.collect());
        }
        let size = (shape.columns as u32 * svg::CELL_PX, shape.rows as u32 * svg::CELL_PX);
        svg::document(&self.meta, &unseen.join(", "), &self.sentences().join(" "), size, &body)
    }
}

/// Shading and lines, which the grid is drawn over.
fn beneath(rule: &Rule, shape: &Shape) -> String {
    let each = |cells: &[usize], draw: &dyn Fn((i32, i32)) -> String| {
        cells.iter().map(|&cell| draw(centre(shape, cell))).collect()
    };
    match rule {
        Rule::Region(Region::Diagonal, cells) => {
            let mut cells = cells.clone();
            cells.sort_unstable();
            let [(x1, y1), (x2, y2)] =
                [cells[0], cells[cells.len() - 1]].map(|cell| centre(shape, cell));
            let (across, down) = ((x2 - x1).signum() * CELL / 2, CELL / 2);
            stroke(
                &format!("M{} {}L{} {}", x1 - across, y1 - down, x2 + across, y2 + down),
                "#6aa9e9",
                2,
            )
        }
        Rule::Region(Region::Window | Region::Extra, cells) => {
            each(cells, &|at| square(at, CELL / 2, "#dfeaf7"))
        }
        Rule::Parity { odd: true, cells } => each(cells, &|at| circle(at, 19, SHADE, "none")),
        Rule::Parity { odd: false, cells } => each(cells, &|at| square(at, 18, SHADE)),
        Rule::Line { kind, cells, closed } => {
            let path = through(shape, cells) + if *closed { "Z" } else { "" };
            match kind {
                Line::Thermo => {
                    stroke(&path, SHADE, 14) + &circle(centre(shape, cells[0]), 19, SHADE, "none")
                }
                Line::Whisper { .. } => stroke(&path, "#8fdc9b", 10),
                Line::Renban => stroke(&path, "#dcb4f2", 10),
            }
        }
        Rule::Arrow { bulb, lines } => {
            let shafts: String = lines.iter().map(|line| shaft(shape, bulb, line)).collect();
            // A round-ended stroke over a wider one is a circle for one cell and a pill for two.
            let pill = through(shape, bulb) + "h0";
            stroke(&shafts, SOFT_INK, 2)
                + &stroke(&pill, SOFT_INK, 40)
                + &stroke(&pill, "white", 36)
        }
        _ => String::new(),
    }
}

/// Cages, and the marks that sit on the grid's lines.
fn above(rule: &Rule, shape: &Shape) -> String {
    match rule {
        Rule::Cage { cells, sum } => {
            let path = outline(shape, cells, CAGE_INSET);
            let (x, y) = centre(shape, cells.iter().copied().min().unwrap_or(0));
            let label = sum.map(|sum| {
                let patch = format!(
                    r#"<rect x="{}" y="{}" width="14" height="11" fill="white"/>"#,
                    x - 22,
                    y - 22
                );
                patch + &svg::group(11, INK, text((x, y), (-15, -12), sum))
            });
            format!(
                r#"<path d="{path}" stroke="{INK}" stroke-dasharray="3 3"/>{}"#,
                label.unwrap_or_default()
            )
        }
        Rule::Edge(edge, cells) => {
            let [(x1, y1), (x2, y2)] = cells.map(|cell| centre(shape, cell));
            let at = ((x1 + x2) / 2, (y1 + y2) / 2);
            match edge {
                Edge::White => circle(at, 6, "white", INK),
                Edge::Black => circle(at, 6, INK, INK),
                Edge::X | Edge::V => {
                    circle(at, 8, "white", "none")
                        + &svg::group(15, INK, text(at, (0, 5), rule.noun()))
                }
            }
        }
        Rule::Marks { cell, digits: marks } => {
            let place = |digit: u8| {
                (i32::from(digit - 1) % 3 * 14 - 14, i32::from(digit - 1) / 3 * 14 - 10)
            };
            svg::group(
                12,
                SOFT_INK,
                digits(*marks)
                    .map(|digit| text(centre(shape, *cell), place(digit), digit))
                    .collect(),
            )
        }
        _ => String::new(),
    }
}

fn shaft(shape: &Shape, bulb: &[usize], line: &[usize]) -> String {
    let touching = bulb.iter().copied().filter(|&cell| shape.touch(cell, line[0]));
    let start = touching.max_by_key(|&cell| shape.share_side(cell, line[0]));
    let cells: Vec<_> = start.into_iter().chain(line.iter().copied()).collect();
    let [.., before, tip] = cells[..] else { return String::new() };
    let ((x0, y0), (x, y)) = (centre(shape, before), centre(shape, tip));
    let length = if shape.share_side(before, tip) { 7 } else { 5 };
    let (dx, dy) = ((x - x0).signum() * length, (y - y0).signum() * length);
    format!(
        "{}M{} {}L{x} {y}L{} {}",
        through(shape, &cells),
        x - dx - dy,
        y - dy + dx,
        x - dx + dy,
        y - dy - dx
    )
}

/// The border of some cells, `inset` inside it, as one segment for each open side.
fn outline(shape: &Shape, cells: &[usize], inset: i32) -> String {
    let mut path = String::new();
    for &cell in cells {
        let has = |(x, y): (i32, i32)| {
            shape.step(cell, (y as isize, x as isize)).is_some_and(|next| cells.contains(&next))
        };
        let (x, y) = centre(shape, cell);
        for out in SIDES.into_iter().filter(|&side| !has(side)) {
            for (command, along) in [('M', (out.1, -out.0)), ('L', (-out.1, out.0))] {
                let reach = match (has(along), has((along.0 + out.0, along.1 + out.1))) {
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                };
                let depth = CELL / 2 - inset;
                path += &format!(
                    "{command}{} {}",
                    x + out.0 * depth + along.0 * reach,
                    y + out.1 * depth + along.1 * reach
                );
            }
        }
    }
    path
}

fn centre(shape: &Shape, cell: usize) -> (i32, i32) {
    let (row, column) = shape.locate(cell);
    (column as i32 * CELL + CELL / 2, row as i32 * CELL + CELL / 2)
}

fn through(shape: &Shape, cells: &[usize]) -> String {
    let points = cells.iter().map(|&cell| centre(shape, cell));
    format!("M{}", points.map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join("L"))
}

fn stroke(path: &str, ink: &str, width_px: u32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width_px}" "#)
        + r#"stroke-linecap="round" stroke-linejoin="round"/>"#
}

fn circle((x, y): (i32, i32), radius: i32, fill: &str, ink: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}"/>"#)
}

fn square((x, y): (i32, i32), half: i32, fill: &str) -> String {
    let (x, y, side) = (x - half, y - half, 2 * half);
    format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#)
}

fn text((x, y): (i32, i32), (across, down): (i32, i32), content: impl std::fmt::Display) -> String {
    format!(r#"<text x="{}" y="{}">{content}</text>"#, x + across, y + down)
}
