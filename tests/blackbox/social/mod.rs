//! Friends, leaderboards and notices.

mod friends;
mod gestures;
mod leaderboards;
mod notices;
mod rank_passed;
mod rematches;
