//! Frames out, and the close.

use std::time::Duration;

use actix_web::web::Data;
use actix_ws::{CloseCode, Closed, Session};
use futures_util::SinkExt;
use ninefold_protocol::ServerMessage;
use tokio::time::sleep;

use crate::{
    api::Node,
    sockets::{CloseCause, Outbox, OutboxReader, to_text},
};

/// How long a closing socket may take to accept what was queued for it. Without this, a client
/// that has stopped reading would block the session for ever.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn write(
    node: Data<Node>,
    mut session: Session,
    mut queue: OutboxReader,
    outbox: Outbox,
) {
    let all = async {
        while let Some(message) = queue.next().await {
            if session.send(message).await.is_err() {
                return outbox.client_closed();
            }
        }
        if let Some(cause) = queue.close_cause() {
            // Boxed, so that an open socket does not hold room for it.
            Box::pin(close(session, cause)).await.ok();
        }
    };
    tokio::select! {
        biased;
        () = all => {}
        () = async { outbox.closed().await; sleep(FLUSH_TIMEOUT).await } => {}
    }
    if let Some(cause) = queue.close_cause() {
        node.metrics.socket_closes.get_or_create(&[("code", cause.close_code)]).inc();
        tracing::debug!(code = ?cause.failure.code, "closed the socket");
    }
}

async fn close(mut session: Session, cause: &CloseCause) -> Result<(), Closed> {
    let (code, message) = (cause.failure.code, cause.failure.message.to_string());
    session.text(to_text(&ServerMessage::Error { code, message, game_id: None })).await?;
    session.close(Some(CloseCode::from(cause.close_code).into())).await
}
