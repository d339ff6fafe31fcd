- name: a restart is told from a dead network, and the duel goes on after it
  server: { clock: "2031-03-10T12:00:00Z" }
  steps:
    - use: duel
    - server stop
    - ada see: { state: offline, heard.loss.0: restarting }
    - ada send: $right.0
    - server start: "2031-03-10T12:01:00Z"
    - bob see: { view.seats.0.filled: 1 }
    - ada+bob agree

- name: the clock is the server's, also in an app that starts without a connection
  server: { clock: "2031-03-10T12:00:00Z" }
  steps:
    - use: daily
    - ada see: { now: &soon { $min: $game.started_at, $max: { $sum: [$game.started_at, 120000] } } }
    - use: reopen_offline
    - ada see: { game_now: *soon, elapsed_ms: { $min: 1, $max: 120000 } }

- name: of an outage, a daily counts the time up to the last move made in it
  server: { minutes_ago: 5 }
  steps:
    - use: daily
    - ada offline
    - server crash
    - ada save: { cut: elapsed_ms }
    - ada see: { elapsed_ms: { $min: { $sum: [$cut, 2000] } } }
    - ada send: $right.0
    - server start
    - ada up
    - ada agree
    - ada see:
        view.outage_ms: { $min: 180000 }
        wire.place.0.made_ms: { $min: { $sum: [$cut, 2000] } }
        elapsed_ms: { $min: { $sum: [$cut, 2000] }, $max: 120000 }

- name: a move between the server's new time and its snapshot is dated by the old
  server: { minutes_ago: 5 }
  steps:
    - use: daily
    - use: reopen_offline
    - server crash
    - server start
    - ada lose: snapshot
    - ada up
    - ada see: { wire.snapshot.length: 2, now: { $min: { $sum: [$game.started_at, 180000] } } }
    - ada send: $right.0
    - ada offline
    - ada up
    - ada agree
    - ada see: { wire.place.0.made_ms: &early { $min: 1, $max: 120000 }, elapsed_ms: *early }

- name: a co-op digit from an outage gives way to one that a partner wrote after it
  server: { minutes_ago: 5 }
  steps:
    - { use: duel, with: { mode: coop } }
    - ada+bob offline
    - server crash
    - ada save: { cut: elapsed_ms }
    - ada see: { elapsed_ms: { $min: { $sum: [$cut, 500] } } }
    - ada send: $wrong
    - server start
    - bob up
    - bob settle
    - bob see: { elapsed_ms: { $min: { $sum: [$cut, 1000] } } }
    - bob send: $fix
    - bob settle
    - ada up
    - ada agree
    - ada see: { view.you.board: { $after: $fix }, wire.place.0.made_ms: { $max: $cut } }

- name: a snapshot that comes unasked renumbers nothing that is on its way
  steps:
    - use: practice
    - ada save: { snapshot: wire.snapshot.0 }
    - ada lose_all: ack
    - ada send: [{ type: hint, kind: nudge }, $right.0]
    - ada see: { wire.ack.length: 2 }
    - ada mend
    - ada inject: $snapshot
    - ada agree
    - ada see: { heard.hint.length: 1, heard.dropped: [], view.seats.0.filled: 1 }
