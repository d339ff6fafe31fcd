//! A daily table that people can believe.

use std::time::Duration;

use ninefold_engine::route;
use ninefold_harness::Puzzle;
use serde_json::json;

use crate::support::*;

#[also_on(cluster)]
#[tokio::test]
async fn a_copied_daily_is_flagged_at_any_pace_and_an_honest_one_links_to_its_replay() {
    // At 1 ms a cell, the cost of one hint lifts any solve over the time floor.
    let mut site = site(&["--min-ms-per-cell", "1", "--clock-start", "2027-03-10T09:00:00Z"]).await;
    admin(&site, &["event-day", "2027-03-10", "advanced"]);
    let [mut solver, copier] = people(&site, ["Solver", "Copier"]).await;
    let node = site.node(0);
    let (mut honest, puzzle) = begin(node, &solver, "daily").await;
    let steps = route(&puzzle.givens, Duration::from_secs(60)).steps;
    let reasoned = steps.iter().filter_map(|it| it.placement());
    let reasoned: Vec<_> = reasoned.map(|(cell, digit)| (cell.into(), digit.get())).collect();
    // The solver's own order backwards, so that no draw of the puzzle can make it a likely one.
    let copied: Vec<_> = reasoned.iter().rev().copied().collect();
    let (mut dishonest, _) = begin(site.node(1), &copier, "daily").await;
    for (player, moves, reason) in
        [(&mut honest, reasoned, None), (&mut dishonest, copied, Some("route"))]
    {
        player.play(json!({"type": "hint", "kind": "nudge"})).await;
        play_at_once(player, &moves).await;
        assert_eq!(results(&player.socket.take("finished").await, "flag_reason"), json!([reason]));
    }
    let open = leaderboard(node, &solver, "daily").await;
    assert_eq!((ranked_names(&open), items(&open)[0].get("game_id")), (vec!["Solver"], None));

    // Whether a paste is refused must not tell a right digit from a wrong one.
    for (cell, digit) in [puzzle.right_moves()[0], puzzle.wrong_moves()[0]] {
        let mut line = puzzle.givens.to_string().into_bytes();
        (line[usize::from(puzzle.a_given())], line[usize::from(cell)]) = (b'.', b'0' + digit);
        let paste = json!({"mode": "practice", "puzzle": String::from_utf8(line).unwrap()});
        node.post_as(&solver, "/v1/games", paste).await.problem(409, "puzzle_in_play");
    }

    admin(&site, &["clear-flag", &dishonest.game_id]);
    travel(&mut site, "2027-03-12T00:00:01Z", &mut [&mut solver]).await;
    let closed = leaderboard(site.node(1), &solver, "daily?date=2027-03-10").await;
    assert_eq!(items(&closed).len(), 2);
    for row in items(&closed) {
        let path = format!("/v1/games/{}/replay", text(&row["game_id"]));
        let replay = site.node(0).get_as(&solver, &path).await.ok();
        assert_eq!(replay["seats"][0]["player"], row["player"]);
        assert_eq!(Puzzle::new(text(&replay["givens"])).solution, puzzle.solution);
    }
    site.assert_audit_passes();
}
