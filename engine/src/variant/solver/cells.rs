//! Sets of cells for a board of any size.

use std::ops::{BitAnd, BitOr, Sub};

/// One bit for each of `64 × WORDS` cells.
#[derive(Clone, Copy)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    fn first(&self) -> Option<usize> {
        let at = |later, (index, &word): (usize, &u64)| {
            if word == 0 { later } else { 64 * index + word.trailing_zeros() as usize }
        };
        let first = self.0.iter().enumerate().rev().fold(usize::MAX, at);
        (first != usize::MAX).then_some(first)
    }

    /// The first cell and the last.
    #[inline]
    pub fn ends(&self) -> Option<(usize, usize)> {
        let at = |earlier, (index, &word): (usize, &u64)| {
            if word == 0 { earlier } else { 64 * index + (word | 1).ilog2() as usize }
        };
        Some((self.first()?, self.0.iter().enumerate().fold(0, at)))
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

/// In rising order.
impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let cell = self.first()?;
        // Subtracting 1 from the whole set needs no branch on which word the cell is in.
        let mut borrow = true;
        for word in &mut self.0 {
            let less;
            (less, borrow) = word.overflowing_sub(borrow.into());
            *word &= less;
        }
        Some(cell)
    }
}

macro_rules! operator {
    ($operator:ident $method:ident $words:expr) => {
        impl<const WORDS: usize> $operator for Cells<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $words(self.0[word], other.0[word])))
            }
        }
    };
}

operator!(BitAnd bitand u64::bitand);
operator!(BitOr bitor u64::bitor);
operator!(Sub sub |kept: u64, removed: u64| kept & !removed);
