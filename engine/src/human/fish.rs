//! Fish: the places of a digit in N rows lie in N columns, or the other way round, perhaps with a
//! few more that one cell sees, which are called fins.

use super::{
    Candidates, Geometry, HouseRole, Role, Sketch, View,
    search::{CONTINUE, Flow, Search},
    step::Pattern,
    words,
};
use crate::{Cell, CellSet, Digit, House};

/// Some of nine parallel lines, as bits.
type Lines = u16;

/// The choices of lines in which fins can lie, by their number: first of columns, for a fish in
/// rows, then of rows. One cell has to see all the fins, so in a classic they cross one box.
#[derive(Debug)]
pub(super) struct FinLines([Vec<Vec<Lines>>; 2]);

impl FinLines {
    pub(super) fn new(peers: &[CellSet; Cell::COUNT]) -> Self {
        Self([Cell::column, Cell::row].map(|line_of| {
            let mut reaches: Vec<Lines> = Vec::new();
            for cell in Cell::all() {
                let aside =
                    peers[cell.index()] - CellSet::row(cell.row()) - CellSet::column(cell.column());
                reaches.push(aside.into_iter().fold(0, |lines, peer| lines | 1 << line_of(peer)));
            }
            reaches.sort_unstable();
            reaches.dedup();
            let mut by_number = vec![Vec::new(); 10];
            for lines in (1..512).filter(|lines| reaches.iter().any(|reach| lines & !reach == 0)) {
                by_number[Lines::count_ones(lines) as usize].push(lines);
            }
            let most = by_number.iter().rposition(|choices| !choices.is_empty());
            by_number.truncate(most.unwrap_or(0) + 1);
            by_number
        }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Basic,
    Finned,
    /// Without its fins, one of its lines would have a single place or none.
    Sashimi,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fish {
    digit: Digit,
    in_rows: bool,
    bases: Lines,
    covers: Lines,
    body: CellSet,
    fins: CellSet,
}

pub(super) fn basic<const SIZE: u32>(search: &mut Search<'_>) -> Flow {
    find(search, SIZE, Kind::Basic)
}

pub(super) fn finned<const SIZE: u32>(search: &mut Search<'_>) -> Flow {
    find(search, SIZE, Kind::Finned)
}

pub(super) fn sashimi<const SIZE: u32>(search: &mut Search<'_>) -> Flow {
    find(search, SIZE, Kind::Sashimi)
}

fn find(search: &mut Search<'_>, size: u32, kind: Kind) -> Flow {
    let (fin_lines, no_fins) = (&search.position.geometry.fin_lines.0, [vec![0]]);
    for digit in Digit::all() {
        let places = search.position.places(digit);
        let (mut rows, mut columns) = ([0; 9], [0; 9]);
        for cell in places {
            rows[usize::from(cell.row())] |= 1 << cell.column();
            columns[usize::from(cell.column())] |= 1 << cell.row();
        }
        for (in_rows, crossings) in [(true, rows), (false, columns)] {
            let fins =
                if kind == Kind::Basic { &no_fins[..] } else { &fin_lines[usize::from(!in_rows)] };
            DigitLines { digit, places, in_rows, crossings, fins, size, kind }
                .extend(search, 0, 0, 0)?;
        }
    }
    CONTINUE
}

/// One digit, seen along rows or along columns.
struct DigitLines<'a> {
    digit: Digit,
    places: CellSet,
    in_rows: bool,
    /// For each line, the lines that cross it at one of the digit's places.
    crossings: [Lines; 9],
    /// The choices of lines for the fins, by their number.
    fins: &'a [Vec<Lines>],
    size: u32,
    kind: Kind,
}

impl DigitLines<'_> {
    fn extend(&self, search: &mut Search<'_>, from: usize, bases: Lines, crossed: Lines) -> Flow {
        if bases.count_ones() == self.size {
            let spare = crossed.count_ones().wrapping_sub(self.size);
            let Some(choices) = self.fins.get(spare as usize) else { return CONTINUE };
            return choices
                .iter()
                .filter(|&&fins| fins & !crossed == 0)
                .try_for_each(|fins| self.report(search, bases, crossed & !fins));
        }
        let widest = self.size + self.fins.len() as u32 - 1;
        for (line, &crossings) in self.crossings.iter().enumerate().skip(from) {
            if crossings != 0 && (crossed | crossings).count_ones() <= widest {
                self.extend(search, line + 1, bases | 1 << line, crossed | crossings)?;
            }
        }
        CONTINUE
    }

    fn report(&self, search: &mut Search<'_>, bases: Lines, covers: Lines) -> Flow {
        let Self { digit, places, in_rows, .. } = *self;
        let in_bases = places & cells_of(bases, in_rows);
        let in_covers = places & cells_of(covers, !in_rows);
        let (body, fins) = (in_bases & in_covers, in_bases - in_covers);
        let targets = (in_covers - body) & search.position.geometry.common_peers(fins);
        let is_thin = |line: House| (line.cells() & body).len() < 2;
        if targets.is_empty() || houses(bases, in_rows).any(is_thin) != (self.kind == Kind::Sashimi)
        {
            return CONTINUE;
        }
        let fish = Fish { digit, in_rows, bases, covers, body, fins };
        search.eliminate(Candidates::of(digit, targets), fish)
    }
}

fn houses(lines: Lines, rows: bool) -> impl Iterator<Item = House> {
    let parallel = House::lines().skip(if rows { 0 } else { 9 });
    parallel.zip(0..9).filter(move |(_, bit)| lines >> bit & 1 == 1).map(|(house, _)| house)
}

fn cells_of(lines: Lines, rows: bool) -> CellSet {
    houses(lines, rows).fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

fn named(lines: Lines, rows: bool) -> String {
    let numbers = words::and((1..=9).filter(|number| lines >> (number - 1) & 1 == 1));
    format!("{} {numbers}", if rows { "rows" } else { "columns" })
}

impl Pattern for Fish {
    fn cells(&self) -> CellSet {
        self.body | self.fins
    }

    fn premises(&self) -> Candidates {
        Candidates::of(self.digit, cells_of(self.bases, self.in_rows) - self.cells())
    }

    fn location(&self, _: &Geometry) -> String {
        format!("in {}", named(self.bases, self.in_rows))
    }

    fn draw(&self, _: View<'_>, sketch: &mut Sketch) {
        houses(self.bases, self.in_rows)
            .for_each(|it| sketch.house(HouseRole::Base, it, it.cells()));
        houses(self.covers, !self.in_rows)
            .for_each(|it| sketch.house(HouseRole::Cover, it, it.cells()));
        sketch.mark(Role::Pattern, Candidates::of(self.digit, self.body));
        sketch.mark(Role::Fin, Candidates::of(self.digit, self.fins));
    }

    fn argument(&self) -> String {
        let (digit, fins) = (self.digit, words::or(self.fins));
        let (bases, covers) = (named(self.bases, self.in_rows), named(self.covers, !self.in_rows));
        let confined = format!("In {bases}, {digit} can only go in {covers}");
        let one = words::a(digit);
        let used_up = format!("{bases} each need {one}, and so use up the {digit}s of {covers}");
        if self.fins.is_empty() {
            format!("{confined}. Between them, {used_up}.")
        } else {
            format!(
                "{confined}, or in the fin, {fins}. If the fin holds {one}, no cell that sees all \
                 of it does. If not, {used_up}. Whatever is ruled out both ways is false."
            )
        }
    }
}
