mod announce;
pub mod flags;
mod listeners;
mod node;
mod tls;

use std::{process::ExitCode, time::Duration};

use tokio::time::{sleep, timeout};

use self::{announce::Addresses, flags::ServeFlags};
use crate::api::{self, Redirect, WebFiles};

/// The stored setting from which `admin invite` makes a link.
pub const SHARE_URL: &str = "share_url";

// Together with the two steps after them, these stay under the five seconds that we promise.
const FINISH_WORK_WITHIN: Duration = Duration::from_millis(3000);
/// For the close frames to leave, and the last entries to be published.
const FLUSH_FOR: Duration = Duration::from_millis(250);
const CLOSE_STORE_WITHIN: Duration = Duration::from_millis(1000);
const STOP_WORKERS_WITHIN: Duration = Duration::from_millis(500);

pub async fn run(flags: ServeFlags, web_files: WebFiles) -> anyhow::Result<ExitCode> {
    flags.log.start();
    flags.check()?;
    raise_open_file_limit();
    let stop_signal = stop_signal()?;
    let mut stop_signal = std::pin::pin!(stop_signal);
    let (listener, plain_listener) = listeners::open(&flags)?;
    let (bound, domain) = (listener.local_addr()?, flags.tls.domain.clone());
    let addresses = Addresses::new(bound, flags.tls.is_on(), domain.as_deref());
    let starting =
        node::start(flags, web_files, addresses.shared.clone(), plain_listener.is_some());
    let node = tokio::select! {
        node = starting => node?,
        () = &mut stop_signal => return Ok(ExitCode::SUCCESS),
    };

    let server = api::serve(node.clone(), listener)?;
    let handle = server.handle();
    let mut server = tokio::spawn(server);
    if let Some((listener, certificates)) = plain_listener.zip(node.certificates.clone()) {
        tokio::spawn(Redirect { certificates, domain, tls_port: bound.port() }.serve(listener)?);
    }
    addresses.announce(node.gate.is_private());
    tokio::select! {
        () = stop_signal => {}
        ended = &mut server => {
            ended??;
            anyhow::bail!("the HTTP server stopped by itself");
        }
    }

    tracing::info!("stopping");
    node.stopping.cancel();
    node.in_flight.close();
    if timeout(FINISH_WORK_WITHIN, node.in_flight.wait()).await.is_err() {
        tracing::warn!("gave up on {} requests and sockets", node.in_flight.len());
    }
    _ = tokio::join!(sleep(FLUSH_FOR), timeout(FLUSH_FOR, node.uptime.stop()));
    // Before the workers stop, since connections belong to the thread that opened them.
    timeout(CLOSE_STORE_WITHIN, node.store.close()).await.ok();
    timeout(STOP_WORKERS_WITHIN, handle.stop(false)).await.ok();
    Ok(ExitCode::SUCCESS)
}

/// The usual soft limit of 1,024 files would be the limit on players.
fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Handled, so that a limit on file size is a failed write, as a full disk is, and not a crash.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
