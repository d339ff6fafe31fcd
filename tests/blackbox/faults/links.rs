//! The links to PostgreSQL and Redis, and what is set at their other end.

use futures_util::future::join_all;
use ninefold_harness::{Link, Node, Postgres, Redis, until};

use super::*;

async fn until_readiness(node: &Node, status: u16) {
    until("/readyz to change", async || node.get("/readyz").await.status == status).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_node_whose_link_goes_silent_sends_its_players_away_and_comes_back_by_itself() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let link = Link::to(site.postgres().port.number);
    let url = format!("postgres://ninefold@127.0.0.1:{}/postgres", link.port());
    site.node_mut(1).set_flag("--database-url", &url);
    site.node_mut(1).start().await;
    let mut duel = Duel::start(&site).await;

    // The link dies while connections are going back to their pool.
    let reads = (0..40).map(|index| {
        let (node, guest, link) = (site.node(1), &duel.friend.guest, &link);
        async move {
            node.get_as(guest, "/v1/me").await;
            (index == 20).then(|| link.go_silent());
        }
    });
    join_all(reads).await;
    until_readiness(site.node(1), 503).await;
    assert_eq!(duel.friend.socket.farewell().await, ("unavailable".to_owned(), 1012));
    duel.friend.reconnect(site.node(0)).await;
    assert_eq!(duel.friend.snapshot.get("outage_ms"), None, "the other node was there");

    link.come_back();
    until_readiness(site.node(1), 200).await;
    until("a write", async || site.node(1).post("/v1/auth/guest", json!({})).await.status == 200)
        .await;
    duel.host.reconnect(site.node(1)).await;
    duel.host.play(command("resign")).await;
    site.assert_audit_passes();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_contested_name_has_one_winner_whatever_the_databases_isolation() {
    let mut site = Site::prepare(BINARY, Backend::Cluster, 2, &["--bank-depth", "0"]).await;
    site.postgres()
        .sql("ALTER DATABASE postgres SET default_transaction_isolation = 'serializable'");
    site.restart().await;
    for name in ["Ann", "Bob", "Cy"] {
        let (guests, account) =
            (people(&site, [name; 4]).await, json!({"name": name, "password": PASSWORD}));
        let tries = guests.iter().enumerate().map(|(number, guest)| {
            site.node(number).post_as(guest, "/v1/auth/register", account.clone())
        });
        let mut statuses: Vec<_> = join_all(tries).await.iter().map(|it| it.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409]);

        let pair = people(&site, ["One", "Other"]).await;
        befriend(site.node(0), &pair[0], &pair[1]).await;
        let deletions =
            [0, 1].map(|it| site.node(it).post_as(&pair[it], "/v1/me/delete", json!({})));
        join_all(deletions).await.into_iter().for_each(|reply| drop(reply.ok()));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn redis_needs_the_documented_permissions_and_no_others() {
    let guide =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/host/hosting.md"));
    let guide = guide.unwrap();
    let acl = guide.lines().find(|it| it.starts_with("ACL SETUSER ninefold on >PASSWORD")).unwrap();
    let (redis, postgres) = (Redis::start().await, Postgres::start().await);
    let url = redis.url().replace("//", "//ninefold:PASSWORD@");
    let node = || node_with(&["--redis-url", &url, "--database-url", &postgres.url()]);
    for lacking in ["-subscribe", "-unsubscribe", "-publish", "-ping", "resetchannels", "on"] {
        assert_eq!(redis.command(&acl.split(' ').chain([lacking]).collect::<Vec<_>>()), "OK");
        if lacking != "on" {
            says(&refusal(node()).await, "permissions");
        }
    }
    let mut node = node();
    node.start().await;
    assert_eq!(node.metric("ninefold_bus_up").await, Some(1.0));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_node_that_says_nothing_of_a_clusters_setting_leaves_it_alone() {
    let mut site = site_on(Backend::Cluster, &[]).await;
    let flags = site.node(0).flags.clone();
    let secret = "whsec_dGhlIGtleSBvZiBhIGhvc3QncyBwdXNoIHNlcnZpY2U=";
    let unused = ninefold_harness::Port::free();
    let url = format!("http://127.0.0.1:{}/", unused.number);
    let on = ["--no-guests-on-boards", "--webhook-url", &url, "--webhook-secret", secret];
    let off = ["--no-guests-on-boards=false", "--webhook-url", "off"];
    let mut seen = Vec::new();
    for extra in [&on[..], &[], &off] {
        site.node_mut(0).flags =
            flags.iter().cloned().chain(extra.iter().map(|it| it.to_string())).collect();
        site.node_mut(0).start().await;
        site.execute_sql("DELETE FROM webhooks").await;
        let [ann, bob] = people(&site, ["Ann", "Bob"]).await;
        ask(site.node(0), &ann, &bob).await.ok();
        let stored = site.query_sql("SELECT CAST(count(*) AS text) FROM webhooks").await;
        seen.push(json!([
            stored[0],
            site.node(1).get("/v1/server").await.ok()["guests_on_boards"]
        ]));
    }
    assert_eq!(json!(seen), json!([["1", false], ["1", false], ["0", true]]));
}
