use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn each_kind_of_link_says_who_and_what_as_text() {
    let site = site(&[]).await;
    let node = site.node(0);
    let (mut player, puzzle) = Player::practice(node, json!({"tier": "novice"})).await;
    play_at_once(&mut player, &puzzle.right_moves()).await;
    let post = async |path: &str, body| node.post_as(&player.guest, path, body).await.ok();
    post("/v1/me/name", json!({"name": "\"><b>&"})).await;
    let arena = json!({"name": "<title>", "starts_at": 0, "duration_ms": 60_000, "tier": "expert"});
    let name = "&quot;&gt;&lt;b&gt;&amp;";
    for (page, key, made, title) in [
        (
            "i",
            "invite_code",
            post("/v1/games", json!({"mode": "friend"})).await,
            format!("{name} invites you to a Sudoku duel"),
        ),
        (
            "c",
            "invite_code",
            post("/v1/clubs", json!({"name": "A & B"})).await,
            "Join A &amp; B".into(),
        ),
        (
            "f",
            "friend_code",
            post("/v1/me/friend-link", json!({})).await,
            format!("Be {name}'s friend"),
        ),
        (
            "ghosts",
            "ghost_code",
            post(&format!("/v1/games/{}/ghost", player.game_id), json!({})).await,
            format!("Can you beat {name}'s 0:"),
        ),
        ("arenas", "id", post("/v1/arenas", arena).await, "&lt;title&gt;".into()),
    ] {
        let html = node.get(&format!("/{page}/{}", text(&made[key]))).await.text;
        assert!(html.contains(&format!(r#"<meta property="og:title" content="{title}"#)), "{html}");
        assert!(
            html.contains(name) && !html.contains("<b>") && html.matches("og:title").count() == 1,
            "{html}"
        );
    }
    assert!(node.get("/i/222222").await.text.contains(r#"content="Ninefold""#));
}
