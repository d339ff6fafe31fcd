use std::{collections::HashMap, sync::Arc};

use ninefold_engine::{Board, Cell, Conflict};
use ninefold_protocol::{AbortReason, Feedback, Hint, Move, Outcome, UnratedReason};
use uuid::Uuid;

use super::{
    Command, ConnectionId, Header, Opening,
    entry::Refusal,
    is_person,
    sheet::{Marks, Sheet},
};
use crate::Millis;

/// Seats are numbered from 0 in the order that they were first taken.
pub type SeatIndex = u8;

/// The fold of a game's log.
#[derive(Clone)]
pub struct Game {
    pub(super) header: Header,
    pub(super) phase: Phase,
    pub(super) seats: Vec<Seat>,
    pub(super) started_at: Option<Millis>,
    /// The length of the pauses that have ended, once there is one.
    pub(super) paused_ms: Option<Millis>,
    /// How many entries are folded in, which is also the position of the last.
    pub(super) position: u32,
    pub(super) last_entry_at: Millis,
    /// The last `seq` given out. One entry can take several, so that no viewer gets one twice.
    pub(super) seq: u32,
    /// The last `seq` that every viewer was told.
    pub(super) public_seq: u32,
    pub(super) bot_moves_made: usize,
    /// The header's, unless an outage has moved it.
    pub(super) expires_at: Option<Millis>,
    pub(super) closed_in_outage: bool,
    /// How many of the installation's outages it has taken in, and their length since its start.
    pub(super) outages_seen: u32,
    pub(super) outage_ms: Millis,
    pub(super) unrated_reason: Option<UnratedReason>,
    /// Those of the invited who have said no, and have not come since.
    pub(super) declined: Vec<Uuid>,
    /// Those whom the host has removed.
    pub(super) removed: Vec<Uuid>,
    /// On a shared board: who last changed each cell's digit, and what the clock then read.
    pub(super) last_writes: HashMap<Cell, (SeatIndex, Millis)>,
    /// The cells that have been taken in a claim game, in order.
    pub(super) claims: Vec<(SeatIndex, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Waiting,
    Countdown { starts_at: Millis },
    Playing,
    Paused { since: Millis },
    Finished { at: Millis },
}

#[derive(Clone)]
pub(super) struct Seat {
    pub player: Uuid,
    pub ready: bool,
    pub holder: Option<ConnectionId>,
    pub claimed_at: Millis,
    /// The holder has not left. Where presence is not tracked, it is always true.
    pub present: bool,
    /// The player has been sent the givens, or may have been.
    pub shown: bool,
    pub sheet: Sheet,
    /// The command numbered `n` and its answer are at `n − 1`.
    pub receipts: Vec<Receipt>,
    pub entries: u32,
    pub last_ack_seq: u32,
    pub mistakes: u32,
    pub first_mistake: Option<Move>,
    /// The last move, if it was a mistake that can still be taken back.
    pub slip: Option<Move>,
    /// That mistake was written over one that was forgiven for it.
    pub slip_covers_slip: bool,
    /// The cells that the last check named, less those that have changed.
    pub checked: Option<Vec<u8>>,
    /// Of the next command.
    pub made_ms: Option<Millis>,
    pub skill_waived: bool,
    pub off_route: bool,
    pub used_auto_notes: bool,
    pub invalid_attempts: u32,
    pub hints: u32,
    pub hint_cost_ms: Millis,
    /// The board for which each hint was paid, and the number of its command.
    pub hinted_boards: Vec<(Board, u32)>,
    pub unlocks_at: Option<Millis>,
    pub end: Option<SeatEnd>,
}

#[derive(Clone, Copy)]
pub(super) struct SeatEnd {
    pub outcome: Outcome,
    pub abort_reason: Option<AbortReason>,
    pub at: Millis,
    pub elapsed_ms: Millis,
    /// Of the entry that ended the seat. It orders solves within one millisecond.
    pub position: u32,
}

#[derive(Clone)]
pub(super) struct Receipt {
    pub command: Command,
    pub answer: Answer,
}

#[derive(Clone)]
pub(super) enum Answer {
    Done {
        seq: u32,
        changes: Box<[(Cell, Marks)]>,
        can_undo: bool,
        can_redo: bool,
        extras: Option<Box<Extras>>,
    },
    Refused {
        refusal: Refusal,
        cells: Box<[Cell]>,
        /// `can_undo` and `can_redo`, if the refusal changed the history.
        history: Option<(bool, bool)>,
        /// In a twist game, where it takes the place of `cells`.
        conflict: Option<Box<Conflict>>,
    },
    /// A wrong digit in a claim game.
    Missed { unlocks_at: Millis },
}

/// The parts of an answer that most moves lack, kept out of line since every answer is kept.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Extras {
    pub hint: Option<Arc<Hint>>,
    pub hint_is_repeated: bool,
    pub wrong_cells: Option<Vec<u8>>,
    pub unlocks_at: Option<Millis>,
}

