//! Candidates as one 27-bit word per digit and chute, after the idea of JCZSolve: a few table
//! look-ups then do all of a digit's hidden singles and locked candidates in that chute at once.

use super::tables::{
    ALL_CELLS, CERTAIN_CELLS, FIRST_COLUMN, PEERS, TRIADS_OF_ROW, UNCLAIMED_CELLS, VIABLE_CELLS,
};
use crate::{Board, Cell, Digit};

#[derive(Clone, Copy)]
pub(super) struct State {
    /// By chute, then digit. A solved cell keeps the bit of its digit.
    candidates: [[u32; 9]; 3],
    /// Each word as it was when last examined, so that only changed words are examined again.
    examined: [[u32; 9]; 3],
    unsolved: [u32; 3],
}

#[derive(Clone, Copy)]
pub(super) struct Guess {
    chute: usize,
    digit: usize,
    cell: u32,
}

/// By chute and cell, how many guesses there have led to a dead end.
pub(super) type DeadEnds = [[u16; 27]; 3];

impl Guess {
    pub(super) fn count_dead_end(self, dead_ends: &mut DeadEnds) {
        let count = &mut dead_ends[self.chute][self.cell as usize];
        *count = count.saturating_add(1);
    }
}

impl State {
    pub(super) fn new(board: &Board) -> Self {
        // Index 0 collects the empty cells, which spares an unpredictable branch.
        let mut given = [[0_u32; 10]; 3];
        for cell in Cell::all() {
            let value = board.get(cell).map_or(0, Digit::get);
            given[cell.index() / 27][usize::from(value)] |= 1 << (cell.index() % 27);
        }
        let candidates = given.map(|chute| {
            std::array::from_fn(|digit| {
                let own = chute[digit + 1];
                // Givens that clash strike each other out, and leave a cell with no candidate.
                bits(own).fold(chute[0] | own, |cells, cell| cells & !PEERS[cell as usize])
            })
        });
        Self { candidates, examined: [[u32::MAX; 9]; 3], unsolved: [ALL_CELLS; 3] }
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for (chute, words) in (0..).zip(&self.candidates) {
            for (digit, &word) in Digit::all().zip(words) {
                for cell in bits(word).filter_map(|cell| Cell::new(chute * 27 + cell as u8)) {
                    board.set(cell, Some(digit));
                }
            }
        }
        board
    }

    /// Draws every cheap conclusion. Gives the cells with two candidates, or `None` at a dead end.
    #[inline]
    pub(super) fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.examine_chute::<0>()?
                | self.examine_chute::<1>()?
                | self.examine_chute::<2>()?
            {}
            let mut pairs = [0; 3];
            let mut placed = false;
            for (chute, words) in self.candidates.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for &word in &*words {
                    thrice |= twice & word;
                    twice |= once & word;
                    once |= word;
                }
                if once != ALL_CELLS {
                    return None;
                }
                pairs[chute] = twice & !thrice;
                for cell in bits(self.unsolved[chute] & !twice) {
                    *words.iter_mut().find(|word| **word >> cell & 1 == 1)? &=
                        !PEERS[cell as usize];
                    placed = true;
                }
            }
            if !placed {
                return Some(pairs);
            }
        }
    }

    /// Whether any word of the chute had changed, or `None` at a dead end.
    #[inline(always)]
    fn examine_chute<const CHUTE: usize>(&mut self) -> Option<bool> {
        let mut changed = false;
        macro_rules! unrolled {
            ($($digit:literal)*) => {$(
                if self.candidates[CHUTE][$digit] != self.examined[CHUTE][$digit] {
                    changed = true;
                    self.examine::<CHUTE>($digit)?;
                }
            )*};
        }
        unrolled!(0 1 2 3 4 5 6 7 8);
        Some(changed)
    }

    #[inline(always)]
    fn examine<const CHUTE: usize>(&mut self, digit: usize) -> Option<()> {
        let word = self.candidates[CHUTE][digit];
        let triads_of = |row: u32| usize::from(TRIADS_OF_ROW[(word >> (9 * row) & 511) as usize]);
        let triads = (triads_of(0) | triads_of(1) << 3 | triads_of(2) << 6) & 511;
        let word = word & VIABLE_CELLS[triads];
        if word == 0 {
            return None;
        }
        let unclaimed = UNCLAIMED_CELLS[((word | word >> 9 | word >> 18) & 511) as usize];
        self.candidates[(CHUTE + 1) % 3][digit] &= unclaimed;
        self.candidates[(CHUTE + 2) % 3][digit] &= unclaimed;

        let open = !(word & CERTAIN_CELLS[triads]) | unclaimed;
        self.unsolved[CHUTE] &= open;
        for other in &mut self.candidates[CHUTE] {
            *other &= open;
        }
        self.candidates[CHUTE][digit] = word;
        self.examined[CHUTE][digit] = word;
        Some(())
    }

    /// A candidate to branch on, or `None` when the grid is solved. The pair with most unsolved
    /// cells around it tends to solve the most cells, whichever digit it takes.
    #[inline]
    pub(super) fn choose_guess(&self, pairs: [u32; 3]) -> Option<Guess> {
        let cells = if pairs == [0; 3] { self.cells_with_fewest() } else { pairs };
        self.best_guess(cells, |chute, cell| {
            let column = FIRST_COLUMN << (cell % 9);
            let open = u64::from(self.unsolved[chute] & PEERS[cell as usize]) << 32
                | u64::from(self.unsolved[(chute + 1) % 3] & column)
                | u64::from(self.unsolved[(chute + 2) % 3] & column) << 1;
            open.count_ones()
        })
    }

    /// A candidate of the unsolved cell that has led to most dead ends.
    pub(super) fn choose_most_failed(&self, dead_ends: &DeadEnds) -> Option<Guess> {
        self.best_guess(self.unsolved, |chute, cell| u32::from(dead_ends[chute][cell as usize]))
    }

    /// The cells with three candidates, or failing that every unsolved cell.
    fn cells_with_fewest(&self) -> [u32; 3] {
        let triples = self.candidates.map(|words| {
            let [_, _, three, four] = words.iter().fold([0; 4], |[a, b, c, d], word| {
                [a | word, b | a & word, c | b & word, d | c & word]
            });
            three & !four
        });
        if triples == [0; 3] { self.unsolved } else { triples }
    }

    #[inline(always)]
    fn best_guess(&self, cells: [u32; 3], score: impl Fn(usize, u32) -> u32) -> Option<Guess> {
        let mut best = 0;
        for (chute, cells) in cells.into_iter().enumerate() {
            for cell in bits(cells) {
                best = best.max((score(chute, cell) + 1) << 8 | (chute as u32) << 5 | cell);
            }
        }
        if best == 0 {
            return None;
        }
        let (chute, cell) = ((best >> 5 & 3) as usize, best & 31);
        let digit = self.candidates[chute].iter().position(|word| word >> cell & 1 == 1)?;
        Some(Guess { chute, digit, cell })
    }

    pub(super) fn assume(&mut self, guess: Guess) {
        self.candidates[guess.chute][guess.digit] &= !PEERS[guess.cell as usize];
    }

    pub(super) fn exclude(&mut self, guess: Guess) {
        self.candidates[guess.chute][guess.digit] &= !(1 << guess.cell);
    }
}

fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}
