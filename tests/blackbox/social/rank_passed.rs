//! Who is told that they have been passed, when, and how often.

use ninefold_harness::{Backend, Guest, Site, Socket, until};
use sea_orm::{ConnectionTrait, Database, TransactionTrait};
use serde_json::{Value, json};

use crate::support::*;

/// Who passed, the old rank and the new.
fn gist(notice: &Value) -> Value {
    json!([notice["by"]["name"], notice["old_rank"], notice["new_rank"]])
}

/// Connects, and gives the gist of each notice that waits.
async fn log_in(site: &Site, guest: &Guest, acknowledge: bool) -> Vec<Value> {
    let mut socket = Socket::welcomed(&site.node(1).address(), guest).await;
    socket.sync().await;
    let notices: Vec<_> = socket.unread.drain(..).collect();
    for notice in notices.iter().filter(|_| acknowledge) {
        socket.send(json!({"type": "read", "id": notice["id"]})).await;
    }
    socket.sync().await;
    notices.iter().map(gist).collect()
}

async fn ranked<const N: usize>(site: &Site, players: [(&str, u32); N]) -> [Guest; N] {
    let mut guests = Vec::new();
    for (name, _) in players {
        guests.push(site.node(0).guest(name).await);
    }
    let skills = guests.iter().zip(players).map(|(guest, (_, skill))| (guest.id.as_str(), skill));
    rank(site, &skills.collect::<Vec<_>>()).await;
    guests.try_into().ok().unwrap()
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn a_passes_b_who_is_online_on_another_node_and_c_who_is_away_and_each_is_told_once() {
    let mut site = site(&UNFLAGGED).await;
    let players = [("Top", 30), ("B", 9), ("C", 8), ("Far", 5), ("Pal", 6), ("A", 5), ("Next", 4)];
    let [top, b, c, far, pal, a, next] = ranked(&site, players).await;
    let node = site.node(0);
    for (guest, name) in [(&a, "A"), (&pal, "Pal"), (&top, "Top")] {
        let account = json!({"name": name, "password": PASSWORD});
        node.post_as(guest, "/v1/auth/register", account).await.ok();
    }
    node.post_as(&a, "/v1/friends/request", json!({"player_id": top.id})).await.ok();
    node.post_as(&a, "/v1/friends/request", json!({"player_id": pal.id})).await.ok();
    node.post_as(&pal, &format!("/v1/friends/{}/accept", a.id), json!({})).await.ok();
    crowd(&site, [7; 60]).await;
    for guest in [&top, &far, &a] {
        log_in(&site, guest, true).await;
    }
    let mut online = Socket::welcomed(&site.node(1).address(), &b).await;

    solve(site.node(0), &a, "solo").await;
    let first = online.take("rank_passed").await;
    assert_eq!(gist(&first), json!(["A", 2, 3]));
    assert_eq!((&first["leaderboard"], &first["by"]["id"]), (&json!("skill"), &json!(a.id)));
    assert_eq!(leaderboard(site.node(1), &a, "skill").await["you"]["rank"], 2);
    assert_eq!(log_in(&site, &pal, true).await, [json!(["A", 64, 65])]);
    let circle = leaderboard(site.node(1), &a, "skill?view=friends&limit=1").await;
    assert_eq!(ranked_names(&circle), ["A"]);
    let rest = format!("skill?view=friends&cursor={}", text(&circle["next_cursor"]));
    let rest = leaderboard(site.node(1), &a, &rest).await;
    assert_eq!((ranked_names(&rest), &rest["items"][0]["rank"]), (vec!["Pal"], &json!(65)));
    // Tied with A before.
    assert_eq!(log_in(&site, &far, false).await, [json!(["A", 65, 66])]);
    assert_eq!(log_in(&site, &far, true).await, [json!(["A", 65, 66])]);
    assert!(log_in(&site, &far, true).await.is_empty());

    solve(site.node(0), &next, "solo").await;
    assert_eq!(online.take("withdrawn").await["id"], first["id"]);
    assert_eq!(gist(&online.take("rank_passed").await), json!(["Next", 2, 4]));
    online.send(json!({"type": "read", "id": first["id"]})).await;
    online.sync().await;
    assert!(online.unread.is_empty(), "{:?}", online.unread);

    site.restart().await;
    assert_eq!(log_in(&site, &b, true).await, [json!(["Next", 2, 4])]);
    assert_eq!(log_in(&site, &c, true).await, [json!(["Next", 3, 5])]);
    for guest in [&top, &a, &b, &c] {
        assert!(log_in(&site, guest, true).await.is_empty());
    }
    let stored = site.query_sql("SELECT key FROM notices").await;
    assert_eq!(stored, [""; 0], "nothing is written for the crowd, who never connected");
    assert_eq!(site.query_sql("SELECT board FROM rank_moves").await, ["skill"; 2]);
}

#[also_on(cluster)]
#[tokio::test]
async fn one_who_is_in_a_game_is_told_at_its_end_and_once_for_all_climbs() {
    let site = site(&UNFLAGGED).await;
    let [busy, idle, one, other] =
        ranked(&site, [("Busy", 9), ("Idle", 8), ("One", 5), ("Other", 4)]).await;
    let (mut player, _) = begin(site.node(1), &busy, "practice").await;
    let mut witness = Socket::welcomed(&site.node(1).address(), &idle).await;
    for climber in [&one, &other] {
        solve(site.node(0), climber, "solo").await;
    }
    witness.take_where("both climbs", |it| it["new_rank"] == 4).await;
    player.play(command("resign")).await;
    player.socket.take("finished").await;
    assert_eq!(gist(&player.socket.take("rank_passed").await), json!(["Other", 1, 3]));
    let transcript = player.socket.transcript.join("\n");
    assert!(transcript.find("rank_passed") > transcript.find("\"finished\""), "{transcript}");
    assert_eq!(transcript.matches("rank_passed").count(), 1);
}

#[also_on(cluster)]
#[tokio::test]
async fn a_crash_loses_no_notice_and_a_players_own_defeat_is_none() {
    let mut site = site(&UNFLAGGED).await;
    let [loser, passed, climber] =
        ranked(&site, [("Loser", 30), ("Passed", 27), ("Climber", 20)]).await;
    for guest in [&loser, &passed] {
        log_in(&site, guest, true).await;
    }
    let (mut player, _) = begin(site.node(0), &loser, "solo").await;
    player.play(command("resign")).await;
    assert_eq!(log_in(&site, &loser, true).await, [] as [Value; 0]);
    assert_eq!(log_in(&site, &passed, true).await, [] as [Value; 0]);
    solve(site.node(0), &climber, "solo").await;
    site.restart().await;
    assert_eq!(log_in(&site, &passed, true).await, [json!(["Climber", 1, 2])]);
}

async fn rated_duel(site: &Site, winner: &Guest, loser: &Guest) {
    let request = json!({"mode": "friend", "rated": true, "tier": "novice"});
    let (mut players, _) = start_together(site, &[loser.clone(), winner.clone()], request).await;
    players[0].play(command("resign")).await;
}

#[also_on(cluster)]
#[tokio::test]
async fn the_loser_of_a_duel_is_passed_on_the_way_down_and_a_ban_or_deletion_leaves_the_leaderboard()
 {
    let site = site(&[]).await;
    let node = site.node(0);
    let (ann, bob) = (register(node, "Ann").await, register(node, "Bob").await);
    rated_duel(&site, &ann, &bob).await;
    rated_duel(&site, &bob, &ann).await;
    assert_eq!(leaderboard(node, &ann, "duel").await["total"], 0);
    rated_duel(&site, &ann, &bob).await;
    let page = leaderboard(node, &ann, "duel").await;
    assert_eq!(ranked_names(&page), ["Ann", "Bob"]);
    assert_eq!(page["you"]["value"], node.get_as(&ann, "/v1/me").await.ok()["duel_rating"]);
    assert_eq!([&page["you"]["wins"], &page["you"]["losses"]], [2, 1]);
    assert_eq!(page["you"]["provisional"], true);
    assert!(log_in(&site, &bob, true).await.is_empty());

    rated_duel(&site, &bob, &ann).await;
    // The review that the game's end began may still be storing it as she connects.
    let mut socket = Socket::welcomed(&site.node(1).address(), &ann).await;
    assert_eq!(gist(&socket.take("rank_passed").await), json!(["Bob", 1, 2]));
    admin(&site, &["ban", "Bob"]);
    assert_eq!(ranked_names(&leaderboard(node, &ann, "duel").await), ["Ann"]);
    admin(&site, &["unban", "Bob"]);
    assert_eq!(ranked_names(&leaderboard(node, &ann, "duel").await), ["Bob", "Ann"]);
    let password = json!({"password": PASSWORD});
    node.post_as(&bob, "/v1/me/delete", password).await.ok();
    let page = leaderboard(node, &ann, "duel").await;
    assert_eq!([&page["you"]["rank"], &page["total"]], [1, 1]);
    site.assert_audit_passes();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_finish_waits_for_nothing_that_a_frozen_node_holds_of_other_players() {
    let mut site = site_on(Backend::Cluster, &UNFLAGGED).await;
    let [b, a, next] = ranked(&site, [("B", 9), ("A", 5), ("Next", 4)]).await;
    solve(site.node(0), &a, "solo").await;
    let deltas = "SELECT board FROM standing_deltas";
    until("the folding", async || site.query_sql(deltas).await.is_empty()).await;

    let database = Database::connect(site.postgres().url()).await.unwrap();
    let frozen = database.begin().await.unwrap();
    let locks = format!(
        "SELECT FROM notices FOR UPDATE; SELECT FROM standing_counts FOR UPDATE;
         SELECT FROM players WHERE id <> '{0}' FOR UPDATE;
         SELECT FROM standings WHERE player_id <> '{0}' FOR UPDATE",
        next.id
    );
    frozen.execute_unprepared(&locks).await.unwrap();
    solve(site.node(1), &next, "solo").await;
    assert_eq!(leaderboard(site.node(0), &b, "skill").await["you"]["rank"], 3);
    frozen.rollback().await.unwrap();

    let told = log_in(&site, &b, true).await;
    assert_eq!((told.len(), &told[0][0], &told[0][2]), (1, &json!("Next"), &json!(3)));
    assert!(log_in(&site, &b, true).await.is_empty());
}

#[tokio::test]
async fn a_notice_goes_once_the_rank_is_regained_by_a_climb_or_by_the_others_fall() {
    let site = site(&UNFLAGGED).await;
    let [ann, bob] = ranked(&site, [("Ann", 6), ("Bob", 5)]).await;
    let mut socket = Socket::welcomed(&site.node(0).address(), &ann).await;
    solve(site.node(0), &bob, "solo").await;
    let notice = socket.take("rank_passed").await;
    solve(site.node(0), &ann, "solo").await;
    withdrawn(&mut socket, &notice).await;

    assert_eq!(log_in(&site, &bob, false).await, [json!(["Ann", 1, 2])]);
    site.node(0).post_as(&ann, "/v1/me/reset", json!({})).await.ok();
    assert_eq!(log_in(&site, &bob, false).await, [] as [Value; 0]);
}
