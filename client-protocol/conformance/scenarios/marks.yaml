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

- name: filled notes of pasted arrows, lines and XV are the server's
  steps:
    - ada create:
        mode: practice
        puzzle: |
          {"format": "pencilmark-puzzle", "format_version": 1, "board": {"rows": 9, "cols": 9}, "digits": 9,
           "givens": [0,0,0,0,0,2,0,0,0,0,9,0,0,0,0,1,0,5,4,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,1,0,5,
            7,0,0,4,3,0,0,9,0,0,0,8,1,0,0,0,0,7,0,0,0,6,5,0,0,0,4,6,0,0,0,0,0,0,8,0,0,0,7,9],
           "rules": [{"type": "box_grid", "box": [3, 3], "count": [3, 3]},
            {"type": "arrow", "bulb": ["r1c4"], "lines": [["r1c3", "r2c3"], ["r2c4", "r3c5"]]},
            {"type": "arrow", "bulb": ["r1c1", "r1c2"], "lines": [["r2c1", "r3c2"]]},
            {"type": "line", "kind": "whisper", "value": 4, "closed": true, "cells": ["r2c7", "r3c7", "r2c8", "r3c8"]},
            {"type": "line", "kind": "whisper", "value": 4, "cells": ["r3c3", "r3c4", "r4c4"]},
            {"type": "line", "kind": "renban", "cells": ["r1c7", "r1c8", "r2c9"]},
            {"type": "edge", "kind": "xv", "letter": "X", "cells": ["r4c3", "r4c4"]},
            {"type": "edge", "kind": "xv", "letter": "V", "cells": ["r2c4", "r3c4"]},
            {"type": "region", "kind": "extra", "cells": ["r1c5", "r4c9", "r3c6"]}]}
      returns: { twist.code: extra+whisper+renban+arrow+xv }
    - ada join
    - ada study
    - ada foresee: fill_notes
    - for: "$right.0:24"
      steps: [ada foresee: [$item, fill_notes]]

- name: filled notes of a pasted non-consecutive puzzle are the server's
  steps:
    - ada create:
        mode: practice
        puzzle: |
          {"format": "pencilmark-puzzle", "format_version": 1, "board": {"rows": 9, "cols": 9}, "digits": 9,
           "givens": [0,0,0,0,0,2,0,0,0,0,9,0,0,0,0,1,0,5,4,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,1,0,5,
            7,0,0,4,3,0,0,9,0,0,0,8,1,0,0,0,0,7,0,0,0,6,5,0,0,0,4,6,0,0,0,0,0,0,8,0,0,0,7,9],
           "rules": [{"type": "box_grid", "box": [3, 3], "count": [3, 3]},
            {"type": "neighbours", "kind": "nonconsecutive"},
            {"type": "region", "kind": "disjoint", "cells": ["r1c1", "r1c4", "r1c7", "r4c1", "r4c4", "r4c7", "r7c1", "r7c4", "r7c7"]}]}
      returns: { twist.code: disjoint+nonconsecutive }
    - ada join
    - ada study
    - ada foresee: fill_notes
    - for: "$right.0:24"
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
