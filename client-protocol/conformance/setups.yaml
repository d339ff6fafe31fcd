# Steps that many scenarios share. `$with` holds what the scenario gave with its `use`.

# Ada plays alone.
practice:
  - ada create: { $merge: [{ mode: practice, tier: novice }, $with] }
  - ada join
  - ada settle
  - ada study

daily:
  - ada create: { mode: daily }
  - ada join
  - ada settle
  - ada study

# Ada hosts, and Bob has a seat.
lobby:
  - ada create: { $merge: [{ mode: friend, tier: novice }, $with] }
  - ada join
  - ada settle
  - bob accept
  - bob join
  - bob settle

duel:
  - { use: lobby, with: $with }
  - ada+bob send: ready
  - ada+bob see: { view.status: playing, pending: 0 }
  - ada study

# Ada closes the app, and opens her game again without a connection.
reopen_offline:
  - ada close
  - ada down
  - ada open
  - ada join
  - ada see: { state: offline }
