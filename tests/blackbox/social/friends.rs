//! Requests, blocks, limits, challenges, and who is online.

use ninefold_harness::{Guest, Site, Socket, until};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::*;

/// The names of the friends, the incoming, the outgoing and the blocked.
fn names(lists: &Value) -> Value {
    let name = |it: &Value| it.get("player").unwrap_or(it)["name"].clone();
    let names = |key| lists[key].as_array().unwrap().iter().map(name).collect::<Value>();
    json!(["friends", "incoming", "outgoing", "blocked"].map(names))
}

/// Gives the player so many rows, towards new players.
async fn fill(site: &Site, guest: &Guest, state: &str, count: usize) {
    let ids = (0..count).map(|_| format!("({})", site.sql_uuid(&Uuid::new_v4().to_string())));
    let ids = format!("FROM (VALUES {}) AS seeded", ids.collect::<Vec<_>>().join(", "));
    let player = site.sql_uuid(&guest.id);
    let friendships =
        format!("INSERT INTO friendships SELECT {player}, column1, '{state}', 0 {ids}");
    site.execute_sql(&format!("{}; {friendships}", add_guests(&ids))).await;
}

#[also_on(cluster)]
#[tokio::test]
async fn a_request_is_accepted_declined_or_crossed_within_the_limits() {
    let mut site = site(&[]).await;
    let (here, there) = (site.node(0), site.node(1));
    let ([ann, cat, dan], bob) =
        (people(&site, ["Ann", "Cat", "Dan"]).await, register(here, "Bob").await);
    let request = async |body| here.post_as(&ann, "/v1/friends/request", body).await;
    request(json!({})).await.problem(400, "invalid_value");
    request(json!({"player_id": ann.id})).await.problem(400, "invalid_value");
    request(json!({"player_id": Uuid::new_v4()})).await.problem(404, "player_not_found");
    says(request(json!({"name": "Cat"})).await.problem(404, "player_not_found"), "registered");
    act(here, &ann, "accept", &bob).await.problem(409, "no_request");

    let mut socket = Socket::welcomed(&there.address(), &bob).await;
    assert_eq!(names(&request(json!({"name": " bOB"})).await.ok()), json!([[], [], ["Bob"], []]));
    let notice = socket.take("friend_request").await;
    assert_eq!(notice["by"], json!({"id": ann.id, "name": "Ann"}));
    ask(here, &ann, &bob).await.ok();
    assert_eq!(unread(here, &bob, "friend_request").await, std::slice::from_ref(&notice));
    assert_eq!(names(&friends(there, &bob).await), json!([[], ["Ann"], [], []]));
    assert_eq!(names(&act(there, &bob, "accept", &ann).await.ok()), json!([["Ann"], [], [], []]));
    withdrawn(&mut socket, &notice).await;
    assert_eq!(unread(here, &ann, "friend_accepted").await[0]["by"]["name"], "Bob");

    for _ in 0..5 {
        let crossed = tokio::join!(ask(here, &cat, &dan), ask(there, &dan, &cat));
        assert_eq!((crossed.0.status, crossed.1.status), (200, 200));
        assert_eq!(names(&friends(here, &cat).await), json!([["Dan"], [], [], []]));
        act(here, &cat, "remove", &dan).await.ok();
        assert_eq!(names(&friends(here, &dan).await), json!([[], [], [], []]));
    }
    ask(here, &cat, &ann).await.ok();
    act(here, &ann, "remove", &cat).await.ok();
    assert_eq!(names(&friends(here, &cat).await), json!([[], [], [], []]));

    fill(&site, &cat, "friend", 200).await;
    ask(here, &cat, &dan).await.ok();
    says(act(here, &dan, "accept", &cat).await.problem(409, "too_many_friends"), "player has 200");
    assert_eq!(names(&friends(here, &dan).await), json!([[], ["Cat"], [], []]));
    fill(&site, &dan, "requested", 100).await;
    says(ask(here, &dan, &ann).await.problem(409, "too_many_friends"), "100 unanswered");

    site.restart().await;
    let node = site.node(1);
    let export = node.get_as(&ann, "/v1/me/export").await.ok();
    assert_eq!(pick(&export["friendships"][0], &["friend_id", "state"]), json!([bob.id, "friend"]));
    node.post_as(&ann, "/v1/me/delete", json!({})).await.ok();
    assert_eq!(names(&friends(node, &bob).await), json!([[], [], [], []]));
    ask(node, &bob, &ann).await.problem(404, "player_not_found");
}

