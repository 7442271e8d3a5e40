### The words that only the terminal has. A game's own are in that game's file.

terminal-needed = this needs a terminal, and its input or its output is none
terminal-too-small = Huebox needs a terminal of { $needed }, and this is { $present }.

## The bottom line

terminal-page-keys = ↑↓ move   ←→ change   enter choose   esc back   q quit
terminal-field-keys = type or paste   ↑↓ move   enter go on   esc back
terminal-key-enter = enter
terminal-key-escape = esc
terminal-key-space = space
terminal-key-tab = tab

## Pages

terminal-home-title = colour and shape puzzles
terminal-home-on-server = on { $server }
terminal-quit = Quit
terminal-preset = Preset
terminal-none-picked = Your own
terminal-host-match = Host a match
terminal-leave-match = Leave the match
terminal-figure-rival-away = Rival away
terminal-show-qr-code = Show a QR code
terminal-controls = Controls
terminal-help-heading = { $heading }.
terminal-share-code = Share code { $code }
terminal-spectator-code = Spectator code { $code }
terminal-scores-coming = …
terminal-scores-advice = Choose a play to watch it.
terminal-settings-advice = Your name is on your scores. The rest is for the window.
terminal-for-window = { $setting } (window)
terminal-theme = Theme (window)

## Above a board

terminal-figure-place = Place
terminal-lesson-step = Lesson { $step }/{ $steps }

## A lesson's steps, where the shared words speak of something that only the window has

terminal-lesson-clench-toggle = The letters on the track are junctions, and each one's arrow shows the open way. Press a letter, or click it, to switch it.
terminal-lesson-kromatika-room-find = Everything on the list is in this room. Drag or use W, A, S and D to look around. Click a thing, or aim with the arrows and press Space.
terminal-lesson-kromatika-room-zoom = The sparkles are near something on the list. Press + or use the wheel to look closer, and find it.
terminal-lesson-switch-slide = Press the arrow key that is shown, or click the marked block, to slide it into the gap.

## A journey

terminal-journey-title = { $game } · { $chapter }
terminal-level = Level
terminal-way-about = { $way }: { $about }
terminal-connect-note = for quick matches and leaderboards
terminal-join = Join { $name }
