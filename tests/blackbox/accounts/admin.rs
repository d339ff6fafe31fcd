use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use ninefold_harness::{Site, Socket};
use serde_json::json;

use crate::support::*;

fn run_with_input(site: &Site, words: &[&str], input: &str) -> Output {
    let mut command = Command::new(BINARY);
    command.args(words).args(site.database_flags());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn printed<'a>(report: &'a str, label: &str) -> &'a str {
    report.lines().find_map(|line| line.strip_prefix(label)).expect(report)
}

#[also_on(cluster)]
#[tokio::test]
async fn a_host_resets_renames_and_bans_beside_running_nodes() {
    let site = site(&[]).await;
    let (ada, old_code) = register_with_code(site.node(0), "Ada").await;
    let (guest, grace) = (site.node(0).guest("Rude").await, register(site.node(0), "Grace").await);
    let mut sockets = Vec::new();
    for player in [&ada, &guest, &grace] {
        sockets.push(Socket::welcomed(&site.node(1).address(), player).await);
    }

    let mut duel = Duel::start(&site).await;
    succeeds(site.run(&["admin", "ban", &duel.friend.guest.id]));
    let report = succeeds(site.run(&["admin", "reset-password", "ADA"]));
    says(&succeeds(site.run(&["admin", "ban", &guest.id])), "is banned");
    says(&succeeds(site.run(&["admin", "ban", "grace"])), "is banned");
    for socket in &mut sockets {
        assert_eq!(socket.farewell().await, session_ended());
    }
    assert_eq!(duel.friend.socket.farewell().await, session_ended());
    duel.host.play_all(&duel.puzzle.right_moves()).await;
    let ending = duel.host.socket.take("finished").await;
    assert_eq!(results(&ending, "outcome"), json!(["solved", "beaten"]));
    assert_logged_out(site.node(0), &ada).await;
    try_login(site.node(0), "Ada", PASSWORD).await.problem(401, "wrong_password");
    log_in(site.node(0), "Ada", printed(&report, "password: ")).await;
    for (code, status) in [(&*old_code, 401), (printed(&report, "recovery code: "), 200)] {
        let body = json!({"name": "Ada", "recovery_code": code, "password": PASSWORD});
        assert_eq!(site.node(0).post("/v1/auth/recover", body).await.status, status);
    }

    site.node(0).get_as(&guest, "/v1/me").await.problem(403, "banned");
    let refresh = json!({"refresh_token": guest.refresh_token});
    site.node(0).post("/v1/auth/refresh", refresh).await.problem(403, "banned");
    try_login(site.node(0), "Grace", PASSWORD).await.problem(403, "banned");
    let mut socket = Socket::connect(&site.node(1).address()).await;
    socket.send(json!({"type": "hello", "token": guest.access_token})).await;
    assert_eq!(socket.farewell().await, ("banned".to_owned(), 4001));

    succeeds(site.run(&["admin", "rename", &guest.id, "Polite"]));
    says(&succeeds(site.run(&["admin", "unban", &guest.id])), "no longer banned");
    assert_eq!(name_of(site.node(1), &guest).await, "Polite");

    let from_input = ["admin", "reset-password", "Ada", "--stdin"];
    fails(run_with_input(&site, &from_input, "short\n"), "at least 8 characters");
    succeeds(run_with_input(&site, &from_input, &format!("{NEW_PASSWORD}\r\n")));
    log_in(site.node(0), "Ada", NEW_PASSWORD).await;

    fails(site.run(&["admin", "rename", "Ada", "GRACE"]), "has that name already");
    fails(site.run(&["admin", "ban", "Polite"]), "name a guest by id");
    fails(site.run(&["admin", "reset-password", &guest.id]), "is a guest");
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_closed_server_takes_accounts_from_its_host_and_upgrades_their_bcrypt_hashes() {
    let site = site(&["--close-registration"]).await;
    assert_eq!(site.node(0).get("/v1/server").await.ok()["registration_open"], false);
    let (guest, body) =
        (site.node(0).guest("Guest").await, json!({"name": "Ada", "password": PASSWORD}));
    site.node(0).post("/v1/auth/register", body.clone()).await.problem(403, "registration_closed");
    site.node(0)
        .post_as(&guest, "/v1/auth/register", body)
        .await
        .problem(403, "registration_closed");

    // As PHP writes it, and of a password that we would refuse as a new one.
    let foreign =
        bcrypt::hash_with_result("old", 4).unwrap().format_for_version(bcrypt::Version::TwoY);
    let create =
        |hash: &str| site.run(&["admin", "reset-password", "Ada", "--create", "--hash", hash]);
    fails(create(&foreign[3..]), "single quotes");
    succeeds(create(&foreign));
    fails(create(&foreign), "has that name already");

    let stored = async || site.query_sql("SELECT password_hash FROM credentials").await.concat();
    try_login(site.node(0), "Ada", "new").await.problem(401, "wrong_password");
    assert_eq!(stored().await, foreign);
    log_in(site.node(0), "Ada", "old").await;
    assert!(stored().await.starts_with("$argon2id$"));
    log_in(site.node(1), "Ada", "old").await;
}
