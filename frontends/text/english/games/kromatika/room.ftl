### Searching a room of Kromatika.

kromatika-zoom-in = Zoom in
kromatika-zoom-out = Zoom out
kromatika-list = Things to find
kromatika-list-done = { $thing }, found
kromatika-list-covered = { $thing }, behind something that opens
kromatika-list-partly-found = { $thing }, { $found } found
kromatika-figure-found = Found
kromatika-figure-hints = Hints

kromatika-room-advice-pointer = Find what is on the list. Drag to look around, and scroll or pinch to zoom.
kromatika-room-advice-covered = A drawer on the list marks a thing that lies behind something. Press what might open or move.
kromatika-room-advice-keys = WASD leaps, arrows step, Space picks, and + and − zoom.
kromatika-room-advice-terminal = wasd look  +− zoom  ←↑↓→ aim  space pick

kromatika-found = Found: { $thing }
kromatika-streak = { $length } in a row: +{ $bonus }
kromatika-opened = Moved: { $thing }
kromatika-poked = Poked: { $thing }
kromatika-missed = That is not on the list
kromatika-penalised = Too many wild guesses: −{ $seconds } s

## The story's clock

kromatika-clock-offer = c clock
kromatika-clock-off = Turn the clock off
kromatika-clock-on = Turn the clock on
kromatika-clock-is-off = The clock is off. Take your time.
kromatika-clock-is-on = The clock is on again from the next room.
kromatika-ask-clock-title = Turn the clock off?
kromatika-ask-clock-confirm = Turn it off
kromatika-ask-clock-detail = Rooms will have no time limit, and no points for time to spare. You can still earn every star, and turn the clock on again for later rooms.

## The names of things, which the terminal can tell

kromatika-names-offer = n names
kromatika-list-key-covered = { $sign } is behind something
kromatika-ask-names-title = Name what is under the cursor?
kromatika-ask-names-detail = A play that is told the names of things is not ranked, so this one will not be on the score tables.
kromatika-ask-names-confirm = Name things

## For screen readers

kromatika-narrate-room = { $room }. Find: { $things }.
kromatika-narrate-found = Found: { $thing }. { $left } left.
kromatika-narrate-missed = That is not on the list.
kromatika-narrate-hinted = Sparkles point to something on the list.
