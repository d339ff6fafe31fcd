//! Twist games in every mode but the daily.

use ninefold_engine::{Cell, Digit};
use ninefold_harness::{Socket, eventually};
use serde_json::{Value, json};

use crate::support::*;

fn put((cell, digit): (Cell, Digit)) -> Value {
    place((cell.into(), digit.get()))
}

#[tokio::test]
async fn a_duel_made_at_23_59_and_joined_at_00_01_plays_yesterdays_twist_as_does_its_rematch() {
    let mut site =
        site(&[&UNFLAGGED[..], &["--clock-start", "2027-03-10T23:59:00Z"]].concat()).await;
    let mut ann = register(site.node(0), "Ann").await;
    let request = json!({"mode": "friend", "tier": "novice", "twist": true});
    let game = create(site.node(0), &ann, request).await;
    let (id, twist) = (text(&game["id"]), &game["twist"]);
    assert_eq!(pick(&game, &["givens", "rules"]), json!([null, null]));
    assert_eq!(game["briefing"]["twist"], *twist);
    assert!(text(&game["briefing"]["message"]).contains(text(&twist["name"])));

    travel(&mut site, "2027-03-11T00:01:00Z", &mut [&mut ann]).await;
    let (first, second) = (site.node(0), site.node(1));
    let today = second.get("/v1/daily").await.ok()["twist"].take();
    assert!(today.is_object() && today != *twist);
    let invite = second.get(&format!("/v1/invites/{}", text(&game["invite_code"]))).await.ok();
    let bob = register(second, "Bob").await;
    let joined = accept(second, &bob, &game).await;
    assert_eq!(
        [&invite["twist"], &joined["twist"], &joined["briefing"]["twist"]],
        [twist, twist, &today]
    );
    let own = me(first, &ann).await;
    assert_eq!((&own["active_games"], text(&own["active_twist_games"][0]["id"])), (&json!([]), id));

    let (mut host, mut guest) =
        (Player::join(first, &ann, id).await, Player::join(second, &bob, id).await);
    host.play(command("ready")).await;
    guest.play(command("ready")).await;
    let started = host.socket.take("started").await;
    assert_eq!(guest.socket.take("started").await, started);
    assert_kept_from_practice(first, &ann, &started).await;
    play_at_once(&mut guest, &Served::of(&started).puzzle.right_moves()).await;
    let finished = guest.socket.take("finished").await;
    assert_eq!(results(&finished, "outcome"), json!(["beaten", "solved"]));
    assert_eq!(results(&finished, "rating_changes"), json!([[], []]));
    assert_eq!(guest.mirror(), guest.game(second).await);

    let replay = first.get_as(&ann, &format!("/v1/games/{id}/replay")).await.ok();
    assert_eq!((&replay["twist"], &replay["rules"]), (twist, &started["rules"]));
    assert_eq!(first.get_as(&ann, "/v1/me/games").await.ok()["items"][0]["twist"], *twist);
    assert_eq!(rematch(first, &ann, id).await.ok()["twist"], *twist);
    assert_eq!(unread(second, &bob, "rematch").await[0]["twist"], *twist);
    site.assert_audit_passes();
}

#[tokio::test]
async fn the_twists_rules_and_not_the_boxes_refuse_digits_tidy_notes_and_give_hints() {
    let site = site_with_twist("jigsaw+thermo", &[]).await;
    let node = site.node(0);
    let guest = node.guest("Solo").await;
    let game =
        create(node, &guest, json!({"mode": "practice", "tier": "novice", "twist": true})).await;
    let twist = json!({"code": "jigsaw+thermo", "name": "Jigsaw and Thermo", "kinds": ["jigsaw", "thermo"]});
    assert_eq!(game["twist"], twist);
    let served = Served::of(&game);
    let (rules, givens) = (&served.rules, &served.puzzle.givens);
    let conflict = |(cell, digit)| rules.conflicts(givens, cell, digit);
    let mut player = Player::join(node, &guest, text(&game["id"])).await;

    let too_warm = |it: &_| conflict(*it).is_some_and(|it| it.reason.contains("thermometer"));
    let refused = player.ask(put(served.all_moves().find(too_warm).unwrap())).await;
    assert_eq!(refused["code"], "duplicate");
    assert!(text(&refused["message"]).contains("breaks the thermometer"), "{refused}");

    // A note in the same piece goes, also across a box's border, and comes back with an undo.
    let mut allowed = served.all_moves().filter(|&it| conflict(it).is_none());
    let ((cell, digit), peer) = allowed
        .find_map(|(cell, digit)| {
            let mut peers = rules.peers(cell);
            Some(((cell, digit), peers.find(|&it| !cell.sees(it) && givens.get(it).is_none())?))
        })
        .unwrap();
    player.play(note(peer.into(), &[digit.get()])).await;
    let placed = player.play(put((cell, digit))).await;
    assert_eq!(placed["changes"][1], json!({"cell": u8::from(peer), "digits": []}));
    let repeat = player.ask(put((peer, digit))).await;
    assert!(repeat["cells"].as_array().unwrap().contains(&json!(u8::from(cell))), "{repeat}");
    assert_eq!(player.play(command("undo")).await["changes"][1]["digits"], json!([digit.get()]));

    let hint = player.play(json!({"type": "hint", "kind": "explain"})).await["hint"].take();
    let placement = &hint["steps"].as_array().unwrap().last().unwrap()["placement"];
    assert_eq!(
        placement["digit"],
        served.puzzle.right_digit(placement["cell"].as_u64().unwrap() as u8)
    );
    player.play(command("pause")).await;
    assert_eq!(player.game(node).await.get("rules"), None);
    player.play(command("resume")).await;
    assert_eq!(player.socket.take("resumed").await["rules"], game["rules"]);
    player.play(command("resign")).await;

    let review = node.get_as(&guest, &format!("/v1/games/{}/review", player.game_id)).await.ok();
    assert_ne!(review["pauses"][0]["steps"].as_array().unwrap().len(), 0);
    let play_on = json!({"mode": "practice", "twist": true, "from_game_id": game["id"]});
    let again = create(node, &guest, play_on).await;
    assert_eq!(pick(&again, &["twist", "rules"]), pick(&game, &["twist", "rules"]));
    assert_eq!(solve_twist(node, &guest, &again).await["solution"], json!(served.puzzle.solution));
    for (request, named) in [
        (json!({"mode": "friend", "twist": true, "rated": true}), "a twist game cannot be rated"),
        (json!({"mode": "practice", "twist": "killer", "puzzle": game["givens"]}), "pasted"),
        (json!({"mode": "practice", "from_game_id": game["id"]}), "`twist` must be true"),
    ] {
        let refused = node.post_as(&guest, "/v1/games", request).await;
        assert!(refused.problem(400, "invalid_value").contains(named));
    }
    assert!(succeeds(site.run(&["bank", "audit"])).contains("\nnovice jigsaw+thermo "));
    site.assert_audit_passes();
}

