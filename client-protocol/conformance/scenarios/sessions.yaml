- name: a guest is the same player when the app starts again
  steps:
    - { ada sign_in: { name: Quiet Ada }, as: guest }
    - ada close
    - ada open
    - { ada me: {}, returns: { id: $guest.id, name: Quiet Ada } }

- name: an expired token is refreshed, for a call and for the socket
  server: { clock: "2031-03-10T12:00:00Z" }
  steps:
    - { ada sign_in: {}, as: guest }
    - bob create: { mode: friend, tier: novice }
    # The refresh that is repeated an hour later gives a token that has expired too.
    - ada spoil: { path: /v1/me, faults: [{ status: 401, code: expired_token }] }
    - ada spoil_all: { path: /v1/auth/refresh, fault: lose_reply }
    - { ada me: {}, fails: network }
    - ada mend
    - server crash
    - server start: "2031-03-10T13:00:00Z"
    - { ada me: {}, returns: { id: $guest.id } }
    - bob join
    - bob see: { state: live, view.you.seat: 0, wire.error.0.code: expired_token }

- name: a bad access token is refreshed, and the guest stays
  steps:
    - ada create: { mode: friend, tier: novice }
    - ada alter: { type: hello, set: { token: damaged } }
    - ada join
    - ada see: { wire.error.0.code: bad_token, keys./v1/auth/refresh.length: { $min: 1 } }
    - ada mend
    - ada see: { state: live, view.you.seat: 0 }

- name: a refresh that fails keeps the guest, whatever failed
  each:
    - { fault: 500, code: bad_reply }
    - { fault: 502, code: bad_reply }
    - { fault: 401, code: bad_reply }
    - { fault: 200, code: bad_reply }
    - { fault: lose_reply, code: network }
  steps:
    - { ada sign_in: {}, as: guest }
    - ada spoil: { path: /v1/me, faults: [{ status: 401, code: expired_token }] }
    - ada spoil_all: { path: /v1/auth/refresh, fault: $it.fault }
    - { ada me: {}, fails: $it.code }
    - ada mend
    - { ada me: {}, returns: { id: $guest.id } }

- name: a guest whose session has ended is told, and replaced only when the app asks
  steps:
    - { ada sign_in: {}, as: guest }
    - tablet open: { copy_of: ada }
    - ada sign_out
    - { tablet register: { name: Too Late, password: plum kettle orbit 42 }, fails: signed_out }
    - tablet see: { heard.signed_out: [$guest], signed_out: $guest, player: null }
    - tablet close
    - tablet open
    - { tablet post: { path: /v1/me/reset, body: {} }, fails: signed_out }
    - { tablet delete_account: {}, fails: signed_out }
    - { tablet sign_out: { everywhere: true }, fails: signed_out }
    - tablet connect
    - tablet see: { connection: failed, loss: signed_out, heard.signed_out.length: 1 }
    - { tablet sign_in: {}, returns: { id: { $not: $guest.id } } }
    - tablet me
    # After its own sign-out, a device is a visitor's.
    - ada see: { heard.signed_out: [] }
    - { ada me: {}, returns: { id: { $not: $guest.id } } }

- name: a guest registers, logs in elsewhere, and is signed out everywhere
  steps:
    - { ada sign_in: { name: Visitor }, as: guest }
    - ada connect
    - ada register: { name: Ada, password: &password plum kettle orbit 42 }
      as: made
      returns: { player.id: $guest.id }
    - ada see: { registered: true, connection: online }
    - { laptop login: { name: Ada, password: not this one }, fails: wrong_password }
    - { laptop login: { name: Ada, password: *password }, returns: { id: $guest.id } }
    - laptop rename: { name: Ada L }
    - ada me
    - laptop sign_out: { everywhere: true }
    # The socket hears of it, and makes no guest in the player's place.
    - ada see: { player: null, heard.player: [Visitor, Ada, Ada L, ""] }
    - { ada me: {}, fails: signed_out }
    - ada recover: { name: Ada L, recovery_code: $made.recovery_code, password: *password }
      returns: { player.id: $guest.id }
    - ada delete_account: { password: *password }
    - ada see: { player: null, stored: [] }

- name: reading makes no guest, and the day's first game brings one briefing
  steps:
    - bob create: { mode: friend, tier: novice }
    - { ada invite: {}, returns: { free_seats: 1 } }
    - { ada browse: { path: /v1/daily }, as: daily, returns: { streak: null } }
    - ada see: { player: null }
    - ada create: { mode: practice, tier: novice }
    - ada create: { mode: practice, tier: novice }
    - ada see: { heard.briefing.*.date: [$daily.date] }
    - { ada browse: { path: /v1/daily }, returns: { streak: 0 } }

- name: an error has the server's code
  steps:
    - { ada create: { mode: practice, puzzle: "123" }, fails: invalid_puzzle }
    - { ada accept: { code: no/such code }, fails: invite_not_found }
