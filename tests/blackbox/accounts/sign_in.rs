use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_harness::{Guest, Node, Socket};
use serde_json::json;

use crate::support::*;

async fn assert_refused(node: &Node, token: &str, code: &str, close_code: u16) {
    let guest =
        Guest { id: String::new(), access_token: token.to_owned(), refresh_token: String::new() };
    node.get_as(&guest, "/v1/me").await.problem(401, code);
    let mut socket = Socket::connect(&node.address()).await;
    socket.send(json!({"type": "hello", "token": token})).await;
    assert_eq!(socket.farewell().await, (code.to_owned(), close_code));
}

#[tokio::test]
async fn a_forged_token_is_refused() {
    let (site, other_site) =
        tokio::join!(site(&[]), site_on(ninefold_harness::Backend::Sqlite, &[]));
    let (guest, victim) = (site.node(0).guest("Guest").await, site.node(0).guest("Victim").await);
    let [header, _, signature] = guest.access_token.split('.').collect::<Vec<_>>()[..] else {
        panic!()
    };
    let claims = victim.access_token.split('.').nth(1).unwrap();
    let unsigned = BASE64_URL_SAFE_NO_PAD.encode(r#"{"alg":"none","typ":"JWT"}"#);
    for forged in [
        "nonsense".to_owned(),
        format!("{header}.{claims}.{signature}"),
        format!("{unsigned}.{claims}."),
        other_site.node(0).guest("Foreigner").await.access_token,
        guest.refresh_token.clone(),
    ] {
        assert_refused(site.node(1), &forged, "bad_token", 4001).await;
    }
    site.node(1).get("/v1/me").await.problem(401, "bad_token");
    let wrong_kind = json!({"refresh_token": guest.access_token});
    site.node(1).post("/v1/auth/refresh", wrong_kind).await.problem(401, "bad_token");
}

#[tokio::test]
async fn an_expired_token_is_told_apart_and_does_not_close_an_open_socket() {
    let mut site = site(&[]).await;
    let signed_in = site.node(0).post("/v1/auth/guest", json!({})).await.ok();
    let (guest, expires_at) =
        (Guest::from_reply(&signed_in), signed_in["expires_at"].as_i64().unwrap());
    let shortly_before = jiff::Timestamp::from_millisecond(expires_at - 6000).unwrap();
    site.restart_with("--clock-start", &shortly_before.to_string()).await;

    let mut socket = Socket::welcomed(&site.node(0).address(), &guest).await;
    ninefold_harness::until("the expiry", async || socket.sync().await >= expires_at).await;
    assert_refused(site.node(0), &guest.access_token, "expired_token", 4002).await;
    socket.sync().await;
    let refreshed = site.node(0).refresh(&guest).await;
    assert_eq!(site.node(1).get_as(&refreshed, "/v1/me").await.ok()["id"], guest.id);
}

#[tokio::test]
async fn a_refresh_can_be_repeated_until_its_reply_is_used() {
    let site = site(&[]).await;
    let first = site.node(0).guest("Guest").await;
    let second = site.node(0).refresh(&first).await;
    assert_ne!(second.refresh_token, first.refresh_token);
    assert_eq!(site.node(1).refresh(&first).await.refresh_token, second.refresh_token);

    assert_eq!(site.node(1).refresh(&second).await.id, first.id);
    let spent = json!({"refresh_token": first.refresh_token});
    site.node(0).post("/v1/auth/refresh", spent).await.problem(401, "bad_token");
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn logging_out_ends_both_tokens_and_closes_the_sockets_on_every_node() {
    let site = site(&[]).await;
    let (guest, bystander) = (site.node(0).guest("Guest").await, site.node(0).guest("Other").await);
    let mut socket = Socket::welcomed(&site.node(1).address(), &guest).await;
    let mut other = Socket::welcomed(&site.node(1).address(), &bystander).await;
    let body = json!({"refresh_token": guest.refresh_token});
    for _ in 0..2 {
        site.node(0).post("/v1/auth/logout", body.clone()).await.ok();
    }
    assert_eq!(socket.farewell().await, ("bad_token".to_owned(), 4001));
    assert_refused(site.node(1), &guest.access_token, "bad_token", 4001).await;
    site.node(1).post("/v1/auth/refresh", body).await.problem(401, "bad_token");
    other.sync().await;
}

#[tokio::test]
async fn names_in_any_script_stay_text() {
    let site = site(&[]).await;
    let kept = [
        "محمد",
        "李雷",
        "नमस्ते",
        "👩‍👩‍👧‍👦",
        "<script>alert(1)</script>",
        "x'); DROP TABLE players;--",
        "\"\\%s{}",
    ];
    let tidied = [("  Zoe\u{308}\u{a0} K \n", "Zoë K")];
    for (typed, stored) in kept.map(|name| (name, name)).into_iter().chain(tidied) {
        let guest = site.node(0).guest(typed).await;
        assert_eq!(site.node(1).get_as(&guest, "/v1/me").await.ok()["name"], stored);
    }
    let (too_long, tower) = ("é".repeat(33), format!("a{}", "\u{301}".repeat(300)));
    for refused in
        ["", "  ", "\u{200b}", "a\0b", "a\nb", "\u{1b}[31m", "a\u{202e}b", &too_long, &tower]
    {
        site.node(0)
            .post("/v1/auth/guest", json!({"name": refused}))
            .await
            .problem(400, "invalid_name");
    }
}
