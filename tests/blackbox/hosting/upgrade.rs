//! A database that a release wrote opens whole.
//!
//! Each folder of `tests/releases` was made with the binary of that release, and never changes. To
//! add one, serve with `--clock-start`, play, stop the server, and gzip these three files:
//!
//! - `ninefold.db`, from `ninefold backup`;
//! - `postgres.sql`, from `ninefold transfer` and then `pg_dump --no-owner --rows-per-insert 1000`,
//!   without its lines that begin with a backslash;
//! - `replies.json`, what the release answers when it is started again at `clock_start`, less the
//!   exports' `exported_at`, with the players' tokens and waiting notices.
//!
//! In 0.1.0, Ann (every preference changed) and Bob are registered friends, and Zoë (two changed)
//! is a guest. Over two days they finished dailies, a twist daily, rated duels, a bot game, a co-op
//! game, a solo game and a practice game with every kind of hint. Bob has offered a rematch, Zoë has
//! paused a game, and Ann is five digits into a rated duel with Bob.

use std::{fs, io::Read};

use flate2::read::GzDecoder;
use ninefold_harness::{Backend, Guest, Puzzle, Site, Socket};
use serde_json::{Value, json};

use crate::support::*;

pub fn unpack(release: &str, name: &str) -> Vec<u8> {
    let path = format!("{}/tests/releases/{release}/{name}.gz", env!("CARGO_MANIFEST_DIR"));
    let mut bytes = Vec::new();
    GzDecoder::new(fs::File::open(path).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

async fn unstarted_site_from(release: &str, clock_start: &str) -> Site {
    let flags = [&UNFLAGGED[..], &["--bank-depth", "0", "--clock-start", clock_start]].concat();
    let site = Site::prepare(BINARY, Backend::current(), 2, &flags).await;
    if site.postgres.is_some() {
        site.execute_sql(str::from_utf8(&unpack(release, "postgres.sql")).unwrap()).await;
    } else {
        fs::create_dir(site.data_dir()).unwrap();
        fs::write(site.data_dir().join("ninefold.db"), unpack(release, "ninefold.db")).unwrap();
    }
    site
}

/// Objects may have gained keys, and a share text a last line with its link. Nothing else may
/// differ. As in JSON, 1 equals 1.0.
fn assert_kept(old: &Value, new: &Value, at: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => {
            old.iter().for_each(|(key, old)| assert_kept(old, &new[key], &format!("{at}.{key}")));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, old) in old.iter().enumerate() {
                assert_kept(old, &new[index], &format!("{at}[{index}]"));
            }
        }
        (Value::String(old), _) if at.ends_with(".share_text") => {
            let (kept, link) = text(new).rsplit_once('\n').unwrap();
            assert_eq!(kept, old, "{at}");
            assert!(link.starts_with("http://") && link.ends_with("/daily"), "{at}: {link}");
        }
        (Value::Number(old), _) => assert_eq!(new.as_f64(), old.as_f64(), "{at}"),
        _ => assert_eq!(new, old, "{at}"),
    }
}

#[also_on(cluster)]
#[tokio::test]
async fn a_database_of_0_1_0_gives_the_same_replies_signs_its_players_in_and_plays_on() {
    let saved: Value = serde_json::from_slice(&unpack("0.1.0", "replies.json")).unwrap();
    let mut site = unstarted_site_from("0.1.0", text(&saved["clock_start"])).await;
    site.restart().await;
    let (node, player) = (site.node(0), |name: &str| Guest::from_reply(&saved["sign_ins"][name]));
    site.assert_audit_passes();
    for reply in saved["replies"].as_array().unwrap() {
        let (name, path) = (text(&reply["player"]), text(&reply["path"]));
        let body = node.get_as(&player(name), path).await.ok();
        assert_kept(&reply["body"], &body, &format!("{name}'s {path}"));
    }
    for (name, notices) in saved["notices"].as_object().unwrap() {
        let mut socket = Socket::welcomed(&node.address(), &player(name)).await;
        socket.sync().await;
        socket.unread.retain(|message| message["type"] != "presence");
        assert_kept(notices, &json!(socket.unread), &format!("{name}'s notices"));
    }

    let (ann, bob) = (log_in(node, "Ann", PASSWORD).await, node.refresh(&player("Bob")).await);
    let id = text(&saved["live_game_id"]);
    let mut host = Player::join(node, &ann, id).await;
    let mut friend = Player::join(site.node(1), &bob, id).await;
    let moves = Puzzle::new(text(&host.snapshot["givens"])).right_moves();
    assert_eq!(host.ask_as(host.n, place(moves[4])).await["type"], "ack", "a resend");
    host.play(command("undo")).await;
    host.play_all(&moves[4..]).await;
    let finished = friend.socket.take("finished").await;
    assert_eq!(results(&finished, "outcome"), json!(["solved", "beaten"]));
    assert_eq!(leaderboard(node, &ann, "duel").await["you"]["wins"], 3);

    let zoe = node.refresh(&player("Zoë")).await;
    solve(node, &zoe, "solo").await;
    let changed = node.post_as(&zoe, "/v1/me/preferences", json!({"timer_shown": false})).await;
    let keys = ["theme", "timer_shown", "errors_highlighted", "related_highlighted"];
    assert_eq!(pick(&changed.ok(), &keys), json!(["light", false, false, false]));
    let code = &saved["recovery_code"];
    let recover = json!({"name": "Bob", "recovery_code": code, "password": NEW_PASSWORD});
    node.post("/v1/auth/recover", recover).await.ok();
    site.assert_audit_passes();
}

#[also_on(cluster)]
#[tokio::test]
async fn accounts_whose_names_have_become_one_each_log_in_with_their_own_spelling() {
    let mut site = unstarted_site_from("0.1.0", "2027-03-12T09:00:00Z").await;
    // As 0.1.0 would have stored them.
    site.execute_sql(
        "UPDATE players SET name = 'D’Arcy', name_key = 'd’arcy' WHERE name = 'Ann';
         UPDATE players SET name = 'D''Arcy', name_key = 'd''arcy' WHERE name = 'Bob'",
    )
    .await;
    site.restart().await;
    let node = site.node(0);
    let (ann, bob) =
        (log_in(node, "d’arcy", PASSWORD).await, log_in(node, "D'ARCY", PASSWORD).await);
    assert_eq!([name_of(node, &ann).await, name_of(node, &bob).await], ["D’Arcy", "D'Arcy"]);

    let rename =
        async |guest, name| node.post_as(guest, "/v1/me/name", json!({"name": name})).await;
    rename(&bob, "D’Arcy").await.problem(409, "name_taken");
    rename(&bob, "Bob").await.ok();
    rename(&bob, "D`Arcy").await.problem(409, "name_taken");
    assert_eq!(log_in(node, "D'Arcy", PASSWORD).await.id, ann.id);
    rename(&bob, "\u{1d159}").await.problem(400, "invalid_name");
}
