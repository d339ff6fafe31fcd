//! PostgreSQL's TLS settings, with `psql` as the judge of what they mean.

use std::{fs, process::Command};

use ninefold_harness::{Postgres, find_program};

use crate::support::*;

/// A server certificate of each kind that PostgreSQL's manual makes, for the host `db.test`.
fn certificates() -> Certificates {
    let files = Certificates::new();
    let keep_as = |name: &str, chain: &[&str]| {
        fs::write(
            files.path(&format!("{name}.crt")),
            chain.iter().flat_map(|it| files.read(it)).collect::<Vec<_>>(),
        )
        .unwrap();
        fs::rename(files.path("db.test.key"), files.path(&format!("{name}.key"))).unwrap();
    };
    let sign = |request: &str, by: &str, more: &str| {
        files.openssl(&format!(
            "x509 -req -in {request}.crt -CA {by}.crt -CAkey {by}.key -out signed.crt {more}"
        ));
    };
    files.make("db.test", "-x509");
    keep_as("own-root", &["db.test.crt"]);
    files.make("middle", "-x509 -CA ca.crt -CAkey ca.key");
    for (name, by, days) in [
        ("direct", "ca", 2),
        ("expired", "ca", -1),
        ("chained", "middle", 2),
        ("by-a-leaf", "server", 2),
    ] {
        files.make("db.test", "");
        sign("db.test", by, &format!("-days {days}"));
        keep_as(name, &["signed.crt", &format!("{by}.crt")]);
    }
    let names = "-addext subjectAltName=DNS:*.wild.test -addext basicConstraints=CA:FALSE";
    files.make("db.test", &format!("-x509 -CA ca.crt -CAkey ca.key {names}"));
    keep_as("wildcard", &["db.test.crt"]);
    files
}

fn serve_with(postgres: &mut Postgres, files: &Certificates, name: &str) {
    postgres.crash();
    let [certificate, key] = ["crt", "key"].map(|it| files.path(&format!("{name}.{it}")));
    postgres.require_tls(certificate.as_ref(), key.as_ref());
}

/// Whether Ninefold connects, and what it prints. The files' folder is its home, and `ca.crt` the system's root.
fn connects(files: &Certificates, url: &str) -> (bool, String) {
    let mut audit = Command::new(BINARY);
    audit.args(["audit", "--database-url", url]).current_dir(files.path(""));
    let output =
        audit.env("HOME", files.path("")).env("SSL_CERT_FILE", files.path("ca.crt")).output();
    let printed = String::from_utf8(output.unwrap().stderr).unwrap();
    (printed.contains("the database is empty"), printed)
}

fn url(postgres: &Postgres, host: &str, settings: &str) -> String {
    format!("{}?hostaddr=127.0.0.1&{settings}", postgres.url().replace("127.0.0.1", host))
}

