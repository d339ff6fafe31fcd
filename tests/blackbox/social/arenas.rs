//! Arenas: pairing, points, pauses, the end, and the weekly series.

use ninefold_harness::{Guest, Node, Puzzle, Reply, Site, Socket, eventually, until};
use serde_json::{Value, json};

use crate::support::*;

const START: [&str; 4] = ["--min-ms-per-cell", "0", "--clock-start", "2027-03-10T09:00:00Z"];

async fn make(node: &Node, host: &Guest, extra: Value) -> Reply {
    let mut request =
        json!({"name": "Friday", "starts_at": 0, "duration_ms": 3_600_000, "tier": "novice"});
    request.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    node.post_as(host, "/v1/arenas", request).await
}

fn path_of(arena: &Value) -> String {
    format!("/v1/arenas/{}", text(&arena["id"]))
}

async fn enter(node: &Node, guest: &Guest, arena: &Value) -> Socket {
    let socket = Socket::welcomed(&node.address(), guest).await;
    node.post_as(guest, &format!("{}/join", path_of(arena)), json!({})).await.ok();
    socket
}

/// Both get ready for their next pairing, and it starts.
async fn meet(
    site: &Site,
    guests: [&Guest; 2],
    sockets: &mut [Socket; 2],
) -> ([Player; 2], Puzzle) {
    let mut players = Vec::new();
    for (number, socket) in sockets.iter_mut().enumerate() {
        let matched = socket.take("matched").await;
        assert!(matched["arena_id"].is_string());
        players
            .push(Player::join(site.node(number), guests[number], text(&matched["game_id"])).await);
        players[number].play(command("ready")).await;
    }
    players[1].socket.take("started").await;
    let puzzle = Puzzle::new(text(&players[0].socket.take("started").await["givens"]));
    (players.try_into().ok().unwrap(), puzzle)
}

