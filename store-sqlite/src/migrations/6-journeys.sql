-- Counts the lost levels, the assisted wins and the races against each rival, without reading any play.
CREATE INDEX plays_unranked ON plays (player, game, board, status, rival, score, moves)
    WHERE rank_major IS NULL AND status IN ('won', 'lost');
