//! What a finished game hands on to its rematch.

use ninefold_protocol::{AbortReason, Outcome, Series, SeriesWins};
use uuid::Uuid;

use super::{Game, Header, SeatIndex, state::SeatEnd};

impl Game {
    /// Those who were still seated at the start, a bot included.
    pub fn starters(&self) -> impl Iterator<Item = Uuid> {
        let started = self.seats.iter().filter(|seat| {
            let was_there = |end: SeatEnd| {
                end.outcome != Outcome::Aborted || end.abort_reason == Some(AbortReason::Absent)
            };
            self.has_started() && seat.end.is_none_or(was_there)
        });
        started.map(|seat| seat.player)
    }

    /// The score with this game counted. A race is won by a first place that is not shared, over
    /// someone who came, and a co-op game by all who solve it.
    pub fn next_series(&self) -> Series {
        let (header, earlier) = (&self.header, self.header.series.as_ref());
        let mut winners: Vec<_> =
            self.seats.iter().filter(|it| self.place(it) == Some(1)).collect();
        let drawn = header.has_rivals() && winners.len() > 1;
        winners.retain(|seat| {
            let played = self.seats.iter().filter(|it| it.shown);
            let solved = seat.end.is_some_and(|end| end.outcome == Outcome::Solved);
            if header.has_rivals() { !drawn && played.count() > 1 } else { solved }
        });
        let wins = self.starters().map(|player_id| {
            let mut before = earlier.into_iter().flat_map(|series| &series.wins);
            let before = before.find(|it| it.player_id == player_id).map_or(0, |it| it.wins);
            let won = winners.iter().any(|seat| seat.player == player_id);
            SeriesWins { player_id, wins: before + u32::from(won) }
        });
        Series {
            game_number: earlier.map_or(1, |it| it.game_number) + 1,
            previous_game_id: header.id,
            wins: wins.collect(),
            draws: earlier.map_or(0, |it| it.draws) + u32::from(drawn),
        }
    }

    pub fn head_start_of(&self, player: Uuid) -> u8 {
        let counts = &self.header.dial.head_starts;
        self.seat_of(player).and_then(|seat| counts.get(usize::from(seat))).copied().unwrap_or(0)
    }
}

impl Header {
    /// The head starts after the host's are for the invited, in their order. As they can come in
    /// any order, each brings theirs to the seat that they take.
    pub(super) fn bring_head_start(&mut self, seat: SeatIndex, player: Uuid) {
        let Some((_, head_starts)) = self.dial.head_starts.split_first_mut() else { return };
        if let Some(taken) = usize::from(seat).checked_sub(1)
            && let Some(kept) = self.invited.iter().position(|&it| it == player)
            && taken < head_starts.len()
            && head_starts.len() == self.invited.len()
        {
            head_starts.swap(kept, taken);
            self.invited.swap(kept, taken);
        }
    }
}
