-- Clubs

CREATE TABLE clubs (
  id uuid NOT NULL PRIMARY KEY,
  name text NOT NULL,
  invite_code text NOT NULL UNIQUE,
  party_code text,
  created_at bigint NOT NULL
);
CREATE INDEX clubs_by_party ON clubs (party_code) WHERE party_code IS NOT NULL;

CREATE TABLE memberships (
  club_id uuid NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
  player_id uuid NOT NULL REFERENCES players (id),
  joined_at bigint NOT NULL,
  left_at bigint,
  seniority bigint NOT NULL,
  barred boolean NOT NULL,
  solved_on text,
  PRIMARY KEY (club_id, player_id, joined_at)
) WITHOUT ROWID;
CREATE INDEX memberships_by_player ON memberships (player_id);
CREATE INDEX memberships_with_news ON memberships (club_id) WHERE solved_on IS NOT NULL;

CREATE TABLE friend_links (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  code text NOT NULL UNIQUE
);

-- Ghosts

CREATE TABLE ghosts (
  code text NOT NULL PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players (id),
  game_key bigint NOT NULL REFERENCES games (game_key),
  score_ms bigint NOT NULL,
  created_at bigint NOT NULL,
  UNIQUE (game_key, player_id)
);
CREATE INDEX ghosts_by_player ON ghosts (player_id);

-- No foreign key to the ghost: an attempt is its player's, and outlives the owner's account.
CREATE TABLE ghost_attempts (
  code text NOT NULL,
  player_id uuid NOT NULL REFERENCES players (id),
  game_key bigint NOT NULL UNIQUE REFERENCES games (game_key),
  score_ms bigint,
  PRIMARY KEY (code, player_id)
) WITHOUT ROWID;
CREATE INDEX ghost_attempts_by_player ON ghost_attempts (player_id);

-- Arenas

CREATE TABLE arenas (
  id uuid NOT NULL PRIMARY KEY,
  name text NOT NULL,
  club_id uuid REFERENCES clubs (id) ON DELETE CASCADE,
  tier text NOT NULL,
  twist text NOT NULL,
  starts_at bigint NOT NULL,
  ends_at bigint NOT NULL,
  weekly boolean NOT NULL,
  announced boolean NOT NULL
);
CREATE INDEX arenas_by_end ON arenas (ends_at);
CREATE INDEX arenas_by_club ON arenas (club_id, ends_at);
CREATE INDEX arenas_weekly ON arenas (ends_at) WHERE weekly;

CREATE TABLE arena_hosts (
  arena_id uuid NOT NULL PRIMARY KEY REFERENCES arenas (id) ON DELETE CASCADE,
  player_id uuid NOT NULL REFERENCES players (id)
);
CREATE INDEX arena_hosts_by_player ON arena_hosts (player_id);

CREATE TABLE arena_players (
  arena_id uuid NOT NULL REFERENCES arenas (id) ON DELETE CASCADE,
  player_id uuid NOT NULL REFERENCES players (id),
  state text NOT NULL,
  game_id uuid,
  free_since bigint NOT NULL,
  last_rival uuid,
  points integer NOT NULL DEFAULT 0,
  wins integer NOT NULL DEFAULT 0,
  draws integer NOT NULL DEFAULT 0,
  losses integer NOT NULL DEFAULT 0,
  on_streak boolean NOT NULL DEFAULT FALSE,
  PRIMARY KEY (arena_id, player_id)
) WITHOUT ROWID;
CREATE INDEX arena_players_by_player ON arena_players (player_id);

CREATE TABLE arena_games (
  player_id uuid NOT NULL REFERENCES players (id),
  arena_id uuid NOT NULL REFERENCES arenas (id) ON DELETE CASCADE,
  game_key bigint NOT NULL,
  PRIMARY KEY (player_id, arena_id, game_key)
) WITHOUT ROWID;
CREATE INDEX arena_games_by_arena ON arena_games (arena_id);

-- Web Push

CREATE TABLE push_subscriptions (
  endpoint text NOT NULL PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players (id),
  session_id uuid NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  public_key bytea NOT NULL,
  secret bytea NOT NULL,
  origin text NOT NULL,
  created_at bigint NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id);
CREATE INDEX push_subscriptions_by_session ON push_subscriptions (session_id);

CREATE TABLE pushes (
  serial serial_key,
  id uuid NOT NULL,
  player_id uuid NOT NULL,
  by_id uuid,
  body text NOT NULL,
  expires_at bigint,
  tries integer NOT NULL DEFAULT 0,
  due_at bigint DEFAULT 0,
  tag text,
  sent_at bigint
);
CREATE INDEX pushes_due ON pushes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX pushes_by_player ON pushes (player_id);

CREATE TABLE reminders (
  player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id),
  utc_hour integer NOT NULL,
  due_at bigint NOT NULL
);
CREATE INDEX reminders_due ON reminders (due_at);
