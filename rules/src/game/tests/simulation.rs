//! Clients on a network that repeats, drops and reorders their commands, in virtual time.

use std::collections::HashMap;

use ninefold_protocol::{HintKind, RivalView};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::{mirror::Mirror, *};

#[derive(Clone, Debug)]
enum Happening {
    /// A client numbers a command and sends it. The network now holds it.
    Send(SeatIndex, Command),
    /// A client sends the right digit for every cell, and all of it arrives in order.
    Solve(SeatIndex),
    /// Any command that was ever sent arrives, for the first time or again.
    Arrive(Index),
    /// A client resends all from `next_n`, in order.
    Flush(SeatIndex),
    Reconnect(SeatIndex),
    Disconnect,
    Wait(Millis),
}

fn command() -> impl Strategy<Value = Command> {
    let kinds = [HintKind::Nudge, HintKind::Explain, HintKind::Check, HintKind::Reveal];
    // Few cells, so that notes, digits and undos keep running into one another.
    let cell = || -1..22i64;
    let marks = || prop::collection::vec(1..10i64, 0..4);
    prop_oneof![
        60 => select(puzzle().right_moves()[..12].to_vec()).prop_map(place),
        15 => select(puzzle().wrong_moves()[..20].to_vec()).prop_map(place),
        20 => (cell(), 0..11i64).prop_map(|(cell, digit)| Command::place(cell, digit)),
        60 => (cell(), prop::collection::vec(1..10i64, 0..9)).prop_map(|(cell, digits)| Command::note(cell, &digits)),
        40 => (prop::collection::vec(cell(), 0..6), [marks(), marks(), marks()], any::<bool>()).prop_map(|(cells, marks, remove)| {
            Command::mark(&cells, marks.each_ref().map(Vec::as_slice), remove)
        }),
        5 => Just(Command::FILL_NOTES),
        15 => cell().prop_map(Command::erase),
        50 => select(vec![Command::UNDO, Command::UNDO, Command::REDO]),
        10 => select(kinds.to_vec()).prop_map(Command::Hint),
        30 => select(vec![Command::Ready, Command::Start, Command::Pause, Command::Resume, Command::Resume]),
        1 => select(vec![Command::Resign, Command::Abort]),
    ]
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        200 => (0..MAX_SEATS, command()).prop_map(|(seat, command)| Happening::Send(seat, command)),
        1 => (0..MAX_SEATS).prop_map(Happening::Solve),
        100 => any::<Index>().prop_map(Happening::Arrive),
        60 => (0..MAX_SEATS).prop_map(Happening::Flush),
        10 => (0..MAX_SEATS).prop_map(Happening::Reconnect),
        2 => Just(Happening::Disconnect),
        40 => (0..20_000i64).prop_map(Happening::Wait),
        1 => (0..LIMIT_MS).prop_map(Happening::Wait),
    ]
}

/// The seats that a client can sit in: all but a bot's, which is the last.
fn people(game: &Game) -> SeatIndex {
    game.players().filter(|&id| is_person(id)).count() as SeatIndex
}

struct World {
    table: Table,
    network: Vec<SeatCommand>,
    first_replies: HashMap<(SeatIndex, u32), Value>,
    mirrors: Vec<(usize, Mirror)>,
}

impl World {
    fn new(table: Table) -> Self {
        let spectator = (!table.game.header().is_played_alone()).then_some(MAX_SEATS.into());
        let viewers = (0..people(&table.game).into()).chain(spectator);
        let mirrors = viewers.map(|it| (it, Mirror(table.view(Table::VIEWERS[it])))).collect();
        let mut world = Self { table, network: Vec::new(), first_replies: HashMap::new(), mirrors };
        world.table.sent = Default::default();
        world
    }

    fn send(&mut self, seat: SeatIndex, command: Command) {
        let mut order = self.table.order(seat, command);
        let last = self.network.iter().rfind(|it| it.seat == seat);
        order.n = last.map_or(order.n, |last| last.n + 1);
        self.network.push(order);
    }

    fn flush(&mut self, seat: SeatIndex) {
        let SeatCommand { connection, n: next_n, .. } = self.table.order(seat, Command::Ready);
        for order in self.network.clone().into_iter().filter(|it| it.seat == seat && it.n >= next_n)
        {
            self.arrive(SeatCommand { connection, ..order });
        }
    }

    fn arrive(&mut self, order: SeatCommand) {
        let game = &self.table.game;
        let (position, next_n, over) =
            (game.position(), game.next_n(order.seat), game.is_finished());
        let holds_seat = game.holder(order.seat) == Some(order.connection);
        let answer = self.table.submit(order);
        let expected = match self.first_replies.get(&(order.seat, order.n)) {
            Some(first) => Ok(first.clone()),
            None if over => Err(Code::GameOver),
            None if !holds_seat => Err(Code::Replaced),
            None if order.n > next_n => Err(Code::OutOfOrder),
            None => {
                assert_eq!(self.table.game.position(), position + 1, "a command is one entry");
                self.first_replies.insert((order.seat, order.n), answer.unwrap());
                return;
            }
        };
        assert_eq!(answer, expected);
        assert_eq!(self.table.game.position(), position, "only a first arrival has an effect");
    }

