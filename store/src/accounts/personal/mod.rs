//! The register of what is stored about a player. Export and deletion both follow it.

mod rows;
#[cfg(test)]
mod tests;

pub use rows::PersonalTable;

use super::entities::*;
use crate::{
    admin::entities::*, arenas::entities::*, clubs::entities::*, daily::entities::*,
    games::entities::invitation, ghosts::entities::*, leaderboards::entities::*,
    notices::entities::*, push::entities::*, queue::entities::*, ratings::entities::*,
    social::entities::*,
};

/// A line for each column that names a player: a deletion removes the rows in which it names them,
/// in this order. An export lists the given columns of those rows, with `game_key` as `game_id`.
///
/// A test fails for such a column that is neither here nor among its exemptions.
pub fn personal_tables() -> Vec<PersonalTable> {
    use PersonalTable as Table;
    vec![
        Table::of(push_subscription::Entity, "player_id")
            .exported("push_subscriptions", "endpoint created_at"),
        Table::of(session::Entity, "player_id").exported("sessions", "expires_at"),
        Table::of(credential::Entity, "player_id"),
        Table::of(identity::Entity, "player_id").exported("identities", "issuer subject linked_at"),
        Table::of(request::Entity, "player_id"),
        Table::of(admin::Entity, "player_id"),
        // Or an admin could clear the log by resetting a password and deleting that account.
        Table::of(admin_act::Entity, "player_id")
            .kept_without("detail")
            .exported("moderation", "act game_id detail created_at"),
        Table::of(report::Entity, "by_id")
            .exported("reports", "player_id game_id reason created_at"),
        // Not exported, since its words could show who sent it.
        Table::of(report::Entity, "player_id"),
        // An export has them with the account, where the defaults are filled in.
        Table::of(preference::Entity, "player_id"),
        Table::of(rating::Entity, "player_id").exported(
            "ratings",
            "skill level_chosen games_completed duel_rating duel_deviation duel_volatility \
             last_duel_at wins losses draws",
        ),
        Table::of(rating_change::Entity, "player_id")
            .exported("rating_changes", "rating reason game_key before after parts created_at")
            .holding_json("parts"),
        Table::of(attempt::Entity, "player_id").exported(
            "daily_attempts",
            "date twist game_key ranked outcome score_ms flagged voided",
        ),
        Table::of(ticket::Entity, "player_id")
            .exported("queue_tickets", "tier twist rating queued_at seen_at game_id"),
        Table::of(no_show::Entity, "player_id").exported("no_shows", "in_a_row last_at"),
        Table::of(invitation::Entity, "player_id").exported("invitations", "game_id by_id"),
        Table::of(invitation::Entity, "by_id"),
        Table::of(notice::Entity, "player_id")
            .exported("notices", "id by_id body expires_at")
            .holding_json("body"),
        Table::of(notice::Entity, "by_id"),
        Table::of(webhook::Entity, "player_id"),
        Table::of(webhook::Entity, "by_id"),
        Table::of(friendship::Entity, "player_id")
            .exported("friendships", "friend_id state since_at"),
        // Not exported, since it would show who has blocked the player.
        Table::of(friendship::Entity, "friend_id"),
        Table::of(friend_link::Entity, "player_id").exported("friend_links", "code"),
        Table::of(membership::Entity, "player_id").exported("clubs", "club_id joined_at left_at"),
        Table::of(ghost::Entity, "player_id")
            .exported("ghosts", "code game_key score_ms created_at"),
        Table::of(ghost_attempt::Entity, "player_id")
            .exported("ghost_attempts", "code game_key score_ms"),
        Table::of(arena_host::Entity, "player_id").exported("hosted_arenas", "arena_id"),
        Table::of(arena_player::Entity, "player_id")
            .exported("arenas", "arena_id state points wins draws losses"),
        Table::of(arena_game::Entity, "player_id").exported("arena_games", "arena_id game_key"),
        Table::of(push::Entity, "player_id").exported("pushes", "tag sent_at"),
        Table::of(push::Entity, "by_id"),
        Table::of(reminder::Entity, "player_id").exported("reminders", "utc_hour"),
        Table::of(rank_move::Entity, "player_id").exported("rank_moves", "board from_key to_key"),
        Table::of(rank_move::Entity, "rival_id"),
        // A deletion has taken these off already, together with their counts.
        Table::of(standing::Entity, "player_id").exported("leaderboards", "board seen_rank"),
    ]
}
