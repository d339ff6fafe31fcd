//! Runs the route check while a player fills their last cells, so that no move waits for it.

use ninefold_rules::game::{Game, SeatIndex};
use tokio::task::JoinHandle;

use super::Joined;
use crate::runtime::Priority;

#[derive(Default)]
pub(super) enum RouteCheck {
    #[default]
    NotDue,
    Running(JoinHandle<bool>),
    Done {
        off_route: bool,
    },
}

impl Joined {
    pub(super) fn start_route_check(&mut self, game: &Game, seat: SeatIndex) {
        if let RouteCheck::NotDue = self.route_check
            && let Some(trail) = game.trail_to_check(seat)
        {
            let (cpu_pool, player) = (self.room.rooms.cpu_pool.clone(), self.player);
            self.route_check = RouteCheck::Running(tokio::spawn(async move {
                let verdict =
                    cpu_pool.run(Priority::Urgent, player, move || trail.is_off_route()).await;
                // The server's trouble must not cost a player their solve.
                verdict
                    .inspect_err(|it| tracing::warn!("a route was not checked: {it}"))
                    .unwrap_or(false)
            }));
        }
    }
}