#[tokio::test]
async fn a_challenge_waits_for_one_friend_and_a_block_ends_it_all_unseen() {
    let site = site(&[]).await;
    let (here, there) = (site.node(0), site.node(1));
    let [ann, bob, cat] = people(&site, ["Ann", "Bob", "Cat"]).await;
    let path = format!("/v1/friends/{}/challenge", bob.id);
    let challenge = async |body| here.post_as(&ann, &path, body).await;
    let status = async |game: &Value| {
        here.get_as(&ann, &format!("/v1/games/{}", text(&game["id"]))).await.ok()["status"].take()
    };
    challenge(json!({})).await.problem(403, "not_friends");
    befriend(here, &ann, &bob).await;
    challenge(json!({"mode": "bot"})).await.problem(400, "invalid_value");
    challenge(json!({"rated": true})).await.problem(403, "not_registered");

    let mut socket = Socket::welcomed(&there.address(), &bob).await;
    let mut offer = async |body| {
        let game = challenge(body).await.ok();
        let notice = socket.take("challenge").await;
        let keys = ["invite_code", "mode", "tier", "rated", "expires_at"];
        assert_eq!((&notice["game_id"], pick(&notice, &keys)), (&game["id"], pick(&game, &keys)));
        game
    };
    let novice = json!({"tier": "novice"});
    let replaced = offer(json!({"mode": "coop", "tier": "novice"})).await;
    let declined = offer(novice.clone()).await;
    assert_eq!(status(&replaced).await, "finished");
    assert_eq!(unread(here, &bob, "challenge").await.len(), 1);
    assert_eq!(declined["invited"], json!([bob.id]));
    let watched = there.get_as(&cat, &format!("/v1/games/{}", text(&declined["id"]))).await.ok();
    assert_eq!(watched.get("invited"), None);
    answer(there, &cat, "accept", &declined).await.problem(403, "not_invited");
    answer(there, &bob, "decline", &declined).await.ok();
    assert_eq!(status(&declined).await, "finished");
    let accepted = offer(novice.clone()).await;
    assert_eq!(answer(there, &bob, "accept", &accepted).await.ok()["you"]["seat"], 1);
    let taken_back = offer(novice.clone()).await;
    Player::join(here, &ann, text(&taken_back["id"])).await.play(command("resign")).await;
    assert_eq!(status(&accepted).await, "waiting");
    assert!(unread(here, &bob, "challenge").await.is_empty());

    let blocked = offer(novice).await;
    assert_eq!(names(&act(there, &bob, "block", &ann).await.ok()), json!([[], [], [], ["Ann"]]));
    assert_eq!(status(&blocked).await, "finished");
    assert_eq!(names(&friends(here, &ann).await), json!([[], [], [], []]));
    challenge(json!({})).await.problem(403, "not_friends");
    assert_eq!(names(&ask(here, &ann, &bob).await.ok()), json!([[], [], ["Bob"], []]));
    assert_eq!(names(&friends(here, &bob).await), json!([[], [], [], ["Ann"]]));
    assert!(!here.get_as(&ann, "/v1/me/export").await.text.contains("blocked"));
    for kind in ["challenge", "friend_request"] {
        assert!(unread(here, &bob, kind).await.is_empty());
    }
    ask(here, &bob, &ann).await.problem(409, "player_blocked");
    let open = create(here, &bob, json!({"mode": "friend", "tier": "novice"})).await;
    answer(there, &ann, "accept", &open).await.problem(403, "not_invited");
    assert_eq!(names(&act(there, &bob, "unblock", &ann).await.ok()), json!([[], [], [], []]));
    answer(there, &ann, "accept", &open).await.ok();
    site.assert_audit_passes();
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn a_player_is_online_until_their_last_socket_closes_or_its_node_dies() {
    let mut site = site(&[]).await;
    let [ann, bob, stranger] = people(&site, ["Ann", "Bob", "Stranger"]).await;
    let [sentinel] = people(&site, ["Sentinel"]).await;
    befriend(site.node(0), &ann, &bob).await;
    befriend(site.node(0), &ann, &sentinel).await;
    let connect = async |node, guest| Socket::welcomed(&site.node(node).address(), guest).await;
    let told = |guest: &Guest, online| json!({"type": "presence", "player_id": guest.id, "online": online});
    let (mut watcher, mut outsider) = (connect(0, &ann).await, connect(0, &stranger).await);

    let (phone, laptop, tablet) =
        (connect(1, &bob).await, connect(1, &bob).await, connect(0, &bob).await);
    assert_eq!(watcher.take("presence").await, told(&bob, true));
    // Once a later change on the same node has been told, silence about Bob means something.
    for closed in [phone, tablet] {
        let passing = connect(1, &sentinel).await;
        assert_eq!(watcher.take("presence").await, told(&sentinel, true));
        drop((closed, passing));
        assert_eq!(watcher.take("presence").await, told(&sentinel, false));
        let first = friends(site.node(0), &ann).await["friends"][0].take();
        assert_eq!((&first["player"]["name"], &first["online"]), (&json!("Bob"), &json!(true)));
    }
    drop(laptop);
    assert_eq!(watcher.take("presence").await, told(&bob, false));
    outsider.sync().await;
    assert!(outsider.unread.is_empty(), "{:?}", outsider.unread);

    let _still_open = connect(1, &bob).await;
    assert_eq!(watcher.take("presence").await, told(&bob, true));
    site.node_mut(1).start().await;
    if site.nodes.len() > 1 {
        assert_eq!(watcher.take("presence").await, told(&bob, false));
    }
    until("the restarted node to agree", async || {
        friends(site.node(1), &ann).await["friends"][0]["online"] == false
    })
    .await;
}

#[tokio::test]
async fn friends_have_their_own_leaderboard_and_are_told_by_name_however_far_back_they_are_passed()
{
    let site = site(&UNFLAGGED).await;
    let (node, [ann, bob, asked]) = (site.node(0), people(&site, ["Ann", "Bob", "Asked"]).await);
    rank(&site, &[(&ann.id, 5), (&bob.id, 6), (&asked.id, 6)]).await;
    crowd(&site, [7; 60]).await;
    befriend(node, &ann, &bob).await;
    ask(node, &ann, &asked).await.ok();
    let mut socket = Socket::welcomed(&site.node(1).address(), &bob).await;
    assert_eq!(ranked_names(&leaderboard(node, &ann, "skill?view=friends").await), ["Bob", "Ann"]);

    solve(node, &ann, "solo").await;
    let notice = socket.take("rank_passed").await;
    assert_eq!(notice["by"]["name"], "Ann");
    assert_eq!(pick(&notice, &["old_rank", "new_rank"]), json!([61, 62]));
    assert_eq!(ranked_names(&leaderboard(node, &bob, "skill?view=friends").await), ["Ann", "Bob"]);
}