#[also_on(cluster)]
#[tokio::test]
async fn wins_in_a_row_double_over_a_crash_and_a_late_game_does_not_count() {
    let mut site = site(&[&START[..], &["--ready-check-ms", "600000"]].concat()).await;
    let [mut ann, mut bob, watcher] = people(&site, ["Ann", "Bob", "Watcher"]).await;
    let arena = make(site.node(0), &ann, json!({"duration_ms": 300_000})).await.ok();
    let path = path_of(&arena);
    assert_eq!(arena["status"], "playing");
    let mut sockets =
        [enter(site.node(0), &ann, &arena).await, enter(site.node(1), &bob, &arena).await];
    for number in 0..4 {
        let (mut players, puzzle) = meet(&site, [&ann, &bob], &mut sockets).await;
        if number == 2 {
            site.restart().await;
            players[0].reconnect(site.node(0)).await;
            sockets =
                [enter(site.node(0), &ann, &arena).await, enter(site.node(1), &bob, &arena).await];
            for socket in &mut sockets {
                assert_eq!(socket.take("matched").await["game_id"], players[0].game_id);
            }
        }
        match number {
            3 => drop(players[1].play(command("resign")).await),
            _ => play_at_once(&mut players[0], &puzzle.right_moves()).await,
        }
    }
    let expected = json!([[1, "Ann", 2 + 2 + 4 + 2], [2, "Bob", 0]]);
    let mut screen = Socket::welcomed(&site.node(1).address(), &watcher).await;
    screen.send(json!({"type": "follow_arena", "arena_id": arena["id"]})).await;
    let (mut players, puzzle) = meet(&site, [&ann, &bob], &mut sockets).await;
    let shows_game = |it: &Value| it["arena"]["items"][0]["game_id"] == players[0].game_id;
    assert_eq!(table(&screen.take_where("the game", shows_game).await["arena"]), expected);

    travel(&mut site, "2027-03-10T09:06:00Z", &mut [&mut ann, &mut bob]).await;
    players[1] = Player::join(site.node(0), &bob, &players[1].game_id).await;
    play_at_once(&mut players[1], &puzzle.right_moves()).await;
    let ended = site.node(0).get(&path).await.ok();
    assert_eq!((&ended["status"], table(&ended)), (&json!("finished"), expected));
    site.node(0).post_as(&bob, &format!("{path}/join"), json!({})).await.problem(409, "game_over");
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_no_show_is_paused_until_they_come_back_and_a_leaver_gets_no_game() {
    let site = site(&[]).await;
    let (node, [ann, bob, cat]) = (site.node(0), people(&site, ["Ann", "Bob", "Cat"]).await);
    let arena = make(node, &ann, json!({})).await.ok();
    let path = path_of(&arena);
    let _gone = enter(node, &cat, &arena).await;
    node.post_as(&cat, &format!("{path}/leave"), json!({})).await.ok();
    let mut sockets = [enter(node, &ann, &arena).await, enter(site.node(1), &bob, &arena).await];
    let missed = sockets[0].take("matched").await;
    sockets[1].take("matched").await;
    Player::join(node, &bob, text(&missed["game_id"])).await.play(command("abort")).await;
    let standings = node.get(&path).await.ok();
    let state = |guest: &Guest| {
        &items(&standings).iter().find(|it| it["player"]["id"] == guest.id).unwrap()["state"]
    };
    assert_eq!([&ann, &bob, &cat].map(state), ["active", "paused", "left"]);

    node.post_as(&bob, &format!("{path}/join"), json!({})).await.ok();
    let (mut players, puzzle) = meet(&site, [&ann, &bob], &mut sockets).await;
    play_at_once(&mut players[1], &puzzle.right_moves()).await;
    assert_eq!(items(&node.get(&path).await.ok())[0]["value"], 0, "it is flagged");
    admin(&site, &["clear-flag", &players[1].game_id]);
    assert_eq!(table(&node.get(&path).await.ok())[0], json!([1, "Bob", 2]));
}

#[also_on(cluster)]
#[tokio::test]
async fn a_clubs_arena_is_its_own_is_announced_and_comes_every_week() {
    let mut site = site(&START).await;
    let [mut ann, mut bob, cat] = people(&site, ["Ann", "Bob", "Cat"]).await;
    let (node, (_, made)) = (site.node(0), club(site.node(0), &[&ann, &bob]).await);
    let starts_at = "2027-03-10T09:04:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond();
    let request = json!({"club_id": made["id"], "weekly": true, "starts_at": starts_at});
    make(node, &cat, request.clone()).await.problem(404, "not_found");
    make(node, &bob, request.clone()).await.problem(403, "not_host");
    for bad in [
        json!({"duration_ms": 59_999}),
        json!({"duration_ms": 21_600_001}),
        json!({"starts_at": i64::MAX}),
    ] {
        make(node, &ann, bad).await.problem(400, "invalid_value");
    }
    let arena = make(node, &ann, request).await.ok();
    node.get_as(&cat, &path_of(&arena)).await.problem(404, "not_found");
    node.post_as(&cat, &format!("{}/join", path_of(&arena)), json!({}))
        .await
        .problem(404, "not_found");
    let mut phone = Socket::welcomed(&site.node(1).address(), &bob).await;
    assert_eq!(phone.take("arena_starting").await["arena_id"], arena["id"]);

    travel(&mut site, "2027-03-18T09:00:00Z", &mut [&mut ann, &mut bob]).await;
    let node = site.node(0);
    let listed = async || node.get_as(&bob, "/v1/arenas").await.ok()["items"].take();
    let next = eventually("the next", async || listed().await.get(0).cloned()).await;
    let fortnight_ms = 14 * 24 * 3_600_000;
    assert_eq!(
        pick(&next, &["status", "starts_at", "weekly"]),
        json!(["waiting", starts_at + fortnight_ms, true])
    );
    let cancel = format!("{}/cancel", path_of(&next));
    node.post_as(&bob, &cancel, json!({})).await.problem(403, "not_host");
    node.post_as(&ann, &cancel, json!({})).await.ok();
    assert_eq!(listed().await, json!([]));

    for member in [&ann, &bob] {
        node.post_as(member, &format!("/v1/clubs/{}/leave", text(&made["id"])), json!({}))
            .await
            .ok();
    }
    site.restart().await;
    until("the club's end", async || site.query_sql("SELECT name FROM arenas").await.is_empty())
        .await;
}

#[also_on(cluster)]
#[tokio::test]
async fn whoever_joins_just_before_the_start_is_told_of_it() {
    let site = site(&[]).await;
    let (node, [ann]) = (site.node(0), people(&site, ["Ann"]).await);
    let starts_at = jiff::Timestamp::now().as_millisecond() + 240_000;
    let arena = make(node, &ann, json!({"starts_at": starts_at})).await.ok();
    until("its announcement", async || {
        site.query_sql("SELECT name FROM arenas WHERE announced").await.len() == 1
    })
    .await;
    assert_eq!(
        enter(node, &ann, &arena).await.take("arena_starting").await["starts_at"],
        starts_at
    );
}

#[tokio::test]
async fn a_crowd_plays_to_standings_that_equal_a_recount() {
    let site =
        site(&["--no-rate-limits", "--min-ms-per-cell", "0", "--ready-check-ms", "600000"]).await;
    let plan =
        ninefold_loadtests::arena::Plan { players: 54, games_each: 3, lead_ms: 0, pause_ms: 0 };
    let waits = ninefold_loadtests::arena::play(&site, plan).await.unwrap();
    assert!(waits.len() >= 54 * 2);
}
