//! Which candidates are part of some way to fill one clue.

use super::{
    clue::{Clue, Kind},
    mask::{Mask, between, bit, digits, lowest},
};

/// A set of totals, with bit 0 for a total of 0. No clue asks for more than 127.
type Totals = u128;

impl Clue {
    /// Cuts `masks`, the candidates of the clue's cells in order, down to those that some
    /// combination uses. If there is no combination, some mask ends up empty.
    pub fn narrow(&self, masks: &mut [Mask]) {
        match self.kind {
            Kind::Only(digits) => masks[0] &= digits,
            Kind::Pair(partners) => {
                let of = |mask| {
                    digits(mask).fold(0, |all, digit| all | partners[usize::from(digit) - 1])
                };
                masks[0] &= of(masks[1]);
                masks[1] &= of(masks[0]);
            }
            Kind::Thermo => {
                for n in 1..masks.len() {
                    masks[n] &= between(i32::from(lowest(masks[n - 1])) + 1, 9);
                }
                for n in (1..masks.len()).rev() {
                    masks[n - 1] &= between(1, masks[n].checked_ilog2().unwrap_or(0) as i32);
                }
            }
            Kind::Renban => {
                let is_run = |set: Mask, _| ((set >> set.trailing_zeros()) + 1).is_power_of_two();
                Differing::narrow(masks, u32::MAX, is_run);
            }
            Kind::Sum { sum, all_differ } => {
                add_up(masks, Totals::checked_shl(1, sum).unwrap_or(0), all_differ);
            }
            Kind::Arrow { bulb, all_differ } => {
                let (bulb, shaft) = masks.split_at_mut(bulb);
                let tens: Vec<u8> =
                    if bulb.len() == 2 { digits(bulb[0]).collect() } else { vec![0] };
                let units = bulb[bulb.len() - 1];
                let numbers =
                    tens.iter().fold(0, |all, tens| all | Totals::from(units) << (10 * tens + 1));
                let reached = add_up(shaft, numbers, all_differ);
                bulb.fill(0);
                for number in (1..100_u8).filter(|number| reached >> number & 1 == 1) {
                    bulb[bulb.len() - 1] |= bit(number % 10);
                    if number > 10 {
                        bulb[0] |= bit(number / 10);
                    }
                }
            }
        }
    }
}

/// Narrows `masks` to the digits that can add up to one of `wanted`, and returns those reached.
fn add_up(masks: &mut [Mask], wanted: Totals, all_differ: bool) -> Totals {
    if all_differ {
        let mut reached = 0;
        Differing::narrow(masks, wanted.checked_ilog2().unwrap_or(0), |_, total| {
            reached |= wanted & 1 << total;
            wanted >> total & 1 == 1
        });
        return reached;
    }
    /// Returns the totals of the earlier cells from which the rest can get to a wanted one.
    fn extend(masks: &mut [Mask], so_far: Totals, wanted: &mut Totals) -> Totals {
        let Some((mask, rest)) = masks.split_first_mut() else {
            *wanted &= so_far;
            return *wanted;
        };
        let onward =
            extend(rest, digits(*mask).fold(0, |all, digit| all | so_far << digit), wanted);
        *mask = digits(*mask).filter(|&digit| so_far << digit & onward != 0).map(bit).sum();
        digits(*mask).fold(0, |all, digit| all | onward >> digit) & so_far
    }
    let mut reached = wanted;
    extend(masks, 1, &mut reached);
    reached
}

/// A search through the ways to give each cell a different digit. What can follow depends only
/// on the set of digits used, so each set is tried once.
struct Differing<'a, F> {
    masks: &'a [Mask],
    supported: [Mask; 9],
    completes: [Option<bool>; 512],
    largest_total: u32,
    accepts: F,
}

impl<F: FnMut(Mask, u32) -> bool> Differing<'_, F> {
    fn narrow(masks: &mut [Mask], largest_total: u32, accepts: F) {
        let mut search =
            Differing { masks, supported: [0; 9], completes: [None; 512], largest_total, accepts };
        search.extend(0, 0, 0);
        let supported = search.supported;
        for (index, mask) in masks.iter_mut().enumerate() {
            *mask = supported.get(index).copied().unwrap_or(0);
        }
    }

    fn extend(&mut self, index: usize, used: Mask, total: u32) -> bool {
        let Some(&mask) = self.masks.get(index) else { return (self.accepts)(used, total) };
        if let Some(known) = self.completes[usize::from(used)] {
            return known;
        }
        let mut completes = false;
        for digit in digits(mask & !used) {
            let total = total + u32::from(digit);
            if total > self.largest_total {
                break;
            }
            if self.extend(index + 1, used | bit(digit), total) {
                self.supported[index] |= bit(digit);
                completes = true;
            }
        }
        self.completes[usize::from(used)] = Some(completes);
        completes
    }
}