impl Game {
    /// A game before the first entry of its log.
    pub fn new(header: Header) -> Self {
        Self {
            phase: Phase::Waiting,
            seats: Vec::with_capacity(header.seat_count.into()),
            started_at: None,
            paused_ms: None,
            position: 0,
            last_entry_at: header.created_at,
            seq: 0,
            public_seq: 0,
            bot_moves_made: 0,
            expires_at: header.expires_at,
            closed_in_outage: false,
            outages_seen: header.outages_before,
            outage_ms: 0,
            unrated_reason: header.unrated_reason,
            declined: Vec::new(),
            removed: Vec::new(),
            last_writes: HashMap::new(),
            claims: Vec::new(),
            header,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. })
    }

    /// Whether the seat's player has the puzzle in front of them, or is about to.
    pub fn is_in_play(&self, seat: SeatIndex) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Playing)
            && self.seat(seat).end.is_none()
    }

    pub fn seat_of(&self, player: Uuid) -> Option<SeatIndex> {
        self.numbered_seats().find(|(_, seat)| seat.player == player).map(|(index, _)| index)
    }

    /// Anyone who has its id can watch a game of several seats, and a daily once its date closes.
    pub fn is_visible_to(&self, player: Option<Uuid>, now: Millis) -> bool {
        !self.header.is_played_alone()
            || (self.header.is_daily() && !self.is_open_daily(now))
            || player.is_some_and(|player| self.seat_of(player).is_some())
    }

    /// Whether this is a daily that others may still be playing, at a time that is believed.
    pub fn is_open_daily(&self, now: Millis) -> bool {
        self.header.is_daily() && self.expires_at.is_some_and(|closes_at| now < closes_at)
    }

    /// A seat's digits and marks, to play on with.
    pub fn opening_from(&self, seat: SeatIndex) -> Opening {
        let sheet = &self.seat(seat).sheet;
        Opening {
            board: *sheet.board(),
            notes: sheet.layer(|it| it.notes).collect(),
            corners: sheet.layer(|it| it.corners).collect(),
            colours: sheet.layer(|it| it.colours).collect(),
        }
    }

    pub fn board(&self, seat: SeatIndex) -> &Board {
        self.seat(seat).sheet.board()
    }

    pub fn has_started(&self) -> bool {
        self.started_at.is_some()
    }

    /// In the order of their seats.
    pub fn players(&self) -> impl Iterator<Item = Uuid> {
        self.seats.iter().map(|seat| seat.player)
    }

    pub fn player(&self, seat: SeatIndex) -> Uuid {
        self.seat(seat).player
    }

    pub fn holder(&self, seat: SeatIndex) -> Option<ConnectionId> {
        self.seat(seat).holder
    }

    pub fn next_n(&self, seat: SeatIndex) -> u32 {
        self.seat(seat).next_n()
    }

    /// The connection whose presence keeps a one-seat game's clock running.
    pub fn attendant(&self) -> Option<ConnectionId> {
        let runs_alone = self.header.is_pausable() && self.phase == Phase::Playing;
        self.seats.first().filter(|_| runs_alone)?.holder
    }

    pub(super) fn seat(&self, index: SeatIndex) -> &Seat {
        &self.seats[usize::from(index)]
    }

    pub(super) fn seat_mut(&mut self, index: SeatIndex) -> &mut Seat {
        &mut self.seats[usize::from(index)]
    }

    pub(super) fn numbered_seats(&self) -> impl Iterator<Item = (SeatIndex, &Seat)> {
        (0..).zip(&self.seats)
    }

    /// The seats that have not ended.
    pub(super) fn live_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.end.is_none())
    }

    pub(super) fn is_full(&self) -> bool {
        self.free_seats() == 0
    }

    /// Those that nobody has taken, and those that can be taken again.
    pub fn free_seats(&self) -> usize {
        let vacant = self.seats.iter().filter(|seat| self.is_vacant(seat)).count();
        usize::from(self.header.seat_count).saturating_sub(self.seats.len()) + vacant
    }

    pub(super) fn is_vacant(&self, seat: &Seat) -> bool {
        self.header.has_rules_2() && self.phase == Phase::Waiting && seat.end.is_some()
    }

    /// When the time limit falls, if the clock runs on without a pause.
    pub(super) fn ends_at(&self) -> Option<Millis> {
        Some(self.started_at? + self.paused_ms.unwrap_or(0) + self.header.dial.time_limit_ms?)
    }

    pub(super) fn elapsed_ms(&self, at: Millis) -> Millis {
        let Some(started_at) = self.started_at else { return 0 };
        let until = if let Phase::Paused { since } = self.phase { since } else { at };
        let elapsed = until - started_at - self.paused_ms.unwrap_or(0);
        elapsed.min(self.header.dial.time_limit_ms.unwrap_or(Millis::MAX))
    }

    pub(super) fn filled(&self, seat: &Seat) -> u8 {
        let filled = seat.sheet.board().filled() - self.header.givens.filled();
        if self.has_started() { filled as u8 } else { 0 }
    }

    pub(super) fn wrong_cells(&self, seat: &Seat) -> Vec<u8> {
        let (board, solution) = (seat.sheet.board(), &self.header.solution);
        let is_wrong =
            |&cell: &Cell| board.get(cell).is_some_and(|d| solution.get(cell) != Some(d));
        Cell::all().filter(is_wrong).map(u8::from).collect()
    }

    /// The wrong cells that the player has been told of.
    pub(super) fn known_wrong_cells(&self, seat: &Seat) -> Option<Vec<u8>> {
        let instant = self.header.dial.feedback == Feedback::Instant;
        if instant { Some(self.wrong_cells(seat)) } else { seat.checked.clone() }
    }
}

