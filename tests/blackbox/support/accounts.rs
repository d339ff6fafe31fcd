//! What the tests of accounts share.

use ninefold_harness::{Guest, Node, Reply};
use serde_json::json;

use super::*;

pub const PASSWORD: &str = "correct horse battery";
pub const NEW_PASSWORD: &str = "another long phrase";

pub async fn register(node: &Node, name: &str) -> Guest {
    register_with_code(node, name).await.0
}

pub async fn register_with_code(node: &Node, name: &str) -> (Guest, String) {
    let body =
        node.post("/v1/auth/register", json!({"name": name, "password": PASSWORD})).await.ok();
    (Guest::from_reply(&body), text(&body["recovery_code"]).to_owned())
}

pub async fn try_login(node: &Node, name: &str, password: &str) -> Reply {
    node.post("/v1/auth/login", json!({"name": name, "password": password})).await
}

pub async fn log_in(node: &Node, name: &str, password: &str) -> Guest {
    Guest::from_reply(&try_login(node, name, password).await.ok())
}

pub async fn name_of(node: &Node, guest: &Guest) -> String {
    text(&node.get_as(guest, "/v1/me").await.ok()["name"]).to_owned()
}

pub async fn assert_logged_out(node: &Node, guest: &Guest) {
    node.get_as(guest, "/v1/me").await.problem(401, "bad_token");
    let body = json!({"refresh_token": guest.refresh_token});
    node.post("/v1/auth/refresh", body).await.problem(401, "bad_token");
}

pub fn session_ended() -> (String, u16) {
    ("bad_token".to_owned(), 4001)
}

/// SQL that adds a guest for each id in `column1` of `rows`. Without a session they would be deleted.
pub fn add_guests(rows: &str) -> String {
    format!(
        "INSERT INTO players (id, name, created_at) SELECT column1, 'Crowd', 0 {rows} WHERE TRUE
         ON CONFLICT DO NOTHING;
         INSERT INTO sessions (id, player_id, device_id, salt, token_hash, expires_at)
         SELECT column1, column1, column1, '', '', {} {rows} WHERE TRUE ON CONFLICT DO NOTHING",
        i64::MAX
    )
}