#[track_caller]
fn assert_as_psql(files: &Certificates, url: &str) -> bool {
    let mut psql = Command::new(find_program("psql", Vec::new(), "postgresql"));
    let output = psql
        .args(["-Xc", "SELECT", url])
        .current_dir(files.path(""))
        .env("HOME", files.path(""))
        .output();
    let (output, (is_in, printed)) = (output.unwrap(), connects(files, url));
    assert_eq!(
        is_in,
        output.status.success(),
        "{url}\n{printed}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    is_in
}

#[tokio::test]
#[ignore = "needs PostgreSQL and OpenSSL"]
async fn every_mode_takes_and_refuses_the_certificates_that_psql_does() {
    let (files, mut postgres) = (certificates(), Postgres::prepare());
    let cases = [
        ("db.test", "sslmode=disable"),
        ("db.test", "sslmode=allow"),
        ("db.test", "sslmode=prefer"),
        ("db.test", "sslmode=require"),
        ("db.test", "sslmode=require&sslrootcert=other.crt"),
        ("db.test", "sslmode=verify-ca"),
        ("a.wild.test", "sslmode=require&sslrootcert=ca.crt"),
        ("a.wild.test", "sslmode=verify-full&sslrootcert=ca.crt"),
        ("db.test", "sslmode=verify-full&sslrootcert=ca.crt"),
        ("db.test", "sslmode=verify-full&sslrootcert=own-root.crt"),
    ];
    for (name, expected) in [
        ("own-root", ".+++.....+"),
        ("direct", ".+++..+.+."),
        ("chained", ".+++..+.+."),
        ("expired", ".+++......"),
        ("by-a-leaf", ".+++......"),
        ("wildcard", ".+++..++.."),
    ] {
        serve_with(&mut postgres, &files, name);
        postgres.restart().await;
        let verdicts =
            cases.map(|(host, settings)| assert_as_psql(&files, &url(&postgres, host, settings)));
        assert_eq!(
            String::from_iter(verdicts.map(|it| if it { '+' } else { '.' })),
            expected,
            "{name}"
        );
    }

    // Older releases of `psql` do not know this one.
    assert!(connects(&files, &url(&postgres, "a.wild.test", "sslrootcert=system")).0);
    says(
        &connects(&files, &url(&postgres, "db.test", "sslrootcert=system")).1,
        "not valid for name",
    );
    let weak = url(&postgres, "a.wild.test", "sslrootcert=system&sslmode=require");
    says(&connects(&files, &weak).1, "needs sslmode=verify-full");

    fs::create_dir(files.path(".postgresql")).unwrap();
    for (root, is_trusted) in [("other.crt", false), ("ca.crt", true)] {
        fs::copy(files.path(root), files.path(".postgresql/root.crt")).unwrap();
        assert_eq!(
            assert_as_psql(&files, &url(&postgres, "db.test", "sslmode=require")),
            is_trusted
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and OpenSSL"]
async fn a_node_plays_with_version_1_certificates_at_both_ends_over_tls_1_2_and_outlasts_a_restart()
{
    let (files, mut postgres) = (certificates(), Postgres::start().await);
    files.make("ninefold", "");
    files.openssl("x509 -req -in ninefold.crt -CA ca.crt -CAkey ca.key -out client.crt");
    let rules = postgres.sql("SHOW hba_file");
    fs::copy(files.path("ca.crt"), rules.replace("pg_hba.conf", "clients.crt")).unwrap();
    postgres.sql("ALTER SYSTEM SET ssl_ca_file = 'clients.crt'");
    postgres.sql("ALTER SYSTEM SET ssl_max_protocol_version = 'TLSv1.2'");
    serve_with(&mut postgres, &files, "direct");
    fs::write(rules, "hostssl all all 127.0.0.1/32 cert\n").unwrap();
    postgres.restart().await;

    let checked = format!("sslmode=verify-full&sslrootcert={}", files.path("ca.crt"));
    assert!(!assert_as_psql(&files, &url(&postgres, "db.test", &checked)));
    let (certificate, key) = (files.path("client.crt"), files.path("ninefold.key"));
    let url = url(&postgres, "db.test", &format!("{checked}&sslcert={certificate}&sslkey={key}"));
    let mut node = node_with(&["--database-url", &url]);
    node.start().await;
    postgres.crash();
    postgres.restart().await;
    let mut successes = 0;
    ninefold_harness::until("the pool to recover", async || {
        successes = if node.get("/readyz").await.status == 200 { successes + 1 } else { 0 };
        successes > 10
    })
    .await;
    host_wins(&mut Duel::between(&node, &node).await, 0).await;
    let mut psql = Command::new(find_program("psql", Vec::new(), "postgresql"));
    let names = "SELECT DISTINCT application_name FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE ssl ORDER BY 1";
    assert_eq!(succeeds(psql.args(["-XAtc", names, &url]).output().unwrap()), "ninefold\npsql\n");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and OpenSSL"]
async fn a_setting_that_asks_for_safety_is_heeded_or_refused_and_plain_text_is_announced() {
    let (files, postgres) = (certificates(), Postgres::start().await);
    let with = |settings| url(&postgres, "db.test", settings);
    for settings in ["ssl=true", "requiressl=1", "channel_binding=require"] {
        assert!(!assert_as_psql(&files, &with(settings)), "{settings}");
    }
    assert!(assert_as_psql(&files, &with("sslcert=absent.crt")));
    for settings in ["sslrootcert=ca.crt&sslcrl=other.crt", "sslmode=verify-full&sslcrl=other.crt"]
    {
        says(&connects(&files, &with(settings)).1, "revocation lists");
    }
    let (is_in, printed) = connects(&files, &with("sslrootcert=ca.crt"));
    assert!(is_in && printed.contains("in plain text, since TLS failed"), "{printed}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and OpenSSL"]
async fn a_running_node_follows_a_server_that_comes_back_with_a_version_1_certificate() {
    let (files, mut postgres) = (certificates(), Postgres::start().await);
    let mut node = node_with(&["--database-url", &postgres.url()]);
    node.environment = vec![("PGSSLCERT".into(), String::new())];
    node.start().await;
    serve_with(&mut postgres, &files, "direct");
    postgres.restart().await;
    ninefold_harness::until("the pool to recover", async || {
        node.get("/readyz").await.status == 200
    })
    .await;
    host_wins(&mut Duel::between(&node, &node).await, 0).await;
}