#[tokio::test]
async fn every_mode_takes_the_twist_and_none_moves_a_rating() {
    let mut site = site_with_twist("killer", &UNFLAGGED).await;
    let (first, second) = (site.node(0), site.node(1));
    let (mut ann, mut bob) = (register(first, "Ann").await, register(second, "Bob").await);
    let solo = create(first, &ann, json!({"mode": "solo", "twist": true})).await;
    let twist = &solo["twist"];
    assert_eq!(twist["code"], "killer");
    solve_twist(first, &ann, &solo).await;
    let party =
        create(first, &ann, json!({"mode": "friend", "seat_count": 5, "twist": true})).await;
    assert_eq!(accept(second, &bob, &party).await["twist"], *twist);
    befriend(first, &ann, &bob).await;
    let challenge = format!("/v1/friends/{}/challenge", bob.id);
    first.post_as(&ann, &challenge, json!({"twist": true})).await.ok();
    assert_eq!(unread(second, &bob, "challenge").await[0]["twist"], *twist);

    // The classic seeker has waited longest, and is passed over.
    let classic = first.guest("Classic").await;
    first.post_as(&classic, "/v1/queue", json!({})).await.ok();
    let mut phone = Socket::welcomed(&first.address(), &ann).await;
    for (node, seeker) in [(first, &ann), (second, &bob)] {
        assert_eq!(
            node.post_as(seeker, "/v1/queue", json!({"twist": true})).await.ok()["twist"],
            *twist
        );
    }
    let matched = phone.take("matched").await;
    let game = second.get_as(&bob, &format!("/v1/games/{}", text(&matched["game_id"]))).await.ok();
    assert_eq!(
        (&matched["twist"], pick(&game, &["twist", "rated"])),
        (twist, json!([twist, false]))
    );
    assert!(game["you"].is_object());
    assert!(first.get_as(&classic, "/v1/queue").await.ok()["ticket"].is_object());

    let dial = json!({"bot_strength": 1, "time_limit_ms": 86_400_000});
    let race = create(first, &ann, json!({"mode": "bot", "twist": true, "dial": dial})).await;
    let mut racer = Player::join(first, &ann, text(&race["id"])).await;
    racer.play(command("ready")).await;
    racer.socket.take("started").await;
    travel(&mut site, "2027-03-10T20:00:00Z", &mut [&mut ann, &mut bob]).await;
    let node = site.node(0);
    let race = node.get_as(&ann, &format!("/v1/games/{}", racer.game_id)).await.ok();
    assert_eq!(results(&race, "outcome"), json!(["beaten", "solved"]));
    assert_eq!(rating_changes(node, &ann, "").await, [] as [Value; 0]);

    solve_alone(node, &ann, &create(node, &ann, json!({"mode": "solo"})).await).await;
    let own = node.get_as(&ann, "/v1/me/stats").await.ok();
    let rows = own["by_twist"].as_array().unwrap().iter();
    let rows: Value = rows.map(|row| pick(row, &["twist", "games", "solved"])).collect();
    assert_eq!(rows, json!([[null, 1, 1], [twist, 2, 1]]));
    let agrees =
        async || (node.get("/v1/stats").await.ok()["by_twist"] == own["by_twist"]).then_some(());
    eventually("the server's tallies", agrees).await;

    let (first, second) = (site.node(0), site.node(1));
    let coop = create(first, &ann, json!({"mode": "coop", "twist": true})).await;
    assert_eq!(accept(second, &bob, &coop).await["twist"], *twist);
    let mut host = Player::join(first, &ann, text(&coop["id"])).await;
    let mut partner = Player::join(second, &bob, text(&coop["id"])).await;
    host.play(command("ready")).await;
    partner.play(command("ready")).await;
    let moves = Served::of(&host.socket.take("started").await).puzzle.right_moves();
    let (hosts, partners) = moves.split_at(moves.len() / 2);
    play_at_once(&mut host, hosts).await;
    play_at_once(&mut partner, partners).await;
    let finished = partner.socket.take("finished").await;
    assert_eq!(results(&finished, "outcome"), json!(["solved", "solved"]));
    site.assert_audit_passes();
}
