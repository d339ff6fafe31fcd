//! Sets of digits as bare bits, for the inner loops. Bit 0 is the digit 1.

pub(crate) type Mask = u16;

pub(super) const fn bit(digit: u8) -> Mask {
    1 << (digit - 1)
}

/// The digits from `low` to `high`. Either may lie outside 1 to 9.
pub(super) fn between(low: i32, high: i32) -> Mask {
    let up_to = |digit: i32| (1 << digit.clamp(0, 9)) - 1;
    up_to(high) & !up_to(low - 1)
}

pub(super) const fn lowest(mask: Mask) -> u8 {
    mask.trailing_zeros() as u8 + 1
}

/// Whether there is at most one digit. Quicker than counting.
pub(super) const fn is_settled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// In rising order.
pub(super) fn digits(mut mask: Mask) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then(|| lowest(mask))?;
        mask &= mask - 1;
        Some(digit)
    })
}
