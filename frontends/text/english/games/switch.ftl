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

switch-option-size = Board size
switch-option-elements = Ice and fire

## Help

switch-help-1-heading = The goal
switch-help-1 = Slide blocks into the gap until each is on the base of its own colour. Par is the fewest moves that can do it.
switch-help-2-heading = Points
switch-help-2 = Each block scores 100, or as a die, 100 times its top face. Each move costs 5, and each second 1.
switch-help-3-heading = Ice
switch-help-3 = Smash ice by sliding its block onto the blank base. A board is not won while any is left.
switch-help-4-heading = Fire
switch-help-4 = Slide a burning block onto its own base before the fuse runs out. In Versus, what you clear may cross to your rival.
switch-help-pointer = Swipe a block into the gap, or tap a block beside it.
switch-help-keys = The arrows, or W, A, S and D, slide a block that way. With a friend, you have WASD and they have the arrows. H hints, U undoes, P pauses.
switch-help-terminal = The arrows, or W, A, S and D, slide a block that way; or click it. A frame is a base, and is thick when its block is home. With a friend, you have WASD and they have the arrows.

## Lessons

lesson-switch-title = The basics
lesson-switch-slide = Swipe the marked block into the gap, or press an arrow key.
lesson-switch-solve = Under each block is a base. Follow the arrows until every block is on the base of its own colour.
lesson-switch-farewell = All home. Fewer moves and less time score more.

lesson-switch-elements-title = Ice and fire
lesson-switch-elements-fire = One block is on fire, and each move burns its fuse. Follow the arrows to slide it onto its own base.
lesson-switch-elements-ice = Now the ice. Slide the frozen block onto the blank base to smash it.
lesson-switch-elements-farewell = Smashed. More comes every 20 seconds, so see to the fire first.
