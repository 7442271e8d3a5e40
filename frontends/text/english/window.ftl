### Words that only the window has.

app-name = Huebox

## For screen readers

stepper-previous = { $option }: { $value }, previous
stepper-next = { $option }: { $value }, next
timeline = Timeline
board = { $game } board
cell = { $contents } (row { $row }, column { $column })
cell-selected = Selected: { $cell }
row = Row { $row }
figure = { $label }: { $value }
lesson-progress = { $done } of { $steps } steps done
question-summary = { $title } { $detail }
speed = Speed: { $speed }
sound-is-on = Sound: on
sound-is-off = Sound: off
result-summary = { $headline }. { $result }. { $detail }
daily-play = { $label }: { $game }
today-puzzle = Today's puzzle of { $game }: { $status }
continue-game = { $game }: { $label }

## Help

help-pointer-heading = Mouse and touch
help-keys-heading = Keyboard

## The chart of results

chart-title = Your progress
scores-plate = { $place } · { $name }
code-caption = Got a challenge?
story-way-relaxed-false = Beat the clock
story-way-relaxed-true = Take your time
story-way-duels-boss = Boss duels
story-way-duels-turns = Duels by turns
chart-count = last { $count } results
chart-summary = Your last { $count } results, from { $worst } to { $best }
