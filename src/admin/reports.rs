//! What players tell the admins about each other.

use std::time::Duration;

use ninefold_protocol::{self as wire, Code, NewReport, Page, PageQuery};
use ninefold_rules::Millis;
use ninefold_store::{Bucket, Report, Store};
use uuid::Uuid;

use super::{Admin, Subject, no_such_player, not_applicable, plain_text};
use crate::reply::{Failure, Result, paging};

const MAX_REASON_CHARACTERS: usize = 500;
/// For each player, on all nodes together.
const BURST: i64 = 10;
const ONE_MORE_IN_MS: Millis = 60 * 60 * 1000;

pub async fn report(store: &Store, by_id: Uuid, new: NewReport, now: Millis) -> Result<()> {
    let NewReport { player_id, game_id, reason } = new;
    let invalid = |message| Err(Failure::new(Code::InvalidValue, message));
    let reason = plain_text("reason", &reason, MAX_REASON_CHARACTERS)?;
    if reason.is_empty() {
        return invalid("`reason` must say what happened");
    }
    if player_id == by_id {
        return invalid("`player_id` is your own");
    }
    store.account(player_id).await?.ok_or_else(no_such_player)?;
    if let Some(game_id) = game_id {
        let (key, _) = store.header(game_id).await?.ok_or_else(Failure::game_not_found)?;
        if !store.has_seat(player_id, key).await? {
            return invalid("`game_id` is a game in which that player has no seat");
        }
    }
    let key = [b"reports", &by_id.as_bytes()[..]].concat();
    let bucket = Bucket { key, capacity: BURST, leak_ms: ONE_MORE_IN_MS };
    if let Some(wait_ms) = store.add_guess(&[bucket], now).await? {
        let minutes = wait_ms.unsigned_abs().div_ceil(60_000);
        let message = format!("You have sent many reports. Try again in {minutes} min.");
        let retry_after = Some(Duration::from_millis(wait_ms.unsigned_abs()));
        return Err(Failure { retry_after, ..Failure::new(Code::RateLimited, message) });
    }
    let id = Uuid::new_v4();
    let report = Report { serial: 0, id, player_id, by_id, game_id, reason, created_at: now };
    Ok(store.add_report(report).await?)
}

impl Admin {
    /// Newest first.
    pub async fn reports(&self, query: PageQuery) -> Result<Page<wire::Report>> {
        let (size, up_to) =
            (paging::size(query.limit)?, paging::newest_key(query.cursor.as_deref())?);
        let mut reports = Vec::new();
        for row in self.store.reports(up_to, size + 1).await? {
            let Report { serial, id, player_id, by_id, game_id, reason, created_at } = row;
            let (player, by) =
                (self.store.player(player_id).await?, self.store.player(by_id).await?);
            reports.push((serial, wire::Report { id, player, by, game_id, reason, created_at }));
        }
        Ok(paging::page(reports, size))
    }

    pub async fn clear_report(&self, id: Uuid) -> Result<()> {
        let report = self.store.take_report(id).await?;
        let Report { player_id, game_id, .. } =
            report.ok_or_else(|| not_applicable("That report has been dealt with already."))?;
        self.log("clear-report", Subject { game_id, ..Subject::player(player_id) }).await
    }
}
