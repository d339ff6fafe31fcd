CREATE TABLE requests (
  id bytea NOT NULL PRIMARY KEY,
  player_id uuid REFERENCES players (id),
  fingerprint bytea NOT NULL,
  seed uuid NOT NULL,
  held_until bigint NOT NULL,
  reply bytea,
  expires_at bigint NOT NULL
);
CREATE INDEX requests_by_player ON requests (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX requests_by_expiry ON requests (expires_at);

CREATE TABLE invitations (
  player_id uuid NOT NULL REFERENCES players (id),
  game_id uuid NOT NULL,
  by_id uuid NOT NULL REFERENCES players (id),
  PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
CREATE INDEX invitations_by_host ON invitations (by_id);

CREATE INDEX seats_waiting_for_others ON seats (player_id) WHERE outcome IS NOT NULL AND place IS NULL;
