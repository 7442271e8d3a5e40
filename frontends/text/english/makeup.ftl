### The parts that a result is made up of. Each has a count, whose meaning is its own.

## Klink It

klink-part-strings = { $count ->
    [one] { $count } string
   *[other] { $count } strings
}
klink-part-streaks = Streaks, up to { $count }
klink-part-streaks-and-speed = Streaks and speed
klink-part-spare-time = Time to spare

## Switch

switch-part-solved = A solve in { $count }
switch-part-pips = { $count } pips on top
switch-part-blocks = { $count } blocks home
switch-part-extra-moves = { $count ->
    [one] { $count } extra move
   *[other] { $count } extra moves
}
switch-part-moves-and-time = Moves and time
switch-part-par = Par
switch-part-beyond-par = Beyond par
switch-part-first-board = First board
switch-part-second-board = Second board
switch-part-third-board = Third board

## Color Clench

clench-part-trains = { $count ->
    [one] { $count } train
   *[other] { $count } trains
}
clench-part-runs = Runs, up to { $count }
clench-part-astray = { $count } astray

## Kromatika

kromatika-part-finds = { $count ->
    [one] { $count } find
   *[other] { $count } finds
}
kromatika-part-quick-finds = Quick finds
kromatika-part-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
kromatika-part-spare-time = Time to spare
kromatika-part-pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
kromatika-part-health = Health left
kromatika-part-rooms = { $count ->
    [one] { $count } room
   *[other] { $count } rooms
}
kromatika-part-duels = { $count ->
    [one] { $count } duel
   *[other] { $count } duels
}

## Match 3

match3-part-matches = { $count ->
    [one] { $count } match
   *[other] { $count } matches
}
match3-part-specials = { $count ->
    [one] { $count } blast
   *[other] { $count } blasts
}
match3-part-cascades = Cascades, up to ×{ $count }
match3-part-keys = { $count ->
    [one] { $count } key
   *[other] { $count } keys
}
match3-part-finale = Finale
