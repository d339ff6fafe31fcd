use ninefold_harness::{Puzzle, until};
use serde_json::json;

use crate::support::*;

#[also_on(cluster, deaf_bus)]
#[tokio::test]
async fn two_friends_race_see_each_others_progress_and_get_the_result() {
    let site = site(&[]).await;
    let Duel { mut host, mut friend, puzzle } = Duel::start(&site).await;
    let (moves, wrong) = (puzzle.right_moves(), puzzle.wrong_moves()[0]);

    friend.play(place(wrong)).await;
    let progress = host.socket.take("progress").await;
    assert_eq!((&progress["seat"], &progress["filled"]), (&json!(1), &json!(1)));
    let replay_path = format!("/v1/games/{}/replay", host.game_id);
    site.node(0).get_as(&host.guest, &replay_path).await.problem(409, "game_not_finished");

    host.play_all(&moves).await;
    for filled in 1..=moves.len() {
        assert_eq!(friend.socket.take("progress").await["filled"], filled);
    }
    let finished = host.socket.take("finished").await;
    assert_eq!(friend.socket.take("finished").await, finished);
    assert_eq!(finished["solution"], puzzle.solution.to_string());
    assert_eq!(results(&finished, "outcome"), json!(["solved", "beaten"]));
    assert_eq!(results(&finished, "place"), json!([1, 2]));
    assert_eq!(results(&finished, "mistakes"), json!([0, 1]));
    assert_eq!(finished["results"][1]["first_mistake"]["cell"], wrong.0);
    for player in [&host, &friend] {
        assert_eq!(player.mirror(), player.game(site.node(0)).await);
    }

    let replay = site.node(1).get_as(&friend.guest, &replay_path).await.ok();
    let replayed = replay["seats"][0]["moves"].as_array().unwrap().iter();
    assert_eq!(
        json!(replayed.map(|it| [&it["cell"], &it["digit"]]).collect::<Vec<_>>()),
        json!(moves)
    );
    assert_eq!(friend.ask(place(moves[0])).await["code"], "game_over");
    site.assert_audit_passes();
}

