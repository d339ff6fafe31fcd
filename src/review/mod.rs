//! Reviews of finished games. They are made from the replay, and so show nobody more than it does.

use std::{sync::Arc, time::Duration};

use ninefold_engine::Deadline;
use ninefold_protocol::{Code, Review};
use ninefold_rules::{
    game::{SeatIndex, review::Timeline},
    learn::coach,
};
use uuid::Uuid;

use crate::{
    lobby::Lobby,
    reply::{Failure, Result},
    runtime::{CpuPool, Priority},
};

/// For each pause, and for the drill. Only the hardest known puzzles come near it.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Reviewer {
    pub lobby: Arc<Lobby>,
    pub cpu_pool: CpuPool,
}

impl Reviewer {
    pub async fn review(
        &self,
        player: Uuid,
        game_id: Uuid,
        seat: Option<SeatIndex>,
    ) -> Result<Review> {
        let replay = self.lobby.replay(player, game_id).await?;
        let game = self.lobby.game(player, game_id).await?;

        let own_seat = replay.seats.iter().find(|it| it.player.id == player).map(|it| it.seat);
        let seat = seat.or(own_seat).ok_or_else(|| {
            Failure::new(Code::InvalidValue, "You had no seat in this game, so name one as `seat`.")
        })?;
        let result = game.results.iter().flatten().find(|it| it.seat == seat).ok_or_else(|| {
            Failure::new(Code::InvalidValue, format!("`seat`: this game has no seat {seat}."))
        })?;
        let timeline = Timeline::of(&replay, seat, game.shared_board, result.elapsed_ms);
        let timeline = timeline.ok_or_else(|| {
            let message = "The review shows right digits, so it opens when this daily closes.";
            Failure::new(Code::GameNotFinished, message)
        })?;

        let rules = self.lobby.rules(game_id).await?;
        let mistake = result.first_mistake;
        let predicted_ms = Some(game.predicted_ms).filter(|_| !game.shared_board);
        let work = move || Review {
            drill: predicted_ms.and_then(|it| {
                coach::advise(coach::study(
                    &timeline,
                    &rules,
                    it,
                    mistake,
                    Deadline::after(TIME_LIMIT),
                ))
            }),
            game_id,
            seat,
            first_mistake: mistake.and_then(|it| timeline.first_mistake(it)),
            pauses: timeline.longest_pauses(&rules, |board, solution| {
                rules.next_placement(board, solution, TIME_LIMIT)
            }),
        };
        self.cpu_pool.run(Priority::Normal, player, work).await
    }
}
