-- The killers that are ready were made before cages covered the board.
UPDATE puzzles SET served_at = created_at WHERE twist = 'killer' AND served_at IS NULL;
