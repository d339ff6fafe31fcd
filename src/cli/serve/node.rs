//! Starts each capability, and hands it what it uses. Each uses only those that start before it.

use std::{sync::Arc, time::Duration};

use actix_web::web::Data;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_store::Access;
use tokio::sync::mpsc::Receiver;

use super::flags::ServeFlags;
use crate::{
    accounts::{AccessTokens, Accounts},
    api::{Limits, Node, SessionCookie, WebClient, WebFiles},
    bank::Bank,
    bus::{Bus, Delivery, Topic},
    daily::Daily,
    friends::Friends,
    leaderboards::Leaderboards,
    live::Rooms,
    lobby::{Lobby, Settings},
    notices::Notices,
    queue::Queue,
    ratings::Ratings,
    retries::Retries,
    review::Reviewer,
    runtime::{Clock, Metrics},
    sockets::{Presence, Sockets},
    statistics::Statistics,
    webhooks::{Endpoint, Webhooks},
};

pub async fn start(flags: ServeFlags, web_files: WebFiles) -> anyhow::Result<Data<Node>> {
    let ServeFlags { countdown_ms, ready_check_ms, min_ms_per_cell, .. } = flags;
    let clock = flags.clock_start.map_or_else(Clock::default, Clock::starting_at);
    let metrics = Arc::new(Metrics::default());
    let endpoint =
        flags.webhook_url.map(|url| Endpoint::new(&url, flags.webhook_secret.as_deref()));
    let endpoint = endpoint.transpose()?;
    let store = Arc::new(flags.database.open(Access::Serve).await?);
    let secret = match flags.jwt_secret {
        Some(secret) => secret,
        None => store.shared_setting("jwt_secret", random_text::<32>()).await?,
    };
    let tokens = AccessTokens::new(&secret)?;
    let retries = Retries::start(store.clone(), clock, &secret).await?;
    let cluster = store.shared_setting("cluster_id", random_text::<6>()).await?;
    let (bus, deliveries) =
        Bus::start(flags.redis_url.as_deref(), &cluster, metrics.bus_up.clone()).await?;
    let bus = Arc::new(bus);

    let bank = Bank::new(store.clone(), clock);
    tokio::spawn(bank.clone().keep_filled(flags.bank_depth, metrics.clone()));
    let daily = Daily::start(store.clone(), bank.clone(), clock);
    Webhooks::start(store.clone(), clock, metrics.clone(), endpoint).await?;
    let sockets = Sockets::start(store.clone(), bus.clone());
    let presence = Presence::start(store.clone(), clock, sockets.clone());
    let notices = Notices::start(store.clone(), bus.clone(), clock);
    let leaderboards = Leaderboards::new(store.clone(), bus.clone(), clock, notices.clone());
    leaderboards.start_tasks(!flags.no_guests_on_boards).await?;
    let rooms = Rooms::start(
        store.clone(),
        bus.clone(),
        clock,
        metrics.clone(),
        notices.clone(),
        leaderboards.clone(),
        presence.clone(),
    );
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
    let node = Data::new(Node {
        accounts: Accounts::start(
            store.clone(),
            clock,
            sockets.clone(),
            rooms.clone(),
            tokens,
            !flags.close_registration,
        ),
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
        reviewer: Reviewer::new(lobby.clone()),
        statistics: Statistics::start(store.clone(), clock),
        daily,
        leaderboards,
        lobby,
        notices,
        retries,
        rooms,
        sockets,
        store,
        clock,
        metrics,
        cookie: SessionCookie::new(&cluster),
        limits: Limits::start(!flags.no_rate_limits),
        hellos: Default::default(),
        trusted_proxies: flags.trusted_proxies,
        allowed_origins: flags.allowed_origins,
        heartbeat: Duration::from_millis(flags.heartbeat_ms),
        web_client: WebClient::new(flags.web_dir, web_files),
        stopping: Default::default(),
        in_flight: Default::default(),
    });
    tokio::spawn(dispatch(node.clone(), bus, deliveries));
    Ok(node)
}

/// Gives what other nodes publish to the capability whose topic it is.
async fn dispatch(node: Data<Node>, bus: Arc<Bus>, mut deliveries: Receiver<Delivery>) {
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

fn random_text<const BYTES: usize>() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; BYTES]>())
}
