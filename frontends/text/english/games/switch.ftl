### Switch.

## The catalogue

switch-title = Switch
switch-blurb = Slide every block onto the base of its colour.

switch-mode-classic = Classic
switch-mode-classic-about = Just the blocks, with undo. Can you make par?
switch-mode-elements = Elements
switch-mode-elements-about = Smash the ice, and put out the fire in time.
switch-mode-dice = Dice
switch-mode-dice-about = The blocks roll, and their top faces score.
switch-mode-trial = Time trial
switch-mode-trial-about = Three boards, against the ghost of your best run.
switch-mode-versus = Versus
switch-mode-versus-about = Race a friend or a bot, and send them your ice.
switch-mode-journey = Journey
switch-mode-journey-about = Forty puzzles, from two slides to rolling dice.

switch-option-size = Board size
switch-option-elements = Ice and fire
switch-option-level = Level
switch-option-rival = Rival
switch-option-rival-any = Any
switch-option-rival-snail = Snail
switch-option-rival-tortoise = Tortoise
switch-option-rival-hedgehog = Hedgehog
switch-option-rival-fox = Fox
switch-option-rival-hare = Hare
switch-option-rival-falcon = Falcon

## Help

switch-help-1-heading = The goal
switch-help-1 = Slide blocks into the gap until each is on the base of its own colour. Par is the fewest moves that can do it.
switch-help-2-heading = Points
switch-help-2 = Par scores 1,000, and twice par scores half. Dice score 100 a pip, less 5 for each move over the Aim, or over par if no Aim is shown. Thinking is free.
switch-help-3-heading = Ice
switch-help-3 = Smash ice by sliding its block onto the blank base. A board is not won while any is left.
switch-help-4-heading = Fire
switch-help-4 = Slide a burning block onto its own base before the fuse runs out. In Versus, what you clear may cross to your rival.
switch-help-pointer = Swipe or tap a block in line with the gap. Any blocks between them slide too.
switch-help-keys = The arrows, or W, A, S and D, slide a block that way. With a friend, you have WASD and they have the arrows. H hints, U undoes, P pauses.
switch-help-terminal = The arrows, or W, A, S and D, slide a block that way; or click it. A frame is a base, and is thick when its block is home. With a friend, you have WASD and they have the arrows.

## Lessons

lesson-switch-title = The basics
lesson-switch-slide = Swipe the marked block into the gap.
lesson-switch-slide-keys = Press the arrow key that is shown, to slide the marked block into the gap.
lesson-switch-solve = Under each block is a base. Follow the arrows until every block is on the base of its own colour.
lesson-switch-farewell = All home. Fewer moves score more, and you can think for as long as you like.

lesson-switch-elements-title = Ice
lesson-switch-elements-solve = Ice is smashed when its block slides onto the blank base. Follow the arrows until every block is home.
lesson-switch-elements-farewell = Smashed. A board is not won while any ice is left.

lesson-switch-fire-title = Fire
lesson-switch-fire-solve = Each move burns a fire's fuse, until its block reaches its own base. Follow the arrows until every block is home.
lesson-switch-fire-farewell = It is out. Always see to a fire first. A counter beside the board says when more ice or fire comes.

lesson-switch-dice-title = Dice
lesson-switch-dice-solve = A die rolls over as it slides. Follow the arrows to bring it home with the face that its base shows.
lesson-switch-dice-farewell = Well rolled. In the mode Dice any face will do, and the higher it is, the more it scores.

## Beside the board

switch-figure-moves = Moves
switch-figure-rival = Rival
switch-figure-par = Par
switch-figure-allowed = Aim
switch-figure-board = Board
switch-figure-moves-left = Spare
switch-figure-pips = Pips
switch-figure-coming = { $element ->
    [ice] Ice in
   *[fire] Fire in
}
switch-level-goal = Slide every block onto a base of its colour, within { $moves } moves.
switch-level-goal-with-faces = Bring every block home, with the faces that the bases show, within { $moves } moves.
switch-go = Go!
switch-starts-in = Starts in
switch-round-of-rounds = { $round }/{ $rounds }

switch-ghost-name = Ghost · board { $round }
switch-name-with-letters = { $name } · WASD
switch-name-with-arrows = { $name } · Arrows
switch-name-with-coming = { $name } · { $element ->
    [ice] ice in { $moves }
   *[fire] fire in { $moves }
}
switch-praise = { $level ->
    [1] Solved
    [2] Neatly done
    [3] Nearly perfect
   *[4] Perfect!
}

switch-advice-fire = Slide the burning block onto its own base before its fuse runs out.
switch-advice-ice = Slide a frozen block onto the blank base to smash its ice.
switch-advice-dice = Dice roll as they slide. Finish with high faces on top.
switch-advice-faces = Dice roll as they slide. Each must end with the face that its base shows on top.
switch-advice-keys = An arrow slides a block that way, into the gap.
switch-advice-pointer = Swipe blocks into the gap until each is on its own colour.

switch-brief-advice-fire = Take the fire to its own base
switch-brief-advice-ice = Take the ice to the blank base
switch-brief-advice-dice = Finish with high faces on top
switch-brief-advice-faces = End on the faces that the bases show
switch-brief-advice-keys = The arrows slide, or click
switch-brief-advice-pointer = The arrows slide, or click

