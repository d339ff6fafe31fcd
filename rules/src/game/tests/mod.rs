mod examples;
mod fairness;
mod ghosts_and_claims;
mod marks;
#[path = "../../../../tests/harness/src/mirror.rs"]
mod mirror;
mod modes;
mod outages;
#[path = "../../../../tests/harness/src/puzzle.rs"]
#[expect(dead_code, reason = "the black-box tests use the rest")]
mod puzzle;
mod simulation;
mod stored_forms;
mod stored_twists;

use ninefold_engine::Tier;
use ninefold_protocol::{Code, Dial, Feedback, Mode, Player};
use serde_json::{Value, json};
use uuid::Uuid;

use self::puzzle::Puzzle;
use super::{view::Roster, *};
use crate::{Millis, daily::day};

const GIVENS: &str =
    "........61.4.285..7..5..1..3...8.....5.176.9.....5...1..2..5..7..173.2.99........";
const CREATED_AT: Millis = 1_800_000_000_000;
const LIMIT_MS: Millis = 600_000;
const SILENT: Dial = dial(Feedback::Silent);
const INSTANT: Dial = dial(Feedback::Instant);
const MAX_SEATS: SeatIndex = 4;

const fn dial(feedback: Feedback) -> Dial {
    let time_limit_ms = Some(LIMIT_MS);
    Dial {
        feedback,
        hints_allowed: true,
        auto_notes: Some(true),
        time_limit_ms,
        head_starts: Vec::new(),
        bot_strength: None,
        rival_view: None,
    }
}

fn puzzle() -> Puzzle {
    Puzzle::new(GIVENS)
}

fn place((cell, digit): (u8, u8)) -> Command {
    Command::place(cell.into(), digit.into())
}

fn player(seat: SeatIndex) -> Player {
    Player::person(Uuid::from_u128(u128::from(seat) + 1), format!("seat {seat}"))
}

fn roster(game: &Game) -> Roster {
    let named = (0..).zip(game.players()).map(|(seat, id)| bot_player(id).unwrap_or(player(seat)));
    Roster { players: named.collect(), rating_changes: Vec::new() }
}

fn header(mode: Mode, dial: Dial) -> Header {
    let alone = matches!(mode, Mode::Solo | Mode::Daily | Mode::Practice);
    Header {
        rules_version: RULES_VERSION,
        id: Uuid::nil(),
        mode,
        created_at: CREATED_AT,
        outages_before: 0,
        date: "2027-01-15".to_owned(),
        archive_date: None,
        tier: Tier::Skilled,
        grade: Grade {
            grader_version: "1.0.0".to_owned(),
            difficulty: 3.75,
            predicted_ms: 150_000,
        },
        rated: false,
        unrated_reason: None,
        dial,
        seat_count: if alone { 1 } else { 2 },
        expires_at: match mode {
            Mode::Daily => Some(day::closes_at(day::date_of(CREATED_AT))),
            _ => (!alone).then_some(CREATED_AT + day::DAY_MS),
        },
        min_ms_per_cell: 400,
        invited: Vec::new(),
        series: None,
        head_start_order: Vec::new(),
        bot_moves: Vec::new(),
        opening: None,
        ghost: None,
        arena_id: None,
        pasted: false,
        variant: None,
        countdown_ms: 3000,
        invite_code: (mode == Mode::Friend).then(|| "K7MPQ4".to_owned()),
        givens: puzzle().givens,
        solution: puzzle().solution,
    }
}

/// A game in virtual time. Every entry passes through its stored form and the audit's check.
struct Table {
    game: Game,
    now: Millis,
    log: Vec<Entry>,
    /// What each seat, and last a spectator, has been sent and not yet looked at.
    sent: [Vec<Value>; MAX_SEATS as usize + 1],
}

impl Table {
    const VIEWERS: [Option<SeatIndex>; MAX_SEATS as usize + 1] =
        [Some(0), Some(1), Some(2), Some(3), None];

    /// Every seat is taken, and held by the connection of the same number.
    fn seated(mode: Mode, dial: Dial) -> Self {
        Self::seated_with(header(mode, dial))
    }

    fn seated_with(header: Header) -> Self {
        Self::with_guests(header.seat_count, header)
    }

