- name: a duel goes on to its end through bad networks and the app's death
  server: {}
  steps:
    - ada open: { storm: 7, timing: &timing { reply_ms: 800, ping_ms: 400 } }
    - bob open: { storm: 8, timing: *timing }
    - use: duel
    - ada+bob send: [$duplicate, $wrong, { type: note, cell: $right.-1.cell, digits: [1] }]
    - ada+bob send: [undo, undo]
    - ada+bob cut
    - ada+bob send: "$right.0:6"
    - ada+bob settle
    - ada+bob silence
    - ada+bob send: "$right.6:12"
    - ada+bob settle
    - ada offline
    - ada+bob send: "$right.12:18"
    - ada save: { before: view.you }
    - ada kill
    - ada open
    - ada join
    - ada see: { state: offline, pending: 6, view.you: $before }
    - ada see: { view.you.board: { $after: "$right.0:18" } }
    - ada up
    - ada+bob cut
    - ada+bob send: "$right.18:-1"
    - ada+bob settle
    - ada send: $right.-1
    - ada+bob see: { view.status: finished }
    - ada+bob agree
    - ada see: { view.you.board: $solution }
    - bob see: { view.you.board: { $after: "$right.0:-1" } }
    - ada+bob see:
        view.results.*.outcome: [solved, beaten]
        view.results.*.mistakes: [1, 1]
        view.results.*.invalid_attempts: [1, 1]
        heard.refused.*.code: [duplicate]
        heard.dropped: []
        storm.delays: { $min: 1 }
        storm.drops: { $min: 1 }
        storm.cuts: { $min: 1 }
    - server audit

- name: an app that starts without a connection has the board, the queue, the undo and the rival
  steps:
    - use: duel
    - bob send: "$right.0:4"
    - ada send: $right.0
    - ada see: { pending: 0, view.seats.1.filled: 4 }
    - ada offline
    - ada send: $right.1
    - ada kill
    - ada open
    - ada join
    - ada see: { state: offline, view.you.board: { $after: "$right.0:2" }, view.seats.1.filled: 4 }
    - ada send: [undo, undo, redo]
    - ada see: { view.you.board: { $after: $right.0 } }
    - ada up
    - ada agree
    - ada see: { view.you.board: { $after: $right.0 } }
    - ada sign_out
    - ada see: { stored: [], heard.signed_out: [] }

- name: a move that was sent, and never answered, has one effect after the app's death
  steps:
    - use: duel
    - ada lose_all: ack
    - ada send: "$right.0:2"
    - ada see: { wire.ack.-1.n: 3 }
    - ada kill
    - ada mend
    - ada open
    - ada join
    - ada agree
    - ada send: undo
    - ada agree
    - ada see: { view.you.board: { $after: $right.0 }, view.you.n: 4, heard.dropped: [] }

- name: moves that came too late are dropped, and are in the game's Play on
  steps:
    - use: duel
    - ada send: $wrong
    - ada settle
    - ada offline
    - ada send: [undo, "$right.0:3", { type: note, cell: $right.3.cell, digits: [1, 9] }]
    - ada save: { before: view.you }
    - bob send: $right
    - bob see: { view.status: finished }
    - ada up
    - ada agree
    - ada see:
        unplayed: 5
        view.you.board: { $after: $wrong }
        view.seats.0.outcome: beaten
        heard.dropped.*.code: [game_over]
    - ada close
    - ada open
    - ada play_on
    - ada join
    - ada agree
    - ada see: { view.you.board: $before.board, view.you.notes: $before.notes, heard.refused: [] }

- name: Play on has the late moves of a game that the app never joined again
  steps:
    - use: duel
    - ada offline
    - ada send: "$right.0:3"
    - ada close
    - bob send: $right
    - bob see: { view.status: finished }
    - ada up
    - ada open
    - ada play_on
    - ada join
    - ada agree
    - ada see: { view.you.board: { $after: "$right.0:3" } }

- name: an app whose storage is damaged starts as a visitor's
  each: ["{", "[]", '{"game": 7, "tokens": 7, "entries": [7]}']
  steps:
    - use: practice
    - ada offline
    - ada send: $right.0
    - ada close
    - ada damage_storage: $it
    - ada up
    - ada open
    - ada see: { player: null, signed_out: null }
    - use: practice
    - ada send: $right.0
    - ada agree

- name: play goes on from memory when the storage fails
  steps:
    - ada break_storage
    - use: practice
    - ada offline
    - ada send: "$right.0:3"
    - ada up
    - ada agree
    - ada see: { view.you.board: { $after: "$right.0:3" } }

- name: what could not be stored is stored once the storage works again
  steps:
    - ada break_storage
    - ada sign_in: { name: Ada }
    - ada mend_storage
    - use: practice
    - ada offline
    - ada send: ["$right.0:2", pause]
    - ada see: { pending: 3, pending_moves: 2 }
    - ada kill
    - ada up
    - ada open
    - ada join
    - ada agree
    - ada see: { player.name: Ada, view.seats.0.filled: 2 }
