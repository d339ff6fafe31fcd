- name: a replaced device stays out, even after it reconnects, until its user asks
  steps:
    - use: duel
    - tablet open: { copy_of: ada }
    - tablet join
    - ada see: { state: replaced }
    - ada send: $right.0
    - ada offline
    - ada up
    - ada see: { connection: online }
    # Messages are answered in order, so a join would have gone before this ping.
    - ada wake
    - ada see: { wire.pong.length: { $min: 1 }, wire.join.length: 1, pending: 0 }
    - tablet settle
    - tablet send: $right.1
    - tablet settle
    - ada rejoin
    - tablet see: { state: replaced }
    - ada agree
    - ada see: { view.you.board: { $after: $right.1 } }

- name: when another device has played on, the stale queue is dropped
  steps:
    - use: duel
    - tablet open: { copy_of: ada }
    - ada offline
    - ada send: "$right.0:3"
    - tablet join
    - tablet settle
    - tablet send: $right.5
    - tablet settle
    - ada up
    - ada agree
    - ada see:
        view.you.board: { $after: $right.5 }
        heard.dropped: [{ code: conflict, commands: "$right.0:3" }]

- name: a seat that the client's own stray join may have taken is taken back, once
  steps:
    - use: duel
    - tablet open: { copy_of: ada }
    - ada offline
    - ada lose: join
    - ada up
    - ada see: { wire.join.length: 2 }
    - ada offline
    - ada up
    - ada settle
    # As a node would that reads the old socket only now.
    - tablet join
    - tablet see: { state: replaced }
    - ada settle
    - tablet rejoin
    - ada see: { state: replaced }

- name: an undo of a move from another device waits for the server
  steps:
    - ada sign_in
    - tablet open: { copy_of: ada }
    - use: duel
    - ada send: $right.0
    - ada settle
    - tablet join
    - tablet settle
    - tablet offline
    - tablet send: undo
    - tablet see: { view.you.board: { $after: $right.0 } }
    - tablet up
    - tablet see: { pending: 0, view.you.board: $givens }
    - tablet foresee: redo
    - tablet see: { view.you.board: { $after: $right.0 } }
