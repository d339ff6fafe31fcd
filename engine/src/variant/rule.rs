//! The rules as a file states them.

use super::{Shape, mask::Mask};

const MAX_LINE_CELLS: usize = 81;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    /// Rows and columns, with boxes of that height and width.
    Grid {
        origin: usize,
        boxes: Option<(usize, usize)>,
    },
    Box(Vec<usize>),
    Region(Region, Vec<usize>),
    Cage {
        cells: Vec<usize>,
        sum: Option<u32>,
    },
    Line {
        kind: Line,
        cells: Vec<usize>,
        closed: bool,
    },
    Arrow {
        bulb: Vec<usize>,
        lines: Vec<Vec<usize>>,
    },
    Edge(Edge, [usize; 2]),
    Neighbours(Neighbours),
    Parity {
        odd: bool,
        cells: Vec<usize>,
    },
    /// Given pencil marks. A file keeps them under `candidates`.
    Marks {
        cell: usize,
        digits: Mask,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Region {
    Diagonal,
    Window,
    Disjoint,
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Thermo,
    Whisper { gap: u32 },
    Renban,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    White,
    Black,
    X,
    V,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Neighbours {
    AntiKnight,
    AntiKing,
    NonConsecutive,
}

impl Neighbours {
    /// The pairs of cells that the rule is about, each once.
    pub fn pairs(self, shape: &Shape) -> impl Iterator<Item = [usize; 2]> {
        let steps: &[(isize, isize)] = match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(0, 1), (1, -1), (1, 0), (1, 1)],
            Self::NonConsecutive => &[(0, 1), (1, 0)],
        };
        shape.cells().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, shape.step(cell, step)?]))
        })
    }
}

impl Rule {
    pub const CLASSIC: Self = Self::Grid { origin: 0, boxes: Some((3, 3)) };

    /// Both diagonals of a square board: the falling one, then the rising one.
    pub fn diagonals(side: usize) -> [Self; 2] {
        let falling = (0..side).map(|row| row * side + row).collect();
        let rising = (0..side).map(|row| row * side + side - 1 - row).collect();
        [falling, rising].map(|cells| Self::Region(Region::Diagonal, cells))
    }

    /// The cells of the one thing that its name points to. None if it is all over the board.
    pub(super) fn place(&self) -> Vec<usize> {
        match self {
            Self::Box(cells)
            | Self::Region(_, cells)
            | Self::Cage { cells, .. }
            | Self::Line { cells, .. } => cells.clone(),
            Self::Arrow { bulb, lines } => [bulb.clone(), lines.concat()].concat(),
            Self::Edge(_, cells) => cells.to_vec(),
            Self::Marks { cell, .. } => vec![*cell],
            Self::Grid { .. } | Self::Neighbours(_) | Self::Parity { .. } => Vec::new(),
        }
    }

    /// What the rule must be like and is not, to follow "must".
    pub fn flaw(&self, shape: &Shape) -> Option<&'static str> {
        let side = shape.side();
        let unless = |holds: bool, flaw| (!holds).then_some(flaw);
        let repeats = |cells: &[usize]| (1..cells.len()).any(|n| cells[..n].contains(&cells[n]));
        let group = |cells: &[usize]| {
            unless(
                (1..=side).contains(&cells.len()),
                "have from one cell to as many as there are digits",
            )
            .or_else(|| unless(!repeats(cells), "name each cell once"))
        };
        let path = |cells: &[usize]| {
            let is_joined = cells.windows(2).all(|pair| shape.touch(pair[0], pair[1]));
            unless(cells.len() <= MAX_LINE_CELLS, "have at most 81 cells on a line")
                .or(unless(is_joined, "go from each cell to one that touches it"))
        };
        match self {
            Self::Grid { origin, boxes } => {
                let (top, left) = shape.locate(*origin);
                let is_whole = shape.rectangle(top, left, side, side).len() == side * side;
                let tiles =
                    boxes.is_none_or(|(down, across)| down.checked_mul(across) == Some(side));
                unless(is_whole, "lie wholly on the board")
                    .or(unless(tiles, "have boxes of as many cells as there are digits"))
            }
            Self::Box(cells) | Self::Region(_, cells) => group(cells),
            Self::Cage { cells, sum } => group(cells).or(unless(
                sum.is_none_or(|sum| (1..=45).contains(&sum)),
                "have a sum from 1 to 45",
            )),
            Self::Line { kind, cells, closed } => {
                let [first, .., last] = cells[..] else { return Some("have at least two cells") };
                let closes = *kind != Line::Thermo && shape.touch(first, last);
                let own = match *kind {
                    Line::Whisper { gap } => unless(
                        (1..side as u32).contains(&gap),
                        "have a value that two digits can differ by",
                    ),
                    Line::Thermo | Line::Renban => group(cells),
                };
                own.or(path(cells)).or(unless(
                    !closed || closes,
                    "be a whisper or renban whose ends touch, to be closed",
                ))
            }
            Self::Arrow { bulb, lines } => {
                let is_bulb =
                    matches!(bulb[..], [_]) || matches!(bulb[..], [a, b] if shape.share_side(a, b));
                let shaft = |line: &Vec<usize>| {
                    let starts = |&first: &usize| bulb.iter().any(|&cell| shape.touch(cell, first));
                    unless(
                        line.first().is_some_and(starts),
                        "have lines that start next to the bulb",
                    )
                    .or(path(line))
                    .or_else(|| {
                        unless(!repeats(&[&bulb[..], line].concat()), "name each cell once")
                    })
                };
                unless(is_bulb, "have a bulb of one cell, or of two side by side")
                    .or(unless(!lines.is_empty(), "have a line"))
                    .or_else(|| lines.iter().find_map(shaft))
            }
            Self::Edge(_, [one, other]) => {
                unless(shape.share_side(*one, *other), "join two cells that share a side")
            }
            Self::Parity { cells, .. } => unless(!cells.is_empty(), "have a cell"),
            Self::Neighbours(_) | Self::Marks { .. } => None,
        }
    }
}
