//! The server's own TLS. Every authority here is a Pebble on loopback.

use std::{fs, process::Command};

use ninefold_harness::{
    Node, Port, Process, WallClock, client_builder, eventually, find_program, until,
};
use reqwest::{Certificate, ClientBuilder, Response, redirect::Policy, tls::TlsInfo};
use serde_json::json;

use crate::support::*;

const DOMAIN: &str = "play.ninefold.test";

/// With a name server that gives 127.0.0.1 for every name.
struct Pebble {
    process: Option<Process>,
    _name_server: Process,
    ports: [Port; 3],
    certificates: Certificates,
}

impl Pebble {
    /// It checks names on the given ports, as a public authority does on 443 and 80.
    async fn start(tls_port: u16, http_port: u16, life_seconds: u32) -> Self {
        let (certificates, ports) = (Certificates::new(), [(); 3].map(|()| Port::free()));
        let [own, management, dns_management] = ports.each_ref().map(address);
        // A `Port` holds the UDP port itself, so this one is let go.
        let dns = address(&Port::free());
        let mut name_server =
            Command::new(find_program("pebble-challtestsrv", Vec::new(), "pebble"));
        name_server.args(["-dns01", &dns, "-management", &dns_management, "-defaultIPv6", ""]);
        name_server.args(["-http01", "", "-https01", "", "-tlsalpn01", ""]);
        let _name_server = Process::spawn(&mut name_server, certificates.path("dns.log").as_ref());

        let config = json!({"pebble": {
            "listenAddress": own,
            "managementListenAddress": management,
            "certificate": certificates.path("server.crt"),
            "privateKey": certificates.path("server.key"),
            "httpPort": http_port,
            "tlsPort": tls_port,
            "certificateValidityPeriod": life_seconds,
        }});
        fs::write(certificates.path("pebble.json"), config.to_string()).unwrap();
        let mut pebble = Command::new(find_program("pebble", Vec::new(), "pebble"));
        pebble.args(["-config", &certificates.path("pebble.json"), "-dnsserver", &dns]);
        pebble.env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_WFE_NONCEREJECT", "0");
        let process = Some(Process::spawn(&mut pebble, certificates.path("pebble.log").as_ref()));
        let listens = |address: &String| std::net::TcpStream::connect(address).is_ok();
        until("Pebble to start", async || [&own, &management, &dns].into_iter().all(listens)).await;
        Self { process, _name_server, ports, certificates }
    }

    fn direct(&self, node: &mut Node) {
        node.set_flag("--acme-directory", &format!("https://{}/dir", address(&self.ports[0])));
        node.set_flag("--domain", DOMAIN);
        node.environment = vec![("SSL_CERT_FILE".into(), self.certificates.path("ca.crt"))];
    }

    /// The root of what it issues.
    async fn root(&self) -> Vec<u8> {
        let manager = trusting(&self.certificates.read("ca.crt")).build().unwrap();
        let root = manager.get(format!("https://{}/roots/0", address(&self.ports[1]))).send().await;
        root.unwrap().bytes().await.unwrap().into()
    }
}

fn address(port: &Port) -> String {
    format!("127.0.0.1:{}", port.number)
}

fn port_of(node: &Node) -> u16 {
    node.address().rsplit(':').next().unwrap().parse().unwrap()
}

fn trusting(root: &[u8]) -> ClientBuilder {
    let builder = client_builder().tls_certs_only(Certificate::from_pem(root)).tls_info(true);
    builder.resolve(DOMAIN, ([127, 0, 0, 1], 0).into()).redirect(Policy::none())
}

/// By a new client, since one that resumes a session is shown no certificate.
async fn shown_certificate(client: ClientBuilder, url: &str) -> Option<Vec<u8>> {
    let response = client.build().unwrap().get(url).send().await.ok()?;
    Some(response.extensions().get::<TlsInfo>()?.peer_certificate()?.to_vec())
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers()[name].to_str().unwrap()
}

