//! The combinations of a cage or a renban line, as sets of digits that are all tried at once.

use std::array::from_fn;

use crate::variant::mask::{Mask, digits, is_settled};

/// No sum has more than twelve sets of one size. Sixteen fill two vector registers.
const LANES: usize = 16;

/// The sets that some cells, which all differ, may hold between them. Unused lanes are empty.
pub(super) struct Sets([Mask; LANES]);

fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}

impl Sets {
    pub fn adding_up_to(size: usize, total: i32) -> Self {
        Self::new(size, |set| digits(set).map(i32::from).sum::<i32>() == total)
    }

    /// Of consecutive digits.
    pub fn runs(size: usize) -> Self {
        Self::new(size, |set| (set >> set.trailing_zeros()) + 1 == 1 << size)
    }

    fn new(size: usize, fits: impl Fn(Mask) -> bool) -> Self {
        let mut sets =
            (1..512).filter(|&set: &Mask| set.count_ones() as usize == size && fits(set));
        Self(from_fn(|_| sets.next().unwrap_or(0)))
    }

    /// Cuts `masks` down to the digits that they can have in some set, and returns the digits that
    /// every such set has. It looks for singles within each set, but does not search, so it may
    /// keep a digit that only a search would remove. No branch depends on a lane.
    pub fn narrow(&self, masks: &mut [Mask]) -> Mask {
        let (mut once, mut twice) = (0, 0);
        // In each set, the digits that are some cell's only one, and any sign that it cannot fit.
        let (mut taken, mut broken) = ([0; LANES], [0; LANES]);
        for &mask in &*masks {
            twice |= once & mask;
            once |= mask;
            for lane in 0..LANES {
                let own = mask & self.0[lane];
                let single = own & all_if(is_settled(own));
                broken[lane] |= all_if(own == 0) | taken[lane] & single;
                taken[lane] |= single;
            }
        }
        // In each set, a cell loses the digits that other cells take, and takes any that only it has.
        let mut left = [[0; LANES]; 9];
        let mut covered = [0; LANES];
        for (&mask, left) in masks.iter().zip(&mut left) {
            for lane in 0..LANES {
                let own = mask & self.0[lane];
                let hidden = own & !twice;
                let free = own & (!taken[lane] | all_if(is_settled(own)));
                left[lane] = free & (hidden | all_if(hidden == 0));
                broken[lane] |= all_if(left[lane] == 0) | hidden & hidden.wrapping_sub(1);
                covered[lane] |= left[lane];
            }
        }
        let fits: [Mask; LANES] =
            from_fn(|lane| all_if(broken[lane] | (covered[lane] ^ self.0[lane]) == 0));
        for (mask, left) in masks.iter_mut().zip(&left) {
            *mask = (0..LANES).fold(0, |all, lane| all | left[lane] & fits[lane]);
        }
        (0..LANES).fold(once, |common, lane| common & (self.0[lane] | !fits[lane]))
    }
}
