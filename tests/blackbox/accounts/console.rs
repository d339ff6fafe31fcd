//! `/v1/admin`, reports, and the names that are refused.

use ninefold_harness::{Guest, Reply, Site, Socket};
use serde_json::{Value, json};

use crate::support::*;

struct Console<'a> {
    site: &'a Site,
    boss: Guest,
}

impl<'a> Console<'a> {
    async fn on(site: &'a Site) -> Self {
        let boss = register(site.node(0), "Boss").await;
        says(&admin(site, &["grant", "boss"]), "is an admin");
        Self { site, boss }
    }

    async fn get(&self, path: &str) -> Value {
        self.site.node(0).get_as(&self.boss, &format!("/v1/admin/{path}")).await.ok()
    }

    async fn post(&self, path: &str, body: Value) -> Reply {
        self.site.node(0).post_as(&self.boss, &format!("/v1/admin/{path}"), body).await
    }

    /// The value at a JSON pointer, of each item of a list.
    async fn list(&self, path: &str, pointer: &str) -> Value {
        items(&self.get(path).await).iter().map(|it| json!(it.pointer(pointer))).collect()
    }
}

#[tokio::test]
async fn every_route_of_the_console_is_for_admins_only() {
    let site = site(&[]).await;
    let (node, console) = (site.node(0), Console::on(&site).await);
    let (guest, ada, former) =
        (node.guest("Gil").await, register(node, "Ada").await, register(node, "Ex").await);
    admin(&site, &["grant", "Ex"]);
    assert_eq!(me(node, &former).await["admin"], true);
    says(&admin(&site, &["revoke", "Ex"]), "no longer");
    assert_eq!(me(node, &former).await.get("admin"), None);
    fails(site.run(&["admin", "grant", &guest.id]), "is a guest");

    let mut routes = routes(node, &guest.id).await;
    routes.retain(|(_, path)| path.starts_with("/v1/admin"));
    assert!(routes.len() > 20);
    for (method, path) in &routes {
        let request = || node.request(method.clone(), path);
        Reply::to(request()).await.problem(403, "not_admin");
        for player in [&guest, &ada, &former] {
            Reply::to(request().bearer_auth(&player.access_token)).await.problem(403, "not_admin");
        }
    }
    for (method, path) in routes {
        let reply =
            Reply::to(node.request(method, &path).bearer_auth(&console.boss.access_token)).await;
        assert!(![401, 403, 500].contains(&reply.status), "{path}: {}", reply.text);
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn an_admin_finds_renames_bans_and_resets_and_the_log_says_who_did() {
    let site = site(&[]).await;
    let (node, console) = (site.node(1), Console::on(&site).await);
    let (ada, odd) = (register(node, "Ädá").await, node.guest("100% <b>").await);
    for (query, found) in [
        ("%C3%84D", json!(["Ädá"])),
        ("%25", json!(["100% <b>"])),
        ("_", json!([])),
        ("%00", json!([])),
        (&odd.id, json!(["100% <b>"])),
    ] {
        assert_eq!(console.list(&format!("players?q={query}"), "/player/name").await, found);
    }
    assert_eq!(items(&console.get("players").await).len(), 3);

    let act = async |player: &Guest, act: &str, body| {
        console.post(&format!("players/{}/{act}", player.id), body).await
    };
    act(&odd, "rename", json!({"name": "boss"})).await.problem(409, "name_taken");
    act(&odd, "rename", json!({"name": "Plain"})).await.ok();
    assert_eq!(name_of(node, &odd).await, "Plain");
    let mut sockets = [
        Socket::welcomed(&node.address(), &odd).await,
        Socket::welcomed(&node.address(), &ada).await,
    ];
    act(&odd, "ban", json!({})).await.ok();
    let reset = act(&ada, "reset-password", json!({})).await.ok();
    for socket in &mut sockets {
        assert_eq!(socket.farewell().await, session_ended());
    }
    node.get_as(&odd, "/v1/me").await.problem(403, "banned");
    log_in(node, "Ädá", text(&reset["password"])).await;
    act(&odd, "unban", json!({})).await.ok();
    act(&odd, "reset-password", json!({})).await.problem(409, "not_applicable");

    admin(&site, &["grant", "Ädá"]);
    for refused in ["ban", "reset-password"] {
        says(act(&ada, refused, json!({})).await.problem(409, "not_applicable"), "to an admin");
    }
    assert_eq!(
        console.list("log", "/act").await,
        json!(["grant", "unban", "reset-password", "ban", "rename", "grant"])
    );
    assert_eq!(
        console.list("log", "/by/name").await,
        json!([null, "Boss", "Boss", "Boss", "Boss", null])
    );
    says(
        &admin(&site, &["log"]),
        &format!("Boss ({})  rename  Plain ({})  100% <b> → Plain", console.boss.id, odd.id),
    );

    // The acts stay, without the names.
    node.post_as(&odd, "/v1/me/delete", json!({})).await.ok();
    node.post_as(&console.boss, "/v1/me/delete", json!({"password": PASSWORD})).await.ok();
    let log = admin(&site, &["log"]);
    assert!(log.contains("Deleted player") && log.ends_with("Acts listed: 6\n"), "{log}");
    assert!(!log.contains("Plain") && !log.contains("Boss"), "{log}");
}

#[also_on(cluster)]
#[tokio::test]
async fn flagged_and_reported_solves_show_with_their_replays_to_be_cleared_or_voided() {
    let site = site(&["--clock-start", "2027-03-10T09:00:00Z"]).await;
    let (node, console) = (site.node(1), Console::on(&site).await);
    let [flash, witness] = people(&site, ["Flash", "Witness"]).await;
    let (mut player, puzzle) = begin(node, &flash, "solo").await;
    player.play(command("fill_notes")).await;
    play_at_once(&mut player, &puzzle.right_moves()).await;
    solve(node, &flash, "daily").await;
    assert_eq!(console.list("flags", "/flag_reason").await, json!(["time", "time"]));
    let games = console.list("flags", "/game_id").await;
    assert_eq!(console.list(&format!("players/{}/games", flash.id), "/game_id").await, games);
    let [daily, solo] = [0, 1].map(|index| text(&games[index]));
    for id in [daily, solo] {
        let shown = console.get(&format!("games/{id}")).await;
        assert!(shown["replay"]["seats"][0]["moves"].as_array().unwrap().len() > 20);
        assert_eq!(shown["game"].get("you"), None);
        assert_eq!(shown["replay"]["seats"][0].get("marks"), None);
    }
    assert_eq!(console.list("log", "/game_id").await, json!([daily, null]));

    console.post(&format!("games/{solo}/clear"), json!({"player_id": flash.id})).await.ok();
    assert_eq!(me(node, &flash).await["games_completed"], 1);
    let report = async |body| node.post_as(&witness, "/v1/reports", body).await;
    for reason in ["Quick", "Too quick\n<b>"] {
        report(json!({"player_id": flash.id, "game_id": solo, "reason": reason})).await.ok();
    }
    report(json!({"player_id": flash.id, "reason": "Rude"})).await.ok();
    assert_eq!(console.list("reports", "/reason").await, json!(["Rude", "Too quick\n<b>"]));
    for id in [daily, solo] {
        let void = async || {
            console.post(&format!("games/{id}/void"), json!({"player_id": flash.id})).await
        };
        void().await.ok();
        says(void().await.problem(409, "not_applicable"), "void already");
    }
    assert_eq!(pick(&me(node, &flash).await, &["games_completed", "skill"]), json!([0, 0]));
    assert_eq!(console.list("flags", "").await, json!([]));
    let left = console.list("reports", "/id").await;
    console.post("reports/clear", json!({"report_id": left[0]})).await.ok();
    assert_eq!(console.list("reports", "").await, json!([]));

    let today = console.get("status").await["by_day"][29].take();
    assert_eq!(today, json!({"date": "2027-03-10", "players": 1, "games": 2}));
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_report_must_make_sense_and_a_player_gets_ten_at_once() {
    let site = site(&[]).await;
    let (node, [ada, bob]) = (site.node(0), people(&site, ["Ada", "Bob"]).await);
    let own_game = create(node, &ada, json!({"mode": "practice"})).await["id"].take();
    let report = async |change: Value| {
        let mut body = json!({"player_id": bob.id, "reason": "Rude"});
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        node.post_as(&ada, "/v1/reports", body).await
    };
    for (change, status, code) in [
        (json!({"reason": " "}), 400, "invalid_value"),
        (json!({"reason": "é".repeat(501)}), 400, "invalid_value"),
        (json!({"reason": "\u{1b}[2J"}), 400, "invalid_value"),
        (json!({"player_id": ada.id}), 400, "invalid_value"),
        (json!({"game_id": own_game}), 400, "invalid_value"),
        (json!({"game_id": bob.id}), 404, "game_not_found"),
        (json!({"player_id": own_game}), 404, "player_not_found"),
    ] {
        report(change).await.problem(status, code);
    }
    for _ in 0..10 {
        report(json!({"reason": "é".repeat(500)})).await.ok();
    }
    report(json!({})).await.problem(429, "rate_limited");
    says(&admin(&site, &["reports"]), "Reports listed: 1");
    assert_eq!(node.get_as(&ada, "/v1/me/export").await.ok()["reports"][0]["player_id"], bob.id);
    assert_eq!(node.get_as(&bob, "/v1/me/export").await.ok()["reports"], json!([]));
}

#[also_on(cluster)]
#[tokio::test]
async fn the_hosts_texts_days_and_words_take_effect_on_every_node() {
    let site = site(&["--clock-start", "2027-03-10T09:00:00Z"]).await;
    let (node, console) = (site.node(1), Console::on(&site).await);
    let default = node.get("/v1/about").await.ok();
    says(text(&default["privacy"]), "Anyone can see your name");
    assert_eq!(text(&default["privacy"]).contains("last 7 days"), site.postgres.is_none());

    let texts =
        json!({"banner": "Back at <b>ten</b>", "about": "Run by Boss", "refused_words": "turnip"});
    assert_eq!(console.post("texts", texts.clone()).await.ok(), texts);
    console
        .post("texts", json!({"about": "", "banner": "x".repeat(301)}))
        .await
        .problem(400, "invalid_value");
    assert_eq!(node.get("/v1/server").await.ok()["banner"], texts["banner"]);
    assert_eq!(node.get("/v1/about").await.ok()["about"], "Run by Boss");
    admin(&site, &["text", "about", ""]);
    assert_eq!(node.get("/v1/about").await.ok(), default);

    let guest = node.guest("Badminton").await;
    for name in ["Admin", "moderator 2", "NINEFOLD", "xTurnipx"] {
        node.post("/v1/auth/guest", json!({"name": name})).await.problem(400, "invalid_name");
        let account = json!({"name": name, "password": PASSWORD});
        node.post("/v1/auth/register", account).await.problem(400, "invalid_name");
        node.post_as(&guest, "/v1/me/name", json!({"name": name}))
            .await
            .problem(400, "invalid_name");
    }

    let event = json!({"date": "2027-03-20", "tier": "fiendish"});
    console.post("event-days", event.clone()).await.ok();
    assert_eq!(console.list("event-days", "").await, json!([event]));
    assert_eq!(node.get("/v1/daily?date=2027-03-20").await.ok()["tier"], "fiendish");
}
