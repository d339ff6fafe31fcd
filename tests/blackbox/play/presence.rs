//! A race starts only with people who are there, and costs nothing to one who never saw it.

use ninefold_harness::{Guest, Puzzle, Site, Socket, eventually, until};
use serde_json::{Value, json};

use crate::support::*;

async fn rated_lobby(site: &Site) -> (Player, Player) {
    let (ann, bob) = (register(site.node(0), "Ann").await, register(site.node(1), "Bob").await);
    let game = create(site.node(0), &ann, json!({"mode": "friend", "rated": true})).await;
    accept(site.node(1), &bob, &game).await;
    let id = text(&game["id"]);
    (Player::join(site.node(0), &ann, id).await, Player::join(site.node(1), &bob, id).await)
}

async fn sees_presence(player: &mut Player, seat: u8, present: bool) {
    let wanted = json!(["seat_presence", seat, present]);
    player
        .socket
        .take_where("presence", |it| pick(it, &["type", "seat", "present"]) == wanted)
        .await;
}

async fn go_home(player: &mut Player) {
    player.socket.send(json!({"type": "leave", "game_id": player.game_id})).await;
    player.socket.sync().await;
}

async fn standing(site: &Site, guest: &Guest) -> Value {
    pick(&me(site.node(0), guest).await, &["skill", "duel_rating"])
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn the_countdown_waits_for_a_ready_player_who_has_gone_home_and_they_are_told() {
    let site = site(&[]).await;
    let (mut host, mut guest) = rated_lobby(&site).await;
    guest.play(command("ready")).await;
    go_home(&mut guest).await;
    sees_presence(&mut host, 1, false).await;
    host.play(command("ready")).await;

    let notice = guest.socket.take("others_waiting").await;
    assert_eq!(notice["game_id"], host.game_id);
    let lobby = host.game(site.node(0)).await;
    assert_eq!(lobby["status"], "waiting");
    assert_eq!(pick(&lobby["seats"][1], &["ready", "present"]), json!([true, false]));

    guest.rejoin().await;
    withdrawn(&mut guest.socket, &notice).await;
    guest.socket.take("started").await;
    host.socket.take("started").await;
    assert_eq!(guest.ask(command("abort")).await["code"], "already_started");
    assert_eq!(host.mirror(), host.game(site.node(0)).await);
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_player_whose_node_is_killed_is_no_longer_there() {
    let mut site = site(&[]).await;
    let (mut host, mut guest) = rated_lobby(&site).await;
    guest.play(command("ready")).await;
    site.node_mut(1).start().await;
    host.reconnect(site.node(0)).await;
    if host.snapshot["seats"][1]["present"] == true {
        sees_presence(&mut host, 1, false).await;
    }
    host.play(command("ready")).await;
    assert_eq!(host.game(site.node(0)).await["status"], "waiting");
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_duel_that_began_without_a_player_costs_them_only_once_they_look() {
    let site = site(&["--min-ms-per-cell", "0", "--countdown-ms", "3000"]).await;
    let (host, guest) = rated_lobby(&site).await;
    let (ann, bob) = (host.guest, guest.guest);
    let race = async |looks: bool| {
        let game = create(site.node(0), &ann, json!({"mode": "friend", "rated": true})).await;
        accept(site.node(1), &bob, &game).await;
        let mut host = Player::join(site.node(0), &ann, text(&game["id"])).await;
        let mut guest = Player::join(site.node(1), &bob, text(&game["id"])).await;
        host.play(command("ready")).await;
        guest.play(command("ready")).await;
        go_home(&mut guest).await;
        let givens = host.socket.take("started").await["givens"].take();

        let home = me(site.node(1), &bob).await;
        assert_eq!(pick(&home["active_games"][0], &["status", "givens"]), json!(["playing", null]));
        if looks {
            assert_eq!(guest.game(site.node(1)).await["givens"], givens);
        }
        play_at_once(&mut host, &Puzzle::new(text(&givens)).right_moves()).await;
        host.socket.take("finished").await
    };

    let unseen = race(false).await;
    assert_eq!(results(&unseen, "outcome"), json!(["solved", "aborted"]));
    assert_eq!(results(&unseen, "unrated_reason"), json!(["absent", "absent"]));
    assert_eq!(standing(&site, &ann).await, json!([10, 1500]));
    assert_eq!(rating_changes(site.node(1), &bob, "").await, [] as [Value; 0]);
    assert_eq!(results(&race(true).await, "outcome"), json!(["solved", "beaten"]));
    assert_eq!(standing(&site, &bob).await, json!([0, 1337.69]));
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn a_partys_seat_goes_to_another_once_its_player_has_left_or_is_removed() {
    let site = site(&UNFLAGGED).await;
    let [ann, bob, cy, di] = people(&site, ["Ann", "Bob", "Cy", "Di"]).await;
    let game = create(site.node(0), &ann, json!({"mode": "friend", "seat_count": 3})).await;
    let (id, node) = (text(&game["id"]), site.node(1));
    let mut host = Player::join(site.node(0), &ann, id).await;
    let sit = async |guest: &Guest| {
        accept(node, guest, &game).await;
        Player::join(node, guest, id).await
    };
    let (mut second, mut third) = (sit(&bob).await, sit(&cy).await);
    host.play(command("ready")).await;
    second.play(command("ready")).await;
    third.play(command("abort")).await;
    assert_eq!(accept(node, &cy, &game).await["you"]["seat"], 2);

    let (path, body) = (format!("/v1/games/{id}/remove"), json!({"player_id": cy.id}));
    node.post_as(&bob, &path, body.clone()).await.problem(403, "not_host");
    let lobby = node.post_as(&ann, &path, body).await.ok();
    assert_eq!(
        (&lobby["status"], &lobby["seats"][2]["abort_reason"]),
        (&json!("waiting"), &json!("removed"))
    );
    answer(node, &cy, "accept", &game).await.problem(403, "not_invited");

    let mut fourth = sit(&di).await;
    third.socket.take("replaced").await;
    fourth.play(command("ready")).await;
    assert_eq!(third.ask_as(1, command("ready")).await["code"], "not_seated");
    let givens = host.socket.take("started").await["givens"].take();
    node.post_as(&ann, &path, json!({"player_id": di.id})).await.problem(409, "game_started");

    play_at_once(&mut host, &Puzzle::new(text(&givens)).right_moves()).await;
    assert_eq!(me(node, &ann).await["ongoing_games"][0]["id"], id);
    assert_eq!(me(node, &di).await["active_games"][0]["id"], id);
    second.play(command("resign")).await;
    host.socket.take("finished").await;
    assert_eq!(host.mirror(), host.game(node).await);
    assert_eq!(me(node, &ann).await.get("ongoing_games"), None);
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_player_who_is_ready_for_a_match_and_goes_does_not_cost_their_rival_the_queue() {
    let site = site(&["--ready-check-ms", "3000"]).await;
    let (node, [ann, bob]) = (site.node(0), people(&site, ["Ann", "Bob"]).await);
    let mut socket = Socket::welcomed(&node.address(), &ann).await;
    for guest in [&ann, &bob] {
        node.post_as(guest, "/v1/queue", json!({"tier": "novice"})).await.ok();
    }
    let id = socket.take("matched").await["game_id"].take();
    let mut leaver = Player::join(node, &bob, text(&id)).await;
    assert_eq!(leaver.snapshot["unrated_reason"], "guest");
    leaver.play(command("ready")).await;
    go_home(&mut leaver).await;
    let mut stayer = Player::join(node, &ann, text(&id)).await;
    stayer.play(command("ready")).await;
    assert_eq!(results(&stayer.socket.take("finished").await, "abort_reason")[0], "expired");
    let ticket = async || node.get_as(&ann, "/v1/queue").await.ok().get("ticket").cloned();
    eventually("the ticket to wait again", ticket).await;
}

#[tokio::test]
async fn a_ready_player_whose_connection_has_died_unnoticed_is_not_sent_the_givens() {
    let site = site(&UNFLAGGED).await;
    let (mut host, mut guest) = rated_lobby(&site).await;
    guest.play(command("ready")).await;
    // From here on nothing reads the guest's socket, and so nothing answers a ping.
    let silent_from = guest.socket.sync().await;
    until("a silence", async || host.socket.sync().await > silent_from + 2100).await;
    host.play(command("ready")).await;
    let givens = host.socket.take("started").await["givens"].take();
    play_at_once(&mut host, &Puzzle::new(text(&givens)).right_moves()).await;
    let finished = host.socket.take("finished").await;
    assert_eq!(results(&finished, "abort_reason"), json!([null, "absent"]));
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_stalls_over_the_start_takes_nobody_for_absent() {
    use ninefold_harness::Signal;
    let mut site = site(&["--countdown-ms", "1000", "--heartbeat-ms", "300000"]).await;
    let (mut ann, mut bob) = rated_lobby(&site).await;
    ann.play(command("ready")).await;
    bob.play(command("ready")).await;
    for player in [&mut ann, &mut bob] {
        player.socket.take("countdown").await;
        player.socket.sync().await;
    }
    // The stall is the fault, and outlasts the countdown by more than a socket may be silent.
    site.node_mut(0).process().signal(Signal::STOP);
    tokio::time::sleep(std::time::Duration::from_millis(3_500)).await;
    site.node_mut(0).process().signal(Signal::CONT);
    tokio::join!(ann.socket.take("started"), bob.socket.take("started"));
    assert_eq!(ann.game(site.node(0)).await.get("unrated_reason"), None);
}
