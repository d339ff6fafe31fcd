CREATE TABLE rank_moves (
  serial serial_key,
  board text NOT NULL,
  player_id uuid NOT NULL,
  from_key integer NOT NULL,
  to_key integer NOT NULL,
  rival_id uuid,
  awaits_webhooks boolean NOT NULL
);
CREATE INDEX rank_moves_in_order ON rank_moves (board, serial);
CREATE INDEX rank_moves_for_webhooks ON rank_moves (serial) WHERE awaits_webhooks;

ALTER TABLE standings ADD COLUMN seen_key integer;
ALTER TABLE standings ADD COLUMN seen_move bigint NOT NULL DEFAULT 0;
