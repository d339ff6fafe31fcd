//! How any notice is delivered. These are written with SQL, so no bus tells of them.

use ninefold_harness::{Guest, Site, Socket, until};
use serde_json::json;
use uuid::Uuid;

use crate::support::*;

async fn store(site: &Site, to: &Guest, by: &Guest, key: &str, expires_at: &str) -> String {
    let id = Uuid::new_v4().to_string();
    let [uuid, to, by] = [&id, &to.id, &by.id].map(|id| site.sql_uuid(id));
    let body = json!({"type": "rank_passed", "leaderboard": "duel", "old_rank": 1, "new_rank": 2});
    site.execute_sql(&format!(
        "INSERT INTO notices (id, player_id, key, by_id, body, expires_at)
         VALUES ({uuid}, {to}, '{key}', {by}, '{body}', {expires_at})"
    ))
    .await;
    id
}

/// The ids of the notices that come between `welcome` and the answer to the next message.
async fn waiting(site: &Site, guest: &Guest) -> Vec<String> {
    let mut socket = Socket::welcomed(&site.node(0).address(), guest).await;
    socket.sync().await;
    socket.unread.iter().map(|it| it["id"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_notice_comes_to_every_device_until_it_is_read_replaced_or_expired() {
    let mut site = site(&[]).await;
    let (ann, bob) = (site.node(0).guest("Ann").await, site.node(1).guest("Bob").await);
    store(&site, &ann, &bob, "expired", "1").await;
    let older = store(&site, &ann, &bob, "folded", "NULL").await;

    let mut phone = Socket::welcomed(&site.node(0).address(), &ann).await;
    let mut laptop = Socket::welcomed(&site.node(1).address(), &ann).await;
    let notice = phone.take("rank_passed").await;
    assert_eq!(notice["id"], older);
    assert_eq!(notice["by"], json!({"id": bob.id, "name": "Bob"}));
    assert_eq!(laptop.take("rank_passed").await, notice);

    let newer = store(&site, &ann, &bob, "folded", "NULL").await;
    for socket in [&mut phone, &mut laptop] {
        assert_eq!(socket.take("withdrawn").await["id"], older);
        assert_eq!(socket.take("rank_passed").await["id"], newer);
    }
    phone.send(json!({"type": "read", "id": older})).await;
    phone.sync().await;
    let mut stranger = Socket::welcomed(&site.node(1).address(), &bob).await;
    stranger.send(json!({"type": "read", "id": newer})).await;
    stranger.sync().await;
    assert_eq!(waiting(&site, &ann).await, [newer.as_str()]);

    phone.send(json!({"type": "read", "id": newer})).await;
    assert_eq!(laptop.take("withdrawn").await["id"], newer);
    assert!(waiting(&site, &ann).await.is_empty());
    phone.sync().await;
    assert!(phone.unread.is_empty(), "{:?}", phone.unread);

    site.restart().await;
    until("the tidying", async || site.query_sql("SELECT key FROM notices").await.is_empty()).await;
}

#[tokio::test]
async fn past_100_notices_the_oldest_goes() {
    let site = site(&[]).await;
    let node = site.node(0);
    let (ann, bob) = (register(node, "Ann").await, register(node, "Bob").await);
    let ids: Vec<_> = (0..100).map(|_| Uuid::new_v4().to_string()).collect();
    let to = site.sql_uuid(&ann.id);
    let body = json!({"type": "bot_offer", "bot_strength": 1});
    let rows = ids.iter().map(|id| format!("({}, {to}, '{id}', '{body}')", site.sql_uuid(id)));
    let rows = rows.collect::<Vec<_>>().join(", ");
    site.execute_sql(&format!("INSERT INTO notices (id, player_id, key, body) VALUES {rows}"))
        .await;
    node.post_as(&bob, "/v1/friends/request", json!({"player_id": ann.id})).await.ok();
    let kept = waiting(&site, &ann).await;
    assert_eq!((kept.len(), &kept[..99]), (100, &ids[1..]));
}
