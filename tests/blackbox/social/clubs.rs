//! Clubs, their tables and parties, and the personal link.

use ninefold_harness::{Socket, until};
use serde_json::{Value, json};

use crate::support::*;

const SUNDAY: [&str; 4] = ["--min-ms-per-cell", "0", "--clock-start", "2027-03-14T09:00:00Z"];

fn names(players: &Value) -> Vec<&str> {
    players
        .as_array()
        .unwrap()
        .iter()
        .map(|it| text(&it.get("player").unwrap_or(it)["name"]))
        .collect()
}

#[also_on(cluster)]
#[tokio::test]
async fn only_its_owner_runs_a_club_and_it_outlives_them() {
    let site = site(&[]).await;
    let (node, [ann, bob, cat, dan]) =
        (site.node(1), people(&site, ["Ann", "Bob", "Cat", "Dan"]).await);
    let (path, first) = club(site.node(0), &[&ann, &bob, &cat, &bob]).await;
    assert_eq!(names(&first["members"]), ["Ann", "Bob", "Cat"]);
    assert_eq!(items(&node.get_as(&cat, "/v1/clubs").await.ok())[0]["member_count"], 3);
    let post = async |by, verb: &str, body| node.post_as(by, &format!("{path}/{verb}"), body).await;
    for route in ["", "/daily", "/league"] {
        node.get_as(&dan, &format!("{path}{route}")).await.problem(404, "not_found");
    }
    post(&dan, "party", json!({})).await.problem(404, "not_found");
    post(&bob, "rename", json!({"name": "Mine"})).await.problem(403, "not_host");
    post(&ann, "rename", json!({"name": " \u{200b}"})).await.problem(400, "invalid_name");
    assert_eq!(post(&ann, "rename", json!({"name": " Año  6 "})).await.ok()["name"], "Año 6");

    let mut socket = Socket::welcomed(&node.address(), &bob).await;
    socket.send(json!({"type": "follow_club", "club_id": first["id"]})).await;
    socket.take("club_update").await;
    post(&ann, "remove", json!({"player_id": bob.id})).await.ok();
    assert_eq!(socket.take("unfollowed").await["id"], first["id"]);
    join_club(node, &bob, &first).await.problem(403, "not_invited");
    let second = post(&ann, "replace-link", json!({})).await.ok();
    join_club(node, &dan, &first).await.problem(404, "invite_not_found");
    join_club(node, &bob, &second).await.ok();
    act(node, &ann, "block", &dan).await.ok();
    join_club(node, &dan, &second).await.problem(403, "not_invited");

    assert_eq!(
        post(&ann, "hand-over", json!({"player_id": bob.id})).await.ok()["owner_id"],
        bob.id
    );
    assert_eq!(node.get_as(&bob, "/v1/me/export").await.ok()["clubs"][0]["club_id"], first["id"]);
    node.post_as(&bob, "/v1/me/delete", json!({})).await.ok();
    assert_eq!(node.get_as(&cat, &path).await.ok()["owner_id"], ann.id);
    for member in [&ann, &cat] {
        post(member, "leave", json!({})).await.ok();
    }
    join_club(node, &cat, &second).await.problem(404, "invite_not_found");
}

