### Match 3.

## The catalogue

match3-title = Match 3
match3-blurb = Swap neighbours to line up three or more.

match3-mode-endless = Endless
match3-mode-endless-about = No clock, no limit, and undo.
match3-mode-timed = Timed
match3-mode-timed-about = Score all you can in three minutes.
match3-mode-moves = Moves
match3-mode-moves-about = Make the most of a hundred moves.
match3-mode-target = Target
match3-mode-target-about = Reach the goal in the fewest moves.
match3-mode-journey = Journey
match3-mode-journey-about = Sixty levels, each with a goal to reach in so many moves.

match3-option-size = Board size
match3-option-colours = Colours
match3-option-specials = Special tiles
match3-option-stuck = When stuck
match3-option-stuck-shuffle = Shuffle
match3-option-stuck-end = End
match3-option-goal = Goal
match3-option-level = Level

## Help

match3-help-1-heading = Matches
match3-help-1 = Swap two neighbours to line up three or more of a colour. They burst, and new tiles fall in.
match3-help-2-heading = Points
match3-help-2 = Each tile scores 1, and long lines a little more. The second step of a cascade counts twice, the third three times.
match3-help-3-heading = Specials
match3-help-3 = Four in a line make a stripe, which clears a line. An L or a T makes a bomb. Five make a prism, which clears a colour.
match3-help-4-heading = Combinations
match3-help-4 = Swap two specials, or a prism and any tile, for a bigger blast. That needs no match.
match3-help-5-heading = In the journey
match3-help-5 = Match on frost, in a chain, or beside crates and ink to clear them. Bring keys down to a door. Ink spreads unless it is hit.
match3-help-pointer = Drag a tile onto its neighbour, or press one and then the other.
match3-help-keys = The arrows move, Space picks a tile up, and an arrow swaps it. H hints, U undoes, R redoes and P pauses.
match3-help-terminal = Drag a tile, or click it and then its neighbour. Space picks a tile up and an arrow swaps it. Among the specials, ═ clears a row, ║ a column, ‹› is a bomb and ✺ a prism. In the journey, ~ is frost, ▒ a crate, § a chain, ≈≈≈ ink, and ▾ the door for a key.

## Lessons

lesson-match3-title = Take the lesson
lesson-match3-swap = Drag one of the marked tiles onto the other, to line up three.
lesson-match3-swap-keys = Swap the marked tiles, to line up three. Go to one with the arrows, press Space, and move it onto the other.
lesson-match3-alone = Now find two more matches by yourself.
lesson-match3-farewell = You have it. Four, five or a corner leave a special tile, which goes off when it is matched.

## Beside the board

match3-figure-moves = Moves
match3-figure-moves-left = Moves left
match3-advice-pointer = Drag a tile to line up three or more.
match3-advice-pointer-with-specials = Drag a tile to line up three. Four, five or a corner make a special.
match3-advice-keys = Space picks a tile up, and an arrow swaps it.
match3-advice-terminal = Drag, or space and an arrow

## What a move did

match3-multiplier = ×{ $times }
match3-cascade-praise = { $level ->
    [1] Cascade
    [2] Sparkling
    [3] Dazzling!
   *[4] Avalanche!
}
match3-blast-praise = { $level ->
    [1] Double blast
    [2] Brilliant
    [3] Tremendous!
   *[4] Supernova!
}
match3-remark-moved-apart = Those tiles have moved apart
match3-remark-shuffled = No swaps left, so the tiles are shuffled

match3-rejection-off-board = A tile must stay on the board
match3-rejection-not-neighbours = Only neighbours can be swapped
match3-rejection-no-match = That swap makes no match
match3-rejection-fixed = A chained tile cannot move

## The result

match3-verdict-won = Goal reached
match3-verdict-time-up = Time's up
match3-verdict-out-of-moves = That's all your moves
match3-verdict-stuck = No swaps left
match3-verdict-ended = Well played
match3-verdict-ended-plainly = Game ended
match3-verdict-detail = { $points ->
    [one] { $points } point
   *[other] { $points } points
} in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} and { $time }
match3-verdict-left = Still to go: { $left }
match3-goal-left = { $goal } { $count }

## For a screen reader

match3-grid = Board. Swap two neighbours to line up three or more.
match3-tile-row-stripe = { $tile } with a row stripe
match3-tile-column-stripe = { $tile } with a column stripe
match3-tile-bomb = { $tile } with a bomb
match3-tile-prism = prism
match3-no-cell = no cell
match3-empty = empty
match3-key = key
match3-ink = ink
match3-crate = { $hits ->
    [one] crate
   *[other] crate that takes { $hits } hits
}
match3-chained = { $cell }, chained
match3-on-frost = { $layers ->
    [one] { $cell }, on frost
   *[other] { $cell }, on thick frost
}
match3-at-a-door = { $cell }, at a door
match3-narration-cleared = { $tiles ->
    [one] Cleared { $tiles } tile
   *[other] Cleared { $tiles } tiles
}{ $steps ->
    [1] ,
   *[other] {" "}in a cascade of { $steps } steps,
} for { $points ->
    [one] { $points } point.
   *[other] { $points } points.
}
match3-narration-special = New at { $cell }: { $tile }.
match3-narration-changed-column = Column { $column } has changed, down to row { $row }.
match3-narration-changed-columns = Columns { $first } to { $last } have changed, down to row { $row }.
match3-narration-shuffled = No swaps were left, so the tiles are shuffled.
match3-narration-undone = Took a move back.
match3-narration-redone = Made the move again.
match3-narration-score = The score is { $score }.
match3-narration-goal = { $goal }: { $count } to go.
match3-narration-hint = Hint: swap { $first } with { $second }.

## A level's goals. $colour is a name such as "red".

match3-target-colour = { $colour }
match3-target-stripes = stripes
match3-target-bombs = bombs
match3-target-prisms = prisms
match3-target-frost = frost
match3-target-crates = crates
match3-target-keys = keys
match3-target-chains = chains
match3-target-ink = ink
match3-level-goal = In { $moves } moves, { $tasks }.
match3-tasks-more = { $earlier }, { $next }
match3-tasks-last = { $earlier } and { $next }
match3-task-colour = collect { $count } { $colour }
match3-task-stripes = { $count ->
    [one] set off a stripe
   *[other] set off { $count } stripes
}
match3-task-bombs = { $count ->
    [one] set off a bomb
   *[other] set off { $count } bombs
}
match3-task-prisms = { $count ->
    [one] set off a prism
   *[other] set off { $count } prisms
}
match3-task-frost = clear the frost
match3-task-crates = { $count ->
    [one] break the crate
   *[other] break the crates
}
match3-task-keys = { $count ->
    [one] bring down the key
   *[other] bring down the keys
}
match3-task-chains = { $count ->
    [one] break the chain
   *[other] break the chains
}
match3-task-ink = wipe up the ink
match3-finale = Spare moves: +{ $points }
