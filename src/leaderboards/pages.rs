//! The three views of a leaderboard.

use ninefold_protocol::{Code, Leaderboard, LeaderboardPage, LeaderboardQuery, LeaderboardView};
use ninefold_store::{Place, Selection};
use uuid::Uuid;

use super::{Leaderboards, read_leaderboard};
use crate::reply::{Failure, Result, paging};

impl Leaderboards {
    pub async fn page(
        &self,
        kind: Leaderboard,
        query: LeaderboardQuery,
        caller: Option<Uuid>,
    ) -> Result<LeaderboardPage> {
        let now = self.clock.now();
        let leaderboard = read_leaderboard(kind, query.date.as_deref(), now)?;
        let limit = paging::size(query.limit)? as u32;
        let cursor = query.cursor.as_deref().map(read_cursor).transpose()?;
        let (own, mut total) = match caller {
            Some(player) => {
                self.store.standings(leaderboard, Selection::Player(player), now).await?
            }
            None => Default::default(),
        };
        let own = own.into_iter().next();

        // One line more than the limit shows whether there is a next page.
        let place = cursor.unwrap_or(Place::START);
        let selection = match (query.view, caller, cursor) {
            (LeaderboardView::Top, ..) | (LeaderboardView::Around, Some(_), Some(_)) => {
                Some(Selection::After { place, limit: limit + 1 })
            }
            (LeaderboardView::Around, Some(_), None) => own.as_ref().map(|&(place, _)| {
                Selection::Around { place, before: limit / 2, onward: limit - limit / 2 + 1 }
            }),
            (LeaderboardView::Friends, Some(player), _) => {
                Some(Selection::FriendsAfter { player, place, limit: limit + 1 })
            }
            (_, None, _) => return Err(Failure::new(Code::BadToken, "Sign in to see this view.")),
        };
        let mut lines = Vec::new();
        if let Some(selection) = selection {
            (lines, total) = self.store.standings(leaderboard, selection, now).await?;
        }
        let length = match selection {
            Some(Selection::Around { place, before, .. }) => {
                lines.partition_point(|(it, _)| *it < place) + (limit - before) as usize
            }
            _ => limit as usize,
        };
        let next_cursor = (lines.len() > length).then(|| write_cursor(lines[length - 1].0));
        let items: Vec<_> = lines.into_iter().take(length).map(|(_, item)| item).collect();
        // The page was read later, so its line for the caller is the one that agrees with it.
        let listed = items.iter().find(|item| Some(item.player.id) == caller).cloned();
        let you = listed.or(own.map(|(_, item)| item));
        Ok(LeaderboardPage { date: leaderboard.to_wire().1, items, total, next_cursor, you })
    }
}

fn write_cursor(place: Place) -> String {
    format!("{}.{}", place.key, place.player.simple())
}

fn read_cursor(cursor: &str) -> Result<Place> {
    let place = cursor.split_once('.').and_then(|(key, player)| {
        Some(Place { key: key.parse().ok()?, player: player.parse().ok()? })
    });
    place.ok_or_else(|| Failure::new(Code::InvalidValue, "`cursor` is not one that a page gave."))
}
