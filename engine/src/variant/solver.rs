//! The fast solver for any rules: it counts solutions and explains nothing.
//!
//! It propagates singles and each clue's combinations, and guesses in the cell with the fewest
//! candidates for the dead ends that it has been part of. A long search restarts and keeps
//! its counts of dead ends, since a bad first guess can cost hours.

use super::{
    Layout,
    clue::Clue,
    mask::{Mask, bit, digits, is_settled, lowest},
};
use crate::{Deadline, Solutions, rng::Rng};

const FIRST_RUN_GUESSES: u64 = 200;
const GUESSES_PER_CLOCK_READING: u64 = 32;

/// When a search gives up. A number of guesses gives the same outcome on every machine.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub deadline: Deadline,
    pub guesses: u64,
}

impl From<Deadline> for Budget {
    fn from(deadline: Deadline) -> Self {
        Self { deadline, guesses: u64::MAX }
    }
}

pub(super) struct Count {
    pub count: usize,
    pub first: Option<Vec<u8>>,
}

/// `None` if the budget ran out.
pub(super) fn solve(layout: &Layout, grid: &[u8], budget: Budget) -> Option<Solutions<Vec<u8>>> {
    Some(match count(layout, grid, 2, budget, None)? {
        Count { first: None, .. } => Solutions::None,
        Count { count: 1, first: Some(solution) } => Solutions::Unique(solution),
        _ => Solutions::Multiple,
    })
}

/// Counts up to `limit`. With `rng`, digits are tried in a random order.
pub(super) fn count(
    layout: &Layout,
    grid: &[u8],
    limit: usize,
    budget: Budget,
    rng: Option<&mut Rng>,
) -> Option<Count> {
    let totals = layout.totals().iter().map(|total| &total.clue);
    let clues: Vec<_> = layout.clues.iter().chain(totals).collect();
    let mut watchers = vec![Vec::new(); grid.len()];
    for (index, clue) in clues.iter().enumerate() {
        clue.cells.iter().for_each(|&cell| watchers[cell].push(index));
    }
    let mut search = Search {
        layout,
        is_stale: vec![true; clues.len()],
        clues,
        watchers,
        settled: Vec::new(),
        scratch: Vec::new(),
        dead_ends: vec![1; grid.len()],
        found: Count { count: 0, first: None },
        limit,
        guesses: 0,
        run: Budget { guesses: 0, ..budget },
        rng,
    };
    let mut start = vec![0; grid.len()];
    for cell in layout.shape.cells() {
        start[cell] = if grid[cell] == 0 { layout.shape.all_digits() } else { bit(grid[cell]) };
        search.settled.extend(is_settled(start[cell]).then_some(cell));
    }
    if search.propagate(&mut start).is_none() {
        return Some(search.found);
    }
    while search.guesses < budget.guesses && !budget.deadline.has_passed() {
        search.run.guesses = (3 * search.guesses).max(FIRST_RUN_GUESSES).min(budget.guesses);
        search.found = Count { count: 0, first: None };
        if search.explore(start.clone()).is_some() {
            return Some(search.found);
        }
    }
    None
}

struct Search<'a> {
    layout: &'a Layout,
    clues: Vec<&'a Clue>,
    /// For each cell, its clues.
    watchers: Vec<Vec<usize>>,
    /// For each clue, whether its cells have changed since it was narrowed.
    is_stale: Vec<bool>,
    /// Cells with one digit left, whose peers have yet to lose it.
    settled: Vec<usize>,
    scratch: Vec<Mask>,
    dead_ends: Vec<u64>,
    found: Count,
    limit: usize,
    guesses: u64,
    run: Budget,
    rng: Option<&'a mut Rng>,
}

