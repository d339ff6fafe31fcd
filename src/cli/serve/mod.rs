pub mod flags;
mod node;

use std::{
    io::Write,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    process::ExitCode,
    time::Duration,
};

use anyhow::Context;
use tokio::time::{sleep, timeout};

use self::flags::ServeFlags;
use crate::api::{self, WebFiles};

// Together with the two steps after them, these stay under the five seconds that we promise.
const FINISH_WORK_WITHIN: Duration = Duration::from_millis(3000);
/// For the close frames to leave, and the last entries to be published.
const FLUSH_FOR: Duration = Duration::from_millis(250);
const CLOSE_STORE_WITHIN: Duration = Duration::from_millis(1000);
const STOP_WORKERS_WITHIN: Duration = Duration::from_millis(500);
/// Everyone reconnects at once after a restart.
const BACKLOG: i32 = 4096;

pub async fn run(flags: ServeFlags, web_files: WebFiles) -> anyhow::Result<ExitCode> {
    flags.log.start();
    flags.check()?;
    raise_open_file_limit();
    let stop_signal = stop_signal()?;
    let mut stop_signal = std::pin::pin!(stop_signal);
    let listener = listen(&flags.listen)?;
    let address = listener.local_addr()?;
    let node = tokio::select! {
        node = node::start(flags, web_files) => node?,
        () = &mut stop_signal => return Ok(ExitCode::SUCCESS),
    };

    let server = api::serve(node.clone(), listener)?;
    let handle = server.handle();
    let mut server = tokio::spawn(server);
    announce(address);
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

fn listen(address: &str) -> anyhow::Result<TcpListener> {
    let listener = TcpListener::bind(address)
        .with_context(|| format!("cannot listen on {address:?} (--listen takes HOST:PORT)"))?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    Ok(listener)
}

/// The first line of standard output is for scripts too, so it keeps its form.
fn announce(mut address: SocketAddr) {
    let private = address.ip().is_loopback();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut text = format!("Ninefold is ready at http://{address}\n");
    if private {
        let port = address.port();
        text += &format!(
            "Only this computer can reach it. To let others in, add --listen 0.0.0.0:{port}\n"
        );
    }
    std::io::stdout().write_all(text.as_bytes()).ok();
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