    fn with_guests(count: u8, header: Header) -> Self {
        let bot = header.scripted_rival();
        let game = Game::new(header);
        let mut table = Self { game, now: CREATED_AT, log: Vec::new(), sent: Default::default() };
        for seat in 0..count {
            let id = bot.filter(|_| seat == BOT_SEAT).unwrap_or(player(seat).id);
            table.enter(table.game.admit(id, table.now).unwrap().unwrap());
            table.enter(table.game.claim(seat, ConnectionId(seat.into()), table.now).unwrap());
        }
        table.sent = Default::default();
        table
    }

    fn racing(dial: Dial) -> Self {
        Self::started(header(Mode::Friend, dial))
    }

    fn started(header: Header) -> Self {
        let mut table = Self::seated_with(header);
        for seat in 0..table.game.header().seat_count {
            if !table.game.seat(seat).ready {
                table.play(seat, Command::Ready);
            }
        }
        table.wait(3000);
        table
    }

    fn play_all(&mut self, seat: SeatIndex, moves: &[(u8, u8)]) {
        moves.iter().for_each(|&it| assert_eq!(self.play(seat, place(it))["type"], "ack"));
    }

    fn enter(&mut self, entry: Entry) {
        let entry = Entry::decode(&entry.encode(CREATED_AT), CREATED_AT).unwrap();
        verify(&self.game, &entry).unwrap();
        let (summary, change) = (self.game.summary(), self.game.summary_after(&entry).unwrap());
        let applied = self.game.apply(&entry).unwrap();
        assert_eq!(change.unwrap_or(summary), self.game.summary(), "a change went unforeseen");

        if let Action::Commanded { seat, n, .. } = entry.action {
            self.sent[usize::from(seat)].push(json!(view::reply(&self.game, seat, n)));
        }
        let players = roster(&self.game);
        for (viewer, sent) in Self::VIEWERS.into_iter().zip(&mut self.sent) {
            if viewer.is_none_or(|seat| usize::from(seat) < self.game.seats.len()) {
                sent.extend(
                    view::events(&self.game, &players, &applied, viewer).map(|it| json!(it)),
                );
            }
        }
        self.log.push(entry);
    }

    fn wait(&mut self, duration_ms: Millis) {
        self.wait_without(None, duration_ms);
    }

    /// If the game starts meanwhile, all but the `absent` seat are sent the givens.
    fn wait_without(&mut self, absent: Option<SeatIndex>, duration_ms: Millis) {
        self.now += duration_ms;
        let here = (0..self.game.seats.len() as SeatIndex).filter(move |&it| Some(it) != absent);
        let shown = |game: &Game| game.show(here.clone(), game.last_entry_at);
        while let Some(entry) = shown(&self.game).or_else(|| self.game.overdue(self.now)) {
            self.enter(entry);
        }
    }

    fn submit(&mut self, order: SeatCommand) -> Result<Value, Code> {
        let mut advice = Advice::NotAsked;
        loop {
            match self.game.decide(order, &advice, self.now) {
                Decision::Commit(entry) => self.enter(entry),
                Decision::Repeat => return Ok(json!(view::reply(&self.game, order.seat, order.n))),
                Decision::TurnAway(code) => return Err(code),
                Decision::Consult(kind, board) => {
                    let time_limit = std::time::Duration::from_secs(60);
                    let steps =
                        ninefold_engine::next_placement(&board, &puzzle().solution, time_limit);
                    let start = self.game.header().rules().position(&board);
                    advice = Advice::Found(Box::new(
                        hint::from_steps(kind, start, &steps.unwrap()).unwrap(),
                    ));
                }
            }
        }
    }

    fn order(&self, seat: SeatIndex, command: Command) -> SeatCommand {
        SeatCommand {
            seat,
            connection: self.game.holder(seat).unwrap(),
            n: self.game.next_n(seat),
            command,
        }
    }

    fn play(&mut self, seat: SeatIndex, command: Command) -> Value {
        self.submit(self.order(seat, command)).unwrap()
    }

    fn view(&self, viewer: Option<SeatIndex>) -> Value {
        json!(view::snapshot(&self.game, &roster(&self.game), viewer, self.now))
    }

    /// One key of every seat's result.
    fn results(&self, key: &str) -> Value {
        self.view(None)["results"].as_array().unwrap().iter().map(|it| it[key].clone()).collect()
    }
}
