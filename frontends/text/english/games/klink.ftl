### Klink It.

## The catalogue

klink-title = Klink It
klink-blurb = BLURB

klink-mode-classic = Classic
klink-mode-classic-about = One minute, and a second more for each find.
klink-mode-stew = Witch's Ball
klink-mode-stew-about = Feed forty hungry guests, or be the next course.
klink-mode-zen = Zen
klink-mode-zen-about = No clock. Play for as long as you like.

klink-option-length = String length
klink-option-size = Grid size

## Help

klink-help-1-heading = The string
klink-help-1 = Find the string of shapes in the grid, and trace it from first to last. Any path that spells it is right.
klink-help-2-heading = A trace
klink-help-2 = Each cell must touch the one before by an edge, and none may be used twice.
klink-help-3-heading = Points
klink-help-3 = A find scores 10 for each shape. Finds in a row add 5 more each time, up to 50.
klink-help-4-heading = Mistakes
klink-help-4 = A wrong trace costs 2 seconds and a skip costs 5. Either one ends your streak.
