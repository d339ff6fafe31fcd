-- The whole schema of 0.1.0. That release recorded it under twelve names, and this is the last.

-- Accounts

CREATE TABLE settings (name text NOT NULL PRIMARY KEY, value text NOT NULL);

CREATE TABLE players (
  id uuid NOT NULL PRIMARY KEY,
  name text NOT NULL,
  name_key text UNIQUE,
  guest_key text,
  created_at bigint NOT NULL,
  briefed_on text,
  banned_at bigint,
  deleted_at bigint
) WITHOUT ROWID;
CREATE INDEX guests_by_name ON players (guest_key) WHERE guest_key IS NOT NULL;

CREATE TABLE sessions (
  id uuid NOT NULL PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players (id),
  device_id uuid NOT NULL,
  salt bytea NOT NULL,
  token_hash bytea NOT NULL,
  previous_hash bytea,
  expires_at bigint NOT NULL
) WITHOUT ROWID;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX sessions_by_player ON sessions (player_id);

CREATE TABLE credentials (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  password_hash text NOT NULL,
  recovery_hash bytea NOT NULL,
  known_networks bytea NOT NULL,
  generation integer NOT NULL
);

CREATE TABLE preferences (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  theme text NOT NULL,
  timer_shown boolean NOT NULL,
  errors_highlighted boolean NOT NULL,
  related_highlighted boolean NOT NULL
);

CREATE TABLE erasures (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  began_at bigint NOT NULL
);

CREATE TABLE guesses (bucket bytea NOT NULL PRIMARY KEY, empty_at bigint NOT NULL);
CREATE INDEX guesses_by_expiry ON guesses (empty_at);

-- Puzzles

CREATE TABLE puzzles (
  id serial_key,
  givens text NOT NULL UNIQUE,
  solution text NOT NULL,
  source text NOT NULL,
  tier text,
  grader_version text NOT NULL,
  band text NOT NULL,
  difficulty double precision NOT NULL,
  predicted_ms bigint NOT NULL,
  techniques text NOT NULL,
  late_step boolean NOT NULL,
  bottleneck double precision,
  solves bigint NOT NULL DEFAULT 0,
  log_time_sum double precision NOT NULL DEFAULT 0,
  item_difficulty text NOT NULL,
  difficulty_basis text NOT NULL,
  -- Random, so that the order of an imported file does not tell what is served next, and so that
  -- the first rows in this order are a fair sample.
  draw_order bigint NOT NULL,
  created_at bigint NOT NULL,
  served_at bigint,
  twist text NOT NULL DEFAULT 'classic',
  rules text
);
CREATE INDEX puzzles_by_grader ON puzzles (grader_version);
CREATE INDEX puzzles_by_bank ON puzzles (twist, tier, draw_order);
CREATE INDEX puzzles_unserved ON puzzles (twist, tier, draw_order) WHERE served_at IS NULL;
CREATE INDEX puzzles_unserved_by_item ON puzzles (twist, tier, item_difficulty, draw_order)
  WHERE served_at IS NULL;

CREATE TABLE banks (
  twist text NOT NULL DEFAULT 'classic',
  tier text NOT NULL,
  thresholds text,
  measure_in bigint NOT NULL DEFAULT 1,
  judge_from bigint,
  CONSTRAINT new_banks_pkey PRIMARY KEY (twist, tier)
);
INSERT INTO banks (tier)
  VALUES ('novice'), ('skilled'), ('advanced'), ('expert'), ('fiendish'), ('ultimate');

-- Games

CREATE TABLE games (
  -- The log is indexed on this and not on the UUID, which takes a third less CPU.
  game_key serial_key,
  id uuid NOT NULL UNIQUE,
  header text NOT NULL,
  mode text NOT NULL,
  tier text NOT NULL,
  date text NOT NULL,
  rated boolean NOT NULL,
  predicted_ms bigint NOT NULL,
  whole_puzzle boolean NOT NULL DEFAULT TRUE,
  rematch_of bigint,
  puzzle_id bigint REFERENCES puzzles (id),
  invite_code text,
  created_at bigint NOT NULL,
  deadline_at bigint,
  alive_at bigint,
  finished_at bigint,
  twist text NOT NULL DEFAULT 'classic'
);
-- Partial, so that they stay as small as the live games however many have finished.
CREATE UNIQUE INDEX games_by_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;
CREATE UNIQUE INDEX games_by_rematch_of ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_by_deadline_at ON games (deadline_at) WHERE deadline_at IS NOT NULL;
CREATE INDEX games_by_alive_at ON games (alive_at) WHERE alive_at IS NOT NULL;

-- No foreign key: it would cost a lookup and, on PostgreSQL, a row lock for each move.
CREATE TABLE entries (
  game_key bigint NOT NULL,
  "position" integer NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (game_key, "position")
) WITHOUT ROWID;

CREATE TABLE seats (
  game_key bigint NOT NULL REFERENCES games (game_key),
  seat integer NOT NULL,
  player_id uuid REFERENCES players (id),
  outcome text,
  place integer,
  elapsed_ms bigint,
  mistakes integer,
  invalid_attempts integer,
  hints integer,
  ended_at bigint,
  flagged boolean NOT NULL,
  tallied boolean NOT NULL DEFAULT FALSE,
  PRIMARY KEY (game_key, seat)
) WITHOUT ROWID;
CREATE INDEX seats_live ON seats (player_id) WHERE outcome IS NULL;
CREATE INDEX seats_by_player ON seats (player_id, game_key);
CREATE INDEX seats_flagged ON seats (game_key) WHERE flagged;
CREATE INDEX seats_untallied ON seats (game_key)
  WHERE place IS NOT NULL AND NOT tallied AND NOT flagged;

