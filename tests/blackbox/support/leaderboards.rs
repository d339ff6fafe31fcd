//! Puts players on the skill leaderboard without their playing, and plays the games that move them.

use ninefold_harness::{Guest, Node, Puzzle, Site};
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;

/// Each gets four completed games, and so an index of their skill plus 4.
pub async fn rank(site: &Site, players: &[(&str, u32)]) {
    let rows = players.iter().map(|(id, skill)| format!("({}, {skill})", site.sql_uuid(id)));
    let rows = format!("FROM (VALUES {}) AS seeded", rows.collect::<Vec<_>>().join(", "));
    let guests = add_guests(&rows);
    let key = "10000000 - 100 * (column2 + 4)";
    let begin = if site.postgres.is_some() { "BEGIN" } else { "BEGIN IMMEDIATE" };
    site.execute_sql(&format!(
        "{begin};
         {guests};
         DELETE FROM ratings WHERE player_id IN (SELECT column1 {rows});
         INSERT INTO ratings (player_id, skill, level_chosen, games_completed, duel_rating,
                              duel_deviation, duel_volatility, wins, losses, draws)
         SELECT column1, column2, TRUE, 4, 1500, 350, 0.06, 0, 0, 0 {rows};
         INSERT INTO standings (player_id, board, sort_key) SELECT column1, 'skill', {key} {rows};
         INSERT INTO standing_deltas (board, sort_key, players) SELECT 'skill', {key}, 1 {rows};
         COMMIT"
    ))
    .await;
}

/// New players with these skills. Returns their ids.
pub async fn crowd(site: &Site, skills: impl IntoIterator<Item = u32>) -> Vec<String> {
    let crowd: Vec<_> = skills.into_iter().map(|it| (Uuid::new_v4().to_string(), it)).collect();
    rank(site, &crowd.iter().map(|(id, skill)| (id.as_str(), *skill)).collect::<Vec<_>>()).await;
    crowd.into_iter().map(|(id, _)| id).collect()
}

pub async fn begin(node: &Node, guest: &Guest, mode: &str) -> (Player, Puzzle) {
    let game = node.post_as(guest, "/v1/games", json!({"mode": mode})).await.ok();
    (Player::join(node, guest, text(&game["id"])).await, Puzzle::new(text(&game["givens"])))
}

/// So fast that it is worth the full 10 points of skill.
pub async fn solve(node: &Node, guest: &Guest, mode: &str) {
    let (mut player, puzzle) = begin(node, guest, mode).await;
    play_at_once(&mut player, &puzzle.right_moves()).await;
}

/// `path` is what follows `/v1/leaderboards/`.
pub async fn leaderboard(node: &Node, guest: &Guest, path: &str) -> Value {
    node.get_as(guest, &format!("/v1/leaderboards/{path}")).await.ok()
}

pub fn items(page: &Value) -> &[Value] {
    page["items"].as_array().unwrap_or_else(|| panic!("{page} has no items"))
}

pub fn ranked_names(page: &Value) -> Vec<&str> {
    items(page).iter().map(|item| text(&item["player"]["name"])).collect()
}