#[tokio::test]
#[ignore = "needs Pebble and OpenSSL"]
async fn a_certificate_is_issued_on_port_443_alone_renewed_and_kept_when_the_authority_fails() {
    let mut node = node_with(&["--http-listen", "off"]);
    let mut pebble = Pebble::start(port_of(&node), Port::free().number, 12).await;
    pebble.direct(&mut node);
    node.start().await;
    let (root, url) = (pebble.root().await, format!("https://{DOMAIN}:{}", port_of(&node)));
    says(&node.log(), &format!("Ninefold is ready at {url}\n"));
    let first =
        eventually("a certificate", async || shown_certificate(trusting(&root), &url).await).await;
    let is_renewed =
        async || shown_certificate(trusting(&root), &url).await.is_some_and(|it| it != first);
    until("the next one", is_renewed).await;

    pebble.process = None;
    until("the advice", async || node.log().contains("Check that this machine can reach")).await;
    says(&node.log(), "The old certificate is still served.");
    // It may have expired by now.
    let careless = || trusting(&root).tls_danger_accept_invalid_certs(true);
    let last = shown_certificate(careless(), &url).await.unwrap();
    node.start().await;
    assert_eq!(shown_certificate(careless(), &url).await, Some(last));
}

#[tokio::test]
#[ignore = "needs Pebble and OpenSSL"]
async fn port_80_proves_the_name_if_443_cannot_and_redirects_and_a_restart_orders_nothing() {
    let (plain, closed) = (Port::free(), Port::free());
    let mut node = node_with(&["--http-listen", &address(&plain)]);
    let pebble = Pebble::start(closed.number, plain.number, 86_400).await;
    pebble.direct(&mut node);
    node.start().await;
    let (root, url) = (pebble.root().await, format!("https://{DOMAIN}:{}", port_of(&node)));
    let first =
        eventually("a certificate", async || shown_certificate(trusting(&root), &url).await).await;
    says(&node.log(), "Failed to connect");
    says(&node.log(), &format!("Check that the DNS records (A and AAAA) of {DOMAIN}"));

    let browser = trusting(&root).build().unwrap();
    let ask_plainly = |path: &str| browser.get(format!("http://{}{path}", address(&plain))).send();
    let moved = ask_plainly("/i/ABC?x=%20").await.unwrap();
    assert_eq!(
        (moved.status().as_u16(), header(&moved, "location")),
        (308, &*format!("{url}/i/ABC?x=%20"))
    );
    assert_eq!(ask_plainly("/.well-known/acme-challenge/guess").await.unwrap().status(), 404);
    let guest =
        browser.post(format!("{url}/v1/auth/guest")).json(&json!({"cookie": true})).send().await;
    let guest = guest.unwrap();
    assert_eq!(header(&guest, "strict-transport-security"), "max-age=31536000");
    says(header(&guest, "set-cookie"), "__Host-");
    assert_eq!(succeeds(ninefold(&["health", "--listen", &node.address()])), "ready\n");

    let orders = |node: &Node| node.log().matches("for a certificate for").count();
    let before = orders(&node);
    node.start().await;
    assert_eq!(
        (shown_certificate(trusting(&root), &url).await, orders(&node)),
        (Some(first.clone()), before)
    );

    let trial = Pebble::start(port_of(&node), plain.number, 86_400).await;
    trial.direct(&mut node);
    node.start().await;
    let trial_root = trial.root().await;
    eventually("the trial's", async || shown_certificate(trusting(&trial_root), &url).await).await;
    pebble.direct(&mut node);
    node.start().await;
    assert_eq!(shown_certificate(trusting(&root), &url).await, Some(first));
}

#[tokio::test]
#[ignore = "needs Pebble and OpenSSL"]
async fn a_certificate_that_could_not_be_stored_is_stored_later() {
    let folder = tempfile::tempdir().unwrap();
    let mut node =
        node_with(&["--http-listen", "off", "--data-dir", folder.path().to_str().unwrap()]);
    let pebble = Pebble::start(port_of(&node), Port::free().number, 86_400).await;
    pebble.direct(&mut node);
    let file = folder.path().join(format!("tls/{DOMAIN}@127.0.0.1_{}.pem", pebble.ports[0].number));
    fs::create_dir_all(file.with_extension("partial")).unwrap();
    node.start().await;
    until("the complaint", async || node.log().contains("a restart would lose")).await;
    fs::remove_dir(file.with_extension("partial")).unwrap();
    until("the file", async || file.exists()).await;
}

