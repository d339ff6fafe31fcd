//! This node's open sockets, as capabilities see them. `api/socket` reads and writes the frames.

mod feeds;
mod outbox;
mod presence;
mod presence_table;
mod registry;

pub use feeds::{Feeds, Reading, Source, Subscription};
pub use outbox::{CloseCause, Outbox, OutboxReader, to_text};
pub use presence::Presence;
pub use registry::Sockets;
