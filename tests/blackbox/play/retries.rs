//! A request that is sent again with its `Idempotency-Key` happens once.

use futures_util::future::join_all;
use ninefold_harness::{Guest, Node, Reply};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

const KEY: &str = "8e03978e-40d5-43e8-bc93-6894a57f9324";

async fn post(node: &Node, guest: Option<&Guest>, key: &str, path: &str, body: &Value) -> Reply {
    let request = node.request(Method::POST, path).header("idempotency-key", key).json(body);
    Reply::to(guest.into_iter().fold(request, |it, guest| it.bearer_auth(&guest.access_token)))
        .await
}

#[also_on(cluster)]
#[tokio::test]
async fn a_retried_solo_start_is_one_game_on_any_node_for_a_day() {
    let mut site = site(&["--clock-start", "2027-03-10T09:00:00Z"]).await;
    let ([mut ann, bob], solo) = (people(&site, ["Ann", "Bob"]).await, json!({"mode": "solo"}));
    let tries = (0..4).map(|number| post(site.node(number), Some(&ann), KEY, "/v1/games", &solo));
    let mut replies: Vec<_> = join_all(tries).await.into_iter().map(Reply::ok).collect();
    replies.dedup();
    let [first] = &replies[..] else { panic!("{replies:?}") };

    let node = site.node(0);
    post(node, Some(&ann), KEY, "/v1/games", &json!({"mode": "daily"}))
        .await
        .problem(422, "key_reused");
    post(node, Some(&ann), KEY, "/v1/me/reset", &solo).await.problem(422, "key_reused");
    post(node, Some(&ann), &"k".repeat(256), "/v1/games", &solo)
        .await
        .problem(400, "invalid_value");
    assert_ne!(post(node, Some(&bob), KEY, "/v1/games", &solo).await.ok()["id"], first["id"]);

    travel(&mut site, "2027-03-11T08:00:00Z", &mut [&mut ann]).await;
    let quoted = format!("\"{KEY}\"");
    assert_eq!(&post(site.node(1), Some(&ann), &quoted, "/v1/games", &solo).await.ok(), first);
    // As if the node had died between making the game and storing the reply.
    site.execute_sql("UPDATE requests SET reply = NULL").await;
    assert_eq!(
        post(site.node(0), Some(&ann), KEY, "/v1/games", &solo).await.ok()["id"],
        first["id"]
    );
    assert_eq!(rating_changes(site.node(0), &ann, "").await, [] as [Value; 0]);

    travel(&mut site, "2027-03-11T10:00:00Z", &mut [&mut ann]).await;
    assert_ne!(
        post(site.node(0), Some(&ann), KEY, "/v1/games", &solo).await.ok()["id"],
        first["id"]
    );
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_solo_start_that_fails_leaves_the_live_game_alone() {
    let site = site(&[]).await;
    let (node, solo) = (site.node(0), json!({"mode": "solo"}));
    let guest = node.guest("Ann").await;
    let live = create(node, &guest, solo.clone()).await;
    let no_new_game = "CREATE UNIQUE INDEX fault ON games (mode)";
    for (fault, repair) in [
        ("ALTER TABLE puzzles RENAME TO gone", "ALTER TABLE gone RENAME TO puzzles"),
        (no_new_game, "DROP INDEX fault"),
    ] {
        site.execute_sql(fault).await;
        post(node, Some(&guest), KEY, "/v1/games", &solo).await.problem(503, "unavailable");
        site.execute_sql(repair).await;
        assert_eq!(me(node, &guest).await["active_games"][0]["id"], live["id"]);
    }
    assert_ne!(post(node, Some(&guest), KEY, "/v1/games", &solo).await.ok()["id"], live["id"]);
    assert_eq!(rating_changes(node, &guest, "").await.len(), 1);
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_retried_sign_up_or_deletion_gets_its_reply_again_and_no_secret_is_stored() {
    let site = site(&[]).await;
    let (node, account) = (site.node(0), json!({"name": "Ann", "password": PASSWORD}));
    let first = post(node, None, KEY, "/v1/auth/register", &account).await.ok();
    assert_eq!(post(node, None, KEY, "/v1/auth/register", &account).await.ok(), first);

    let hex = if site.postgres.is_some() { "upper(encode(reply, 'hex'))" } else { "hex(reply)" };
    let [stored] = &site.query_sql(&format!("SELECT {hex} FROM requests")).await[..] else {
        panic!()
    };
    assert!(stored.len() > 2 * first.to_string().len());
    for secret in ["access_token", "refresh_token", "recovery_code"] {
        let secret: String = text(&first[secret]).bytes().map(|it| format!("{it:02X}")).collect();
        assert!(!stored.contains(&secret));
    }

    let (ann, password) = (Guest::from_reply(&first), json!({"password": PASSWORD}));
    for _ in 0..2 {
        post(node, Some(&ann), "gone", "/v1/me/delete", &password).await.ok();
    }
    let again = post(node, None, KEY, "/v1/auth/register", &account).await.ok();
    assert_ne!(again["player"]["id"], first["player"]["id"], "its reply went with the account");
}
