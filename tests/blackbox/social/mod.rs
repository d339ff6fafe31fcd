//! Friends, clubs, ghosts, arenas, leaderboards and notices.

mod arenas;
mod challenges;
mod clubs;
mod friends;
mod gestures;
mod ghosts;
mod leaderboards;
mod notices;
mod previews;
mod push;
mod rank_passed;
mod rematches;
