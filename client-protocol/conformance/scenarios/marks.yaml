- name: filled notes of a twist are the server's
  each: [killer, thermo+kropki, anti_knight+odd_even]
  steps:
    - ada create: { mode: practice, tier: novice, twist: $it }
      returns: { twist.code: $it }
    - ada join
    - ada study
    - ada foresee: fill_notes
    - for: "$right.0:12"
      steps: [ada foresee: [$item, fill_notes]]

- name: notes are not filled where the dial forbids it
  steps:
    - { use: practice, with: { dial: { auto_notes: false } } }
    - ada foresee: fill_notes
    - ada see: { view.you.notes: [], heard.refused.*.code: [auto_notes_not_allowed] }

- name: marks that are made offline outlast a pause and a new start, and then reach the server
  steps:
    - use: practice
    - ada offline
    - ada send: [fill_notes, { type: mark, cells: "$right.0:3.*.cell", corners: [2], colours: [5] }]
    - ada save: { made: view.you }
    - ada send: pause
    - use: reopen_offline
    - ada see: { view.you.colours: null }
    - ada send: resume
    - ada see: { view.you: $made, view.you.colours.length: 3 }
    - ada up
    - ada agree
    - ada see: { view.you: { $merge: [$made, { n: 5 }] } }

- name: marks that came too late are in the game's Play on
  steps:
    - use: duel
    - ada send: { type: mark, cells: [$right.0.cell], colours: [1] }
    - ada settle
    - ada offline
    - ada send: { type: mark, cells: [$right.0.cell], colours: [1], remove: true }
    - ada send: { type: mark, cells: [$right.1.cell], corners: [3], colours: [2] }
    - ada close
    - bob send: $right
    - bob see: { view.status: finished }
    - ada up
    - ada open
    - ada play_on
    - ada join
    - ada agree
    - ada see:
        view.you.corners: [{ cell: $right.1.cell, digits: [3] }]
        view.you.colours: [{ cell: $right.1.cell, digits: [2] }]
