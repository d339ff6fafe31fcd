//! Tests the checks: corrupts the records of a sound run, and panics unless the right ones fail.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Run, Stored};
use crate::players::{Exchange, GameLedger, Ledger, Loss};

impl Run {
    /// The run must have had every kind of fault but the long outage. It ruins the database.
    pub fn test_checks(&mut self) -> anyhow::Result<()> {
        let stored = Stored::read(&self.cluster.site)?;
        self.corrupt_play(&stored);
        self.corrupt_costs(&stored);
        self.remove_entries()?;
        self.break_a_chain_of_ratings()
    }

    #[track_caller]
    fn assert_noticed(&mut self, stored: &Stored, expected: &[&str], corrupt: impl Fn(&mut Self)) {
        let sound = (self.ledger.clone(), self.fault_log.clone());
        corrupt(self);
        let report = self.check_against(stored);
        assert_eq!(report.failed(), expected, "\n{report}");
        (self.ledger, self.fault_log) = sound;
    }

    fn corrupt_play(&mut self, stored: &Stored) {
        let mut assert_noticed = |expected: &[&str], corrupt: fn(&mut Ledger)| {
            self.assert_noticed(stored, expected, |run| corrupt(&mut run.ledger));
        };
        assert_noticed(&["stored"], |ledger| {
            let placed = exchanges(ledger).find(|it| it.command["digit"] == 5 && !it.too_late);
            placed.unwrap().command["digit"] = json!(6);
        });
        assert_noticed(&["replies"], |ledger| {
            exchanges(ledger).find(|it| it.replies.len() > 1).unwrap().replies[1]["seq"] = json!(0);
        });
        assert_noticed(&["views", "results"], |ledger| {
            played(ledger, "friend").next().unwrap().seats[1].folded_view["results"][0]["place"] =
                json!(3);
        });
        // As if every reply had waited for the database to free a frozen node's locks.
        assert_noticed(&["freezes"], |ledger| {
            for exchange in exchanges(ledger) {
                exchange.settled_at = Some(exchange.first_sent_at + Duration::from_secs(3));
            }
        });
        assert_noticed(&["ratings"], |ledger| {
            let seat = &mut played(ledger, "daily").next().unwrap().seats[0];
            for view in [&mut seat.folded_view, &mut seat.final_snapshot] {
                let changes = view["results"][0]["rating_changes"].as_array_mut().unwrap();
                changes.push(changes[0].clone());
            }
        });
        assert_noticed(&["dailies"], |ledger| {
            ledger.daily_starts[1].game_id = "another".to_owned()
        });
        assert_noticed(&["bots"], |ledger| {
            let replays = played(ledger, "bot").map(|game| &mut game.seats[0].replay);
            let mut first_moves = replays.filter_map(|it| it["seats"][1]["moves"].get_mut(0));
            first_moves.next().unwrap()["elapsed_ms"] = json!(-1);
        });
        assert_noticed(&["queue"], |ledger| {
            ledger.ticket_uses.iter_mut().for_each(|it| it.queued_at = 0)
        });
        assert_noticed(&["coop"], |ledger| {
            let seat = &mut played(ledger, "coop").next().unwrap().seats[1];
            for view in [&mut seat.folded_view, &mut seat.final_snapshot] {
                view["you"]["board"] = json!(".".repeat(81));
            }
        });
    }

    fn corrupt_costs(&mut self, stored: &Stored) {
        // As if the server had charged the games for an outage.
        self.assert_noticed(stored, &["clocks"], |run| {
            let outages = &mut run.fault_log.outages;
            outages[0].start -= Duration::from_secs(10);
        });
        // As if it had stopped their clocks for no reason.
        self.assert_noticed(stored, &["clocks"], |run| {
            run.fault_log.faults.retain(|it| !it.fault.stops_every_node());
        });
        self.assert_noticed(stored, &["dailies", "clocks"], |run| {
            let mut dailies = played(&mut run.ledger, "daily");
            let solved = dailies.find(|it| it.view()["results"][0]["outcome"] == "solved");
            change_views(solved.unwrap(), |view| view["results"][0]["score_ms"] = json!(1));
        });
        // A rating is withheld.
        self.assert_noticed(stored, &["ratings", "costs"], |run| {
            let game = played(&mut run.ledger, "daily").next().unwrap();
            change_views(game, |view| view["moves_skill"] = Value::Null);
        });
        self.assert_noticed(stored, &["costs"], |run| {
            let game = played(&mut run.ledger, "bot").next().unwrap();
            change_views(game, |view| view["unrated_reason"] = json!("outage"));
        });
        self.assert_noticed(stored, &["costs"], |run| {
            let mut games = run.ledger.games.iter_mut();
            let aborted = games.find(|it| it.view()["results"][0]["outcome"] == "aborted");
            change_views(aborted.unwrap(), |it| it["results"][0]["abort_reason"] = json!("outage"));
        });
        self.assert_noticed(stored, &["streaks"], |run| {
            run.ledger.streaks.iter_mut().find(|it| it.days > 0).unwrap().days -= 1;
        });
        // Just before the copy, and just after the rewind.
        for is_before in [true, false] {
            self.assert_noticed(stored, &["losses"], |run| {
                let (lost, moment) = (&run.fault_log.rewinds[0], Duration::from_millis(1));
                let at = if is_before { lost.start - moment } else { lost.end + moment };
                run.ledger.losses.push(Loss { what: "a move".to_owned(), stored: at..at });
            });
        }
        self.assert_noticed(stored, &["recovery"], |run| {
            run.fault_log.faults[0].recovery = Duration::from_secs(16);
        });
    }

