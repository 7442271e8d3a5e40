### Kromatika in the menus: its modes and options, its help and its lessons.

## The catalogue

kromatika-title = Kromatika
kromatika-blurb = Seek, find and duel to bring the colours back.

kromatika-mode-story = Story
kromatika-mode-story-about = Win back seven colours, and find the way home.
kromatika-mode-room = One room
kromatika-mode-room-about = Find everything on the list.
kromatika-mode-duel = Duel
kromatika-mode-duel-about = Match pairs to cast spells. Every miss hurts.
kromatika-mode-duel-turns = Duel by turns
kromatika-mode-duel-turns-about = Take turns with a boss who remembers.

kromatika-option-land = Land
kromatika-option-land-wisteria = Wisteria
kromatika-option-land-chartreuse = Chartreuse
kromatika-option-land-cinnabar = Cinnabar
kromatika-option-land-marigold = Marigold
kromatika-option-land-saffron = Saffron
kromatika-option-land-cerulean = Cerulean
kromatika-option-land-woad = Woad
kromatika-option-room = Room
kromatika-option-relaxed = No time limit
kromatika-option-duels = Duel rules
kromatika-option-duels-boss = Boss
kromatika-option-duels-turns = Turns
kromatika-option-boss = Boss
kromatika-option-boss-violet = Violet
kromatika-option-boss-green = Green
kromatika-option-boss-red = Red
kromatika-option-boss-orange = Orange
kromatika-option-boss-yellow = Yellow
kromatika-option-boss-blue = Blue
kromatika-option-boss-indigo = Indigo
kromatika-option-boss-final = Final
kromatika-option-colour = Your colour
kromatika-option-colour-none = None
kromatika-option-colour-violet = Violet
kromatika-option-colour-green = Green
kromatika-option-colour-red = Red
kromatika-option-colour-orange = Orange
kromatika-option-colour-yellow = Yellow
kromatika-option-colour-blue = Blue
kromatika-option-colour-indigo = Indigo
kromatika-option-first = First turn
kromatika-option-first-toss = Toss
kromatika-option-first-player = Player
kromatika-option-first-boss = Boss

## Help

kromatika-help-1-heading = The story
kromatika-help-1 = Each of seven lands has three rooms to search and a boss to duel. Each boss gives back a colour.
kromatika-help-2-heading = Rooms
kromatika-help-2 = Find everything on the list before the time is up. Four misses in a hurry cost 10 seconds, and each hint costs 50 points.
kromatika-help-3-heading = Duels
kromatika-help-3 = Turn two cards. A pair deals 10 damage and casts its spell. The Wild Card matches nothing. At 0 HP a side has lost.
kromatika-help-4-heading = Bosses
kromatika-help-4 = Under boss rules a mismatch costs you 10 to 16 HP, and the boss casts if it shows their colour or the Wild Card. By turns, it is free.
kromatika-help-pointer = Drag to look around a room, and scroll or pinch to zoom. Press a thing to pick it, or a card to turn it.
kromatika-help-keys = W, A, S and D move in leaps and the arrows in steps. Space picks, + and − zoom. H hints, B opens the book and M the map, and C sets the story's clock.
kromatika-help-terminal = In a room, drag or use W, A, S and D to look around, and the wheel or + and − to zoom. Click a thing, or aim with the arrows and press Space. Cards are turned the same way. N names what is under the cursor, and leaves the play unranked.

## Lessons

lesson-kromatika-room-title = Searching
lesson-kromatika-room-find = Everything on the list is in this room. Drag to look around, and press a thing when you see it.
lesson-kromatika-room-hint = It has its colour back. When you are stuck, press the bulb for a hint. Try it.
lesson-kromatika-room-hint-keys = It has its colour back. When you are stuck, press H for a hint. Try it.
lesson-kromatika-room-zoom = The sparkles are near something on the list. Scroll or pinch to look closer, and find it.
lesson-kromatika-room-farewell = Sharp eyes. Wild guessing costs time, but opening things is free. A drawer on the list marks what lies behind one.

lesson-kromatika-duel-title = Duelling
lesson-kromatika-duel-first-pair = A duel is a game of memory. Some cards show at first: remember them, and turn two that are alike.
lesson-kromatika-duel-any-turn = A pair hurts the boss and casts its spell. Turn two more cards. A mismatch hurts you, but shows you two.
lesson-kromatika-duel-last-pair = The book tells what each spell does. Now make one more pair.
lesson-kromatika-duel-farewell = Well fought. Take all of the boss's HP, or have more when the pairs run out.
