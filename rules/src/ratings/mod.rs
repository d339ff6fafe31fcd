//! What results add up to: skill, the duel rating, leaderboards and statistics.

pub mod glicko;
pub mod leaderboard;
pub mod skill;
pub mod tally;
#[cfg(test)]
mod tests;
