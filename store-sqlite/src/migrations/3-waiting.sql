-- Finds the play to continue at once, however many are unfinished.
CREATE INDEX plays_waiting ON plays (player, game, touched) WHERE status = 'playing';
