//! Checks stored rating changes against the rules. `ninefold audit` calls it.

use anyhow::{Context, ensure};
use ninefold_protocol::{Rating, Reason};
use ninefold_rules::{
    game::{Header, Summary},
    ratings::{
        glicko::{Duelist, RATED_GAMES_PER_PAIR_AND_DAY},
        skill,
    },
};
use ninefold_store::{GameRecord, PlayerRatings, PlayerRecord, Store};

/// Each seat that has ended has the changes that its result gives, and no others.
pub async fn check_game(
    store: &Store,
    record: &GameRecord,
    header: &Header,
    summary: &Summary,
) -> anyhow::Result<()> {
    let mut changes = record.rating_changes()?;
    changes.retain(|(_, change)| !matches!(change.reason, Reason::FlagCleared | Reason::Voided));
    let mut take = |player, rating| {
        let index =
            changes.iter().position(|(owner, it)| *owner == player && it.rating == rating)?;
        Some(changes.swap_remove(index).1)
    };

    for (player, ending) in summary.seats.iter().filter_map(|seat| seat.person.zip(seat.ending)) {
        let reason = skill::reason(ending.outcome).filter(|_| ending.moves_skill);
        if reason.is_some() && !record.deleted.contains(&player) {
            let change = take(player, Rating::Skill).context("a change of skill is missing")?;
            let parts = skill::judge(change.before as u8, header.grade.predicted_ms, &ending);
            ensure!(
                Some(change.reason) == reason && change.parts == parts,
                "a change of skill is not what the result gives"
            );
        }
    }
    if let Some((pair, score)) = summary.duel().filter(|_| summary.rated && !summary.has_flag()) {
        let scores = pair.map(|player| take(player, Rating::Duel).and_then(|it| it.parts.score));
        let explained = match (scores, summary.finished_at) {
            _ if !record.deleted.is_empty() => true,
            ([None, None], Some(at)) => {
                store.rated_games_of_pair(pair, at).await? >= RATED_GAMES_PER_PAIR_AND_DAY
            }
            _ => scores == [Some(score), Some(1.0 - score)],
        };
        ensure!(explained, "the changes of duel rating are not what the result gives");
    }
    ensure!(changes.is_empty(), "a rating changed for no result");
    Ok(())
}

/// Each change starts where the last one ended and follows from its parts, and the player's
/// ratings are where the chain ends. Returns the chain's length.
pub fn check_player(record: &PlayerRecord) -> anyhow::Result<usize> {
    let (stored, changes) = (&record.ratings, record.changes()?);
    let mut folded = PlayerRatings::of_newcomer(stored.player_id);
    for change in &changes {
        let (before, follows) = match change.rating {
            Rating::Skill => {
                let before = std::mem::replace(&mut folded.skill, change.after as i32);
                let follows = match change.reason {
                    Reason::Reset => change.after == 0.0,
                    Reason::LevelChosen => {
                        folded.skill() == skill::start_of(skill::level(folded.skill()))
                    }
                    _ => change.after == f64::from(skill::after(before as u8, &change.parts)),
                };
                (before.into(), follows)
            }
            Rating::Duel => {
                let before = std::mem::replace(&mut folded.duel_rating, change.after);
                // Another platform's `exp` may round the last digit the other way.
                let again = Duelist::recompute(before, &change.parts);
                (before, again.is_some_and(|again| (again - change.after).abs() < 0.011))
            }
        };
        ensure!(change.before == before, "a rating change does not start where the last ended");
        ensure!(follows, "a rating change does not follow from its parts");
        folded.tally(change.reason, &change.parts);
    }
    let PlayerRatings { duel_deviation, duel_volatility, last_duel_at, .. } = *stored;
    let folded = PlayerRatings { duel_deviation, duel_volatility, last_duel_at, ..folded };
    ensure!(folded == *stored, "the stored ratings are not where their changes lead");
    Ok(changes.len())
}
