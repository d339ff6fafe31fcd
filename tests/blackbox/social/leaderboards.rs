//! The leaderboards' views, who is on them, and live standings.

use std::collections::HashSet;

use ninefold_harness::{Socket, until};
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn paging_through_250_tied_players_while_others_arrive_shows_each_once_with_their_rank() {
    let site = site(&[]).await;
    let me = site.node(0).guest("Me").await;
    rank(&site, &[(&me.id, 50)]).await;
    let mut tied = crowd(&site, [50; 249]).await;
    tied.push(me.id.clone());
    let mut ahead = crowd(&site, [60, 70, 70]).await.len();

    let (mut listed, mut cursor) = (HashSet::new(), String::new());
    for turn in 0.. {
        let page =
            site.node(turn).get(&format!("/v1/leaderboards/skill?limit=40{cursor}")).await.ok();
        let profile = site.node(turn + 1).get(&format!("/v1/players/{}", me.id)).await.ok();
        assert_eq!(profile["ranks"]["skill"], ahead + 1);
        for item in items(&page) {
            assert!(listed.insert(text(&item["player"]["id"]).to_owned()), "{item} came twice");
            assert!(item["value"] != 54 || item["rank"] == ahead + 1, "{item}");
        }
        let Some(next) = page["next_cursor"].as_str() else { break };
        cursor = format!("&cursor={next}");
        crowd(&site, [80, 50, 50, 20]).await;
        ahead += 1;
    }
    assert!(tied.iter().all(|id| listed.contains(id)));
}

#[also_on(cluster)]
#[tokio::test]
async fn every_view_gives_the_ranks_that_counting_gives_before_and_after_the_deltas_are_folded() {
    let site = site(&[]).await;
    let (me, newcomer) = (site.node(0).guest("Me").await, site.node(0).guest("New").await);
    let mut skills = vec![41];
    rank(&site, &[(&me.id, 41)]).await;
    for round in 1..=2 {
        let more: Vec<u32> = (0..150).map(|n| n * n * round % 101).collect();
        crowd(&site, more.clone()).await;
        skills.extend(more);
        for view in ["top", "around", "friends"] {
            let page =
                leaderboard(site.node(1), &me, &format!("skill?view={view}&limit=100")).await;
            assert_eq!(page["total"], skills.len());
            for item in items(&page).iter().chain([&page["you"]]) {
                let skill = item["skill"].as_u64().unwrap() as u32;
                assert_eq!(item["rank"], 1 + skills.iter().filter(|&&it| it > skill).count());
                assert_eq!(item["value"], skill + 4);
            }
        }
        let deltas = "SELECT board FROM standing_deltas";
        until("the folding", async || site.query_sql(deltas).await.is_empty()).await;
    }

    let node = site.node(0);
    let top = node.get("/v1/leaderboards/skill").await.ok();
    assert_eq!((items(&top).len(), &top["items"][0]["badge"]), (50, &json!("gold")));
    assert_eq!(top.get("you"), None);
    let around = leaderboard(node, &me, "skill?view=around&limit=5").await;
    assert_eq!(ranked_names(&around), ["Crowd", "Crowd", "Me", "Crowd", "Crowd"]);
    assert_eq!(around["you"]["level"], "medium");
    let next = format!("skill?view=around&limit=1&cursor={}", text(&around["next_cursor"]));
    let wider = leaderboard(node, &me, "skill?view=around&limit=7").await;
    assert_eq!(items(&leaderboard(node, &me, &next).await), &items(&wider)[6..]);
    let unranked = leaderboard(node, &newcomer, "skill?view=around").await;
    assert_eq!(unranked, json!({"items": [], "total": 301}));

    for (path, status, code, named) in [
        ("chess", 404, "not_found", "skill"),
        ("skill?date=2027-01-01", 400, "invalid_value", "`date`"),
        ("daily?date=2027-02-30", 400, "invalid_value", "`date`"),
        ("skill?limit=0", 400, "invalid_value", "`limit`"),
        ("skill?limit=101", 400, "invalid_value", "`limit`"),
        ("skill?cursor=1.x", 400, "invalid_value", "`cursor`"),
        ("skill?view=bottom", 400, "invalid_value", "`view`"),
        ("skill?page=2", 400, "unknown_key", "`page`"),
        ("skill?view=around", 401, "bad_token", "Sign in"),
    ] {
        let reply = node.get(&format!("/v1/leaderboards/{path}")).await;
        assert!(reply.problem(status, code).contains(named), "{path}: {}", reply.text);
    }
}

async fn standings_with(socket: &mut Socket, total: u64) -> Value {
    socket.take_where("standings", |it| it["type"] == "standings" && it["total"] == total).await
}

