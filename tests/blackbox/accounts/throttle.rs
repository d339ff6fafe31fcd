use futures_util::future::join_all;
use ninefold_harness::{Reply, Site};
use reqwest::Method;
use serde_json::json;

use crate::support::*;

/// Through a trusted proxy, on behalf of an address from the range kept for documentation.
async fn login_from(site: &Site, node: usize, host: u8, name: &str, password: &str) -> Reply {
    let request = site.node(node).request(Method::POST, "/v1/auth/login");
    let request = request.header("x-forwarded-for", format!("192.0.2.{host}"));
    Reply::to(request.json(&json!({"name": name, "password": password}))).await
}

/// How many of these wrong passwords, sent at once to all nodes, were looked at.
async fn guess(site: &Site, host: u8, name: &str, count: usize) -> usize {
    let guesses = (0..count).map(|node| login_from(site, node, host, name, "a wrong guess"));
    let (refused, tried): (Vec<_>, Vec<_>) =
        join_all(guesses).await.into_iter().partition(|reply| reply.status == 429);
    for reply in refused {
        reply.problem(429, "rate_limited");
        assert!((1..=60).contains(&reply.header("retry-after").parse::<u32>().unwrap()));
    }
    for reply in &tried {
        assert_eq!(reply.problem(401, "wrong_password"), "The name or the password is wrong.");
    }
    tried.len()
}

#[also_on(cluster)]
#[tokio::test]
async fn wrong_passwords_are_throttled_on_all_nodes_and_do_not_lock_the_owner_out() {
    let mut site = site(&["--trusted-proxies", "127.0.0.1", "--no-rate-limits"]).await;
    let (ada, code) = register_with_code(site.node(0), "Ada").await;
    let (home, hotel) = (100, 101);
    for _ in 0..11 {
        login_from(&site, 0, home, "Ada", PASSWORD).await.ok();
    }

    assert_eq!(guess(&site, 1, "Nobody", 12).await, 10);
    assert_eq!(guess(&site, 1, "Ada", 14).await, 10);
    login_from(&site, 1, 1, "ADA", PASSWORD).await.problem(429, "rate_limited");
    login_from(&site, 1, 2, "Ada", PASSWORD).await.ok();

    // One is forgiven every 30 s, which a slow machine may reach.
    let mut tried = 10;
    for host in 3..6 {
        tried += guess(&site, host, "Ada", 10).await;
    }
    assert!((30..34).contains(&tried), "{tried}");
    site.restart().await;
    assert!(guess(&site, 6, "Ada", 5).await < 5);
    login_from(&site, 1, home, "Ada", PASSWORD).await.ok();

    let confirm = async |password: &str| {
        site.node(0).post_as(&ada, "/v1/me/recovery-code", json!({"password": password})).await
    };
    for _ in 0..10 {
        confirm("a wrong guess").await.problem(401, "wrong_password");
    }
    confirm(PASSWORD).await.problem(429, "rate_limited");
    let recover = json!({"name": "Ada", "recovery_code": code, "password": NEW_PASSWORD});
    site.node(1).post("/v1/auth/recover", recover).await.ok();

    jump_ahead(&mut site, 60_000).await;
    login_from(&site, 0, hotel, "Ada", NEW_PASSWORD).await.ok();
    jump_ahead(&mut site, 3_600_000).await;
    let counts = "SELECT 'a count' FROM guesses";
    ninefold_harness::until("the tidying", async || site.query_sql(counts).await.is_empty()).await;
}
