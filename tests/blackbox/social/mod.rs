//! Friends, leaderboards and notices.

mod challenges;
mod friends;
mod gestures;
mod leaderboards;
mod notices;
mod rank_passed;
mod rematches;