## On the terminal's board. The first two must fit in 7 characters and in 5.

switch-terminal-fire = fire { $fuse }
switch-terminal-ice = ice
switch-terminal-coming = { $element ->
    [ice] ice in { $moves }
   *[fire] fire in { $moves }
}
switch-terminal-ice-waiting = { $count } ice waiting
switch-terminal-fire-waiting = { $count } fire waiting

## Remarks

switch-no-block-that-way = No block can slide that way
switch-rejection-off-board = That is off the board
switch-rejection-no-block = There is no block there
switch-rejection-blocked = A block can only slide into the gap
switch-rejection-not-started = Wait for the start

switch-remark-crosses-left = { $element ->
    [ice] Ice crosses to the left
   *[fire] Fire crosses to the left
}
switch-remark-crosses-right = { $element ->
    [ice] Ice crosses to the right
   *[fire] Fire crosses to the right
}
switch-remark-cleared = { $element ->
    [ice] Ice cleared
   *[fire] Fire cleared
}
switch-remark-solved = All home: +{ $points }
switch-remark-burnt-out = The fuse ran out

## The result. $moves and $points come with their nouns, as in "12 moves".

switch-verdict-perfect = Perfect
switch-verdict-within-allowance = Excellent
switch-verdict-solved = All home
switch-verdict-burnt-out = The fuse ran out
switch-verdict-out-of-moves = Out of moves
switch-verdict-unsolved = Left unsolved
switch-verdict-player-wins = Player { $number } wins
switch-verdict-you-win = You win
switch-verdict-bot-wins = The bot wins
switch-verdict-ladder-rival-wins = { $rival } wins
switch-race-rival = Race { $rival }
switch-verdict-rival-wins = Your rival wins

switch-detail = { $moves } in { $time }
switch-detail-with-par = { $moves } in { $time }. Par is { $par }.
switch-detail-with-allowed = { $moves } in { $time }. The aim was { $allowed }.
switch-detail-trial = { $points } from { $moves }
switch-detail-burnt-out = A fuse ran out.
switch-detail-home-first = { $name } had every block home first.
switch-detail-stopped = { $name } did not play on.
switch-detail-versus = { $reason } { $first } made { $moves }, and { $second } made { $count }.

## The board, for a screen reader. $block and $mark are names such as "red heart".

switch-grid = The board.
switch-grid-of-round = Board { $round } of { $rounds }.
switch-grid-of-player = Board: { $name }.
switch-gap-at = The gap is at { $position }.
switch-fire-goal = The burning block at { $from } must reach { $to } within { $fuse ->
    [one] { $fuse } move
   *[other] { $fuse } moves
}.
switch-ice-goal = { $count ->
    [one] The frozen block
   *[other] Each of { $count } frozen blocks
} must slide onto the blank base, at { $to }.
switch-ice-waiting = Ice that waits to land: { $count }.
switch-fire-waiting = Fires that wait to land: { $count }.

switch-base = the { $mark } base
switch-blank-base = the blank base
switch-cell-gap = The gap, on { $base }.
switch-cell-home = The { $block }, home.
switch-cell-astray = The { $block }, on { $base }. Its own base is at { $home }.
switch-cell-frozen = Frozen.
switch-cell-wall = A wall.
switch-base-wants-face = The base asks for { $face } on top.
switch-cell-coming = { $element ->
    [ice] It freezes
   *[fire] It catches fire
} after { $moves ->
    [one] { $moves } more move
   *[other] { $moves } more moves
}.
switch-cell-burning = On fire, with { $fuse ->
    [one] { $fuse } move
   *[other] { $fuse } moves
} left.
switch-die-faces = It has { $top } on top, { $north } to the north and { $east } to the east.

## What happened, for a screen reader

switch-told-of-player = { $name }: { $sentences }
switch-told-slid = The { $block } slides to { $position }.
switch-told-slid-home = The { $block } slides home, to { $position }.
switch-told-top-face = It has { $top } on top.
switch-told-undone = Undone.
switch-told-fuse = The fuse has { $fuse ->
    [one] { $fuse } move
   *[other] { $fuse } moves
} left.
switch-told-placed = { $element ->
    [ice] The block at { $position } freezes.
   *[fire] The block at { $position } catches fire.
}
switch-told-received = { $element ->
    [ice] The rival's ice lands on the block at { $position }.
   *[fire] The rival's fire lands on the block at { $position }.
}
switch-told-cleared = { $element ->
    [ice] The ice is smashed.
   *[fire] The fire is out.
}
switch-told-sent = { $element ->
    [ice] The ice is smashed, and crosses to the rival.
   *[fire] The fire is out, and crosses to the rival.
}
switch-told-burnt-out = The fuse has run out.
switch-told-solved = All home, for { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
switch-told-new-board = Board { $round } of { $rounds } is dealt.
switch-told-hint = Hint: slide the { $block } at { $position } { $direction ->
    [up] up
    [down] down
    [left] to the left
   *[right] to the right
}.