-- Ratings

CREATE TABLE ratings (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  skill integer NOT NULL,
  level_chosen boolean NOT NULL,
  games_completed integer NOT NULL,
  duel_rating double precision NOT NULL,
  duel_deviation double precision NOT NULL,
  duel_volatility double precision NOT NULL,
  last_duel_at bigint,
  wins integer NOT NULL,
  losses integer NOT NULL,
  draws integer NOT NULL
) WITHOUT ROWID;

CREATE TABLE rating_changes (
  id serial_key,
  player_id uuid NOT NULL REFERENCES players (id),
  rating text NOT NULL,
  reason text NOT NULL,
  game_key bigint,
  before double precision NOT NULL,
  after double precision NOT NULL,
  parts text NOT NULL,
  created_at bigint NOT NULL
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, id);
CREATE INDEX rating_changes_by_time ON rating_changes (player_id, created_at);
CREATE UNIQUE INDEX rating_changes_once ON rating_changes (game_key, player_id, rating, reason);

-- The daily

CREATE TABLE days (
  date text NOT NULL PRIMARY KEY,
  tier text NOT NULL,
  policy_version text NOT NULL,
  puzzle_id bigint REFERENCES puzzles (id),
  grade text,
  twist text,
  twist_puzzle_id bigint REFERENCES puzzles (id),
  twist_grade text
);
CREATE INDEX days_by_twist ON days (twist, date);

CREATE TABLE excused_days (date text NOT NULL PRIMARY KEY);

CREATE TABLE attempts (
  player_id uuid NOT NULL CONSTRAINT new_attempts_player_id_fkey REFERENCES players (id),
  date text NOT NULL,
  twist boolean NOT NULL DEFAULT FALSE,
  game_key bigint NOT NULL CONSTRAINT new_attempts_game_key_key UNIQUE
    CONSTRAINT new_attempts_game_key_fkey REFERENCES games (game_key),
  ranked boolean NOT NULL,
  outcome text,
  score_ms bigint,
  flagged boolean NOT NULL,
  voided boolean NOT NULL,
  CONSTRAINT new_attempts_pkey PRIMARY KEY (player_id, date, twist)
) WITHOUT ROWID;

-- Statistics

CREATE TABLE tallies (
  period text NOT NULL,
  tier text NOT NULL,
  twist text NOT NULL DEFAULT 'classic',
  tally text NOT NULL,
  CONSTRAINT new_tallies_pkey PRIMARY KEY (period, tier, twist)
);

-- Notices. No foreign key and nothing unique: either would make one game's finish wait for another's.

CREATE TABLE notices (
  serial serial_key,
  id uuid NOT NULL,
  player_id uuid NOT NULL,
  key text NOT NULL,
  by_id uuid,
  body text NOT NULL,
  expires_at bigint
);
CREATE INDEX notices_by_player ON notices (player_id, key);
CREATE INDEX notices_by_expiry ON notices (expires_at) WHERE expires_at IS NOT NULL;
-- For deleting a player.
CREATE INDEX notices_by_sender ON notices (by_id);

CREATE TABLE webhooks (
  serial serial_key,
  id uuid NOT NULL,
  player_id uuid NOT NULL,
  by_id uuid,
  body text NOT NULL,
  expires_at bigint,
  tries integer NOT NULL DEFAULT 0,
  due_at bigint NOT NULL DEFAULT 0
);
CREATE INDEX webhooks_due ON webhooks (due_at);

-- Leaderboards

CREATE TABLE standings (
  player_id uuid NOT NULL REFERENCES players (id),
  board text NOT NULL,
  sort_key integer NOT NULL,
  seen_rank bigint,
  PRIMARY KEY (player_id, board)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (board, sort_key, player_id);

CREATE TABLE standing_counts (
  board text NOT NULL,
  shift integer NOT NULL,
  bucket integer NOT NULL,
  players integer NOT NULL,
  PRIMARY KEY (board, shift, bucket)
) WITHOUT ROWID;

CREATE TABLE standing_deltas (
  serial serial_key,
  board text NOT NULL,
  sort_key integer NOT NULL,
  players integer NOT NULL
);
CREATE INDEX standing_deltas_in_order ON standing_deltas (board, sort_key);

-- Friends

CREATE TABLE friendships (
  player_id uuid NOT NULL REFERENCES players (id),
  friend_id uuid NOT NULL REFERENCES players (id),
  state text NOT NULL,
  since_at bigint NOT NULL,
  PRIMARY KEY (player_id, friend_id)
);
CREATE INDEX friendships_by_friend ON friendships (friend_id);

CREATE TABLE presence (
  node_id bigint NOT NULL,
  shard integer NOT NULL,
  written_at bigint NOT NULL,
  online bytea NOT NULL,
  PRIMARY KEY (node_id, shard)
);

-- The queue

CREATE TABLE tickets (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  tier text,
  rating integer NOT NULL,
  queued_at bigint NOT NULL,
  seen_at bigint NOT NULL,
  bot_offered boolean NOT NULL,
  game_id uuid,
  cancelled boolean NOT NULL,
  twist boolean NOT NULL DEFAULT FALSE
);
CREATE INDEX tickets_waiting ON tickets (queued_at) WHERE game_id IS NULL;

CREATE TABLE no_shows (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  in_a_row integer NOT NULL,
  last_at bigint NOT NULL
);
