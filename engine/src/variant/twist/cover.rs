//! Cuts a whole board into cages.

use super::clues::beside;
use crate::{Cell, rng::Rng, variant::rule::Rule};

/// Cages that cover a full grid. Each is connected, and has no digit twice.
#[derive(Clone)]
pub(super) struct Cover<'a> {
    solution: &'a [u8],
    cages: Vec<Vec<usize>>,
}

impl<'a> Cover<'a> {
    /// Each cage grows towards one of `sizes`.
    pub fn random(solution: &'a [u8], sizes: &[usize], rng: &mut Rng) -> Self {
        let mut cover = Self { solution, cages: Vec::new() };
        cover.fill(Vec::from_iter(0..Cell::COUNT), sizes, rng);
        cover
    }

    /// Cuts the cages at and beside a cell anew.
    pub fn recut(&self, cell: usize, sizes: &[usize], rng: &mut Rng) -> Self {
        let mut cover = self.clone();
        let is_near =
            |cage: &mut Vec<usize>| beside(cell).chain([cell]).any(|it| cage.contains(&it));
        let free = cover.cages.extract_if(.., is_near).flatten().collect();
        cover.fill(free, sizes, rng);
        cover
    }

    fn fill(&mut self, free: Vec<usize>, sizes: &[usize], rng: &mut Rng) {
        let mut free = rng.shuffled(free);
        let room =
            |cell: usize, free: &[usize]| beside(cell).filter(|it| free.contains(it)).count();
        // The cell with the least room goes first, so that few are left alone.
        while let Some(start) = free.iter().copied().min_by_key(|&cell| room(cell, &free)) {
            let mut cage = vec![start];
            for _ in 1..sizes[rng.below(sizes.len())] {
                cage.extend(free.iter().copied().find(|&next| self.fits(&cage, next)));
            }
            free.retain(|cell| !cage.contains(cell));
            let hosts = (0..self.cages.len())
                .filter(|&it| cage.len() == 1 && self.fits(&self.cages[it], start));
            match hosts.min_by_key(|&it| self.cages[it].len()) {
                Some(host) => self.cages[host].push(start),
                None => self.cages.push(cage),
            }
        }
    }

    fn fits(&self, cage: &[usize], cell: usize) -> bool {
        beside(cell).any(|it| cage.contains(&it))
            && cage.iter().all(|&it| self.solution[it] != self.solution[cell])
    }

    /// A cage of one cell is a given by another name.
    pub fn has_lone_cell(&self) -> bool {
        self.cages.iter().any(|cage| cage.len() == 1)
    }

    pub fn rules(&self) -> Vec<Rule> {
        let mut cages = self.cages.clone();
        cages.iter_mut().for_each(|cage| cage.sort_unstable());
        cages.sort_unstable();
        let sum = |cells: &[usize]| cells.iter().map(|&cell| u32::from(self.solution[cell])).sum();
        cages.into_iter().map(|cells| Rule::Cage { sum: Some(sum(&cells)), cells }).collect()
    }
}
