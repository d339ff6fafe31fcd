use std::{path::Path, process::Command};

use ninefold_harness::{Nginx, Postgres, Process, Redis, eventually, find_program};

use crate::support::*;

#[tokio::test]
#[ignore = "needs PostgreSQL, Redis and OpenSSL"]
async fn both_services_work_over_tls_and_an_untrusted_certificate_is_refused() {
    let certificates = Certificates::new();
    let (certificate, key) = (certificates.path("server.crt"), certificates.path("server.key"));
    let mut postgres = Postgres::prepare();
    postgres.require_tls(Path::new(&certificate), Path::new(&key));
    postgres.restart().await;
    let redis = Redis::start_with(|port| {
        let tls = ["--port", "0", "--tls-port", &port.to_string(), "--tls-auth-clients", "no"];
        let pair = ["--tls-cert-file", &certificate, "--tls-key-file", &key];
        tls.into_iter().chain(pair).map(str::to_owned).collect()
    })
    .await;
    let trusting = |host: &str, for_postgres: &str, for_redis: &str| {
        let (url, root) =
            (postgres.url().replace("127.0.0.1", host), certificates.path(for_postgres));
        let mut node = node_with(&["--redis-url", &redis.url().replace("redis:", "rediss:")]);
        node.set_flag("--database-url", &format!("{url}?sslmode=verify-full&sslrootcert={root}"));
        node.environment.push(("SSL_CERT_FILE".into(), certificates.path(for_redis)));
        node
    };

    let mut nodes = [(); 2].map(|()| trusting("127.0.0.1", "ca.crt", "ca.crt"));
    for node in &mut nodes {
        node.start().await;
        assert_eq!(node.metric("ninefold_bus_up").await, Some(1.0));
    }
    host_wins(&mut Duel::between(&nodes[0], &nodes[1]).await, 0).await;
    assert!(nodes.iter().all(|node| !node.log().contains("WARN")), "{}", nodes[0].log());

    for (node, service, reason) in [
        (trusting("127.0.0.1", "other.crt", "ca.crt"), "PostgreSQL at", "UnknownIssuer"),
        (trusting("localhost", "ca.crt", "ca.crt"), "PostgreSQL at", "not valid for name"),
        (trusting("127.0.0.1", "absent.crt", "ca.crt"), "PostgreSQL at", "No such file"),
        (trusting("127.0.0.1", "ca.crt", "other.crt"), "Redis at", "UnknownIssuer"),
    ] {
        let printed = refusal(node).await;
        says(&printed, service);
        says(&printed, reason);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_url_that_asks_for_tls_never_falls_back_to_plain_text() {
    let postgres = Postgres::start().await;
    let url = format!("{}?sslmode=verify-full", postgres.url());
    says(&refusal(node_with(&["--database-url", &url])).await, "TLS");
}

#[tokio::test]
#[ignore = "needs nginx, OpenSSL and curl"]
async fn the_site_file_serves_pages_and_sockets_over_tls_and_hides_the_metrics() {
    let (site, certificates) = (site(&[]).await, Certificates::new());
    let nginx = Nginx::start(|listen| {
        let folder = "/etc/letsencrypt/live/sudoku.example.org";
        let server = include_str!("../../../deploy/nginx-site.conf")
            .replace("listen 443", &format!("listen {listen}"))
            .replace("127.0.0.1:8080", &site.node(0).address())
            .replace(&format!("{folder}/fullchain.pem"), &certificates.path("server.crt"))
            .replace(&format!("{folder}/privkey.pem"), &certificates.path("server.key"));
        format!("events {{}} http {{ access_log off;\n{server} }}")
    })
    .await;
    let origin = format!("https://{}", nginx.front.address());
    let curl = |path: &str, more: &[&str]| {
        let mut curl = Command::new(find_program("curl", Vec::new(), "curl"));
        curl.args(["-si", "--noproxy", "*", "--cacert", &certificates.path("ca.crt")]);
        curl.args(["-H", &format!("Origin: {origin}"), &format!("{origin}{path}")]).args(more);
        curl
    };
    let ask = |path, more| String::from_utf8(curl(path, more).output().unwrap().stdout).unwrap();

    says(&ask("/v1/auth/guest", &["-d", "{}"]), "access_token");
    says(&ask("/metrics", &[]), "HTTP/1.1 404");
    let headers = [
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ];
    let upgrade: Vec<_> = headers.into_iter().flat_map(|header| ["-H", header]).collect();
    // The socket stays open, so curl is left running.
    let head = site.scratch("head");
    let _curl = Process::spawn(curl("/v1/ws", &upgrade).args(["-D", "-", "-N"]), head.as_ref());
    let read = || std::fs::read_to_string(&head).ok().filter(|text| text.contains('\n'));
    says(&eventually("the reply", async || read()).await, "HTTP/1.1 101");
}
