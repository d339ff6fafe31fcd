CREATE TABLE admins (player_id uuid NOT NULL PRIMARY KEY REFERENCES players (id));

CREATE TABLE admin_acts (
  serial serial_key,
  created_at bigint NOT NULL,
  act text NOT NULL,
  by_id uuid REFERENCES players (id),
  shell_user text,
  player_id uuid REFERENCES players (id),
  game_id uuid,
  detail text
);
CREATE INDEX admin_acts_by_player ON admin_acts (player_id);

CREATE TABLE reports (
  serial serial_key,
  id uuid NOT NULL UNIQUE,
  player_id uuid NOT NULL REFERENCES players (id),
  by_id uuid NOT NULL REFERENCES players (id),
  game_id uuid,
  reason text NOT NULL,
  created_at bigint NOT NULL
);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_sender ON reports (by_id);

CREATE TABLE access_codes (
  code text NOT NULL PRIMARY KEY,
  created_at bigint NOT NULL,
  expires_at bigint,
  used integer NOT NULL,
  uses integer
);

CREATE INDEX games_by_date ON games (date);
