//! The positions that ship with the server, and their symmetries.
//!
//! The engine's `drill_positions` example wrote them. A line has a lesson's code, the technique to
//! find, the board, the candidates that earlier steps removed, and any variant rules.

use std::sync::LazyLock;

use ninefold_engine::{Board, Cell, Digit, RuledPosition, Rules, Technique};
use ninefold_protocol::{Note, Rule};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use sha2::{Digest, Sha256};

use super::lessons;
use crate::game::{twist::rules_to_wire, view::digits};

pub(super) static ALL: LazyLock<Vec<Stored>> = LazyLock::new(|| {
    let lines = include_str!("positions.txt").lines();
    lines.map(|line| Stored::read(line).expect("the tests read every line")).collect()
});

pub(super) struct Stored {
    /// It names the line in every release that has it.
    pub key: u64,
    pub lesson: &'static str,
    pub technique: Technique,
    board: Board,
    gone: Vec<(Cell, Digit)>,
    rules: Option<&'static str>,
}

pub(super) struct Shown {
    pub rules: Rules,
    pub position: RuledPosition,
}

pub(super) fn of_lesson(code: &str) -> impl Iterator<Item = &'static Stored> {
    ALL.iter().filter(move |stored| stored.lesson == code)
}

impl Stored {
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split(' ');
        let (lesson, technique) = (fields.next()?, lessons::technique(fields.next()?)?);
        let (board, gone) = (fields.next()?.parse().ok()?, fields.next()?.strip_prefix('-')?);
        let candidate = |at: usize| {
            let number: u16 = gone.get(at..at + 3)?.parse().ok()?;
            Cell::new((number / 10) as u8).zip(Digit::new((number % 10) as u8))
        };
        let gone = (0..gone.len()).step_by(3).map(candidate).collect::<Option<_>>()?;
        let key = u64::from_be_bytes(*Sha256::digest(line).first_chunk()?);
        Some(Self { key, lesson, technique, board, gone, rules: fields.next() })
    }

    pub fn as_found(&self) -> Shown {
        self.moved(&Symmetry::NONE)
    }

    pub fn shuffled(&self, seed: u64) -> Shown {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        self.moved(&if self.rules.is_some() { Symmetry::rigid(rng) } else { Symmetry::any(rng) })
    }

    fn moved(&self, symmetry: &Symmetry) -> Shown {
        let rules = self.rules.map_or_else(Rules::classic, |json| {
            let rename = |text: &str| {
                let named = Cell::all().find(|cell| text.len() == 4 && cell.to_string() == text);
                named.map_or(text.to_owned(), |cell| symmetry.cell(cell).to_string())
            };
            let json = json.split('"').map(rename).collect::<Vec<_>>().join("\"");
            serde_json::from_str(&json).expect("the tests read every line")
        });
        let mut board = Board::EMPTY;
        for cell in Cell::all() {
            board.set(symmetry.cell(cell), self.board.get(cell).map(|it| symmetry.digit(it)));
        }
        let mut position = rules.position(&board);
        self.gone.iter().for_each(|&(cell, digit)| {
            position.eliminate(symmetry.cell(cell), symmetry.digit(digit))
        });
        Shown { rules, position }
    }
}

impl Shown {
    /// The board, the candidates and the rules.
    pub fn to_wire(&self) -> (String, Vec<Note>, Option<Vec<Rule>>) {
        let notes = Cell::all()
            .map(|cell| Note { cell: cell.into(), digits: digits(self.position.digits(cell)) });
        (
            self.position.board().to_string(),
            notes.filter(|note| !note.digits.is_empty()).collect(),
            (!self.rules.is_classic()).then(|| rules_to_wire(&self.rules)),
        )
    }
}

/// Where each row, column and digit goes, counted from 0.
struct Symmetry {
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
    is_transposed: bool,
}

const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

impl Symmetry {
    const NONE: Self =
        Self { rows: IN_ORDER, columns: IN_ORDER, digits: IN_ORDER, is_transposed: false };

    /// A turn or a reflection, which is all that cages and lines allow.
    fn rigid(rng: &mut ChaCha8Rng) -> Self {
        let [down, across, is_transposed] = [(); 3].map(|()| rng.next_u32() % 2 == 1);
        let [rows, columns] =
            [down, across].map(|flips| IN_ORDER.map(|it| if flips { 8 - it } else { it }));
        Self { rows, columns, is_transposed, ..Self::NONE }
    }

    fn any(rng: &mut ChaCha8Rng) -> Self {
        let [rows, columns] = [(); 2].map(|()| {
            let (bands, within) = (shuffled::<3>(rng), [(); 3].map(|()| shuffled::<3>(rng)));
            std::array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
        });
        Self { rows, columns, digits: shuffled(rng), is_transposed: rng.next_u32() % 2 == 1 }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) =
            (self.rows[usize::from(cell.row())], self.columns[usize::from(cell.column())]);
        Cell::new(if self.is_transposed { 9 * column + row } else { 9 * row + column })
            .unwrap_or(cell)
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::new(self.digits[digit.index()] + 1).unwrap_or(digit)
    }
}

/// From the generator's raw output, so that a drill's id means the same after an upgrade of `rand`.
fn shuffled<const N: usize>(rng: &mut ChaCha8Rng) -> [u8; N] {
    let mut order = std::array::from_fn(|index| index as u8);
    (1..N).for_each(|last| order.swap(last, rng.next_u32() as usize % (last + 1)));
    order
}