#[tokio::test]
#[ignore = "needs Pebble, OpenSSL and a C compiler"]
async fn renewal_goes_on_after_an_order_failed_while_the_clock_was_ahead() {
    let (mut node, clock) = (node_with(&["--http-listen", "off"]), WallClock::new());
    let pebble = Pebble::start(port_of(&node), Port::free().number, 12).await;
    pebble.direct(&mut node);
    node.environment.extend(clock.env());
    let count = |node: &Node, words| node.log().matches(words).count();
    node.start().await;
    until("a certificate", async || count(&node, "serving a certificate") > 0).await;
    clock.set_ahead_ms(365 * 86_400_000);
    node.start().await;
    until("a failure", async || count(&node, "has the right time") > 0).await;
    let served = count(&node, "serving a certificate");
    clock.set_ahead_ms(0);
    until("the next one", async || count(&node, "serving a certificate") > served).await;
}

#[tokio::test]
#[ignore = "needs OpenSSL"]
async fn a_hosts_own_files_are_served_and_followed_and_a_bad_pair_changes_nothing() {
    let files = Certificates::new();
    let with_key =
        |key| node_with(&["--tls-cert", &files.path("server.crt"), "--tls-key", &files.path(key)]);
    for (key, reason) in [
        ("other.key", "not that of the first"),
        ("ca.crt", "no private key"),
        ("absent", "cannot read"),
    ] {
        says(&refusal(with_key(key)).await, reason);
    }
    let mut node = with_key("server.key");
    node.start().await;
    let (root, url) = (files.read("ca.crt"), format!("https://{}", node.address()));
    let first = shown_certificate(trusting(&root), &url).await.unwrap();

    // What is shared from the server's own computer has the address for other devices.
    node.flags.extend(["--domain", DOMAIN, "--http-listen", "off"].map(String::from));
    node.start().await;
    let post = async |path: &str, token: &str| {
        let request = trusting(&root).build().unwrap().post(format!("{url}{path}"));
        let reply = request.bearer_auth(token).json(&json!({})).send().await.unwrap();
        reply.json::<serde_json::Value>().await.unwrap()
    };
    let guest = post("/v1/auth/guest", "").await;
    let shared = post("/v1/me/friend-link", text(&guest["access_token"])).await;
    says(text(&shared["link"]), &format!("https://{DOMAIN}:{}/f/", port_of(&node)));

    files.make_for_loopback("next");
    fs::rename(files.path("next.crt"), files.path("server.crt")).unwrap();
    until("the complaint", async || node.log().contains("The old certificate is still served"))
        .await;
    assert_eq!(shown_certificate(trusting(&root), &url).await.unwrap(), first);
    fs::rename(files.path("next.key"), files.path("server.key")).unwrap();
    until("the new one", async || shown_certificate(trusting(&root), &url).await.unwrap() != first)
        .await;
}

#[tokio::test]
async fn settings_for_tls_that_cannot_work_are_refused() {
    let closed = Port::free();
    let directory = format!("https://{}/dir", address(&closed));
    for domain in [
        "https://play.ninefold.test",
        "play.ninefold.test:443",
        "127.0.0.1",
        "*.ninefold.test",
        "../x",
    ] {
        let node = node_with(&[
            "--acme-directory",
            &directory,
            "--http-listen",
            "off",
            "--domain",
            domain,
        ]);
        says(&refusal(node).await, "expected one name");
    }
    says(&refusal(node_with(&["--tls-cert", "a.pem"])).await, "--tls-key");
    says(&refusal(node_with(&["--http-listen", &address(&closed)])).await, "needs --domain");
}
