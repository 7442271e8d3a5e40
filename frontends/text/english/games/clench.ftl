### Color Clench.

## The catalogue

clench-title = Color Clench
clench-blurb = BLURB

clench-mode-classic = Classic
clench-mode-classic-about = Two minutes of trains. Bring them all home.
clench-mode-survival = Survival
clench-mode-survival-about = They come ever faster, and the third miss ends it.

clench-option-size = Stations
clench-option-speed = Speed
clench-option-traffic = Traffic

## Help

clench-help-1-heading = The goal
clench-help-1 = Bring each train to the station with its colour and its shape. Each one home scores a point.
clench-help-2-heading = Junctions
clench-help-2 = A train takes the branch that is open as it reaches the middle of a junction. You can switch until then.
clench-help-3-heading = Classic
clench-help-3 = Trains leave for two minutes. The next one shows in the tunnel while it waits.
clench-help-4-heading = Survival
clench-help-4 = Trains come ever faster. The third miss ends it, and 300 trains win.