#[tokio::test]
async fn a_club_and_a_player_each_have_a_limit() {
    let site = site(&[]).await;
    let (node, [ann, bob]) = (site.node(0), people(&site, ["Ann", "Bob"]).await);
    let (_, full) = club(node, &[&ann]).await;
    crowd(&site, [1; 499]).await;
    let id = site.sql_uuid(text(&full["id"]));
    site.execute_sql(&format!(
        "INSERT INTO memberships (club_id, player_id, joined_at, seniority, barred)
         SELECT {id}, id, 0, 2, FALSE FROM players WHERE name = 'Crowd'"
    ))
    .await;
    join_club(node, &bob, &full).await.problem(409, "too_many_members");
    for _ in 1..20 {
        club(node, &[&ann]).await;
    }
    node.post_as(&ann, "/v1/clubs", json!({"name": "More"})).await.problem(409, "too_many_clubs");
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn the_days_table_is_live_and_tells_those_who_are_passed() {
    let site = site(&SUNDAY).await;
    let (node, [ann, bob, cat, dan]) =
        (site.node(0), people(&site, ["Ann", "Bob", "Cat", "Dan"]).await);
    let (path, made) = club(node, &[&ann, &bob, &cat, &dan]).await;
    act(node, &cat, "block", &bob).await.ok();
    let mut phone = Socket::welcomed(&site.node(1).address(), &ann).await;
    phone.send(json!({"type": "follow_club", "club_id": made["id"]})).await;
    assert_eq!(names(&phone.take("club_update").await["daily"]["yet_to_play"]).len(), 4);

    solve_daily(node, &ann, 2).await;
    solve_daily(node, &cat, 4).await;
    let _playing = begin(node, &dan, "daily").await;
    let _online = Socket::welcomed(&node.address(), &cat).await;
    solve_daily(node, &bob, 0).await;
    let is_last = |it: &Value| {
        it["daily"]["items"][2].is_object() && it["club"]["members"][2]["online"] == true
    };
    let live = phone.take_where("the table", is_last).await["daily"].take();
    assert_eq!(
        (ranked_names(&live), names(&live["playing"])),
        (vec!["Bob", "Ann", "Cat"], vec!["Dan"])
    );
    assert_eq!(live, node.get_as(&dan, &format!("{path}/daily")).await.ok());
    assert_eq!(
        site.node(1).get_as(&bob, &path).await.ok()["members"][2]["online"],
        false,
        "across a block"
    );

    let passed = phone.take_where("the notice", |it| it["club_id"] == made["id"]).await;
    assert_eq!(pick(&passed, &["type", "old_rank", "new_rank"]), json!(["rank_passed", 1, 2]));
    assert_eq!(passed["by"]["name"], "Bob");
    assert!(unread(node, &cat, "rank_passed").await.iter().all(|it| it.get("club_id").is_none()));
}

#[also_on(cluster)]
#[tokio::test]
async fn a_past_week_keeps_its_winner_whoever_comes_or_goes() {
    let mut site = site(&SUNDAY).await;
    let [mut ann, mut bob, mut cat, dan] = people(&site, ["Ann", "Bob", "Cat", "Dan"]).await;
    let (path, made) = club(site.node(0), &[&ann, &bob, &dan]).await;
    for (guest, checks) in [(&ann, 4), (&bob, 2), (&cat, 0), (&dan, 0)] {
        solve_daily(site.node(0), guest, checks).await;
    }
    let dans = site.sql_uuid(&dan.id);
    site.execute_sql(&format!("UPDATE attempts SET flagged = TRUE WHERE player_id = {dans}")).await;
    let expected = json!([[1, "Bob", 10], [2, "Ann", 7]]);
    let week = site.node(0).get_as(&ann, &format!("{path}/league")).await.ok();
    assert_eq!((table(&week), &week["first_date"]), (expected.clone(), &json!("2027-03-08")));

    travel(&mut site, "2027-03-15T09:00:00Z", &mut [&mut ann, &mut bob, &mut cat]).await;
    let node = site.node(0);
    join_club(node, &cat, &made).await.ok();
    node.post_as(&bob, &format!("{path}/leave"), json!({})).await.ok();
    assert_eq!(
        table(&node.get_as(&cat, &format!("{path}/league?date=2027-03-10")).await.ok()),
        expected
    );
    let week = node.get_as(&cat, &format!("{path}/league")).await.ok();
    assert_eq!((table(&week), names(&week["past_weeks"][0]["winners"])), (json!([]), vec!["Bob"]));
}

#[also_on(cluster)]
#[tokio::test]
async fn one_tap_opens_a_party_or_joins_the_open_one() {
    let site = site(&[]).await;
    let (node, [ann, bob, cat, dan]) =
        (site.node(0), people(&site, ["Ann", "Bob", "Cat", "Dan"]).await);
    let (path, _) = club(node, &[&ann, &bob, &cat, &dan]).await;
    let tap = async |node, guest| {
        site.node(node).post_as(guest, &format!("{path}/party"), json!({})).await.ok()
    };
    let mut phone = Socket::welcomed(&site.node(1).address(), &cat).await;
    let (first, second) = tokio::join!(tap(0, &ann), tap(1, &bob));
    assert_eq!(first["id"], second["id"]);
    let called = phone.take("club_party").await;
    assert_eq!(called["invite_code"], node.get_as(&cat, &path).await.ok()["party_code"]);

    let host = if first["you"]["seat"] == 0 { &ann } else { &bob };
    act(node, host, "block", &dan).await.ok();
    node.post_as(&dan, &format!("{path}/party"), json!({})).await.problem(403, "not_invited");
    Player::join(node, host, text(&first["id"])).await.play(command("abort")).await;
    withdrawn(&mut phone, &called).await;
    assert_eq!(node.get_as(&cat, &path).await.ok().get("party_code"), None);
}

#[also_on(cluster)]
#[tokio::test]
async fn a_personal_link_makes_a_friend_in_one_tap() {
    let site = site(&[]).await;
    let (node, [ann, bob, cat]) = (site.node(0), people(&site, ["Ann", "Bob", "Cat"]).await);
    let link = async |body| node.post_as(&ann, "/v1/me/friend-link", body).await.ok();
    let first = link(json!({})).await;
    assert_eq!(first, link(json!({})).await);
    let path = format!("/v1/friend-links/{}", text(&first["friend_code"]).to_lowercase());
    assert_eq!(node.get(&path).await.ok()["name"], "Ann");
    let accept = async |guest| node.post_as(guest, &format!("{path}/accept"), json!({})).await;
    assert_eq!(names(&accept(&bob).await.ok()["friends"]), ["Ann"]);
    until("the notice", async || unread(node, &ann, "friend_accepted").await.len() == 1).await;

    act(node, &ann, "block", &cat).await.ok();
    assert_eq!(accept(&cat).await.ok()["friends"], json!([]));
    link(json!({"replace": true})).await;
    accept(&cat).await.problem(404, "invite_not_found");
}
