### Counts, dates, colours and the other small words that many screens use.

moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
weekday-initial = { $weekday ->
    [1] M
    [2] T
    [3] W
    [4] T
    [5] F
    [6] S
   *[7] S
}
hours-and-minutes = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
points-gained = +{ $points }
cell-place = row { $row }, column { $column }
on = On
off = Off
you = You
watching = Watching { $names }
option-with-value = { $option } { $value }
earlier-rules = earlier rules ({ $version })

rival-random = Easy bot
rival-good = Fair bot
rival-best = Hard bot

hue-red = red
hue-orange = orange
hue-yellow = yellow
hue-green = green
hue-blue = blue
hue-indigo = indigo
hue-violet = violet
hue-pink = pink

hue-red-with-shape = red heart
hue-orange-with-shape = orange triangle
hue-yellow-with-shape = yellow star
hue-green-with-shape = green square
hue-blue-with-shape = blue circle
hue-indigo-with-shape = indigo cross
hue-violet-with-shape = violet diamond
hue-pink-with-shape = pink flower
mark-ringed = ringed { $mark }
