### The screens that all the games share, in the window and in the terminal. A button's id is the key of its label.

## Buttons on several screens

back = Back
cancel = Cancel
done = Done
help = Help
home = Home
play = Play
save-log = Save log
scores = Scores
settings = Settings
share = Share
watch = Watch

## Lines on several screens

not-ranked = Assisted, so not ranked
your-best = Your best: { $result }
player-number = Player { $number }
unfinished-play = { $variant }, { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in
copied-share-code = Copied the share code { $code }
copied-challenge = Copied your result, with the challenge { $code }
copied-spectator-code = Copied the spectator code { $code }
copied-match-code = Copied the match code { $code }
copied-link = Copied a link with the code { $code }
copied-level-link = Copied a link to this level
copied-challenge-link = Copied your result, with a link to the challenge { $code }
cannot-reach-server = Cannot reach the server. Trying again…

## Home

daily = Daily
badges = Badges
code = Code
online = Online
home-best = Best { $result } · { $mode }
home-best-earlier-rules = Best { $result } · { $mode }, earlier rules
continue-mode = Continue { $mode }

## Setup

continue = Continue
new-game = New game
custom = Custom
custom-subtitle = { $game } · { $mode }
with-a-friend = Race a friend
rival-record = { $wins }–{ $losses }
rival-with-record = { $rival } { $record }
rival-record-in-full = Won { $wins }, lost { $losses }
setup-unfinished = Unfinished: { $play }

## Play

pause = Pause
hint = Hint
undo = Undo
redo = Redo
play-best = Best { $result }
play-daily = Daily puzzle
play-past-daily = Daily puzzle of { $date }
count-in-ready = Get ready
count-in-go = Go!
watching-two = Watching { $first } and { $second }
watching-paused = { $names } has paused
figure-score = Score
figure-goal = Goal
figure-lives = Lives
figure-time = Time
figure-time-left = Time left

## Lessons

lesson = Lesson
lesson-skip = Skip lesson
lesson-go-on = Go on
lesson-named = Lesson: { $title }

## Pause

pause-title = Paused
pause-title-in-match = The match goes on
pause-not-ranked = Online, a paused play is not ranked
resume = Resume
restart = Restart
end-game = End game
give-up = Give up
player-gives-up = Player { $number } gives up
invite = Invite

## Result

new-record = New record
play-again = Play again
standings = Standings
daily-puzzles = Daily puzzles
same-deal = Same deal
race-ghost = Race ghost
options = Options
more = More
part-lost = −{ $points }
new-badge = New badge: { $badge }
new-badges = { $count } new badges

medals = Medals
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-prism = Prism
medal-and-next = { $medal } medal · { $next } takes { $mark }
medal-next = { $next } takes { $mark }
medal-needs-a-win = A win earns a medal
medal-any-win = a win
medal-highest = Prism medal, the highest there is

## Sharing a result

share-message = Huebox, { $play }: { $result }. Can you beat me on the same deal? { $way }
share-daily-message = Huebox daily puzzle, { $play }: { $result }. Can you beat me? { $way }
share-by-code = Play the code { $code }
share-by-link = Play it at { $link }
share-with-medal = { $result } ({ $medal })
share-with-stars = { $result } ({ $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
})
challenge-to-beat = To beat: { $result }
challenge-beaten = You beat the challenge of { $result }
challenge-tied = You matched the challenge of { $result }
challenge-stands = The challenge of { $result } still stands

## Help

help-subtitle = How to play

## Scores

leaderboards = Leaderboards
scores-here = This device
scores-on-server = Server
scores-place = Kept on
table = Table
todays-puzzle = Today's puzzle
scores-row = Watch { $place }: { $name }, { $result }, { $date }
scores-no-table = This mode has wins and losses, and no table.
scores-empty = No scores in this mode yet. Finish a play of it without a hint or an undo, and it will be here.
scores-empty-online = No scores yet. Finish a play without a hint or a pause. Races and daily puzzles are ranked apart.

## Daily

daily-subtitle = { $date } · five new ones each day
daily-past-subtitle = { $date } · a past day, so not ranked
daily-past-not-ranked = A past day, so not ranked
daily-today = Today's puzzles
daily-day = Day
previous-month = Previous month
next-month = Next month
calendar-day = { $date }: { $done } done
daily-done = Done: { $result }
daily-again = Again
daily-scores = Scores of { $game }
daily-streak-brief = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
daily-streak = { $days ->
    [0] No streak yet
    [one] { $days } day in a row
   *[other] { $days } days in a row
}

## Code

code-title = Play a code
code-subtitle = A deal, a match, or a play to watch
code-advice = Paste any code, challenge or link that a friend has sent you.
code-needs-server = That code needs its server. Paste the whole link, or connect first.
share-code = A code or a link
link-to-level = This link leads to level { $level } of { $game }.
link-to-match = This joins a match on { $server }.
link-to-watch = This lets you watch a play on { $server }.
link-to-device = This device will be the player who made this code, on { $server }. Use only your own.
link-must-wait = Leave this game first, and then open the link again
drop-must-wait = Leave this game first, and then drop the log again
paste = Paste

## Settings

volume = Sounds
music = Music
volume-percent = { $percent }%
theme-system = System
theme-light = Light
theme-dark = Dark
high-contrast = High contrast
reduced-motion = Reduced motion
full-screen = Full screen
your-name = Your name
settings-name-caption = The name on your scores
transfer = Export or import plays

## Exporting and importing

transfer-title = Take it with you
transfer-subtitle = Your plays, and so your stars, scores and badges
transfer-working = Working…
plays-file = The file
export = Export
export-about = Pack all your progress, to take to another machine.
import = Import
import-about = Unpack what you have brought, and add it to what is here.
another-file = Choose another place
usual-file-advice = It travels as the file “huebox-plays”, in your home folder.
downloaded-file-advice = It travels as the file “huebox-plays”, which your browser saves with its downloads.
plays-exported = Wrote { $plays ->
    [one] { $plays } play
   *[other] { $plays } plays
} to { $path }
plays-left-out = { $exported }. { $plays ->
    [one] One other cannot be replayed, and is
   *[other] { $plays } others cannot be replayed, and are
} not in it
plays-imported = Added { $added ->
    [one] { $added } play
   *[other] { $added } plays
}{ $already ->
    [0] {""}
    [one] ; one was here already
   *[other] ; { $already } were here already
}

## The replay viewer

step-back = Step back
step-on = Step on
play-or-pause = Play or pause
take-over = Take over
watch-half-speed = ½×
watch-times-speed = { $times }×
watch-cannot-replay = That play cannot be replayed: { $cause }
watch-now-offline = You are offline now, to play on from the replay
