use std::cmp::Reverse;

use uuid::Uuid;

use crate::Millis;

/// How long two who have just played each other wait for anyone else to come free.
const HOLD_OUT_MS: Millis = 1_500;

/// A player who is free and connected.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub player: Uuid,
    pub points: i64,
    pub free_since: Millis,
    pub last_rival: Option<Uuid>,
}

/// Pairs neighbours in rank. Last rivals meet again only if nobody else can take their places.
pub fn pair_up(
    mut entrants: Vec<Entrant>,
    now: Millis,
    kept_apart: impl Fn(Uuid, Uuid) -> bool,
) -> Vec<[Uuid; 2]> {
    entrants.sort_unstable_by_key(|it| (Reverse(it.points), it.player));
    let may_meet = |a: usize, b: usize| !kept_apart(entrants[a].player, entrants[b].player);
    let is_last = |a: usize, b: usize| entrants[a].last_rival == Some(entrants[b].player);
    let suit = |a, b| may_meet(a, b) && !is_last(a, b) && !is_last(b, a);

    let mut free: Vec<usize> = (0..entrants.len()).collect();
    // With an odd number someone is left over, and it must not be the same one each time.
    let longest = free.iter().copied().min_by_key(|&it| entrants[it].free_since);
    let first = longest.filter(|_| entrants.len() % 2 == 1);
    let mut pairs = take_pairs(&mut free, first, suit);

    let mut unsuited = take_pairs(&mut free, None, may_meet);
    unsuited.extend(free.as_chunks::<2>().0);
    for [a, b] in unsuited {
        let swaps = pairs.iter().enumerate().flat_map(|(at, &[c, d])| [(at, c, d), (at, d, c)]);
        let swaps = swaps.filter(|&(_, c, d)| suit(a, c) && suit(b, d));
        if let Some((at, c, d)) = swaps.min_by_key(|&(_, c, d)| a.abs_diff(c) + b.abs_diff(d)) {
            pairs[at] = [a, c];
            pairs.push([b, d]);
        } else if may_meet(a, b)
            && now - entrants[a].free_since.min(entrants[b].free_since) >= HOLD_OUT_MS
        {
            pairs.push([a, b]);
        }
    }
    pairs.into_iter().map(|pair| pair.map(|it| entrants[it].player)).collect()
}

/// `first` and then each in turn takes the nearest who suits them. The others stay in `free`.
fn take_pairs(
    free: &mut Vec<usize>,
    first: Option<usize>,
    suit: impl Fn(usize, usize) -> bool,
) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for one in first.into_iter().chain(free.clone()) {
        let Ok(at) = free.binary_search(&one) else { continue };
        let above = free[..at].iter().rev().find(|&&it| suit(one, it));
        let below = free[at + 1..].iter().find(|&&it| suit(one, it));
        if let Some(&other) = above.into_iter().chain(below).min_by_key(|it| it.abs_diff(one)) {
            free.retain(|&it| it != one && it != other);
            pairs.push([one, other]);
        }
    }
    pairs
}
