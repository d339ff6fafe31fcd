- name: moves made offline survive the server's pause, and the board never leaves
  steps:
    - use: practice
    - ada offline
    - ada see_on_server: { status: paused }
    - ada send: ["$right.0:2", undo]
    - ada forget
    - ada up
    - ada agree
    - ada see: { heard.shown.*.board.distinct: [{ $after: $right.0 }], heard.refused: [] }

- name: offline moves survive a new start, and a second cut straight after the resume
  steps:
    - use: practice
    - ada offline
    - ada see_on_server: { status: paused }
    - ada send: ["$right.0:2", undo]
    - use: reopen_offline
    - ada lose_all: [place, undo]
    - ada up
    - ada see: { wire.resumed.length: 1 }
    - ada offline
    - ada see_on_server: { status: paused }
    - ada mend
    - ada up
    - ada agree
    - ada see: { view.you.board: { $after: $right.0 } }

- name: a puzzle solved offline is timed without its pause, the closed app or the wait after it
  steps:
    - ada create: { mode: solo }
    - ada join
    - ada study
    - ada offline
    - ada see_on_server: { status: paused }
    - ada save: { cut: elapsed_ms }
    - ada see: { elapsed_ms: { $min: { $sum: [$cut, 500] } } }
    - ada send: [$right.0, pause]
    - ada save: { paused: elapsed_ms }
    - ada pass: 200
    - ada see: { view.status: paused, elapsed_ms: $paused }
    - ada send: [resume, $right.1]
    - ada save: { closed: elapsed_ms }
    - ada close
    - ada pass: 3000
    - ada open
    - ada join
    - ada see: { state: offline, elapsed_ms: { $min: $paused, $max: { $sum: [$closed, 2999] } } }
    - ada send: "$right.2:"
    - ada save: { solved: elapsed_ms }
    - ada pass: 200
    - ada see: { elapsed_ms: $solved }
    - ada up
    - ada see: { view.status: finished }
    - ada agree
    - ada save: { last: wire.place.-1.made_ms }
    - ada see:
        wire.resume.0.made_ms: { $min: { $sum: [$cut, 500] } }
        wire.place.-1.made_ms: { $min: $paused, $max: $solved }
        view.results.0.outcome: solved
        view.results.0.elapsed_ms: { $min: $last }

- name: the clock does not go back, nor the board away, while the queue drains
  steps:
    - use: practice
    - ada offline
    - ada see_on_server: { status: paused }
    - for: "$right.0:10"
      steps:
        - ada pass: 50
        - ada send: [$item, pause, resume]
    - ada save: { before: elapsed_ms }
    - ada forget
    - ada up
    - ada agree
    - ada see:
        heard.shown.*.board.distinct: [{ $after: "$right.0:10" }]
        heard.shown.*.elapsed_ms: { $ascending: true, $each: { $min: $before } }
        heard.refused: []

- name: a pause alone brings its time, and resumes nothing
  steps:
    - use: practice
    - ada offline
    - ada see_on_server: { status: paused }
    - ada save: { cut: elapsed_ms }
    - ada see: { elapsed_ms: &later { $min: { $sum: [$cut, 500] } } }
    - ada send: pause
    - ada up
    - ada agree
    - ada see: { view.elapsed_ms: *later, wire.resume: [], heard.refused: [] }

- name: a resignation alone brings its time, and resumes nothing
  steps:
    - use: practice
    - ada offline
    - ada see_on_server: { status: paused }
    - ada save: { cut: elapsed_ms }
    - ada see: { elapsed_ms: *later }
    - ada send: resign
    - ada up
    - ada agree
    - ada see: { view.results.0.elapsed_ms: *later, wire.resume: [], heard.refused: [] }

- name: time away without a move is not added, and a game paused online resumes offline
  steps:
    - use: practice
    - ada offline
    - { ada see_on_server: { status: paused }, as: stopped }
    - ada see: { elapsed_ms: { $min: { $sum: [$stopped.elapsed_ms, 1000] } } }
    - ada up
    - ada see: { state: live, elapsed_ms: { $max: { $sum: [$stopped.elapsed_ms, 999] } } }
    - ada send: [resume, $right.0, pause]
    - ada agree
    - use: reopen_offline
    - ada see: { view.status: paused, view.you.board: null }
    - ada send: resume
    - ada see: { view.you.board: { $after: $right.0 } }
    - ada up
    - ada agree

- name: a hint that did not get through is not bought later
  steps:
    - use: practice
    - ada offline
    - ada send: [&hint { type: hint, kind: reveal }, $right.0]
    - ada up
    - ada agree
    - ada see: { view.you.hints: 0, view.seats.0.filled: 1, heard.dropped.*.commands: [[*hint]] }

- name: a kept puzzle is played through a pause and the app's death, and counts for nothing
  steps:
    - ada start_offline: { tier: novice }
    - ada see: { view: null }
    - ada keep_puzzles
    - ada down
    - ada start_offline: { tier: skilled }
    - ada study
    - ada send: [$duplicate, $wrong, { type: mark, cells: [$right.-1.cell], colours: [2] }, pause]
    - ada see: { heard.refused.*.code: [duplicate], view.status: paused, view.you.board: null }
    - ada kill
    - ada open
    - ada resume_offline
    - ada send: resume
    - ada see: { view.you.board: { $after: $wrong }, view.you.colours.length: 1 }
    - ada send: [undo, undo]
    - ada see: { view.you.board: $givens, view.you.colours: null }
    - ada send: $right
    - ada see:
        view.results.*.outcome: [solved]
        view.results.0.mistakes: 1
        view.results.0.invalid_attempts: 1
    - ada resume_offline
    - ada see: { view: null }
    - ada start_offline: { tier: skilled }
    - ada see: { view.givens: { $not: $givens }, kept_tiers: [novice, advanced, expert] }
    - ada up
    - { ada get: { path: /v1/me/games }, returns: { items: [] } }