    fn step(&mut self, happening: Happening) {
        let (seats, now) = (people(&self.table.game), self.table.now);
        let game = &self.table.game;
        let entry = match happening {
            Happening::Reconnect(seat) => {
                game.claim(seat % seats, ConnectionId(u64::from(game.position()) + 9), now)
            }
            Happening::Disconnect => game.leave(game.holder(0).unwrap(), now),
            _ => None,
        };
        entry.into_iter().for_each(|entry| self.table.enter(entry));
        match happening {
            Happening::Send(seat, command) => self.send(seat % seats, command),
            Happening::Solve(seat) => {
                let moves = puzzle().right_moves();
                let erasures = moves.iter().map(|&(cell, _)| Command::erase(cell.into()));
                erasures
                    .chain(moves.iter().copied().map(place))
                    .for_each(|it| self.send(seat % seats, it));
                self.flush(seat % seats);
            }
            Happening::Arrive(which) if !self.network.is_empty() => {
                self.arrive(*which.get(&self.network))
            }
            Happening::Flush(seat) => self.flush(seat % seats),
            Happening::Wait(duration_ms) => self.table.wait(duration_ms),
            _ => {}
        }
    }

    fn check_views(&mut self) {
        let solution = puzzle().solution.to_string();
        for (viewer, mirror) in &mut self.mirrors {
            std::mem::take(&mut self.table.sent[*viewer]).iter().for_each(|it| mirror.fold(it));
            let fresh = self.table.view(Table::VIEWERS[*viewer]);
            assert_eq!(mirror.0, fresh, "a snapshot plus its events is a fresh snapshot");
            let shown = |secret: &str| fresh.to_string().contains(secret);
            // A racer who has solved has it on their own board.
            let solved = fresh["you"]["board"] == solution;
            let withheld = fresh["mode"] == "daily" && !solved;
            assert_eq!(shown(&solution), solved || (fresh["status"] == "finished" && !withheld));
            assert!(
                !shown(GIVENS) || fresh["status"] == "playing" || fresh["status"] == "finished"
            );
        }
    }

    fn check_a_restart_changes_nothing(&self) {
        let mut reloaded = Game::new(Header::decode(&self.table.game.header().encode()).unwrap());
        self.table.log.iter().for_each(|entry| drop(reloaded.apply(entry).unwrap()));
        for (viewer, mirror) in &self.mirrors {
            let view = view::snapshot(
                &reloaded,
                &roster(&reloaded),
                Table::VIEWERS[*viewer],
                self.table.now,
            );
            assert_eq!(json!(view), mirror.0);
        }
        for (&(seat, n), first) in &self.first_replies {
            assert_eq!(&json!(view::reply(&reloaded, seat, n)), first);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 160, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_command_counts_once_and_every_view_adds_up(
        start in 0..12,
        dial in select(vec![SILENT, INSTANT]),
        happenings in prop::collection::vec(happening(), 0..400),
    ) {
        let mut world = World::new(match start {
            0 => Table::seated(Mode::Friend, dial),
            1 => Table::seated(Mode::Practice, dial),
            2 => Table::racing(dial),
            3 => Table::with_guests(3, Header { seat_count: 4, ..header(Mode::Friend, dial) }),
            4 => Table::started(Header { seat_count: 4, ..header(Mode::Friend, dial) }),
            5 => Table::seated_with(modes::with_head_starts(dial)),
            6 => Table::started(modes::against_a_bot(dial)),
            7 => Table::seated(Mode::Daily, Dial { time_limit_ms: None, ..SILENT }),
            8 => Table::started(Header { seat_count: 3, ..ghosts_and_claims::claim() }),
            9 => Table::started(ghosts_and_claims::against_a_ghost(0)),
            10 => Table::racing(Dial { rival_view: Some(RivalView::Cells), ..dial }),
            _ => Table::started(Header { seat_count: 3, ..header(Mode::Coop, dial) }),
        });
        for happening in happenings {
            world.step(happening);
            world.check_views();
        }
        world.check_a_restart_changes_nothing();
    }

    #[test]
    fn undo_retraces_every_sheet_and_redo_returns(commands in prop::collection::vec(command(), 0..60)) {
        let mut table = Table::seated(Mode::Practice, SILENT);
        let sheet = |table: &Table| {
            let you = table.view(Some(0))["you"].take();
            (you["board"].clone(), you["notes"].clone())
        };
        let mut sheets = vec![sheet(&table)];
        for command in commands.into_iter().filter(|it| matches!(it, Command::Write(_) | Command::Hint(_))) {
            if ![Command::UNDO, Command::REDO].contains(&command) && table.play(0, command).get("changes").is_some() {
                sheets.push(sheet(&table));
            }
        }
        for earlier in sheets.iter().rev().skip(1) {
            table.play(0, Command::UNDO);
            prop_assert_eq!(&sheet(&table), earlier);
        }
        prop_assert_eq!(&table.play(0, Command::UNDO)["code"], "nothing_to_undo");
        for later in &sheets[1..] {
            table.play(0, Command::REDO);
            prop_assert_eq!(&sheet(&table), later);
        }
        prop_assert_eq!(&table.play(0, Command::REDO)["code"], "nothing_to_redo");
    }
}
