-- Finds each mode's play to continue at once, however many are unfinished. A `board` begins "GAME MODE rules=".
CREATE INDEX plays_waiting_by_mode ON plays (player, substr(board, 1, instr(board, ' rules=') - 1), touched)
    WHERE status = 'playing';
