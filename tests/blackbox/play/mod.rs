//! Games of every mode, over HTTP and the socket.

mod bad_input;
mod claim;
mod daily;
mod duel;
mod endings;
mod flags;
mod framing;
mod hints;
mod invites;
mod marks;
mod parties;
mod pasted;
mod practice;
mod presence;
mod queue;
mod queue_cluster;
mod ratings;
mod reconnecting;
mod resending;
mod retries;
mod review;
mod secrecy;
mod statistics;
mod transcripts;
mod twist_daily;
mod twists;
