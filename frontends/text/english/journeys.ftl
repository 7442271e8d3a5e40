### The journeys: their maps, a level's banner, and its result.

## The map

journey = Journey
map = Map
modes = Modes
modes-of = Other modes of { $game }
map-of = { $game }: map
level-number = Level { $level }
level-with-title = Level { $level } · { $title }
level-caption-with-title = { $caption } · { $title }
chapter-number = Chapter { $chapter }
previous-chapter = Previous chapter
next-chapter = Next chapter
home-journey = Level { $level }{ $stars ->
    [0] {""}
    [one] {" "}· { $stars } star
   *[other] {" "}· { $stars } stars
}
journey-stars = { $stars } of { $most } stars
journey-stop = Level { $level }, { $title }: { $stars ->
    [0] not won yet
    [one] { $stars } star
   *[other] { $stars } stars
}
journey-stop-closed = Level { $level }, { $title }: closed
journey-closed = Win level { $level } to open this one.
journey-can-pass-over = You can pass this one over. Level { $level } is open.

## Stars

stars-earned = { $stars } of 3 stars
star-for-any-win = Any win
star-next-at = Next at { $score }
stars-within = Within { $moves } moves
stars-for-a-win = For a win
star-takes-score = { $star ->
    [2] A second
   *[3] A third
} star takes { $mark } points.
star-takes-moves = { $star ->
    [2] A second
   *[3] A third
} star takes { $mark } moves or fewer.
star-needs-no-help = A third star takes a win with no hint and no undo.

## The result

next-level = Next level
try-again = Try again
pass-over = Pass over

## The chapters

match3-chapter-1 = The Orchard
match3-chapter-2 = The Frozen Lake
match3-chapter-3 = The Harbour
match3-chapter-4 = The Castle
match3-chapter-5 = The Forge
match3-chapter-6 = The Deep
switch-chapter-1 = The Playroom
switch-chapter-2 = The Walled Garden
switch-chapter-3 = Ice and Fire
switch-chapter-4 = The Fairground
klink-chapter-1 = The Dawn Garden
klink-chapter-2 = Stepping Stones
klink-chapter-3 = The Misty Peaks
klink-chapter-4 = The Banquet
clench-chapter-1 = The Meadows
clench-chapter-2 = The Hills
clench-chapter-3 = The River
clench-chapter-4 = The City
