use ninefold_engine::{Board, Cell, Digit, Solutions, solve};

/// A served puzzle, solved by the client for itself. A move is a cell and a digit.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub givens: Board,
    pub solution: Board,
}

impl Puzzle {
    pub fn new(givens: &str) -> Self {
        let givens = givens.parse().expect("the givens are not a board");
        let Solutions::Unique(solution) = solve(&givens) else {
            panic!("{givens} has no one solution")
        };
        Self { givens, solution }
    }

    /// The right digit for every empty cell, in reading order.
    pub fn right_moves(&self) -> Vec<(u8, u8)> {
        let right = |cell: Cell| Some((cell.into(), self.solution.get(cell)?.get()));
        self.empty_cells().filter_map(right).collect()
    }

    /// Digits that are wrong, and repeat no given.
    pub fn wrong_moves(&self) -> Vec<(u8, u8)> {
        self.moves_where(|cell, digit| {
            !self.clashes(cell, digit) && self.solution.get(cell) != Some(digit)
        })
    }

    /// Digits that repeat a given.
    pub fn duplicate_moves(&self) -> Vec<(u8, u8)> {
        self.moves_where(|cell, digit| self.clashes(cell, digit))
    }

    pub fn right_digit(&self, cell: u8) -> u8 {
        Cell::new(cell).and_then(|cell| self.solution.get(cell)).expect("no such cell").get()
    }

    pub fn a_given(&self) -> u8 {
        Cell::all().find(|&cell| self.givens.get(cell).is_some()).expect("it has givens").into()
    }

    /// The cells that `cell` sees, and that are not givens.
    pub fn empty_peers(&self, cell: u8) -> Vec<u8> {
        let cell = Cell::new(cell).expect("no such cell");
        self.empty_cells().filter(|peer| peer.sees(cell)).map(u8::from).collect()
    }

    fn clashes(&self, cell: Cell, digit: Digit) -> bool {
        self.givens.conflicts(cell, digit).next().is_some()
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.givens.get(cell).is_none())
    }

    fn moves_where(&self, wanted: impl Fn(Cell, Digit) -> bool) -> Vec<(u8, u8)> {
        let all = self.empty_cells().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
        all.filter(|&(cell, digit)| wanted(cell, digit))
            .map(|(cell, digit)| (cell.into(), digit.get()))
            .collect()
    }
}
