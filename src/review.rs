//! Reviews of finished games. They are made from the replay, and so show nobody more than it does.

use std::time::Duration;

use ninefold_protocol::{Code, Mode, Review};
use uuid::Uuid;

use crate::{
    failure::{Failure, Result},
    lobby::Lobby,
    rules::{SeatIndex, review::Course},
    workshop::Workshop,
};

/// For each pause. Only the hardest known puzzles come near it.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Reviewer {
    /// Its own, so that reviews hold up nobody's hint.
    workshop: Workshop,
}

impl Reviewer {
    pub fn new() -> Self {
        Self { workshop: Workshop::new() }
    }

    pub async fn review(
        &self,
        lobby: &Lobby,
        player: Uuid,
        game_id: Uuid,
        seat: Option<SeatIndex>,
    ) -> Result<Review> {
        let replay = lobby.replay(player, game_id).await?;
        let game = lobby.game(player, game_id).await?;

        let own_seat = replay.seats.iter().find(|it| it.player.id == player).map(|it| it.seat);
        let seat = seat.or(own_seat).ok_or_else(|| {
            Failure::new(Code::InvalidValue, "You had no seat in this game, so name one as `seat`.")
        })?;
        let result = game.results.iter().flatten().find(|it| it.seat == seat).ok_or_else(|| {
            Failure::new(Code::InvalidValue, format!("`seat`: this game has no seat {seat}."))
        })?;
        let course = Course::of(&replay, seat, game.mode == Mode::Coop, result.elapsed_ms);
        let course = course.ok_or_else(|| {
            let message = "The review shows right digits, so it opens when this daily closes.";
            Failure::new(Code::GameNotFinished, message)
        })?;

        let rules = lobby.rules(game_id).await?;
        let work = move || Review {
            game_id,
            seat,
            first_mistake: course.first_mistake(),
            pauses: course.longest_pauses(|board, solution| {
                rules.next_placement(board, solution, TIME_LIMIT)
            }),
        };
        self.workshop.run(work).await
    }
}
