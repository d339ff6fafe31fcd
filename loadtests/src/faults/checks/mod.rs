//! What must hold after a run. A new workload adds its checks to [`all`].

mod clocks;
mod commands;
mod costs;
mod endings;
mod freezes;
mod modes;
mod ratings;
mod repairs;

use super::{Finding, Run, stored::Stored};
use crate::players::Ledger;

pub fn all(run: &Run, stored: &Stored) -> Vec<Finding> {
    vec![
        commands::stored_exactly_once(&run.ledger, stored),
        commands::replies_never_change(&run.ledger),
        endings::views_equal_snapshots(&run.ledger),
        endings::one_result_each(&run.ledger, stored),
        ratings::each_change_once_and_chained(&run.ledger, stored),
        modes::one_attempt_a_day(&run.ledger, stored),
        modes::bots_follow_their_scripts(&run.ledger, stored),
        modes::one_game_a_ticket(&run.ledger, stored),
        modes::partners_share_one_board(&run.ledger),
        clocks::only_play_is_charged(&run.ledger, &run.fault_log),
        costs::no_fault_decides_a_game(&run.ledger, &run.fault_log),
        costs::streaks_are_kept(&run.ledger),
        repairs::only_rewinds_lose(&run.ledger, &run.fault_log),
        audit_passes(stored),
        freezes::healthy_games_keep_moving(&run.ledger, &run.fault_log.freezes),
        repairs::nodes_come_back(&run.fault_log),
        protocol_is_kept(&run.ledger),
        no_node_panics(run),
    ]
}

fn audit_passes(stored: &Stored) -> Finding {
    let summary = stored.audit_remarks.last().cloned().unwrap_or_default();
    let problems = if stored.audit_passed { Vec::new() } else { stored.audit_remarks.clone() };
    Finding::new("audit", stored.audit_remarks.len(), summary, problems)
}

fn protocol_is_kept(ledger: &Ledger) -> Finding {
    let joins: usize = ledger.seats().map(|seat| seat.joins.len()).sum();
    let replaced: usize = ledger.seats().map(|seat| seat.times_replaced).sum();
    let summary = format!(
        "{joins} joins to {} seats; {replaced} replaced by a late join of their own",
        ledger.seats().count()
    );
    Finding::new("protocol", joins, summary, ledger.violations.clone())
}

fn no_node_panics(run: &Run) -> Finding {
    let log: String = run.cluster.site.nodes.iter().map(|node| node.log()).collect();
    let panics = log.lines().filter(|line| line.contains("panicked at")).map(str::to_owned);
    let problems = panics.chain(run.fault_log.bad_exits.iter().cloned()).collect();
    let lines = log.lines().count();
    Finding::new("nodes", lines, format!("{lines} lines of log searched for panics"), problems)
}