#[tokio::test]
async fn a_flag_a_void_and_a_reset_keep_a_player_off_the_leaderboards() {
    let site = site(&["--clock-start", "2027-03-01T12:00:00Z"]).await;
    let (node, flash) = (site.node(0), site.node(0).guest("Flash").await);
    let (mut player, puzzle) = begin(node, &flash, "daily").await;
    player.play_all(&puzzle.right_moves()).await;
    let mut watcher = Socket::welcomed(&site.node(1).address(), &flash).await;
    watcher.send(json!({"type": "subscribe", "leaderboard": "daily"})).await;
    assert_eq!(watcher.take("standings").await["total"], 0);
    admin(&site, &["clear-flag", &player.game_id]);
    assert_eq!(watcher.take("standings").await["total"], 1);
    admin(&site, &["void-daily", &flash.id, "2027-03-01"]);
    assert_eq!(watcher.take("standings").await["total"], 0);

    rank(&site, &[(&flash.id, 50)]).await;
    node.post_as(&flash, "/v1/me/reset", json!({})).await.ok();
    assert_eq!(leaderboard(node, &flash, "skill").await, json!({"items": [], "total": 0}));
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn the_daily_leaderboard_is_pushed_live_and_follows_the_setting_for_guests() {
    let mut site = site(&["--min-ms-per-cell", "0", "--clock-start", "2027-03-01T12:00:00Z"]).await;
    let (ann, bob) = (site.node(0).guest("Ann").await, site.node(0).guest("Bob").await);
    let mut watcher = Socket::welcomed(&site.node(1).address(), &ann).await;
    watcher.send(json!({"type": "subscribe", "leaderboard": "daily"})).await;
    assert_eq!(standings_with(&mut watcher, 0).await["date"], "2027-03-01");

    let (mut player, puzzle) = begin(site.node(0), &ann, "daily").await;
    make_a_mistake(&mut player, &puzzle).await;
    player.play_all(&puzzle.right_moves()).await;
    let line = standings_with(&mut watcher, 1).await["items"][0].take();
    assert_eq!(line["value"], line["elapsed_ms"].as_u64().unwrap() + 30_000);
    assert_eq!([&line["mistakes"], &line["hints"], &line["percentile"]], [1, 0, 100]);

    solve(site.node(0), &bob, "daily").await;
    let pushed = standings_with(&mut watcher, 2).await;
    assert_eq!(ranked_names(&pushed), ["Bob", "Ann"]);
    assert_eq!(pushed["items"][1]["percentile"], 50);
    assert_eq!(
        pushed["items"],
        leaderboard(site.node(0), &ann, "daily?date=2027-03-01").await["items"]
    );
    assert_eq!(watcher.take("rank_passed").await["date"], "2027-03-01");
    // One game is too few for the skill leaderboard.
    assert_eq!(leaderboard(site.node(0), &ann, "skill").await["total"], 0);

    // A second subscriber on the node shows when the first would have been sent more.
    let mut other = Socket::welcomed(&site.node(1).address(), &bob).await;
    other.send(json!({"type": "subscribe", "leaderboard": "daily"})).await;
    watcher.send(json!({"type": "unsubscribe", "leaderboard": "daily"})).await;
    watcher.sync().await;
    solve(site.node(0), &site.node(0).guest("Cat").await, "daily").await;
    standings_with(&mut other, 3).await;
    watcher.sync().await;
    assert!(watcher.unread.iter().all(|it| it["type"] != "standings"), "{:?}", watcher.unread);
    other.send(json!({"type": "subscribe", "leaderboard": "daily", "date": "2020-01-01"})).await;
    assert_eq!(standings_with(&mut other, 0).await["date"], "2020-01-01");

    site.nodes.iter_mut().for_each(|node| node.flags.push("--no-guests-on-boards".to_owned()));
    site.restart().await;
    solve(site.node(1), &site.node(1).guest("Dan").await, "daily").await;
    until("an empty leaderboard", async || {
        leaderboard(site.node(0), &ann, "daily").await["total"] == 0
    })
    .await;
    assert_eq!(site.node(0).get("/v1/server").await.ok()["guests_on_boards"], false);
    let account = json!({"name": "Bob", "password": PASSWORD});
    site.node(0).post_as(&bob, "/v1/auth/register", account).await.ok();
    admin(&site, &["ban", &ann.id]);
    admin(&site, &["unban", &ann.id]);
    assert_eq!(ranked_names(&leaderboard(site.node(1), &ann, "daily").await), ["Bob"]);
    site.assert_audit_passes();
    site.nodes.iter_mut().for_each(|node| node.flags.last_mut().unwrap().push_str("=false"));
    site.restart().await;
    until("all four", async || leaderboard(site.node(0), &ann, "daily").await["total"] == 4).await;
    site.assert_audit_passes();

    let anns = format!("WHERE player_id = {}", site.sql_uuid(&ann.id));
    site.execute_sql(&format!("UPDATE standings SET sort_key = 5 {anns}")).await;
    let audit = site.run(&["audit"]);
    let printed = String::from_utf8_lossy(&audit.stdout);
    assert!(!audit.status.success());
    assert!(
        printed.contains(&format!("board 2027-03-01: player {} is at 5,", ann.id)),
        "{printed}"
    );
    assert!(printed.contains("board 2027-03-01: its counts disagree"), "{printed}");
}
