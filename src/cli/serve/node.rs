//! Starts each capability, and hands it what it uses. Each uses only those that start before it.

use std::{sync::Arc, time::Duration};

use actix_web::web::Data;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_store::Access;
use tokio::sync::mpsc::Receiver;

use super::flags::ServeFlags;
use crate::{
    accounts::{AccessTokens, Accounts},
    api::{Limits, Node, SessionCookie, WebClient, WebFiles, WellKnown},
    arenas::Arenas,
    backups::Backups,
    bank::Bank,
    bus::{Bus, Delivery, Topic},
    clubs::Clubs,
    daily::Daily,
    friends::Friends,
    gate::Gate,
    ghosts::Ghosts,
    leaderboards::Leaderboards,
    learn::Teacher,
    live::{Rooms, Services},
    lobby::{Lobby, Settings},
    notices::Notices,
    oidc::Oidc,
    push::Pushes,
    queue::Queue,
    ratings::Ratings,
    retries::Retries,
    review::Reviewer,
    runtime::{Clock, CpuPool, Metrics, every, supervise},
    sockets::{Presence, Sockets},
    statistics::Statistics,
    uptime::Uptime,
    webhooks::{Endpoint, Webhooks},
};

const PUSH_FALLS_EVERY: std::time::Duration = std::time::Duration::from_secs(2);

