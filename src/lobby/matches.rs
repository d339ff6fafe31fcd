//! The games that the server makes for a pair: for the queue, and for arenas.

use ninefold_protocol::{Mode, NewGame};
use ninefold_rules::bank::BankKey;

use super::{Chosen, Lobby, Terms};
use crate::{reply::Result, runtime::SERVER};

impl Lobby {
    pub fn match_terms(&self, rated: bool) -> Result<Terms> {
        let terms = Terms::check(&NewGame { rated: Some(rated), ..NewGame::of(Mode::Match) })?;
        Ok(Terms { wait_ms: self.settings.ready_check_ms, ..terms })
    }

    /// A spare puzzle, or else a new one.
    pub async fn puzzle_for_match(&self, key: BankKey) -> Result<Chosen> {
        let spare = {
            let mut spare = self.spare.lock();
            spare.iter().position(|it| it.0 == key).map(|index| spare.swap_remove(index).1)
        };
        match spare {
            Some(chosen) => Ok(Chosen { date: self.daily.today(), ..chosen }),
            None => self.draw(SERVER, Some(key.tier), key.twist, None).await,
        }
    }

    /// Keeps a puzzle that nobody has seen for the next match, as when another node took its pair first.
    pub fn keep_spare(&self, key: BankKey, chosen: Chosen) {
        self.spare.lock().push((key, chosen));
    }

    pub fn spare_count(&self, key: BankKey) -> usize {
        self.spare.lock().iter().filter(|it| it.0 == key).count()
    }

    /// Drops what it remembers of the database.
    pub fn forget(&self) {
        self.spare.lock().clear();
    }
}
