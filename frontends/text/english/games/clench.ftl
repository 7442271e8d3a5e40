### Color Clench.

## The catalogue

clench-title = Color Clench
clench-blurb = Switch the tracks to bring each train home.

clench-mode-classic = Classic
clench-mode-classic-about = Two minutes of trains. Bring them all home.
clench-mode-survival = Survival
clench-mode-survival-about = They come ever faster, and the third miss ends it.
clench-mode-journey = Journey
clench-mode-journey-about = Forty railways, with tunnels, bridges and trick junctions.

clench-option-size = Stations
clench-option-speed = Speed
clench-option-traffic = Traffic
clench-option-level = Level

## Help

clench-help-1-heading = The goal
clench-help-1 = Bring each train to the station with its colour and its shape. Each one home scores a point.
clench-help-2-heading = Junctions
clench-help-2 = A train takes the branch that is open as it reaches the middle of a junction. You can switch until then.
clench-help-3-heading = Classic
clench-help-3 = Trains leave for two minutes. The next one shows in the depot while it waits.
clench-help-4-heading = Survival
clench-help-4 = Trains come ever faster. The third miss ends it, and 300 trains win.
clench-help-5-heading = In the journey
clench-help-5 = A run of right trains multiplies your points. A junction with a spring goes back after each train, and those with the same badge move together.
clench-help-pointer = Press a junction to switch it. Several fingers can switch several at once.
clench-help-keys = Any key shows a letter on each junction, and that letter switches it. H hints and P pauses.
clench-help-terminal = Press a junction's letter, or click it, to switch it. Its arrow shows the open way. Stations are in boxes, and trains are solid. In the journey, ▓ is a tunnel, ~ marks a spring, and a digit a pair.

## Lessons

lesson-clench-title = Take the lesson
lesson-clench-toggle = The disc on the track is a junction, and here the train waits for you. Press the disc to switch it.
lesson-clench-toggle-keys = The disc on the track is a junction, and here the train waits for you. Press its letter to switch it.
lesson-clench-first-train = A train must reach the station of its own colour. Watch this one go home.
lesson-clench-more-trains = Good. The next train shows before it leaves, so look ahead. Bring two more home.
lesson-clench-farewell = Right on time. Other trains do not wait, but you can switch a junction until a train is at its middle.

## Presets

clench-preset-easy = Easy
clench-preset-normal = Normal
clench-preset-hard = Hard
clench-preset-expert = Expert
clench-try-preset = Try { $preset }

## Beside the board

clench-figure-home = Home
clench-figure-missed = Missed
clench-figure-multiplier = Bonus
clench-figure-to-go = To go
clench-multiplier = ×{ $times }
clench-run = { $trains } in a row
clench-level-goal = Bring { $trains } trains home, with { $misses ->
    [0] no miss
    [one] one miss at most
   *[other] { $misses } misses at most
}.

clench-advice = Tap a junction to send each train to its colour.
clench-brief-advice = Press a junction's letter, or click it
clench-rejection-no-junction = There is no junction there

## The result

clench-verdict-survived = You outlasted them all
clench-verdict-out-of-lives = That's three astray
clench-verdict-too-many-astray = Too many went astray
clench-verdict-all-home = Every train home
clench-verdict-ended = The last train has run
clench-verdict-stopped = Stopped early

clench-detail = { $right } of { $trains ->
    [one] { $trains } train
   *[other] { $trains } trains
} right.
clench-detail-harder = { clench-detail } You are ready for more.
clench-detail-easier = { clench-detail } Try a step down.
clench-detail-same = { clench-detail } Stay at this level.

## What happened, for a screen reader. $train is a name such as "red heart".

clench-told-home = The { $train } train is home.
clench-told-missed = The { $train } train has gone astray.
