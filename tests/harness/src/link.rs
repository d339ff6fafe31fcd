//! A network link on loopback that can fail without a word.

use std::{
    net::Ipv4Addr,
    sync::{
        Arc,
        atomic::{AtomicU16, Ordering::Relaxed},
    },
};

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
    task::{JoinHandle, JoinSet},
};

/// A TCP proxy, which closes all its connections when it is dropped.
pub struct Link {
    port: u16,
    target: Arc<AtomicU16>,
    is_silent: watch::Sender<bool>,
    accepting: JoinHandle<()>,
}

impl Link {
    /// Call it inside a Tokio runtime.
    pub fn to(port: u16) -> Self {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .and_then(|it| it.set_nonblocking(true).and_then(|()| TcpListener::from_std(it)))
            .expect("cannot listen on loopback");
        let (target, is_silent) = (Arc::new(AtomicU16::new(port)), watch::Sender::new(false));
        let port = listener.local_addr().expect("it is bound").port();
        let accepting = tokio::spawn(accept(listener, target.clone(), is_silent.clone()));
        Self { port, target, is_silent, accepting }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Open and new connections get no byte, and no reset.
    pub fn go_silent(&self) {
        self.is_silent.send_replace(true);
    }

    /// New connections work again. The old ones stay dead.
    pub fn come_back(&self) {
        self.is_silent.send_replace(false);
    }

    /// Where new connections go.
    pub fn redirect(&self, port: u16) {
        self.target.store(port, Relaxed);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}

async fn accept(listener: TcpListener, target: Arc<AtomicU16>, is_silent: watch::Sender<bool>) {
    let mut connections = JoinSet::new();
    while let Ok((client, _)) = listener.accept().await {
        while connections.try_join_next().is_some() {}
        connections.spawn(carry(client, target.load(Relaxed), is_silent.subscribe()));
    }
}

async fn carry(mut client: TcpStream, port: u16, mut is_silent: watch::Receiver<bool>) {
    let mut server = None;
    if !*is_silent.borrow_and_update() {
        let Ok(stream) = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await else { return };
        let server = server.insert(stream);
        client.set_nodelay(true).and(server.set_nodelay(true)).ok();
        tokio::select! {
            _ = copy_bidirectional(&mut client, server) => return,
            _ = is_silent.wait_for(|&it| it) => {}
        }
    }
    // Both ends stay open, and unread.
    std::future::pending().await
}