impl Seat {
    pub fn new(index: SeatIndex, player: Uuid, header: &Header) -> Self {
        let marks = header.opening.iter().flat_map(Opening::marks);
        let is_bot = !is_person(player);
        let always_there = is_bot || !header.tracks_presence();
        Self {
            player,
            ready: header.is_played_alone() || is_bot,
            holder: None,
            claimed_at: 0,
            present: always_there,
            shown: always_there,
            sheet: Sheet::new(header.first_board(index), marks),
            receipts: Vec::new(),
            entries: 0,
            last_ack_seq: 0,
            mistakes: 0,
            first_mistake: None,
            slip: None,
            slip_covers_slip: false,
            checked: None,
            made_ms: None,
            skill_waived: false,
            off_route: false,
            used_auto_notes: false,
            invalid_attempts: 0,
            hints: 0,
            hint_cost_ms: 0,
            hinted_boards: Vec::new(),
            unlocks_at: None,
            end: None,
        }
    }

    pub fn next_n(&self) -> u32 {
        self.receipts.len() as u32 + 1
    }

    pub fn hint_given(&self, n: u32) -> Option<&Arc<Hint>> {
        let Answer::Done { extras, .. } = &self.receipt(n)?.answer else { return None };
        extras.as_ref()?.hint.as_ref()
    }

    /// The number of the command that paid for this hint on the board as it is.
    pub fn paid_for(&self, command: Command) -> Option<u32> {
        let same = self.hinted_boards.iter().filter(|(board, _)| board == self.sheet.board());
        same.map(|it| it.1).find(|&n| self.receipt(n).is_some_and(|it| it.command == command))
    }

    pub fn receipt(&self, n: u32) -> Option<&Receipt> {
        self.receipts.get(n.checked_sub(1)? as usize)
    }
}
