- name: after a restore, a game goes back, a later one is gone, and a later guest is out
  server: {}
  steps:
    - bob sign_in
    - { ada create: { mode: practice, tier: novice }, as: kept }
    - ada join
    - ada study
    - ada send: $right.0
    - ada settle
    - server back_up
    - ada send: $right.1
    - ada settle
    - bob create: { mode: practice, tier: novice }
    - bob join
    - cat create: { mode: practice, tier: novice }
    - cat join
    - bob+cat settle
    - ada+bob+cat offline
    - ada+bob+cat send: undo
    - ada close
    - ada open
    - ada join: { game_id: $kept.id }
    - server restore
    - ada+bob+cat up
    - ada agree
    - ada send: [resume, $right.2]
    - ada agree
    - ada see: { view.you.board: { $after: [$right.0, $right.2] }, heard.rewound.length: 1 }
    - bob see:
        state: failed
        error: game_not_found
        pending: 0
        heard.dropped.*.code: [game_not_found]
    - cat see: { signed_out: { $not: null }, state: left }
    - ada+bob+cat see: { wire.undo: [] }
    - bob sign_out
    - bob see: { stored: [] }
