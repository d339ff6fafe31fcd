- name: in claim, a digit is drawn at once, and a taken cell or a wrong digit is taken back
  steps:
    - { use: duel, with: { mode: claim } }
    - cat join
    - ada offline
    - ada send: [$free.0, undo]
    - ada see: { view.you.board: { $after: $free.0 }, view.you.can_undo: false, view.claims: [] }
    - ada up
    - bob see: { view.claims.length: 1 }
    - bob send: [$free.0, $wrong]
    - bob+ada+cat agree
    - bob see:
        heard.refused.*.code: [taken, wrong]
        view.seats.*.points: [1, -1]
        view.you.board: { $after: $free.0 }
        view.you.unlocks_at: { $min: 1 }

- name: in claim, a duplicate is left to the server, notes stay, and the last cell ends the game
  steps:
    - { use: duel, with: { mode: claim } }
    - bob send: [{ type: note, cell: $right.0.cell, digits: [1, 2] }, $duplicate]
    - bob see: { heard.refused.*.code: [wrong], pending: 0 }
    - ada send: $right
    - ada+bob see: { view.results.*.outcome: [solved, beaten] }
    - ada+bob agree

- name: a rival's map follows their cells
  steps:
    - { use: duel, with: { dial: { rival_view: cells } } }
    - ada send: $right.0
    - bob see: { view.seats.0.filled_cells: [$right.0.cell] }
    - ada send: undo
    - ada+bob agree

- name: a friend's ghost is raced, and its owner is told
  server: { flags: [--min-ms-per-cell, "0"] }
  steps:
    - use: practice
    - ada send: $right
    - ada see: { view.status: finished }
    - { ada post: { path: { $text: [/v1/games/, $game.id, /ghost] }, body: {} }, as: link }
    - bob create: { mode: ghost, ghost_code: $link.ghost_code }
    - bob join
    - bob settle
    - bob send: ready
    - bob see: { view.givens: $givens }
    - bob send: $right
    - bob see: { view.status: finished }
    - bob agree
    - ada see: { unread.*.type: [ghost_result] }

- name: a club is followed across a lost connection, until the player is removed
  steps:
    - { ada post: { path: /v1/clubs, body: { name: Otters } }, as: club }
    - { bob sign_in: {}, as: member }
    - bob post: { path: /v1/clubs/join, body: { invite_code: $club.invite_code } }
    - bob follow_club: { id: $club.id }
    - bob see: { heard.followed.-1.name: Otters }
    - bob offline
    - ada post: { path: { $text: [/v1/clubs/, $club.id, /rename] }, body: { name: Wrens } }
    - bob up
    - bob see: { heard.followed.-1.name: Wrens }
    - ada post:
        { path: { $text: [/v1/clubs/, $club.id, /remove] }, body: { player_id: $member.id } }
    - bob see: { heard.unfollowed.length: 1 }

- name: an arena is followed, and pairs two players
  steps:
    - ada post:
        { path: /v1/arenas, body: { name: Noon, starts_at: 0, duration_ms: 900000, tier: novice } }
      as: arena
    - ada+bob follow_arena: { id: $arena.id }
    - ada+bob see: { connection: online }
    - ada+bob post: { path: { $text: [/v1/arenas/, $arena.id, /join] }, body: {} }
    - ada see: { heard.notice.*.type: { $has: matched } }
    - ada see: { heard.followed.-1.player_count: 2 }
    - ada save: { matched: wire.matched.0 }
    - ada+bob join: { game_id: $matched.game_id }
    - ada+bob settle
    - ada+bob send: ready
    - ada study
    - ada send: $right.0
    - ada+bob agree
    - ada unsubscribe
    - ada see: { wire.unfollow.length: 1, view.arena_id: $arena.id }
