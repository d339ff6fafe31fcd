//! `--private`

use futures_util::future::join_all;
use ninefold_harness::{Guest, Node, Reply, Site, until};
use serde_json::{Value, json};

use crate::support::*;

/// How the paths begin that a stranger may ask. None of them tells of a player, a game or a table.
const OPEN: &[&str] = &[
    "/v1/auth/",
    "/v1/server",
    "/v1/about",
    "/v1/ws",
    "/v1/openapi.json",
    "/v1/asyncapi.json",
    "/healthz",
    "/readyz",
    "/metrics",
];

fn invite(site: &Site, options: &[&str]) -> String {
    admin(site, &[&["invite"], options].concat()).trim().to_owned()
}

async fn knock(node: &Node, code: &str) -> Reply {
    node.post("/v1/auth/guest", json!({"access_code": code})).await
}

async fn member(site: &Site, name: &str) -> Guest {
    let body = json!({"name": name, "access_code": invite(site, &[])});
    Guest::from_reply(&site.node(0).post("/v1/auth/guest", body).await.ok())
}

async fn open_game(node: &Node, host: &Guest) -> Value {
    create(node, host, json!({"mode": "friend"})).await
}

#[tokio::test]
async fn a_stranger_reads_nothing_and_those_who_were_in_stay_in() {
    let mut site = site(&[]).await;
    let (ada, guest) = (register(site.node(0), "Adalbert").await, site.node(0).guest("Gil").await);
    let game = open_game(site.node(0), &ada).await;
    site.nodes.iter_mut().for_each(|node| node.flags.push("--private".to_owned()));
    site.restart().await;
    let node = site.node(0);

    for (method, path) in routes(node, &ada.id).await {
        if !OPEN.iter().any(|open| path.starts_with(open)) {
            let reply = Reply::to(node.request(method.clone(), &path)).await;
            // An empty body or query may be refused first, and then the handler does not run either.
            let refusals = ["bad_token", "private_server", "not_admin", "invalid_value"];
            assert!(
                refusals.contains(&text(&reply.body["code"])),
                "{method} {path}: {}",
                reply.text
            );
        }
    }
    let code = text(&game["invite_code"]);
    let (profile, invite) = (format!("/v1/players/{}", ada.id), format!("/v1/invites/{code}"));
    for path in [&*profile, &invite, "/v1/leaderboards/skill", "/v1/stats", "/v1/daily"] {
        node.get(path).await.problem(403, "private_server");
        node.get_as(&guest, path).await.ok();
    }
    let page = node.get(&format!("/i/{code}")).await;
    assert!(page.status == 200 && !page.text.contains("Adalbert"), "{}", page.text);
    assert_eq!(node.get("/v1/server").await.ok()["private"], true);

    node.post("/v1/auth/guest", json!({})).await.problem(403, "private_server");
    // Not `name_taken`, which would tell who is in.
    let taken = json!({"name": "Adalbert", "password": PASSWORD});
    node.post("/v1/auth/register", taken).await.problem(403, "private_server");
    log_in(node, "Adalbert", PASSWORD).await;
    node.post_as(&guest, "/v1/auth/register", json!({"name": "Gil", "password": PASSWORD}))
        .await
        .ok();
    admin(&site, &["ban", "Gil"]);
    node.get_as(&guest, &profile).await.problem(403, "banned");
}

#[also_on(cluster)]
#[tokio::test]
async fn a_code_lets_in_as_many_as_it_says_until_it_expires_or_is_withdrawn() {
    let mut site = site(&["--private"]).await;
    let code = invite(&site, &["--uses", "3"]);
    let register = |password| json!({"name": "Ada", "password": password, "access_code": code});
    site.node(0).post("/v1/auth/register", register("short")).await.problem(400, "weak_password");
    site.node(1).post("/v1/auth/register", register(PASSWORD)).await.ok();
    let typed = code.to_lowercase().replace('-', " ");
    let replies = join_all((0..8).map(|index| knock(site.node(index), &typed))).await;
    assert_eq!(replies.iter().filter(|it| it.status == 200).count(), 2);
    for wrong in [&*code, "", "\0", "00000-00000-00000", &"é".repeat(15), &"A".repeat(9_000)] {
        knock(site.node(0), wrong).await.problem(403, "private_server");
    }

    let [brief, usual, withdrawn] =
        [&["--expires", "2h"][..], &[], &[]].map(|it| invite(&site, it));
    knock(site.node(0), &brief).await.ok();
    admin(&site, &["uninvite", &withdrawn]);
    says(&admin(&site, &["invites"]), "Codes listed: 2");
    jump_ahead(&mut site, 3 * 3_600_000).await;
    for (code, status) in [(brief, 403), (usual, 200), (withdrawn, 403)] {
        assert_eq!(knock(site.node(0), &code).await.status, status);
    }
    fails(site.run(&["admin", "invite", "--uses", "0"]), "from 1 to");
    fails(site.run(&["admin", "invite", "--expires", "soon"]), "such as 30m");
}

#[tokio::test]
async fn a_members_link_lets_a_friend_in_only_if_the_host_allows_it_and_while_it_is_open() {
    let mut site = site(&["--private"]).await;
    let (ada, bob) = (member(&site, "Ada").await, member(&site, "Bob").await);
    let (game, bobs) = (open_game(site.node(0), &ada).await, open_game(site.node(0), &bob).await);
    let code = text(&game["invite_code"]);
    let club_of =
        async |owner| site.node(0).post_as(owner, "/v1/clubs", json!({"name": "Us"})).await.ok();
    let (club, bobs_club) = (club_of(&ada).await, club_of(&bob).await);
    let club_code = text(&club["invite_code"]);
    for code in [code, club_code] {
        knock(site.node(0), code).await.problem(403, "private_server");
    }

    site.nodes.iter_mut().for_each(|node| node.flags.push("--member-invites".to_owned()));
    site.restart().await;
    let node = site.node(0);
    accept(node, &Guest::from_reply(&knock(node, code).await.ok()), &game).await;
    knock(node, code).await.problem(403, "private_server");
    let friend = Guest::from_reply(&knock(node, club_code).await.ok());
    node.post_as(&friend, "/v1/clubs/join", json!({"invite_code": club_code})).await.ok();
    node.post_as(&ada, &format!("/v1/clubs/{}/replace-link", text(&club["id"])), json!({}))
        .await
        .ok();
    admin(&site, &["ban", &bob.id]);
    for code in [club_code, text(&bobs["invite_code"]), text(&bobs_club["invite_code"])] {
        knock(node, code).await.problem(403, "private_server");
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn a_server_stays_private_as_a_whole_until_a_flag_says_otherwise() {
    let mut site = site(&[]).await;
    for (flags, status) in [(&["--private"][..], 403), (&[], 403), (&["--private=false"], 200)] {
        let changed = site.node_mut(0);
        changed.flags.retain(|flag| !flag.starts_with("--private"));
        changed.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        changed.start().await;
        assert_eq!(site.node(0).get("/v1/stats").await.status, status);
        until("the other node", async || site.node(1).get("/v1/stats").await.status == status)
            .await;
    }
}
