- name: a socket that goes silent without closing is replaced
  steps:
    - ada open: { timing: { ping_ms: 50, reply_ms: 500 } }
    - use: duel
    - ada silence
    - bob send: $right.0
    - ada see: { view.seats.1.filled: 1, wire.hello.length: { $min: 2 } }
    - ada agree

- name: a connection that is refused is tried again, without waiting for a timeout
  steps:
    - ada open: { timing: { request_ms: 3600000 } }
    - ada sign_in
    - ada down
    - ada connect
    - ada see: { connection: offline, loss: network, sockets: { $min: 3 } }
    - ada up
    - ada see: { connection: online }

- name: waking reconnects without waiting for the back-off
  steps:
    - ada open: { timing: { retry_ms: 3600000, retry_max_ms: 3600000 } }
    - use: practice
    - ada offline
    - ada see: { state: offline, loss: network }
    - ada up
    - ada wake
    - ada see: { state: live, loss: null }

- name: a close that may pass is followed by a new socket
  each:
    - { close: 1001, code: heartbeat_timeout, refreshes: 0 }
    - { close: 1008, code: hello_timeout, refreshes: 0 }
    - { close: 1012, code: restarting, refreshes: 0 }
    - { close: 4001, code: bad_token, refreshes: 1 }
    - { close: 4002, code: expired_token, refreshes: 1 }
  steps:
    - ada open: { timing: { overloaded_ms: 3600000 } }
    - use: practice
    - ada inject: { type: error, code: $it.code, message: Bye., close: $it.close }
    - ada see: { state: live, sockets: 2, keys./v1/auth/refresh.length: $it.refreshes }

- name: a reset just after an error that closed nothing is a loss like any other
  steps:
    - use: practice
    - ada inject: { type: error, code: rate_limited, message: Too many emotes. }
    - ada pass: 100
    - ada reset
    - ada see: { state: live, sockets: 2 }

- name: after an overload or its own fault, the client keeps away
  each:
    - { close: 1013, code: too_slow, state: offline }
    - { close: 1002, code: bad_frame, state: failed }
    - { close: 1007, code: bad_frame, state: failed }
    - { close: 1009, code: too_large, state: failed }
  steps:
    - ada open: { timing: { overloaded_ms: 3600000 } }
    - use: practice
    - ada inject: { type: error, code: $it.code, message: Bye., close: $it.close }
    - ada see: { state: $it.state }
    # Many times the back-off.
    - ada pass: 300
    - ada see: { state: $it.state, loss: $it.code, sockets: 1 }
    - ada wake
    - ada rejoin
    - ada settle

- name: an unknown game fails without disturbing another on the socket
  steps:
    - use: practice
    - ada join: { game_id: 00000000-0000-4000-8000-000000000000 }
    - ada see: { state: failed, error: game_not_found }
    - { ada join: { game_id: nonsense }, fails: invalid }
    - ada join
    - ada send: $right.0
    - ada agree
    - ada see: { sockets: 1, view.seats.0.filled: 1 }

- name: messages, keys and codes from a newer server do no harm
  steps:
    - use: practice
    - ada inject: { type: fireworks }
    - ada inject: { type: fireworks, game_id: $game.id, seq: $game.seq }
    - ada alter: { type: refused, set: { code: too_bold, more: [1] } }
    - ada send: [redo, $right.0]
    - ada agree
    - ada see: { heard.refused.length: 1, view.seats.0.filled: 1, sockets: 1 }
    - ada offline
    - ada save: { known: confirmed }
    - ada alter:
        type: snapshot
        set: { more: {}, game: { $merge: [$known, { tier: mythic, weather: [1] }] } }
    - ada up
    - ada see: { state: live, view.tier: { $not: novice }, view.you: $known.you }

- name: standings and notices carry on across a lost socket
  server: { clock: "2031-03-10T12:00:00Z", flags: [--min-ms-per-cell, "0"] }
  steps:
    - ada sign_in: { name: Ada }
    - bob sign_in: { name: Bob }
    - ada subscribe: { leaderboard: daily }
    - use: daily
    # A mistake adds 30 s to her score. Taken back at once, it would be forgiven.
    - for: [1, 2, 3]
      steps:
        - ada send: [$wrong, { type: note, cell: $right.-1.cell, digits: [$item] }]
        - ada send: { type: erase, cell: $wrong.cell }
    - ada send: $right
    - ada see: { heard.standings.-1.items.*.player.name: [Ada] }
    - ada offline
    - bob create: { mode: daily }
    - bob join
    - bob settle
    - bob send: $right
    - bob see: { view.status: finished }
    - ada up
    - ada see:
        heard.standings.-1.items.*.player.name: [Bob, Ada]
        heard.notice.*.type: [rank_passed]
        unread.*.by.name: [Bob]
    - ada save: { notice: unread.0 }
    - ada offline
    - ada up
    - ada see: { wire.rank_passed.length: { $min: 2 }, unread: [$notice] }
    - ada offline
    - ada read: { notice_id: $notice.id }
    - ada up
    - ada see: { wire.read.length: 1, unread: [], heard.notice.length: 1 }
    - ada unsubscribe
    - ada see: { wire.unsubscribe.length: 1 }
