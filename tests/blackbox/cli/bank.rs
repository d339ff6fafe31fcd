//! The bank and its commands.

use std::{collections::HashSet, fs, process::Output};

use futures_util::future::join_all;
use ninefold_engine::{Board, GRADER_VERSION, Tier, generate, grade};
use ninefold_harness::{Backend, PATIENCE, Site, until};
use serde_json::json;

use crate::support::*;

/// Its band is that of the novice tier, and it is far too hard for it.
const IN_NO_TIER: &str =
    "000000010400000000020000000000050407008000300001090000300400200050100000000806000";

fn givens(tier: Tier, seed: u64) -> Board {
    generate(tier, seed).unwrap().givens
}

fn lines(bytes: &[u8]) -> Vec<&str> {
    str::from_utf8(bytes).unwrap().lines().collect()
}

fn import(site: &Site, file: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let path = site.scratch("puzzles");
    fs::write(&path, file).unwrap();
    site.run(&[&["bank", "import", &path], flags].concat())
}

fn audit(site: &Site) -> String {
    let output = site.run(&["bank", "audit"]);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A column of the audit, from novice to ultimate.
fn column(audit: &str, heading: &str) -> Vec<f64> {
    let rows: Vec<Vec<_>> = audit.lines().map(|row| row.split_whitespace().collect()).collect();
    let index = rows[0].iter().position(|&it| it == heading).unwrap();
    rows[1..=6].iter().map(|row| row[index].trim_end_matches('%').parse().unwrap()).collect()
}

#[tokio::test]
async fn a_server_fills_every_tier_and_replaces_what_is_drawn() {
    let site = site(&["--bank-depth", "2"]).await;
    let is_full = async || column(&audit(&site), "ready").iter().all(|&ready| ready >= 2.0);
    until("a full bank", is_full).await;
    for _ in 0..8 {
        Player::practice(site.node(0), json!({"tier": "advanced"})).await;
    }
    until("a full bank again", is_full).await;
    assert!(column(&audit(&site), "puzzles")[2] >= 10.0);
}

#[also_on(cluster)]
#[tokio::test]
async fn many_requests_to_an_empty_bank_get_different_puzzles_of_the_tiers_asked_for() {
    let site = site(&[]).await;
    let create = async |(number, tier): (usize, Tier)| {
        let (player, puzzle) = Player::practice(site.node(number), json!({"tier": tier})).await;
        let card = grade(&puzzle.givens, PATIENCE).unwrap();
        assert_eq!(card.fitting_tier(), Some(tier));
        assert_eq!(player.snapshot["predicted_ms"], (card.time * 60.0).round() as i64 * 1000);
        puzzle.givens.to_string()
    };
    let served = join_all(Tier::ALL.repeat(4).into_iter().enumerate().map(create)).await;
    assert_eq!(served.into_iter().collect::<HashSet<_>>().len(), 24);
    assert_eq!(column(&audit(&site), "ready"), [0.0; 6]);
}

#[tokio::test]
async fn a_race_lasts_four_predicted_times_and_at_least_ten_minutes() {
    let site = site(&[]).await;
    for (predicted_ms, limit_ms) in [(60_000, 600_000), (200_000, 800_000)] {
        assert!(site.run(&["bank", "fill", "--tier", "skilled", "--count", "1"]).status.success());
        site.execute_sql(&format!("UPDATE puzzles SET predicted_ms = {predicted_ms}")).await;
        let game =
            Duel::start_with(&site, json!({"tier": "skilled"})).await.host.game(site.node(0)).await;
        assert_eq!(game["predicted_ms"], predicted_ms);
        assert_eq!(game["dial"]["time_limit_ms"], limit_ms);
    }
    let (player, _) = Player::practice(site.node(0), json!({})).await;
    assert_eq!(player.snapshot["dial"].get("time_limit_ms"), None);
}

#[tokio::test]
async fn fill_adds_to_one_tier_or_to_all() {
    let site = site(&[]).await;
    let one = site.run(&["bank", "fill", "--tier", "novice", "--count", "130"]);
    assert_eq!((one.status.code(), lines(&one.stdout)), (Some(0), vec!["novice: added 130"]));
    assert!(site.run(&["bank", "fill", "--count", "1"]).status.success());
    let audit = audit(&site);
    assert_eq!(column(&audit, "ready"), [131.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
    assert_eq!(column(&audit, "imported"), [0.0; 6]);
    // A bank of one is all hard or all standard.
    assert_eq!(audit.matches("a real split is from 5% to 80%").count(), 5, "{audit}");
    assert!(!audit.contains("of the novice bank is hard"), "{audit}");
}

#[tokio::test]
async fn the_tiers_rise_and_each_bank_has_a_real_split() {
    let site = site(&[]).await;
    let tier = |tier| (0..40).map(move |seed| format!("{}\n", givens(tier, seed)));
    let output = import(&site, Tier::ALL.into_iter().flat_map(tier).collect::<String>(), &[]);
    assert!(output.status.success(), "{output:?}");
    let audit = audit(&site);
    assert_eq!(column(&audit, "imported"), [40.0; 6]);
    for heading in ["difficulty", "minutes"] {
        assert!(column(&audit, heading).is_sorted_by(|a, b| a < b), "{audit}");
    }
    assert!(column(&audit, "hard").iter().all(|hard| (5.0..=80.0).contains(hard)), "{audit}");
    for basis in ["late_step", "bottleneck", "load", "rare_technique"] {
        assert!(column(&audit, &format!("proxy:{basis}")).iter().sum::<f64>() > 0.0, "{audit}");
    }
    assert!(!audit.contains("warning"), "{audit}");
}

#[tokio::test]
async fn import_names_what_it_refuses_and_adds_the_rest_while_a_game_goes_on() {
    let site = site(&[]).await;
    let mut duel = Duel::start(&site).await;
    let (good, last) = (generate(Tier::Novice, 1).unwrap(), givens(Tier::Expert, 1));
    let (first, solved) = (good.givens, good.solution);
    let (open, clash, short) = (".".repeat(80), ".".repeat(79), &first.to_string()[..80]);
    let file =
        format!("{first}\n1{open}\n11{clash}\n{short}\n{first}\n{solved}\n{IN_NO_TIER}\n{last}\n");
    let output = import(&site, &file, &[]);
    assert_eq!(output.status.code(), Some(1));
    let errors = [
        "error: line 2: the puzzle has more than one solution",
        "error: line 3: the puzzle has no solution",
        "error: line 4: a puzzle has 81 cells, and this has 80",
        "error: line 6: the puzzle is solved already",
    ];
    assert_eq!(lines(&output.stderr), errors);
    let said = lines(&output.stdout);
    assert!(said[0].starts_with("line 7: left out: its band is Very Easy, but"), "{said:?}");
    let total = "added: 2, repeats: 1, in no tier: 1, refused: 4";
    assert_eq!(said[1..], ["novice: added 1", "expert: added 1", total]);

    duel.host.play(place(duel.puzzle.right_moves()[0])).await;
    let (_, served) = Player::practice(site.node(1), json!({"tier": "expert"})).await;
    assert_eq!(served.givens, last);
    let again = import(&site, format!("{first}\n{last}\n{IN_NO_TIER}\n"), &[]);
    assert_eq!(again.status.code(), Some(0));
    assert_eq!(lines(&again.stdout)[1], "added: 0, repeats: 2, in no tier: 1, refused: 0");

    let killer = import(&site, format!("Killer\n1{open}\n"), &[]);
    assert!(lines(&killer.stderr)[0].ends_with("a rule that was not read: killer"));
}

#[tokio::test]
async fn import_reads_a_spreadsheet_in_utf_16_and_has_a_time_limit() {
    let site = site(&[]).await;
    let table = format!("\u{feff}id;puzzle\r\n1;{}\r\n\r\n", givens(Tier::Ultimate, 2));
    let file: Vec<u8> = table.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let hurried = import(&site, &file, &["--time-limit-ms", "0"]);
    assert_eq!(hurried.status.code(), Some(1));
    let error = "error: line 2: the puzzle could not be graded within 0 ms";
    assert_eq!(lines(&hurried.stderr), [error]);
    assert_eq!(lines(&import(&site, &file, &[]).stdout)[0], "ultimate: added 1");
}

#[tokio::test]
async fn a_long_import_shows_its_progress_without_a_terminal() {
    let site = site_on(Backend::Sqlite, &[]).await;
    let output = import(&site, format!("{}\n", givens(Tier::Novice, 1)).repeat(1050), &[]);
    assert_eq!(lines(&output.stderr), ["1000 of 1050 puzzles read"]);
    assert_eq!(lines(&output.stdout)[1], "added: 1, repeats: 1049, in no tier: 0, refused: 0");
}

#[also_on(cluster)]
#[tokio::test]
async fn older_grades_are_replaced_and_a_game_keeps_the_one_that_it_pinned() {
    let mut site = site(&[]).await;
    let [played, moved, newer] = [1, 2, 3].map(|seed| givens(Tier::Novice, seed));
    import(&site, played.to_string(), &[]);
    site.execute_sql("UPDATE puzzles SET predicted_ms = 777000").await;
    let mut duel = Duel::start_with(&site, json!({"tier": "novice"})).await;
    import(&site, format!("{moved}\n{newer}\n{}", givens(Tier::Novice, 4)), &[]);
    site.kill();
    let misfit = IN_NO_TIER.replace('0', ".");
    for change in [
        "grader_version = '0.9.0', tier = 'expert'".to_owned(),
        format!("grader_version = '999.0.0' WHERE givens = '{newer}'"),
        format!("givens = '{misfit}' WHERE givens = '{}'", givens(Tier::Novice, 4)),
    ] {
        site.execute_sql(&format!("UPDATE puzzles SET {change}")).await;
    }
    assert!(audit(&site).contains("the expert bank has 4 graded by another version"));

    site.restart().await;
    let versions = "SELECT grader_version FROM puzzles ORDER BY id";
    let current = [GRADER_VERSION, GRADER_VERSION, "999.0.0", GRADER_VERSION];
    until("new grades", async || site.query_sql(versions).await == current).await;
    assert_eq!(column(&audit(&site), "puzzles"), [2.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    assert!(
        site.query_sql("SELECT givens FROM puzzles WHERE predicted_ms = 777000").await.is_empty()
    );

    duel.host.reconnect(site.node(0)).await;
    assert_eq!(text(&duel.host.snapshot["givens"]), played.to_string());
    assert_eq!(duel.host.snapshot["predicted_ms"], 777_000);
    duel.host.play_all(&duel.puzzle.right_moves()).await;
    duel.host.socket.take("finished").await;
    site.assert_audit_passes();
}
