CREATE TABLE identities (
  player_id uuid NOT NULL REFERENCES players (id),
  issuer text NOT NULL,
  subject text NOT NULL,
  linked_at bigint NOT NULL,
  PRIMARY KEY (player_id, issuer)
) WITHOUT ROWID;
CREATE UNIQUE INDEX identities_by_subject ON identities (issuer, subject);

CREATE TABLE used_nonces (
  hash text NOT NULL PRIMARY KEY,
  expires_at bigint NOT NULL
) WITHOUT ROWID;
CREATE INDEX used_nonces_by_expiry ON used_nonces (expires_at);