#[tokio::test]
async fn nobody_gets_the_givens_before_the_start() {
    let site = site(&["--countdown-ms", "1500"]).await;
    let (mut host, mut friend) = Duel::seat(&site, json!({})).await;
    assert_eq!(host.ask(place((0, 1))).await["code"], "not_playing");
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    let starts_at = friend.socket.take("countdown").await["starts_at"].as_i64().unwrap();

    let givens = ninefold_harness::eventually("the start", async || {
        let givens = host.game(site.node(0)).await.get("givens").cloned()?;
        assert!(jiff::Timestamp::now().as_millisecond() >= starts_at);
        Some(givens)
    })
    .await;
    let started = host.socket.take("started").await;
    assert_eq!((&started["started_at"], &started["givens"]), (&json!(starts_at), &givens));
    let first_sight = host.socket.transcript.iter().find(|it| it.contains(text(&givens))).unwrap();
    assert!(first_sight.contains(r#""type":"started""#));
}

#[tokio::test]
async fn the_rules_refuse_a_duplicate_and_a_given_and_use_up_the_number() {
    let site = site(&[]).await;
    let Duel { mut host, puzzle, .. } = Duel::start(&site).await;
    let (cell, digit) = puzzle.duplicate_moves()[0];

    let duplicate = host.ask(place((cell, digit))).await;
    assert_eq!(
        (&duplicate["code"], &duplicate["next_n"]),
        (&json!("duplicate"), &json!(host.n + 1))
    );
    let givens = puzzle.givens.to_string();
    for clash in duplicate["cells"].as_array().unwrap() {
        assert_eq!(givens.as_bytes()[clash.as_u64().unwrap() as usize], b'0' + digit);
    }
    let given = puzzle.a_given();
    for change in [place((given, 1)), note(given, &[1]), json!({"type": "erase", "cell": given})] {
        assert_eq!(host.ask(change).await["code"], "given");
    }
    assert_eq!(host.ask(command("pause")).await["code"], "not_pausable");
    assert_eq!(host.ask(command("ready")).await["code"], "not_waiting");

    host.play(command("resign")).await;
    let game = host.game(site.node(1)).await;
    assert_eq!(game["you"]["board"], givens);
    assert_eq!(results(&game, "outcome"), json!(["resigned", "won_by_default"]));
    assert_eq!(results(&game, "invalid_attempts"), json!([1, 0]));
}

#[tokio::test]
async fn resigning_before_the_givens_are_shown_costs_nothing() {
    let site = site(&["--countdown-ms", "60000"]).await;
    let (mut host, mut friend) = Duel::seat(&site, json!({})).await;
    host.play(command("ready")).await;
    friend.play(command("ready")).await;
    friend.play(command("resign")).await;
    assert_eq!(
        results(&host.socket.take("finished").await, "outcome"),
        json!(["aborted", "aborted"])
    );
    assert_eq!(host.mirror(), host.game(site.node(0)).await);
}

#[tokio::test]
async fn the_time_limit_falls_with_nobody_connected() {
    let site = site(&[]).await;
    let duel = Duel::start_with(&site, json!({"dial": {"time_limit_ms": 1000}})).await;
    let Duel { host: Player { guest, game_id, socket, .. }, friend, .. } = duel;
    drop((socket, friend));

    // Asking for the game would enter the deadline, so this looks at the log instead.
    until("the sweep", async || {
        String::from_utf8_lossy(&site.run(&["audit", "--game", &game_id]).stdout).contains("TimeUp")
    })
    .await;
    let game = site.node(0).get_as(&guest, &format!("/v1/games/{game_id}")).await.ok();
    assert_eq!(results(&game, "outcome"), json!(["timed_out", "timed_out"]));
    assert_eq!(results(&game, "place"), json!([1, 1]));
    assert_eq!(results(&game, "elapsed_ms"), json!([1000, 1000]));
}

#[tokio::test]
async fn a_time_limit_that_is_met_far_too_late_and_in_no_known_outage_aborts_the_game() {
    let mut site = site(&[]).await;
    let Duel { mut host, puzzle, .. } =
        Duel::start_with(&site, json!({"dial": {"time_limit_ms": 300_000}})).await;
    host.play(place(puzzle.right_moves()[0])).await;
    jump_ahead(&mut site, 400_000).await;
    assert_eq!(results(&host.game(site.node(0)).await, "outcome"), json!(["aborted", "aborted"]));
    site.assert_audit_passes();
}

#[tokio::test]
async fn a_game_keeps_what_was_pinned_through_midnight_and_new_settings() {
    let mut site = site(&["--clock-start", "2027-01-31T23:55:00Z", "--countdown-ms", "70"]).await;
    let dial = json!({"feedback": "instant", "hints_allowed": true, "auto_notes": false, "time_limit_ms": 900_000});
    let (mut host, mut friend) = Duel::seat(&site, json!({"tier": "novice", "dial": dial})).await;
    site.nodes.iter_mut().for_each(|node| node.set_flag("--countdown-ms", "60000"));
    site.restart_with("--clock-start", "2027-02-01T00:01:00Z").await;

    for (number, player) in [&mut host, &mut friend].into_iter().enumerate() {
        player.reconnect(site.node(number)).await;
        let game = &player.snapshot;
        assert_eq!(
            (text(&game["date"]), text(&game["tier"]), &game["dial"]),
            ("2027-01-31", "novice", &dial)
        );
        player.play(command("ready")).await;
    }
    let starts_at = friend.socket.take("countdown").await["starts_at"].as_i64().unwrap();
    assert!(starts_at <= friend.socket.sync().await + 70);
    let started = friend.socket.take("started").await;
    assert_eq!(started["ends_at"], starts_at + 900_000);
    assert!(!Puzzle::new(text(&started["givens"])).right_moves().is_empty());
}
