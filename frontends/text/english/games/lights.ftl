### Lights.

## The catalogue

lights-title = Lights
lights-blurb = Turn all nine lights off, in few moves.

lights-mode-classic = Classic
lights-mode-classic-about = Nine lights, and no clock.

## Help

lights-help-1-heading = The aim
lights-help-1 = Turn every light off, in as few moves as you can.
lights-help-2-heading = A press
lights-help-2 = A press flips a light, and each light that touches it by an edge.
lights-help-pointer = Click or tap a light to press it.
lights-help-keys = The arrows move the cursor, and Space presses. H hints and P pauses.
lights-help-terminal = Click a light, or move to it with the arrows and press Space.

## Lessons

lesson-lights-title = Take the lesson
lesson-lights-press = Press the marked light. It flips, and so do those beside it.
lesson-lights-farewell = That's it. Turn them all off to win.

## Beside the board

lights-figure-moves = Moves
lights-figure-lit = Lit
lights-advice = Press a light to flip it and its neighbours.

## The result

lights-verdict-won = Lights out
lights-verdict-ended = Game ended
lights-verdict-detail = Played for { $time }

## For a screen reader

lights-grid = Lights
lights-on = on
lights-off = off
lights-narration-lit = { $count ->
    [one] { $count } light is on.
   *[other] { $count } lights are on.
}
lights-narration-hint = Hint: press row { $row } column { $column }.
