use jiff::civil::date;

use super::*;

const HOUR_MS: Millis = 60 * 60 * 1000;
const NOON: Millis = 1_804_680_000_000; // 2027-03-10

/// One node, ticking twice a second in virtual time.
#[derive(Default)]
struct Server {
    heartbeat: Heartbeat,
    outages: Vec<Outage>,
    wall: Millis,
    now: Millis,
    writes: u32,
    busy: bool,
}

impl Server {
    fn started(busy: bool) -> Self {
        let mut server = Self { wall: NOON, busy, ..Self::default() };
        server.tick(None);
        server
    }

    fn known(&self) -> Outages {
        Outages::new(self.outages.clone())
    }

    fn tick(&mut self, own: Option<(Millis, Millis)>) {
        let reading = Reading { reference: Some(self.wall), own, busy: self.busy };
        let known = Outages { all: self.outages.clone(), ..Outages::default() };
        let Tick { now, outages, heartbeat } = self.heartbeat.tick(reading, &known);
        self.outages.extend(outages);
        self.writes += u32::from(heartbeat.is_some());
        (self.now, self.heartbeat) = (now, heartbeat.unwrap_or(self.heartbeat));
    }

    fn stall(&mut self, duration_ms: Millis) {
        self.wall += duration_ms;
        self.tick(Some((self.now + duration_ms, self.now)));
    }

    fn run(&mut self, duration_ms: Millis) {
        (0..duration_ms / 500).for_each(|_| self.stall(500));
    }

    fn restart_after(&mut self, wall_ms: Millis) {
        self.wall += wall_ms;
        self.tick(None);
    }

    fn lengths(&self) -> Vec<Millis> {
        self.outages.iter().map(|it| it.length_ms()).collect()
    }
}

#[test]
fn an_idle_server_writes_once_a_minute_and_a_quick_restart_is_no_outage() {
    let mut server = Server::started(false);
    server.run(HOUR_MS);
    assert!((58..=61).contains(&server.writes), "{}", server.writes);
    server.run(50_000);
    server.restart_after(3_000);
    assert_eq!(server.outages, []);
}

#[test]
fn a_busy_server_knows_each_outage_of_over_ten_seconds() {
    let mut server = Server::started(true);
    for (down_ms, restarts) in [(9_000, true), (9_000, false), (11_000, true), (12_000, false)] {
        server.run(5_000);
        if restarts { server.restart_after(down_ms) } else { server.stall(down_ms) }
    }
    assert_eq!(server.lengths(), [11_000, 12_000]);
}

#[test]
fn a_step_forward_is_skipped_and_a_step_back_is_not_followed_for_a_day() {
    let mut server = Server::started(true);
    server.wall += 5_000;
    server.run(1_000);
    assert_eq!((server.lengths(), server.now), (vec![5_000], server.wall));

    server.wall -= HOUR_MS;
    server.run(1_000);
    server.restart_after(4_000);
    assert_eq!((server.outages.len(), server.now), (1, server.wall + HOUR_MS));
    server.run(DAY_MS);
    assert_eq!((server.lengths(), server.now), (vec![5_000, -HOUR_MS], server.wall));
}

#[test]
fn a_boot_without_a_battery_runs_on_from_the_last_heartbeat() {
    let mut server = Server::started(true);
    server.restart_after(-NOON);
    server.run(60_000);
    assert_eq!(server.now, NOON + 60_000);
    server.wall = NOON + 3 * DAY_MS - HOUR_MS;
    server.run(500);
    assert_eq!(server.now, server.wall);
    assert_eq!(server.known().excused_days().len(), 2);
}

#[test]
fn an_outage_is_measured_whole_by_a_server_that_is_ahead_of_its_wall_clock() {
    let mut server = Server::started(true);
    server.wall -= 5_000;
    server.run(1_500);
    server.restart_after(12_000);
    assert_eq!(server.lengths(), [12_000]);
}

#[test]
fn an_unset_clock_undoes_no_outage() {
    let mut server = Server::started(true);
    server.restart_after(3 * DAY_MS);
    server.restart_after(-NOON);
    assert_eq!((server.lengths(), server.now), (vec![3 * DAY_MS], NOON + 3 * DAY_MS));
}

#[test]
fn a_clock_that_has_just_jumped_is_not_believed_and_can_be_corrected() {
    for noticed_after_ms in [60_000, 2 * HOUR_MS] {
        let mut server = Server::started(true);
        server.restart_after(400 * DAY_MS);
        server.run(noticed_after_ms);
        let (known, real) = (server.known(), NOON + noticed_after_ms);
        assert_eq!(known.believed(server.now) == real, noticed_after_ms < HOUR_MS);
        assert_eq!(known.without_outages(server.now, 365 * DAY_MS), real);
        assert!(known.cover_close_of(date(2027, 3, 10)));

        server.restart_after(-400 * DAY_MS);
        let known = server.known();
        assert_eq!((server.now, known.believed(server.now)), (real, real));
        assert!(!known.cover_close_of(date(2027, 3, 10)));
        assert!(known.excused_days().range(..date(2028, 1, 1)).next().is_none());
    }
}

#[test]
fn a_day_is_excused_if_the_server_was_down_for_over_half_of_it() {
    let outage = |from, to| Outage {
        began_at: NOON + from * HOUR_MS,
        ended_at: NOON + to * HOUR_MS,
        stepped: false,
    };
    let known = Outages::new(vec![outage(0, 19), outage(30, 48)]);
    assert_eq!(Vec::from_iter(known.excused_days()), [&date(2027, 3, 11)]);
}
