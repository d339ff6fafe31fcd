ALTER TABLE preferences ADD COLUMN choices text NOT NULL DEFAULT '{}';

UPDATE preferences SET choices = '{"theme":"' || theme
  || '","timer_shown":' || CASE WHEN timer_shown THEN 'true' ELSE 'false' END
  || ',"errors_highlighted":' || CASE WHEN errors_highlighted THEN 'true' ELSE 'false' END
  || ',"related_highlighted":' || CASE WHEN related_highlighted THEN 'true' ELSE 'false' END
  || '}';

ALTER TABLE preferences DROP COLUMN theme;
ALTER TABLE preferences DROP COLUMN timer_shown;
ALTER TABLE preferences DROP COLUMN errors_highlighted;
ALTER TABLE preferences DROP COLUMN related_highlighted;

-- No query uses it.
DROP INDEX days_by_twist;
