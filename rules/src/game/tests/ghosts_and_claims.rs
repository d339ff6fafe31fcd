//! Claim, ghosts, and the map of a rival's cells.

use ninefold_protocol::{HintKind, RivalView};

use super::{ghost::NoGhost, *};

const GHOST_PACE_MS: Millis = 2_000;

pub fn claim() -> Header {
    header(Mode::Claim, Dial { hints_allowed: false, ..SILENT })
}

/// The ghost of a practice game at a steady pace, in which so many checks were bought.
pub fn against_a_ghost(checks: usize) -> Header {
    let mut source = Table::seated(Mode::Practice, SILENT);
    for (number, next) in puzzle().right_moves().into_iter().enumerate() {
        source.wait(GHOST_PACE_MS);
        if number < checks {
            source.play(0, Command::Hint(HintKind::Check));
        }
        source.play(0, place(next));
    }
    let ghost = source.game.ghost_of(player(0).id, "CODE".into(), source.now).unwrap();
    let moves = replay(source.game.header().clone(), &source.log).unwrap();
    Header {
        ghost: Some(Box::new(ghost)),
        bot_moves: ghost::script(&moves[0]),
        ..header(Mode::Ghost, Dial { time_limit_ms: None, ..SILENT })
    }
}

fn ghost_ms() -> Millis {
    GHOST_PACE_MS * puzzle().right_moves().len() as Millis
}

#[test]
fn a_player_may_finish_after_a_ghost_and_still_win_on_score() {
    let mut table = Table::started(against_a_ghost(1));
    table.wait(ghost_ms() + 1_000);
    let view = table.view(Some(0));
    assert_eq!(
        (&view["status"], &view["seats"][1]["outcome"]),
        (&json!("playing"), &json!("solved"))
    );
    assert_eq!(table.game.summary().deadline_at, None);
    table.play_all(0, &puzzle().right_moves());
    assert_eq!(table.results("place"), json!([1, 2]));
    assert_eq!(table.results("score_ms"), json!([ghost_ms() + 1_000, view["ghost_score_ms"]]));
    assert_eq!(table.results("hints"), json!([0, 1]));
    assert_eq!(table.view(None).get("ghost_code"), None);
}

#[test]
fn a_ghost_that_is_outrun_is_beaten_unless_mistakes_cost_more() {
    for (mistakes, outcomes, places) in
        [(0, ["solved", "beaten"], [1, 2]), (1, ["solved", "solved"], [2, 1])]
    {
        let mut table = Table::started(against_a_ghost(0));
        table.play_all(0, &puzzle().wrong_moves()[..mistakes]);
        table.wait(ghost_ms() - 1_000);
        table.play(0, Command::UNDO);
        table.play_all(0, &puzzle().right_moves());
        assert_eq!(
            (table.results("outcome"), table.results("place")),
            (json!(outcomes), json!(places))
        );
    }
}

#[test]
fn only_a_whole_solve_of_a_puzzle_that_is_out_of_play_becomes_a_ghost() {
    let refusal =
        |table: &Table, seat| table.game.ghost_of(player(seat).id, String::new(), table.now).err();
    let mut party = Table::started(Header { seat_count: 3, ..header(Mode::Friend, SILENT) });
    party.play_all(0, &puzzle().right_moves());
    assert_eq!(refusal(&party, 0), Some(NoGhost::NotFinished));
    party.play(1, Command::Resign);
    assert_eq!(
        [0, 1, 3].map(|it| refusal(&party, it)),
        [None, Some(NoGhost::NotSolved), Some(NoGhost::NoSeat)]
    );

    let mut team = Table::started(header(Mode::Coop, SILENT));
    team.play_all(0, &puzzle().right_moves());
    assert_eq!(refusal(&team, 0), Some(NoGhost::NotWhole));

    let mut daily = Table::seated(Mode::Daily, Dial { time_limit_ms: None, ..SILENT });
    daily.play_all(0, &puzzle().right_moves());
    assert_eq!(refusal(&daily, 0), Some(NoGhost::OpenDaily));
    daily.wait(2 * day::DAY_MS);
    assert_eq!(refusal(&daily, 0), None);
}

#[test]
fn a_wrong_claim_costs_a_point_and_five_seconds_and_a_late_one_nothing() {
    let mut table = Table::started(claim());
    let (right, wrong) = (puzzle().right_moves(), puzzle().wrong_moves());
    assert_eq!(table.play(0, place(right[0]))["can_undo"], false);
    for late in [place(right[0]), place(wrong[0]), Command::erase(right[0].0.into())] {
        assert_eq!(table.play(1, late)["code"], "taken");
    }
    assert_eq!(table.play(0, Command::UNDO)["code"], "nothing_to_undo");

    let refused = table.play(1, place(*wrong.last().unwrap()));
    assert_eq!(
        (&refused["code"], &refused["unlocks_at"]),
        (&json!("wrong"), &json!(table.now + 5_000))
    );
    table.wait(4_999);
    assert_eq!(table.play(1, place(right[1]))["code"], "locked");
    table.wait(1);
    table.play_all(1, &right[1..]);
    assert_eq!(table.results("points"), json!([1, right.len() - 2]));
    assert_eq!(table.results("outcome"), json!(["beaten", "solved"]));
    assert_eq!(table.results("place"), json!([2, 1]));
    assert_eq!(json!(table.game.next_series().wins)[1]["wins"], 1);
}

#[test]
fn points_place_a_claim_that_times_out_but_not_a_seat_that_resigned() {
    let mut table = Table::started(Header { seat_count: 3, ..claim() });
    let right = puzzle().right_moves();
    table.play_all(0, &right[..5]);
    table.play_all(2, &right[5..6]);
    table.play(0, Command::Resign);
    table.wait(LIMIT_MS);
    assert_eq!(table.results("place"), json!([3, 2, 1]));
}

#[test]
fn the_map_shows_others_which_cells_are_filled_only_where_the_dial_says_so() {
    let first = puzzle().right_moves()[0];
    for (rival_view, cells) in [(None, Value::Null), (Some(RivalView::Cells), json!([first.0]))] {
        let mut table = Table::racing(Dial { rival_view, ..SILENT });
        table.play_all(0, &[first]);
        let seen =
            [Some(0), Some(1), None].map(|it| table.view(it)["seats"][0]["filled_cells"].clone());
        assert_eq!(seen, [Value::Null, cells.clone(), cells]);
    }
}