impl Search<'_> {
    /// `None` if the run was cut short. Each level of recursion settles a cell.
    fn explore(&mut self, mut masks: Vec<Mask>) -> Option<()> {
        while self.found.count < self.limit {
            let Some(cell) = self.choose(&masks) else {
                self.found.count += 1;
                let digit = |&mask: &Mask| if mask == 0 { 0 } else { lowest(mask) };
                self.found.first.get_or_insert_with(|| masks.iter().map(digit).collect());
                break;
            };
            let reads_clock = self.guesses.is_multiple_of(GUESSES_PER_CLOCK_READING);
            if self.guesses >= self.run.guesses || (reads_clock && self.run.deadline.has_passed()) {
                return None;
            }
            self.guesses += 1;
            let skipped =
                self.rng.as_mut().map_or(0, |rng| rng.below(masks[cell].count_ones() as usize));
            let guess = digits(masks[cell]).nth(skipped).map_or(0, bit);
            let mut branch = masks.clone();
            if self.assume(&mut branch, cell, guess) {
                self.explore(branch)?;
            }
            if self.found.count >= self.limit || !self.assume(&mut masks, cell, !guess) {
                break;
            }
        }
        Some(())
    }

    fn choose(&self, masks: &[Mask]) -> Option<usize> {
        let open = (0..masks.len()).filter(|&cell| !is_settled(masks[cell]));
        open.max_by_key(|&cell| {
            self.dead_ends[cell] * 2520 / u64::from(masks[cell].count_ones() - 1)
        })
    }

    /// False at a dead end.
    fn assume(&mut self, masks: &mut [Mask], cell: usize, kept: Mask) -> bool {
        let holds = self.restrict(masks, cell, kept).and_then(|()| self.propagate(masks)).is_some();
        if !holds {
            self.dead_ends[cell] += 1;
            self.settled.clear();
            self.is_stale.fill(false);
        }
        holds
    }

    #[inline]
    fn restrict(&mut self, masks: &mut [Mask], cell: usize, kept: Mask) -> Option<()> {
        let left = masks[cell] & kept;
        if left == masks[cell] {
            return Some(());
        }
        if left == 0 {
            self.dead_ends[cell] += 1;
            return None;
        }
        masks[cell] = left;
        self.settled.extend(is_settled(left).then_some(cell));
        self.watchers[cell].iter().for_each(|&clue| self.is_stale[clue] = true);
        Some(())
    }

    /// The cheap deductions come first, and again after each costlier one that solves a cell.
    fn propagate(&mut self, masks: &mut [Mask]) -> Option<()> {
        let layout = self.layout;
        loop {
            while let Some(cell) = self.settled.pop() {
                let others = !masks[cell];
                layout.peers(cell).try_for_each(|peer| self.restrict(masks, peer, others))?;
            }
            layout.houses.iter().try_for_each(|house| self.settle_hidden(masks, &house.cells))?;
            if self.settled.is_empty() && !self.is_stale.contains(&true) {
                return Some(());
            }
            for clue in 0..self.clues.len() {
                if self.is_stale[clue] && self.settled.is_empty() {
                    self.narrow(masks, clue)?;
                }
            }
        }
    }

    fn settle_hidden(&mut self, masks: &mut [Mask], house: &[usize]) -> Option<()> {
        let (mut once, mut twice, mut settled) = (0, 0, 0);
        for &cell in house {
            twice |= once & masks[cell];
            once |= masks[cell];
            settled |= if is_settled(masks[cell]) { masks[cell] } else { 0 };
        }
        if once != self.layout.shape.all_digits() {
            house.iter().for_each(|&cell| self.dead_ends[cell] += 1);
            return None;
        }
        for digit in digits(once & !twice & !settled) {
            let &cell = house.iter().find(|&&cell| masks[cell] & bit(digit) != 0)?;
            self.restrict(masks, cell, bit(digit))?;
        }
        Some(())
    }

    fn narrow(&mut self, masks: &mut [Mask], index: usize) -> Option<()> {
        let clue = self.clues[index];
        self.scratch.clear();
        self.scratch.extend(clue.cells.iter().map(|&cell| masks[cell]));
        clue.narrow(&mut self.scratch);
        if self.scratch.contains(&0) {
            clue.cells.iter().for_each(|&cell| self.dead_ends[cell] += 1);
            return None;
        }
        for (place, &cell) in clue.cells.iter().enumerate() {
            self.restrict(masks, cell, self.scratch[place])?;
        }
        self.is_stale[index] = false;
        Some(())
    }
}
