- name: a provider upgrades a guest, and a guest whose identity has an account chooses
  server: { provider: true }
  steps:
    - { ada sign_in: { name: Guest Ada }, as: guest }
    - use: practice
    - { ada nonce: {}, as: nonce }
    - { server vouch: { account: ada, nonce: $nonce }, as: proof }
    - ada spoil: { path: /v1/auth/oidc, faults: [lose_reply] }
    - { ada sign_in_with: $proof, returns: { id: $guest.id, name: Guest Ada } }
    - ada send: $right.0
    - ada agree
    - ada see: { registered: true, sockets: 1 }

    - { tablet sign_in: {}, as: other }
    - { tablet nonce: {}, as: nonce }
    - { server vouch: { account: ada, nonce: $nonce }, as: proof }
    - { tablet sign_in_with: $proof, fails: identity_taken }
    - tablet see: { player: $other, registered: false }
    - tablet sign_in_with: { $merge: [$proof, { leave_guest: true }] }
    - { tablet me: {}, returns: { id: $guest.id, active_games.*.id: [$game.id] } }

    - { bob nonce: {}, as: nonce }
    - { bob sign_in_with: $proof, fails: bad_id_token }
    - { bob server: {}, returns: { providers.*.id: [school], features: { $has: oidc } } }
    - bob see: { player: null }

- name: a private server takes an access code, and its members read invites
  server: { flags: [--private] }
  steps:
    - { ada me: {}, fails: private_server }
    - { server invite: {}, as: code }
    - ada sign_in: { access_code: $code }
    - ada create: { mode: friend, tier: novice }
    - { bob invite: {}, fails: private_server }
    - { server invite: {}, as: code }
    - bob register: { name: Bob, password: plum kettle orbit 42, access_code: $code }
    - { bob invite: {}, returns: { free_seats: 1 } }

- name: a link is read, whatever a chat app has stuck to its end
  steps:
    - for:
        - { link: "https://sudoku.example/i/K7MPQ4", kind: invite, value: K7MPQ4 }
        - { link: "https://sudoku.example/i/K7MPQ4).", kind: invite, value: K7MPQ4 }
        - { link: "http://[::1]:8080/c/ABCDEFGH23%5D", kind: club_invite, value: ABCDEFGH23 }
        - { link: "https://sudoku.example/ghosts/ABCDEFGH23。", kind: ghost, value: ABCDEFGH23 }
        - { link: "https://sudoku.example/g/0a-1b/replay?seat=1", kind: game, value: 0a-1b }
        - { link: "https://sudoku.example/oidc/apple" }
        - { link: "https://sudoku.example/join/ABCD-EFGH!", kind: access_code, value: ABCD-EFGH }
        - { link: "https://sudoku.example/learn/x_wing", kind: lesson, value: x_wing }
        - { link: "https://sudoku.example/arenas/new" }
        - { link: "/i/K7MPQ4" }
      steps:
        - { ada read_link: { link: $item.link }, returns: { kind: $item.kind, value: $item.value } }
