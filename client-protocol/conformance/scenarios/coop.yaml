- name: what is drawn at once is what the server confirms, whatever a partner did
  each: [{ seed: 1 }, { seed: 2 }]
  steps:
    - { use: duel, with: { mode: coop } }
    - cat join
    - repeat: 30
      steps:
        - ada foresee: &some { $random: { most: 5, cells: "$right.0:4.*.cell" } }
        - bob agree
        - bob foresee: *some
        - ada agree
    - ada+bob+cat agree

- name: an undo past a skipped digit takes back only its own marks
  steps:
    - { use: duel, with: { mode: coop } }
    - ada send: [fill_notes, { type: mark, cells: "$right.0:3.*.cell", colours: [2] }, $wrong]
    - bob see: { view.you.board: { $after: $wrong } }
    - bob send: $fix
    - ada see: { view.you.board: { $after: $fix }, pending: 0 }
    - for: [undo, undo, undo, redo, redo]
      steps: [ada foresee: $item]

- name: partners who move at the same time end with the server's board
  steps:
    - { use: duel, with: { mode: coop } }
    - { repeat: 20, steps: [ada+bob send: *some] }
    - ada+bob settle
    - ada+bob agree

- name: an undo of a cell that a partner has changed is skipped, and the next one works
  steps:
    - { use: duel, with: { mode: coop, dial: { feedback: instant } } }
    - ada send: [$free.0, $wrong]
    - bob see: { view.you.wrong_cells: [$wrong.cell] }
    - bob send: $fix
    - ada see: { view.you.board: { $after: [$free.0, $fix] }, view.you.wrong_cells: [], pending: 0 }
    - ada foresee: [undo, undo]
    - ada agree
    - ada see: { view.you.board: { $after: $fix }, heard.refused.*.code: [overtaken] }

- name: an undo that a partner's digit stands in the way of is skipped too
  steps:
    - { use: duel, with: { mode: coop } }
    - ada send: [$wrong, { type: erase, cell: $wrong.cell }]
    - ada settle
    - bob send: $clash
    - ada see: { view.you.board: { $after: $clash } }
    - ada foresee: [undo, undo]
    - ada agree
    - ada see: { view.you.can_undo: false, heard.refused.0.code: overtaken }

- name: a digit that was written again to clear notes is overtaken like any other
  steps:
    - { use: duel, with: { mode: coop } }
    - ada send:
        - $right.0
        - { type: note, cell: $right.0.cell, digits: [$right.0.digit] }
        - { type: note, cell: $peer, digits: [$right.0.digit] }
        - $right.0
    - ada+bob agree
    - bob send: { type: erase, cell: $right.0.cell }
    - ada see: { view.you.board: $givens }
    - ada foresee: undo
    - ada see: { view.you.notes: [] }

- name: marks in several cells are undone and redone, whatever a partner writes there
  steps:
    - { use: duel, with: { mode: coop } }
    - ada foresee: { type: mark, cells: "$right.0:3.*.cell", corners: [4] }
    - bob send: $right.0
    - ada see: { view.you.board: { $after: $right.0 } }
    - ada foresee: undo
    - bob send: { type: erase, cell: $right.0.cell }
    - ada see: { view.you.board: $givens }
    - ada foresee: redo
    - ada see: { view.you.corners.length: 3, heard.refused: [] }

- name: after missing a partner's moves, an undo waits for the server
  steps:
    - { use: duel, with: { mode: coop } }
    - ada send: $wrong
    - ada+bob agree
    - ada offline
    - bob send: $fix
    - bob settle
    - ada up
    - ada settle
    - ada offline
    - ada send: undo
    - ada see: { view.you.board: { $after: $fix } }
    - ada up
    - ada agree

- name: a returning partner's old digit gives way to a newer one, and so does its undo
  steps:
    - { use: duel, with: { mode: coop } }
    - ada offline
    - ada send: [$free.0, $wrong, $free.1, undo, undo, redo, undo, $free.2]
    - ada save: { made: elapsed_ms }
    - bob see: { elapsed_ms: { $min: { $sum: [$made, 500] } } }
    - bob send: $fix
    - bob settle
    - ada up
    - ada agree
    - ada see:
        view.you.board: { $after: [$fix, $free.0, $free.2] }
        heard.refused.*.code: [overtaken]

- name: partners see each other's emotes and selections
  steps:
    - { use: duel, with: { mode: coop } }
    - ada emote: { emote: good_luck }
    - ada select: { cell: 40 }
    - bob see:
        heard.emoted: [{ seat: 0, emote: good_luck }]
        heard.selected.-1: { seat: 0, cell: 40 }
