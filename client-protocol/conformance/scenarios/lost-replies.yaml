# Two moves and an undo: doing any of them twice, or never, leaves another board.
- name: a lost frame ends in one effect
  each: [place, undo, ack]
  steps:
    - ada open: { timing: { reply_ms: 500 } }
    - use: practice
    - ada lose: $it
    - ada send: ["$right.0:2", undo]
    - ada agree
    - ada see: { view.you.board: { $after: $right.0 } }

- name: a lost snapshot is asked for again
  steps:
    - ada open: { timing: { reply_ms: 500 } }
    - ada lose: snapshot
    - use: practice
    - ada agree
    - ada see: { wire.join.length: { $min: 2 } }

- name: a hint whose reply was lost with the socket is shown once and charged once
  steps:
    - use: practice
    - ada lose: ack
    - ada send: { type: hint, kind: nudge }
    - ada see: { wire.ack.length: 1 }
    - ada offline
    - ada up
    - ada agree
    - ada see: { heard.hint.length: 1, view.you.hints: 1 }

- name: a move that is turned away with its number unused is sent again
  each:
    - { code: unavailable, joins: 1 }
    - { code: rate_limited, joins: 1 }
    - { code: out_of_order, joins: 1 }
    - { code: from_a_newer_server, joins: 1 }
    - { code: not_joined, joins: 2 }
  steps:
    - use: practice
    - ada refuse: $it.code
    - ada send: $right.0
    - ada agree
    - ada see: { view.seats.0.filled: 1, wire.join.length: $it.joins }

- name: a move that can never be taken is dropped
  each: [conflict, game_over, not_seated, log_full]
  steps:
    - use: practice
    - ada refuse: $it
    - ada send: $right.0
    - ada agree
    - ada see: { view.you.board: $givens, heard.dropped.*.code: [$it] }

- name: a full log drops the moves, and keeps the abort and the resignation
  steps:
    - use: practice
    - ada lose_all: [place, abort, resign]
    - ada send: [$right.0, abort, resign]
    - ada see: { wire.resign.length: 1 }
    - ada mend
    - ada inject: { type: refused, game_id: $game.id, n: 1, next_n: 1, code: log_full, message: "" }
    - ada agree
    - ada see:
        view.seats.0.filled: 0
        view.seats.0.outcome: resigned
        heard.dropped.*.code: [log_full]
        heard.refused.*.code: [already_started]

- name: a solo start is retried with one key, and at no cost
  each: [lose_reply, 503, { status: 409, code: request_in_progress }]
  steps:
    - ada spoil: { path: /v1/games, faults: [lose_reply, $it] }
    - ada create: { mode: solo }
    - ada see: { keys./v1/games.length: 3, keys./v1/games.distinct.length: 1 }
    - { ada me: {}, returns: { active_games.*.id: [$game.id] } }
    - { ada get: { path: /v1/me/rating-changes }, returns: { items: [] } }

- name: a key outlasts three lost replies, a second tap and a token's refresh
  steps:
    - ada spoil_all: { path: /v1/games, fault: lose_reply }
    - { ada create: { mode: solo }, fails: network }
    - ada spoil: { path: /v1/games, faults: [{ status: 401, code: expired_token }] }
    - { ada create: { mode: solo }, as: first }
    - ada see: { keys./v1/games.distinct.length: 1, keys./v1/auth/refresh.length: 1 }
    - { ada get: { path: /v1/me/rating-changes }, returns: { items: [] } }
    - { ada create: { mode: solo }, returns: { id: { $not: $first.id } } }

- name: a request that was undone since takes effect again
  steps:
    - ada spoil_all: { path: /v1/me/preferences, fault: lose_reply }
    - { ada post: { path: /v1/me/preferences, body: { theme: dark } }, fails: network }
    - ada mend
    - ada post: { path: /v1/me/preferences, body: { theme: light } }
    - ada post: { path: /v1/me/preferences, body: { theme: dark } }
    - { ada me: {}, returns: { preferences.theme: dark } }

- name: a long Retry-After is not waited for
  steps:
    - ada spoil: { path: /v1/games, faults: [{ status: 503, code: unavailable, retryAfter: 600 }] }
    - { ada create: { mode: solo }, fails: unavailable }

- name: registering, recovering and deleting survive lost replies
  steps:
    - ada spoil: { path: /v1/auth/register, faults: [lose_reply] }
    - { ada register: { name: Unlucky, password: &password plum kettle orbit 42 }, as: made }
    - ada spoil: { path: /v1/auth/recover, faults: [lose_reply] }
    - ada recover: { name: Unlucky, recovery_code: $made.recovery_code, password: *password }
      returns: { player: $made.player }
    - ada spoil: { path: /v1/me/delete, faults: [lose_reply] }
    - ada delete_account: { password: *password }
    - ada see: { player: null, signed_out: null }
