- name: what is drawn at once is what the server confirms
  each: [{ seed: 1 }, { seed: 2 }]
  steps:
    # The example in Wikipedia's article on Sudoku.
    - ada create:
        mode: practice
        puzzle: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
    - ada join
    - ada settle
    - repeat: 50
      steps:
        - ada foresee: { $random: { most: 6, cells: [0, 2, 3, 4, 5, 6, 10, 11, 15, 18] } }
    - ada agree

- name: what is drawn in a twist is what the server confirms
  # Between them they have every kind of rule that forbids a repeat.
  each: [jigsaw+anti_knight, window+anti_king, diagonal+thermo, killer]
  steps:
    - ada create: { mode: practice, tier: novice, twist: $it }
      returns: { twist.code: $it }
    - ada join
    - ada study
    - ada foresee: [$all_notes, "$right.0:6", "$right.-12:"]
    - ada send: pause
    - ada agree
    - ada send: resume
    - ada agree
    - ada see: { heard.refused: [] }

- name: every viewer's copy equals a fresh one, through cuts and to the end
  steps:
    - use: duel
    - cat join
    - repeat: 3
      steps:
        - ada+bob send: &some { $random: { most: 10, cells: "$right.0:8.*.cell" } }
        - ada+cat down
        - ada+cat up
        - ada+bob send: *some
        - ada+bob+cat agree
    - cat send: $right.0
    - bob send: resign
    - bob+ada+cat agree
    - cat see: { view.solution: $solution, wire.place: [] }

- name: placing the digit that a cell already holds changes nothing, not even notes
  steps:
    - use: practice
    - ada foresee: [$right.0, { type: note, cell: $peer, digits: [$right.0.digit] }, $right.0]
    - ada see: { view.you.notes: [{ cell: $peer, digits: [$right.0.digit] }] }

- name: a duplicate is reported at once and only once, and the server still counts it
  steps:
    - use: practice
    - ada offline
    - ada send: $duplicate
    - ada see: { view.you.board: $givens, heard.refused.*.cells: [$duplicated] }
    - ada up
    - ada send: resign
    - ada see: { view.results.0.invalid_attempts: 1, pending: 0, heard.refused.length: 1 }

- name: a check's marks stay until their cell changes
  steps:
    - use: practice
    - ada send: [$wrong, { type: hint, kind: check }]
    - ada agree
    - ada foresee: { type: note, cell: $free.0.cell, digits: [1] }
    - ada see: { view.you.wrong_cells: [$wrong.cell] }
    - ada foresee: { type: erase, cell: $wrong.cell }
    - ada see: { view.you.wrong_cells: [] }

- name: a hint that is asked again on the same board is not counted again
  steps:
    - use: practice
    - ada send: [&hint { type: hint, kind: nudge }, *hint]
    - ada agree
    - ada see: { heard.hint.1.cost_ms: 0, view.you.hints: 1 }

- name: a pause hides the board at once, and a resume brings it back
  steps:
    - use: practice
    - ada foresee: [$right.0, pause]
    - ada see: { view.status: paused, view.givens: null }
    - ada agree
    - ada send: resume
    - ada agree
    - ada see: { view.you.board: { $after: $right.0 } }

- name: a move sent ahead into a lockout is taken back
  steps:
    - { use: duel, with: { dial: { feedback: instant } } }
    - ada offline
    - ada send: [$wrong, $free.0]
    - ada see: { view.seats.0.filled: 2 }
    - ada up
    - ada agree
    - ada see:
        view.you.board: { $after: $wrong }
        view.you.wrong_cells: [$wrong.cell]
        heard.refused.*.code: [locked]

- name: a head start is on one board only, and cannot be written over
  steps:
    - { use: duel, with: { dial: { head_starts: [0, 5] } } }
    - bob save: { cell: view.you.fixed_cells.4 }
    - bob foresee: { type: erase, cell: $cell }
    - ada+bob agree
    - bob see: { heard.refused.*.code: [given], view.seats.*.filled: [0, 5] }

- name: a command that the server could not read never enters the queue
  steps:
    - use: practice
    - for: [{ type: place, cell: 81, digit: 1 }, { type: note, cell: 1, digits: [0] }, erase, x]
      steps: [{ ada send: $item, fails: invalid }]
    - ada see: { pending: 0, view.you.n: 0 }
