use std::{
    io::Write,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use actix_web::web::Data;
use anyhow::Context;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use tokio::time::{sleep, timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::ServeFlags;
use crate::{
    accounts::{AccessTokens, Accounts},
    api::{self, Limits, Node, SessionCookie},
    bank::Bank,
    bus::Bus,
    clock::Clock,
    daily::Daily,
    friends::Friends,
    leaderboards,
    live::{Hub, start_chores},
    lobby::{self, Lobby},
    metrics::Metrics,
    notices,
    queue::Queue,
    review::Reviewer,
    statistics,
    store::Access,
    webhooks,
};

// Together with the two steps after them, these stay under the five seconds that we promise.
const FINISH_WORK_WITHIN: Duration = Duration::from_millis(3000);
/// For the close frames to leave, and the last entries to be published.
const FLUSH_FOR: Duration = Duration::from_millis(250);
const CLOSE_STORE_WITHIN: Duration = Duration::from_millis(1000);
const STOP_WORKERS_WITHIN: Duration = Duration::from_millis(500);
/// Everyone reconnects at once after a restart.
const BACKLOG: i32 = 4096;

pub async fn run(flags: ServeFlags) -> anyhow::Result<ExitCode> {
    flags.log.start();
    flags.check()?;
    raise_open_file_limit();
    let stop_signal = stop_signal()?;
    let mut stop_signal = std::pin::pin!(stop_signal);
    let listener = listen(&flags.listen)?;
    let address = listener.local_addr()?;
    let node = tokio::select! {
        node = start_node(flags) => node?,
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
    sleep(FLUSH_FOR).await;
    // Before the workers stop, since connections belong to the thread that opened them.
    timeout(CLOSE_STORE_WITHIN, node.hub.store.close()).await.ok();
    timeout(STOP_WORKERS_WITHIN, handle.stop(false)).await.ok();
    Ok(ExitCode::SUCCESS)
}

async fn start_node(flags: ServeFlags) -> anyhow::Result<Data<Node>> {
    let clock = flags.clock_start.map_or_else(Clock::default, Clock::starting_at);
    let metrics = Arc::new(Metrics::default());
    let endpoint = flags
        .webhook_url
        .as_deref()
        .map(|url| webhooks::Endpoint::new(url, flags.webhook_secret.as_deref()))
        .transpose()?;
    let store = Arc::new(flags.database.open(Access::Serve).await?);
    let secret = match flags.jwt_secret {
        Some(secret) => secret,
        None => store.shared_setting("jwt_secret", random_text::<32>()).await?,
    };
    let cluster = store.shared_setting("cluster_id", random_text::<6>()).await?;
    let (bus, deliveries) =
        Bus::start(flags.redis_url.as_deref(), &cluster, metrics.bus_up.clone()).await?;

    let bank = Bank::new(store.clone(), clock);
    tokio::spawn(bank.clone().keep_filled(flags.bank_depth, metrics.clone()));
    tokio::spawn(statistics::keep_tallies(store.clone()));
    let daily = Daily::new(store.clone(), bank.clone(), clock);
    tokio::spawn(daily.clone().keep_twist_ready());
    let settings = lobby::Settings {
        countdown_ms: flags.countdown_ms,
        min_ms_per_cell: flags.min_ms_per_cell,
    };
    let hub = Hub::new(store, bus, clock, metrics);
    start_chores(&hub, deliveries);
    notices::start(&hub);
    webhooks::start(&hub, endpoint).await?;
    leaderboards::start(&hub, !flags.no_guests_on_boards).await?;
    let lobby = Arc::new(Lobby::new(hub.clone(), bank, daily.clone(), settings));
    let node = Data::new(Node {
        accounts: Accounts::start(
            hub.clone(),
            AccessTokens::new(&secret)?,
            !flags.close_registration,
        ),
        cookie: SessionCookie::new(&cluster),
        friends: Friends::start(hub.clone()),
        queue: Queue::start(hub.clone(), lobby.clone(), daily.clone(), flags.ready_check_ms),
        lobby,
        reviewer: Reviewer::new(),
        daily,
        hub,
        limits: Limits::new(!flags.no_rate_limits),
        arrivals: Default::default(),
        runtime: tokio::runtime::Handle::current(),
        trusted_proxies: flags.trusted_proxies,
        allowed_origins: flags.allowed_origins,
        heartbeat: Duration::from_millis(flags.heartbeat_ms),
        web_dir: flags.web_dir,
        stopping: CancellationToken::new(),
        in_flight: TaskTracker::new(),
    });
    let limited = node.clone();
    tokio::spawn(async move { limited.limits.keep_tidy().await });
    Ok(node)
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

fn random_text<const BYTES: usize>() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; BYTES]>())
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
