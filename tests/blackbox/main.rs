//! The real binary, driven only through its public interfaces.
//!
//! `NINEFOLD_TEST_BACKEND` chooses what `support::site` starts: `sqlite` (the default), `cluster` or
//! `deaf-bus`. Tests that need other programs whatever it says are marked `#[ignore]`, so that
//! `cargo test` needs only Rust. `scripts/test` runs all of them.

mod accounts;
mod accounts_admin;
mod accounts_cookies;
mod accounts_data;
mod accounts_support;
mod accounts_throttle;
mod backup;
mod bad_input;
mod bank;
mod board_support;
mod command_line;
mod compose;
mod daily;
mod duel;
mod endings;
mod fault_run;
mod framing;
mod friend_support;
mod friends;
mod gestures;
mod guards;
mod hints;
mod hosting_support;
mod invites;
mod leaderboards;
mod load_run;
mod notices;
mod observability;
mod outages;
mod parties;
mod pasted;
mod play_support;
mod practice;
mod proxy;
mod puzzle_commands;
mod queue;
mod queue_cluster;
mod rank_passed;
mod ratings;
mod reconnecting;
mod rematches;
mod resending;
mod restarts;
mod review;
mod schedule_command;
mod schemas;
mod secrecy;
mod sign_in;
mod startup;
mod statistics;
mod support;
mod tls;
mod transcripts;
mod twist_daily;
mod twist_support;
mod twists;
mod upgrade;
mod upkeep;
mod web_client;
mod webhooks;
