//! Frames out, and the farewell.

use std::time::Duration;

use actix_web::web::Data;
use futures_util::{SinkExt, stream::SplitSink};
use ninefold_protocol::ServerMessage;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::{Message, Result, protocol::CloseFrame};

use super::Frames;
use crate::{
    api::Node,
    live::{Farewell, Outbox, OutboxReader, Outgoing},
};

/// How long a closing socket may take to accept what was queued for it.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);

type Sink = SplitSink<Frames, Message>;

/// Gives the sink back once the socket has closed.
pub async fn write(
    node: Data<Node>,
    mut sink: Sink,
    mut queue: OutboxReader,
    outbox: Outbox,
) -> Sink {
    let all = async {
        // After the client's close frame nothing can be sent but the answer to it.
        send_queued(&mut sink, &mut queue).await.ok();
        outbox.client_closed();
        // Boxed, so that an open socket does not hold room for it.
        Box::pin(send_close(&mut sink, queue.farewell())).await.ok();
    };
    tokio::select! {
        biased;
        () = all => {}
        () = async { outbox.closed().await; sleep(FLUSH_TIMEOUT).await } => {}
    }
    if let Some(farewell) = queue.farewell() {
        node.hub.metrics.socket_closes.get_or_create(&[("code", farewell.close_code)]).inc();
        tracing::debug!(code = ?farewell.failure.code, "closed the socket");
    }
    sink
}

async fn send_queued(sink: &mut Sink, queue: &mut OutboxReader) -> Result<()> {
    while let Some(outgoing) = queue.next().await {
        sink.feed(match outgoing {
            Outgoing::Text(text) => Message::text(text),
            Outgoing::Shared(text) => Message::text(&*text),
            Outgoing::Ping => Message::Ping(Default::default()),
        })
        .await?;
        if queue.is_empty() {
            sink.flush().await?;
        }
    }
    Ok(())
}

async fn send_close(sink: &mut Sink, farewell: Option<&Farewell>) -> Result<()> {
    let Some(Farewell { close_code, failure }) = farewell else { return sink.close().await };
    let (code, message) = (failure.code, failure.message.to_string());
    let error = ServerMessage::Error { code, message, game_id: None };
    sink.feed(Message::text(serde_json::to_string(&error).expect("its keys are strings"))).await?;
    let frame = CloseFrame { code: (*close_code).into(), reason: Default::default() };
    sink.send(Message::Close(Some(frame))).await
}
