//! What `bank audit` counts.

use ninefold_engine::GRADER_VERSION;
use ninefold_rules::bank::{BankKey, Basis, ItemDifficulty};

use crate::{Source, prelude::*};

#[derive(Default)]
pub struct BankFigures {
    pub puzzles: usize,
    /// Never served.
    pub ready: usize,
    pub imported: usize,
    pub other_grader: usize,
    pub hard: usize,
    /// In the order of [`Basis::ALL`]. A puzzle counts under each criterion that holds.
    pub by_basis: [usize; Basis::ALL.len()],
    /// Of difficulty and of predicted time. An empty bank has none.
    pub medians: Option<(f64, Millis)>,
}

impl Store {
    /// Reads a page at a time, so that no bank is too large for the time limit on a query.
    pub async fn figures(&self, bank_key: BankKey) -> Result<BankFigures> {
        let mut figures = BankFigures::default();
        let (mut difficulties, mut times) = (Vec::new(), Vec::new());
        let mut next = Some(i64::MIN);
        while let Some(from) = next {
            let rows;
            (rows, next) = self.bank_page(bank_key, from, MAX_LIST as u64).await?;
            for row in rows {
                figures.puzzles += 1;
                figures.ready += usize::from(row.served_at.is_none());
                figures.imported += usize::from(row.source == Source::Imported.name());
                figures.other_grader += usize::from(row.grader_version != GRADER_VERSION);
                figures.hard += usize::from(row.item_difficulty == ItemDifficulty::Hard.name());
                for (count, basis) in figures.by_basis.iter_mut().zip(Basis::ALL) {
                    let holds = row.difficulty_basis.split(' ').any(|name| name == basis.name());
                    *count += usize::from(holds);
                }
                difficulties.push(row.difficulty);
                times.push(row.predicted_ms);
            }
        }
        difficulties.sort_unstable_by(f64::total_cmp);
        times.sort_unstable();
        let middle = figures.puzzles / 2;
        figures.medians = difficulties.get(middle).copied().zip(times.get(middle).copied());
        Ok(figures)
    }
}
