-- The store then works out every name's key anew.
ALTER TABLE players ADD COLUMN twin_key text;
CREATE INDEX twins_by_name ON players (twin_key) WHERE twin_key IS NOT NULL;
