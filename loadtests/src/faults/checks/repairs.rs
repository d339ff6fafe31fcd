use std::time::Duration;

use crate::{
    faults::{FaultLog, Finding},
    players::{Ledger, Loss},
};

const BACK_WITHIN: Duration = Duration::from_secs(15);

/// Only a rewind loses anything, and only what was stored after its copy was begun.
pub fn only_rewinds_lose(ledger: &Ledger, log: &FaultLog) -> Finding {
    let is_excused = |Loss { stored, .. }: &Loss| {
        log.rewinds.iter().any(|lost| stored.start <= lost.end && lost.start <= stored.end)
    };
    let problems = ledger.losses.iter().filter(|it| !is_excused(it));
    let problems = problems.map(|it| format!("{} was lost, and not to a rewind", it.what));
    let (losses, rewinds) = (ledger.losses.len(), log.rewinds.len());
    let summary =
        format!("{losses} commands, events, seats and sign-ins lost in {rewinds} rewinds");
    // A rewind that lost nothing has shown nothing.
    let looked_at = if rewinds == 0 { ledger.seats().count() } else { losses };
    Finding::new("losses", looked_at, summary, problems.collect())
}

pub fn nodes_come_back(log: &FaultLog) -> Finding {
    let slow = (1..).zip(&log.faults).filter(|(_, it)| it.recovery > BACK_WITHIN);
    let problems = slow.map(|(number, it)| {
        format!("after fault {number}, {:?}, a node took {:.1?}", it.fault, it.recovery)
    });
    let longest = log.faults.iter().map(|it| it.recovery).max().unwrap_or_default();
    let summary = format!("every node was ready within {longest:.1?} of each repair");
    Finding::new("recovery", log.faults.len(), summary, problems.collect())
}