pub async fn start(
    flags: ServeFlags,
    web_files: WebFiles,
    share_url: Option<String>,
    redirects_http: bool,
) -> anyhow::Result<Data<Node>> {
    let ServeFlags { countdown_ms, ready_check_ms, min_ms_per_cell, .. } = flags;
    let (clock, cpu_pool) = (Clock::default(), CpuPool::new());
    let metrics = Arc::new(Metrics::default());
    let webhooks_on = flags.webhook_url.as_ref().map(|url| url != "off");
    let endpoint = flags
        .webhook_url
        .filter(|url| url != "off")
        .map(|url| Endpoint::new(&url, flags.webhook_secret.as_deref()));
    let endpoint = endpoint.transpose()?;
    let well_known = flags.well_known_dir.as_deref().map(WellKnown::read).transpose()?;
    let store = Arc::new(flags.database.open(Access::Serve).await?);
    let secret = match flags.jwt_secret {
        Some(secret) => secret,
        None => store.shared_setting("jwt_secret", random_text::<32>()).await?,
    };
    let tokens = AccessTokens::new(&secret)?;
    let oidc = Oidc::new(flags.oidc_providers.as_deref(), &secret, clock)?;
    let cluster = store.shared_setting("cluster_id", random_text::<6>()).await?;
    let (bus, deliveries) =
        Bus::start(flags.redis_url.as_deref(), &cluster, metrics.bus_up.clone()).await?;
    let bus = Arc::new(bus);

    let sockets = Sockets::start(store.clone(), bus.clone());
    // Before anything that reads the clock.
    let uptime =
        Uptime::start(store.clone(), clock, metrics.clone(), sockets.clone(), flags.clock_start)
            .await?;
    let retries = Retries::start(store.clone(), clock, &secret).await?;
    let bank = Bank::new(store.clone(), clock, cpu_pool.clone());
    bank.start_filling(flags.bank_depth, metrics.clone());
    let daily = Daily::start(store.clone(), bank.clone(), clock);
    // In a cluster, a node that says nothing of the installation's settings leaves them alone.
    let or_if_alone = |given: Option<bool>| given.or(store.is_exclusive().then_some(false));
    if let Some(on) = or_if_alone(webhooks_on) {
        store.set_webhooks_on(on).await?;
    }
    if let Some(no_guests) = or_if_alone(flags.no_guests_on_boards) {
        store.set_guests_on_boards(!no_guests).await?;
    }
    let presence = Presence::start(store.clone(), clock, sockets.clone());
    let notices = Notices::start(store.clone(), bus.clone(), clock);
    let leaderboards = Leaderboards::new(store.clone(), bus.clone(), clock, notices.clone());
    leaderboards.start_tasks().await;
    every(
        PUSH_FALLS_EVERY,
        &Arc::new((leaderboards.clone(), presence.clone())),
        |both| async move {
            while both.0.tell_the_absent(|player| both.1.is_connected(player)).await? {}
            Ok(())
        },
    );
    Webhooks::start(store.clone(), clock, metrics.clone(), endpoint);
    let rooms = Rooms::start(Services {
        store: store.clone(),
        bus: bus.clone(),
        clock,
        metrics: metrics.clone(),
        notices: notices.clone(),
        leaderboards: leaderboards.clone(),
        presence: presence.clone(),
        uptime: uptime.clone(),
        cpu_pool: cpu_pool.clone(),
    });
    let teacher = Teacher::new(store.clone(), clock, bank.clone(), cpu_pool.clone());
    let settings = Settings { countdown_ms, ready_check_ms, min_ms_per_cell };
    let lobby = Lobby::start(
        store.clone(),
        clock,
        notices.clone(),
        rooms.clone(),
        bank,
        daily.clone(),
        settings,
    );
    let gate =
        Gate::start(store.clone(), clock, lobby.clone(), flags.private, flags.member_invites)
            .await?;
    let backups = store
        .is_exclusive()
        .then(|| Backups::start(flags.database.backup_plan(), clock, metrics.clone()));
    // A node of a cluster is behind a proxy, so its own address is of no use to a player.
    let share_url = share_url.filter(|_| store.is_exclusive() || flags.tls.domain.is_some());
    store.save_setting(super::SHARE_URL, share_url.as_deref()).await?;
    // Last, since an authority checks the name as soon as it is asked.
    let certificates =
        flags.tls.certificates(&flags.database.data_dir, redirects_http, metrics.clone())?;
    let node = Data::new(Node {
        accounts: Accounts::start(
            store.clone(),
            clock,
            sockets.clone(),
            rooms.clone(),
            tokens,
            cpu_pool.clone(),
            !flags.close_registration,
        ),
        arenas: Arenas::start(
            store.clone(),
            bus.clone(),
            clock,
            notices.clone(),
            sockets.clone(),
            presence.clone(),
            lobby.clone(),
        ),
        clubs: Clubs::start(store.clone(), bus.clone(), clock, notices.clone(), presence.clone()),
        ghosts: Ghosts {
            store: store.clone(),
            clock,
            notices: notices.clone(),
            rooms: rooms.clone(),
            lobby: lobby.clone(),
        },
        pushes: Pushes::start(
            store.clone(),
            clock,
            metrics.clone(),
            sockets.clone(),
            presence.clone(),
            notices.clone(),
            flags.push_hosts,
        )
        .await?,
        friends: Friends {
            store: store.clone(),
            clock,
            notices: notices.clone(),
            rooms: rooms.clone(),
            presence,
        },
        queue: Queue::start(
            store.clone(),
            clock,
            metrics.clone(),
            sockets.clone(),
            notices.clone(),
            lobby.clone(),
            daily.clone(),
        ),
        ratings: Ratings {
            store: store.clone(),
            clock,
            rooms: rooms.clone(),
            leaderboards: leaderboards.clone(),
        },
        reviewer: Reviewer { lobby: lobby.clone(), cpu_pool: cpu_pool.clone() },
        statistics: Statistics::start(store.clone(), clock),
        backups,
        daily,
        gate,
        leaderboards,
        lobby,
        notices,
        oidc,
        retries,
        rooms,
        sockets,
        store,
        teacher,
        uptime,
        clock,
        metrics,
        certificates,
        share_url,
        cookie: SessionCookie::new(&cluster),
        limits: Limits::start(!flags.no_rate_limits),
        hellos: Default::default(),
        trusted_proxies: flags.trusted_proxies,
        allowed_origins: flags.allowed_origins,
        heartbeat: Duration::from_millis(flags.heartbeat_ms),
        web_client: WebClient::new(flags.web_dir, web_files),
        well_known: well_known.unwrap_or_default(),
        stopping: Default::default(),
        in_flight: Default::default(),
    });
    supervise((node.clone(), bus, deliveries), |(node, bus, deliveries)| {
        Box::pin(dispatch(node, bus, deliveries))
    });
    supervise(node.clone(), |node| Box::pin(forget_after_rewinds(node)));
    Ok(node)
}

/// Gives what other nodes publish to the capability whose topic it is.
async fn dispatch(node: &Node, bus: &Arc<Bus>, deliveries: &mut Receiver<Delivery>) {
    let _always =
        [Topic::EndedSessions, Topic::Notices, Topic::Standings].map(|it| bus.subscribe(it));
    while let Some(delivery) = deliveries.recv().await {
        match delivery {
            Delivery::Message(Topic::Game(id), message) => node.rooms.receive(id, &message),
            Delivery::Message(Topic::EndedSessions, message) => node.sockets.receive(&message),
            Delivery::Message(Topic::Notices, message) => node.notices.receive(&message),
            Delivery::Message(Topic::Standings, message) => node.leaderboards.receive(&message),
            Delivery::Listening(topics) => {
                let game = |topic| if let Topic::Game(id) = topic { Some(id) } else { None };
                node.rooms.subscribed(topics.into_iter().filter_map(game));
            }
        }
    }
}

async fn forget_after_rewinds(node: &Node) {
    let mut rewinds = node.uptime.rewinds();
    while rewinds.changed().await.is_ok() {
        node.daily.forget();
        node.lobby.forget();
        node.leaderboards.forget().await;
    }
}

fn random_text<const BYTES: usize>() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; BYTES]>())
}
