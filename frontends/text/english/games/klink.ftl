### Klink It.

## The catalogue

klink-title = Klink It
klink-blurb = Find the string of shapes in the grid, fast.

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
klink-help-pointer = Drag through the cells and let go, or tap them in turn. Drag back to take a step back.
klink-help-keys = Space starts or drops a trace, and the arrows lead it. S skips, H hints and P pauses.
klink-help-terminal = Drag through the cells, or click them in turn. Space starts or drops a trace, and the arrows lead it. S skips.

## Lessons

lesson-klink-title = Take the lesson
lesson-klink-guided = Those three shapes are somewhere in the grid. Drag along the path that is shown, or press Space and use the arrows.
lesson-klink-alone = Now find two by yourself. Each cell must touch the last by an edge.
lesson-klink-skip = If you are ever stuck, skip, and see the answer. Try it: press Skip, or S.
lesson-klink-farewell = That's it. Finds in a row score more, and mistakes cost time.
