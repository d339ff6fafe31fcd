use futures_util::future::join_all;
use ninefold_harness::{Guest, Node, Reply};
use serde_json::{Value, json};

use crate::support::*;

const HOUR_MS: i64 = 60 * 60 * 1000;

async fn invite(node: &Node) -> (Guest, Value) {
    let host = node.guest("Host").await;
    let game = node.post_as(&host, "/v1/games", json!({"mode": "friend"})).await.ok();
    (host, game)
}

async fn accept(node: &Node, guest: &Guest, code: &str) -> Reply {
    node.post_as(guest, &format!("/v1/invites/{code}/accept"), json!({})).await
}

#[tokio::test]
async fn an_invite_outlives_its_hosts_socket_and_no_get_accepts_it() {
    let mut site = site(&[]).await;
    let (host, game) = invite(site.node(0)).await;
    let code = text(&game["invite_code"]);
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L']), "{code}");
    drop(Player::join(site.node(0), &host, text(&game["id"])).await);

    let crawler = site.node(1).guest("Crawler").await;
    assert!(
        site.node(1)
            .get(&format!("/i/{code}"))
            .await
            .header("content-type")
            .starts_with("text/html")
    );
    let fetched = site.node(1).get_as(&crawler, &format!("/v1/invites/{code}/accept")).await;
    fetched.problem(405, "method_not_allowed");

    jump_ahead(&mut site, 23 * HOUR_MS).await;
    let preview = site.node(1).get(&format!("/v1/invites/{code}")).await.ok();
    assert_eq!((&preview["host"]["name"], &preview["free_seats"]), (&json!("Host"), &json!(1)));
    let friend = site.node(1).guest("Friend").await;
    let typed = format!("{}-{}", code[..3].to_lowercase(), &code[3..]);
    let seated = accept(site.node(1), &friend, &typed).await.ok();
    assert_eq!((text(&seated["status"]), &seated["you"]["seat"]), ("waiting", &json!(1)));
    assert_eq!((seated.get("started_at"), seated.get("givens")), (None, None));
}

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn of_many_who_accept_at_once_one_gets_the_seat_and_keeps_it() {
    let site = site(&[]).await;
    let (host, game) = invite(site.node(0)).await;
    let code = text(&game["invite_code"]);
    let mut host = Player::join(site.node(0), &host, text(&game["id"])).await;
    assert_eq!(accept(site.node(1), &host.guest, code).await.ok()["seats"], host.snapshot["seats"]);

    let guests = join_all((0..8).map(|number| site.node(number).guest("Friend"))).await;
    let tries = guests.iter().enumerate().map(|(number, it)| accept(site.node(number), it, code));
    let replies = join_all(tries).await;
    let winner = host.socket.take("seated").await["player"]["id"].take();
    for (guest, reply) in guests.iter().zip(replies) {
        if winner == guest.id {
            let mut first = reply.ok();
            first.as_object_mut().unwrap().remove("briefing").unwrap();
            assert_eq!(accept(site.node(0), guest, code).await.ok(), first);
        } else {
            reply.problem(409, "game_full");
        }
    }
    site.assert_audit_passes();
}

#[tokio::test]
async fn an_invite_that_is_unknown_cancelled_or_old_says_so() {
    let mut site = site(&[]).await;
    let friend = site.node(1).guest("Friend").await;
    for unknown in ["222222", "nonsense", "%00", "%E2%98%83"] {
        accept(site.node(1), &friend, unknown).await.problem(404, "invite_not_found");
    }
    let (host, cancelled) = invite(site.node(0)).await;
    Player::join(site.node(0), &host, text(&cancelled["id"])).await.play(command("resign")).await;
    accept(site.node(1), &friend, text(&cancelled["invite_code"])).await.problem(409, "game_over");

    let (host, old) = invite(site.node(0)).await;
    jump_ahead(&mut site, 25 * HOUR_MS).await;
    let (host, friend) = (site.node(0).refresh(&host).await, site.node(1).refresh(&friend).await);
    accept(site.node(1), &friend, text(&old["invite_code"])).await.problem(410, "invite_expired");
    assert_eq!(site.node(0).get_as(&host, "/v1/me").await.ok()["active_games"], json!([]));
}

#[also_on(cluster)]
#[tokio::test]
async fn an_invite_has_the_name_that_its_host_chose_in_the_lobby() {
    let site = site(&[]).await;
    let (host, game) = invite(site.node(0)).await;
    let _lobby = Player::join(site.node(0), &host, text(&game["id"])).await;
    let rename =
        async |name| site.node(1).post_as(&host, "/v1/me/name", json!({"name": name})).await;
    rename("YOU").await.problem(400, "invalid_name");
    let path = format!("/v1/invites/{}", text(&game["invite_code"]));
    ninefold_harness::until("the new name", async || {
        rename("Ivy").await.ok();
        site.node(0).get(&path).await.ok()["host"]["name"] == "Ivy"
    })
    .await;
}
