CREATE TABLE heartbeat (
  id integer NOT NULL PRIMARY KEY,
  serial bigint NOT NULL,
  alive_at bigint NOT NULL,
  due_at bigint NOT NULL,
  lead_ms bigint NOT NULL,
  leading_since bigint,
  outages integer NOT NULL,
  history bigint NOT NULL,
  table_oid bigint NOT NULL
);
INSERT INTO heartbeat VALUES (1, 0, 0, 0, 0, NULL, 0, 0, 0);

CREATE TABLE outages (
  number integer NOT NULL PRIMARY KEY,
  began_at bigint NOT NULL,
  ended_at bigint NOT NULL,
  stepped boolean NOT NULL
);

ALTER TABLE games ADD COLUMN damage text;

ALTER TABLE sessions ADD COLUMN serial integer NOT NULL DEFAULT 0;
