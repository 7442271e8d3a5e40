### Searching a room of Kromatika.

kromatika-zoom-in = Zoom in
kromatika-zoom-out = Zoom out
kromatika-list = Still to find
kromatika-figure-found = Found
kromatika-figure-hints = Hints

kromatika-room-advice-pointer = Find what is on the list. Drag to look around, and scroll or pinch to zoom.
kromatika-room-advice-keys = WASD leaps, arrows step, Space picks, and + and − zoom.
kromatika-room-advice-terminal = wasd look  +− zoom  ←↑↓→ aim  space pick

kromatika-found = Found: { $thing }
kromatika-missed = That is not on the list
kromatika-penalised = Too many wild guesses: −{ $seconds } s

## For screen readers

kromatika-narrate-room = { $room }. Find: { $things }.
kromatika-narrate-found = Found: { $thing }. { $left } left.
kromatika-narrate-missed = That is not on the list.
kromatika-narrate-hinted = Sparkles point to something on the list.
