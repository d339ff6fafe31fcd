- name: a ready that was queued offline starts no race once its screen has closed
  steps:
    - use: lobby
    - ada send: ready
    - bob offline
    - ada see: { view.seats.1.present: false }
    - bob send: ready
    - bob leave
    - bob see: { state: left }
    - bob up
    - bob join
    - bob+ada agree
    - ada see: { view.status: waiting, view.seats.1.ready: false, view.seats.1.present: true }

- name: leaving with a ready on its way still delivers the abort, and then goes
  steps:
    - { use: lobby, with: { seat_count: 3 } }
    - bob lose_all: [ready, abort]
    - bob send: [ready, abort]
    - bob see: { wire.abort.length: 1 }
    - bob mend
    - bob leave
    - bob see: { state: left }
    - ada see: { view.seats.1.present: false, view.seats.1.abort_reason: left }
    - ada agree
    - ada see: { view.seats.1.ready: false }

- name: leaving a game delivers the queue first
  steps:
    - use: duel
    - ada offline
    - ada send: $right.0
    - ada leave
    - ada up
    - bob see: { view.seats.0.filled: 1 }
    - ada see: { state: left, wire.leave.length: 1 }

- name: a player who leaves a countdown offline is never shown the game, and pays nothing
  server: { flags: [--countdown-ms, "3000"] }
  steps:
    - use: lobby
    - ada+bob send: ready
    - bob see: { view.status: countdown }
    - bob offline
    - bob send: abort
    - bob leave
    - ada see: { view.status: playing }
    - bob up
    - bob see: { unread.*.type: [others_waiting] }
    - ada send: resign
    - ada agree
    - ada see: { view.results.1.abort_reason: absent }

- name: an abort after the start is refused, and is no resignation
  steps:
    - use: duel
    - ada send: abort
    - ada see: { heard.refused.*.code: [already_started], pending: 0, view.status: playing }

- name: a player who left a party plays again, in any seat
  steps:
    - { use: lobby, with: { seat_count: 4 } }
    - bob send: abort
    - bob settle
    - bob accept
    - bob send: ready
    - bob+ada agree
    - bob see: { view.you.seat: 1, view.seats.1.ready: true, view.seats.1.outcome: null }
    # The abort has no answer, and another player takes the seat.
    - bob lose: ack
    - bob send: abort
    - ada see: { view.seats.1.outcome: aborted }
    - cat accept
    - bob see: { state: replaced }
    - bob accept
    - bob settle
    - bob send: ready
    - bob+ada agree
    - bob see: { view.you.seat: 2, view.seats.2.ready: true, view.seats.2.present: true }

- name: each new seat brings the lobby's unrated reason, or takes it away
  steps:
    - { use: lobby, with: { seat_count: 4 } }
    - ada alter: { type: seated, set: { unrated_reason: daily_limit } }
    - cat accept
    - ada see: { view.seats.length: 3, view.unrated_reason: daily_limit }
    - ada mend
    - dan accept
    - ada+bob agree

- name: a spectator who takes a seat can play, and a party starts with those who are ready
  steps:
    - { use: lobby, with: { seat_count: 4 } }
    - cat join
    - cat settle
    - cat accept
    - cat see: { state: live, view.you.seat: 2 }
    - cat send: ready
    - ada see: { view.seats.2.ready: true }
    - ada send: start
    - bob see: { view.status: playing, view.seats.*.outcome: [null, aborted, null] }
    - ada+bob+cat agree

- name: a rematch follows who declines and who comes, and tells its host
  steps:
    - { use: lobby, with: { seat_count: 3 } }
    - cat accept
    - cat join
    - cat settle
    - ada+bob+cat send: ready
    - ada+bob+cat see: { view.status: playing }
    - ada post: { path: /v1/me/reset, body: {} }
    - ada agree
    - ada see: { view.moves_skill: null }
    - bob+cat send: resign
    - ada see: { view.status: finished }
    - ada rematch
    - ada join
    - ada settle
    - bob post: { path: { $text: [/v1/invites/, $game.invite_code, /decline] }, body: {} }
    - bob save: { declining: player.id }
    - ada see: { unread.*.type: { $has: challenge_declined }, view.declined: [$declining] }
    - ada agree
    - bob accept
    - ada see: { unread.*.type: { $has: challenge_accepted } }
    - ada agree

- name: the queue pairs two players, who pass its ready check
  server: {}
  steps:
    - ada+bob connect
    - ada+bob post: { path: /v1/queue, body: { tier: novice } }
    - ada see: { unread.*.type: [matched] }
    - ada save: { matched: unread.0 }
    - ada+bob join: { game_id: $matched.game_id }
    - ada+bob settle
    - ada+bob send: ready
    - ada+bob see: { view.status: playing, unread: [] }
    - ada+bob agree

- name: a bot is raced to the end
  steps:
    - ada create: { mode: bot, tier: novice }
    - ada join
    - ada settle
    - ada send: ready
    - ada study
    - ada send: $right
    - ada see: { view.results.*.outcome: [solved, beaten] }
    - ada agree