    fn remove_entries(&mut self) -> anyhow::Result<()> {
        let is_resigned = |result: &Value| result["outcome"] == "resigned";
        let mut views = self.ledger.games_of("friend").map(GameLedger::view);
        let game =
            views.find(|it| it["results"].as_array().unwrap().iter().any(is_resigned)).unwrap();
        let (id, ends_at) = (game["id"].as_str().unwrap(), game["ends_at"].clone());
        let this_game = format!("game_key = (SELECT game_key FROM games WHERE id = '{id}')");
        let last = format!("(SELECT max(position) FROM entries WHERE {this_game})");

        self.cluster.site.postgres().sql(&format!(
        "CREATE TABLE removed AS SELECT * FROM entries WHERE {this_game} AND position = {last} / 2;
             DELETE FROM entries WHERE {this_game} AND position = (SELECT position FROM removed)"
    ));
        self.assert_failing(&["stored", "audit"])?;
        self.cluster.site.postgres().sql("INSERT INTO entries SELECT * FROM removed");

        // The whole last transaction goes, as when a replica that lagged is promoted. What is left
        // agrees with itself, so `audit` passes and only the ledger knows better.
        self.cluster.site.postgres().sql(&format!(
        "DELETE FROM entries WHERE {this_game} AND position = {last};
             DELETE FROM rating_changes WHERE {this_game};
             DELETE FROM ratings WHERE player_id IN (SELECT player_id FROM seats WHERE {this_game});
             UPDATE games SET finished_at = NULL, deadline_at = {ends_at} WHERE {this_game};
             UPDATE seats SET outcome = NULL, place = NULL, elapsed_ms = NULL, mistakes = NULL,
                              invalid_attempts = NULL, hints = NULL, ended_at = NULL WHERE {this_game}"
    ));
        self.assert_failing(&["stored", "results", "ratings"])
    }

    /// No game tells of a choice of level, so only the chain can miss one.
    fn break_a_chain_of_ratings(&mut self) -> anyhow::Result<()> {
        self.cluster
            .site
            .postgres()
            .sql("DELETE FROM rating_changes WHERE reason = 'level_chosen'");
        let report = self.check()?;
        let ratings = report.findings.iter().find(|it| it.name == "ratings").unwrap();
        assert!(
            ratings.problems.iter().any(|it| it.contains("follows a change to None")),
            "{report}"
        );
        Ok(())
    }

    #[track_caller]
    fn assert_failing(&self, expected: &[&str]) -> anyhow::Result<()> {
        let report = self.check()?;
        assert_eq!(report.failed(), expected, "\n{report}");
        Ok(())
    }
}

fn exchanges(ledger: &mut Ledger) -> impl Iterator<Item = &mut Exchange> {
    ledger.games.iter_mut().flat_map(|game| &mut game.seats).flat_map(|seat| &mut seat.exchanges)
}

fn played<'a>(ledger: &'a mut Ledger, mode: &str) -> impl Iterator<Item = &'a mut GameLedger> {
    let games = ledger.games.iter_mut();
    games.filter(move |it| it.view()["mode"] == mode && it.view()["started_at"].is_i64())
}

fn change_views(game: &mut GameLedger, change: fn(&mut Value)) {
    for seat in &mut game.seats {
        change(&mut seat.folded_view);
        change(&mut seat.final_snapshot);
    }
}
