use std::{fs, net::TcpListener, path::MAIN_SEPARATOR, process::Command};

use ninefold_harness::{Backend, Node, Port, Postgres, Process, Redis, Site, until};
use tempfile::TempDir;

use crate::support::*;

const PASSWORD: &str = "hunter2-hunter2";

async fn assert_refused(flags: &[&str], reason: &str) {
    let printed = refusal(node_with(&[flags, &["--log-level", "trace"]].concat())).await;
    says(&printed, reason);
    assert!(!printed.contains("hunter2"), "a password was printed:\n{printed}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn nodes_that_start_together_migrate_once_and_share_one_token_secret() {
    let site = Site::start(BINARY, Backend::Cluster, 5, &["--bank-depth", "0"]).await;
    let migrations = site.nodes.iter().filter(|node| node.log().contains("migrated the database"));
    assert_eq!(migrations.count(), 1);
    let guest = site.node(0).guest("Early").await;
    for node in &site.nodes {
        assert_eq!(node.get_as(&guest, "/v1/me").await.ok()["id"], guest.id);
    }
}

#[tokio::test]
async fn a_database_newer_than_the_binary_is_refused() {
    let mut site = site(&[]).await;
    site.kill();
    site.execute_sql("INSERT INTO seaql_migrations VALUES ('m9999_future', 0)").await;
    site.node_mut(0).launch();
    let printed = site.node_mut(0).started().await.unwrap_err();
    says(&printed, "newer than this program (it has migration \"m9999_future\")");
    fails(site.run(&["audit"]), "newer than this program");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_node_on_postgresql_plays_without_redis() {
    let postgres = Postgres::start().await;
    let mut node = node_with(&["--database-url", &postgres.url()]);
    node.start().await;
    host_wins(&mut Duel::between(&node, &node).await, 0).await;
    says(&succeeds(ninefold(&["audit", "--database-url", &postgres.url()])), "games: 1,");
}

#[tokio::test]
async fn settings_that_cannot_work_are_refused_with_the_reason_and_no_password() {
    let closed = Port::free();
    let host = format!("127.0.0.1:{}", closed.number);
    let url = |text: &str| text.replace("PASSWORD", PASSWORD).replace("HOST", &host);
    for (flag, value, reason) in [
        ("--redis-url", "redis://:PASSWORD@HOST", "--redis-url needs --database-url"),
        ("--database-url", "mysql://me:PASSWORD@HOST/db", "must start with postgres://"),
        ("--database-url", "host=HOST password=PASSWORD", "must start with postgres://"),
        ("--database-url", "postgres://me:PASSWORD/x@HOST/db", "percent-encode"),
        ("--database-url", "postgres://me:x@HOST/PASSWORD@HOST/db", "percent-encode"),
        ("--database-url", "postgres://me:PASSWORD@HOST/db?sslmode=maybe", "maybe"),
        ("--database-url", "postgres://me:PASSWORD@HOST/db", "cannot connect to PostgreSQL at"),
        ("--database-url", "postgres://me@HOST/db?pasword=PASSWORD", "\"pasword\" is unknown"),
        ("--jwt-secret", "PASSWORD", "at least 32 bytes"),
        ("--trusted-proxies", "proxy", "expected an address"),
        ("--allowed-origins", "example.org", "expected a scheme and a host"),
    ] {
        assert_refused(&[flag, &url(value)], reason).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn wrong_passwords_are_refused_unprinted_and_right_ones_work() {
    let mut postgres = Postgres::start().await;
    postgres.sql("CREATE ROLE game LOGIN SUPERUSER PASSWORD 'p@ss/word'");
    let rules = "host all game 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n";
    fs::write(postgres.sql("SHOW hba_file"), rules).unwrap();
    postgres.crash();
    postgres.restart().await;
    let redis = Redis::start_with(|_| vec!["--requirepass".into(), "right".into()]).await;
    let database_as = |login: &str| postgres.url().replace("ninefold@", &format!("{login}@"));
    let redis_with = |password: &str| redis.url().replace("//", &format!("//:{password}@"));

    let wrong = database_as(&format!("game:{PASSWORD}"));
    assert_refused(&["--database-url", &wrong], "password authentication failed").await;
    let right = database_as("game:p%40ss%2Fword");
    for (url, reason) in [
        (redis_with(PASSWORD), "cannot be used"),
        (redis.url(), "NOAUTH"),
        (redis_with(PASSWORD).replace("redis:", "http:"), "must look like redis://"),
        (redis_with(&format!("{PASSWORD}/x")), "must look like redis://"),
    ] {
        assert_refused(&["--database-url", &right, "--redis-url", &url], reason).await;
    }

    let mut node = node_with(&["--database-url", &right, "--redis-url", &redis_with("right")]);
    node.start().await;
    assert_eq!(node.metric("ninefold_bus_up").await, Some(1.0));
    // As docker-compose.yml passes it.
    node.set_flag("--database-url", &database_as("game"));
    node.environment.push(("PGPASSWORD".into(), "p@ss/word".into()));
    node.start().await;
    node.guest("Welcome").await;
}

#[tokio::test]
async fn a_port_in_use_is_refused() {
    let node = node_with(&[]);
    let _taken = TcpListener::bind(node.address()).unwrap();
    let in_use = TcpListener::bind(node.address()).unwrap_err().to_string();
    let printed = refusal(node).await;
    says(&printed, "cannot listen on");
    says(&printed, &in_use);
}

#[tokio::test]
async fn a_second_server_on_one_folder_is_refused_and_the_first_goes_on() {
    let site = site_on(Backend::Sqlite, &[]).await;
    assert_refused(&["--data-dir", site.data_dir().to_str().unwrap()], "a server is running").await;
    site.node(0).guest("Unbothered").await;
}

#[tokio::test]
async fn a_folder_that_cannot_hold_the_database_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let letter = "Dear diary, this is not a database. ".repeat(50);
    fs::write(path("ninefold.db"), &letter).unwrap();
    assert_refused(&["--data-dir", &path("")], "not a database").await;
    assert_eq!(fs::read_to_string(path("ninefold.db")).unwrap(), letter);

    // Permissions would not stop root, so something else is put in the way.
    assert_refused(&["--data-dir", &path("ninefold.db/data")], "cannot create the data").await;
    fs::create_dir_all(path("blocked/ninefold.lock")).unwrap();
    assert_refused(&["--data-dir", &path("blocked")], "cannot write").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn nodes_start_while_redis_is_down_and_join_it_when_it_is_up() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    site.redis[0].kill();
    site.restart().await;
    says(&site.node(0).log(), "is down, so updates are late");
    assert_eq!(site.node(0).metric("ninefold_bus_up").await, Some(0.0));
    assert_eq!(site.node(0).get("/readyz").await.status, 200);
    let mut duel = Duel::start(&site).await;

    site.redis[0].restart().await;
    site.redis[0].until_both_subscribe(&duel.host.game_id).await;
    assert_eq!(site.node(0).metric("ninefold_bus_up").await, Some(1.0));
    host_wins(&mut duel, 0).await;
}

/// The variable of each flag of `serve`, which the help must show beside it.
fn variables() -> Vec<String> {
    let help = succeeds(ninefold(&["serve", "--help"]));
    let flags =
        help.lines().filter_map(|line| line.strip_prefix("      --")?.split([' ', '[']).next());
    let variable = |flag: &str| format!("NINEFOLD_{}", flag.to_uppercase().replace('-', "_"));
    let variables: Vec<_> = flags.map(variable).collect();
    assert!(variables.len() > 10, "{help}");
    variables.iter().for_each(|variable| says(&help, variable));
    variables
}

#[test]
fn the_hosting_guide_lists_every_flag() {
    for variable in variables() {
        let flag = variable["NINEFOLD_".len()..].to_lowercase().replace('_', "-");
        assert!(
            include_str!("../../../docs/host/hosting.md").contains(&format!("| `--{flag}")),
            "{flag}"
        );
    }
}

#[tokio::test]
async fn alone_it_serves_reads_its_variables_and_takes_empty_ones_as_unset() {
    let (folder, client) = (TempDir::new().unwrap(), Node::new(BINARY, Vec::new()));
    let ninefold = || {
        let mut command = Command::new(BINARY);
        command.envs(variables().into_iter().map(|name| (name, "")));
        command.env("NINEFOLD_LISTEN", client.address()).env("NINEFOLD_BANK_DEPTH", "0");
        command.env("NINEFOLD_CLOCK_START", "2040-01-01T00:00:00Z").current_dir(folder.path());
        command
    };
    fails(ninefold().arg("health").output().unwrap(), "no answer from");
    let mut server = Process::spawn(&mut ninefold(), &folder.path().join("log"));
    until("the server to start", async || {
        assert!(server.exit_status().is_none(), "{}", server.log());
        server.log().contains("is ready at")
    })
    .await;

    let (player, _) = Player::practice(&client, serde_json::json!({})).await;
    assert_eq!(player.snapshot["date"], "2040-01-01");
    assert!(folder.path().join("data/ninefold.db").exists());
    says(&server.log(), &format!("using SQLite at ./data{MAIN_SEPARATOR}ninefold.db"));
    assert!(!server.log().contains("--no-rate-limits"));
    assert_eq!(succeeds(ninefold().arg("health").output().unwrap()), "ready\n");
    says(&succeeds(ninefold().arg("audit").output().unwrap()), "games: 1,");
}

#[tokio::test]
async fn a_flag_wins_over_its_variable() {
    let mut node = node_with(&["--log-level", "debug"]);
    node.environment.push(("NINEFOLD_LOG_LEVEL".into(), "error".into()));
    node.environment.push(("NINEFOLD_NO_RATE_LIMITS".into(), "1".into()));
    node.start().await;
    says(&node.log(), "--no-rate-limits: one address");
}
