### Klink It.

## The catalogue

klink-title = Klink It
klink-blurb = Find the string of shapes in the grid, fast.

klink-mode-classic = Classic
klink-mode-classic-about = One minute, and a second more for each find.
klink-mode-stew = Witch's Ball
klink-mode-stew-about = Feed forty hungry guests, or be the next course.
klink-mode-zen = Zen
klink-mode-zen-about = No clock. Play for as long as you like.
klink-mode-journey = Journey
klink-mode-journey-about = Forty levels, from a first string to the witch's banquet.

klink-option-length = String length
klink-option-size = Grid size
klink-option-level = Level

## Help

klink-help-1-heading = The string
klink-help-1 = Find the string of shapes in the grid, and trace it from first to last. Any path that spells it is right.
klink-help-2-heading = A trace
klink-help-2 = Each cell must touch the one before by an edge, and none may be used twice.
klink-help-3-heading = Points
klink-help-3 = A find scores 10 for each shape. Finds in a row add 5 more each time, up to 50.
klink-help-4-heading = Mistakes
klink-help-4 = A wrong trace costs 2 seconds and a skip costs 5. Either one ends your streak.
klink-help-5-heading = In the journey
klink-help-5 = The clock starts with your first find. A rosette counts as any shape, and a wrong trace shows a faded string again.
klink-help-pointer = Drag through the cells and let go, or tap them in turn. Drag back to take a step back.
klink-help-keys = Space starts or drops a trace, and the arrows lead it. S skips, H hints and P pauses.
klink-help-terminal = Drag through the cells, or click them in turn. Space starts or drops a trace, and the arrows lead it. S skips.

## Lessons

lesson-klink-title = Take the lesson
lesson-klink-guided = Those three shapes are somewhere in the grid. Drag along the path that is shown.
lesson-klink-guided-keys = Those three shapes are somewhere in the grid. Go to the first with the arrows, press Space, and follow the path.
lesson-klink-alone = Now find two by yourself. Each cell must touch the last by an edge.
lesson-klink-skip = If you are ever stuck, skip, and see the answer. Try it: press Skip.
lesson-klink-skip-keys = If you are ever stuck, skip, and see the answer. Try it: press S.
lesson-klink-farewell = That's it. Finds in a row score more, and mistakes cost time.

## Beside the board

klink-skip = Skip
klink-figure-streak = Streak
klink-figure-found = Found
klink-figure-guests = Guests fed
klink-figure-guests-value = { $fed }/{ $guests }
klink-figure-left = To find
klink-figure-guests-left = Guests
klink-advice-pointer = Drag through cells that touch, in the order shown.
klink-advice-keys = Space starts the trace, and the arrows lead it on.
klink-advice-terminal = Drag, or space and the arrows

## What a move did

klink-streak-praise = { $level ->
    [1] In the flow
    [2] Radiant
    [3] Luminous!
   *[4] Sublime!
} { $points }
klink-seconds-lost = −{ $seconds } s
klink-remark-right = Found: +{ $points }
klink-remark-wrong = That spells something else
klink-remark-backwards = That is backwards. Start from the first shape
klink-remark-wrong-with-cost = { $reason } (−{ $seconds } s)
klink-remark-answer = It was here
klink-remark-hungry = A guest has left hungry

klink-rejection-wrong-length = { $length ->
    [one] Trace { $length } shape
   *[other] Trace all { $length } shapes
}
klink-rejection-off-grid = A trace must stay on the grid
klink-rejection-repeats = A trace cannot use a cell twice
klink-rejection-jumps = Each cell must touch the one before

## The result

klink-verdict-won = The ball is saved
klink-verdict-won-detail = { $guests ->
    [one] { $guests } guest fed.
   *[other] { $guests } guests fed.
} Only supper went in.
klink-verdict-lost = The witch is cooked
klink-verdict-lost-detail = { $guests ->
    [one] { $guests } guest fed.
   *[other] { $guests } guests fed.
} Then the cook went in.
klink-verdict-time-up = Time's up
klink-verdict-ended = Well played
klink-verdict-ended-plainly = Game ended
klink-verdict-detail = { $strings ->
    [one] { $strings } string found in { $time }
   *[other] { $strings } strings found in { $time }
}
klink-verdict-left = { $found }, with { $left } to go
klink-verdict-all-found = All found
klink-verdict-banquet-won = The banquet is served
klink-verdict-banquet-lost = Three guests left hungry

## For a screen reader

klink-shape-circle = circle
klink-shape-square = square
klink-shape-triangle = triangle
klink-shape-diamond = diamond
klink-shape-star = star
klink-shape-any = any shape
klink-hole = hole
klink-faded = faded
klink-order-of-guest = { $shapes } for the { $guest } ({ $quirk })
klink-narration-hungry = A guest has left hungry.
klink-cell = row { $row } column { $column }
# Adds one more shape or cell to a list of them.
klink-list = { $earlier }, { $next }
klink-grid = Grid. The string to find is { $shapes }.
klink-narration-right = { $points ->
    [one] Found, for { $points } point.
   *[other] Found, for { $points } points.
}
klink-narration-wrong = That spells { $shapes }.
klink-narration-skipped = Skipped.
klink-narration-cost = { $seconds ->
    [one] It costs { $seconds } second.
   *[other] It costs { $seconds } seconds.
}
klink-narration-time-up = Time is up.
klink-narration-answer = The string was at { $cells }.
klink-narration-next = The next string is { $shapes }.
klink-narration-hint = Hint: trace { $cells }.

## The journey

klink-level-goal = Find { $strings } strings in { $time }. The clock starts with your first find.
klink-level-goal-banquet = Serve { $guests } guests, two at a time. If three leave hungry, it is lost.
klink-guest-mummy = Mummy
klink-guest-ogre = Ogre
klink-guest-werewolf = Werewolf
klink-guest-skeleton = Skeleton
klink-guest-vampire = Vampire
klink-guest-ghost = Ghost
klink-quirk-mummy = Any shape fills the gap
klink-quirk-ogre = Wants two helpings
klink-quirk-werewolf = Will not wait long
klink-quirk-skeleton = Straight lines only
klink-quirk-vampire = Trace it backwards
klink-quirk-ghost = Remember it: it fades
klink-time-bonus = Time to spare: +{ $points }
