### The badges and the lifetime figures. A badge's goal is in the core, with what counts towards it.

badges-earned = { $earned } of { $badges } earned
badge-progress = { $reached } of { $goal }
badge-is-earned = { $title }, earned. { $about }
badge-is-not-earned = { $title }, not yet earned. { $about } { $progress }

## Lifetime figures

lifetime-plays = Plays
lifetime-time = Time played
lifetime-moves = Moves
lifetime-stars = Stars
lifetime-streak = Longest streak
lifetime-medals = { $medal } medals: { $count }
lifetime-game = { $plays ->
    [one] { $plays } play
   *[other] { $plays } plays
} · { $time }

## Playing

badge-first-steps = First Steps
badge-first-steps-about = Finish a play.
badge-sampler = Sampler
badge-sampler-about = Finish a play of all five games.
badge-explorer = Explorer
badge-explorer-about = Finish a play in { $goal } modes.
badge-regular = Regular
badge-regular-about = Finish { $goal } plays.
badge-devoted = Devoted
badge-devoted-about = Finish { $goal } plays.
badge-busy-hands = Busy Hands
badge-busy-hands-about = Make { $goal } moves.
badge-marathon = Marathon
badge-marathon-about = Play for { $goal } hours in all.
badge-first-gold = Struck Gold
badge-first-gold-about = Earn a gold medal.
badge-golden-set = Golden Set
badge-golden-set-about = Earn gold in all five games.
badge-prismatic = Prismatic
badge-prismatic-about = Earn a prism medal.

## Daily puzzles

badge-early-bird = Early Bird
badge-early-bird-about = Do a daily puzzle on its day.
badge-kindling = Kindling
badge-kindling-about = Keep a streak for { $goal } days.
badge-bonfire = Bonfire
badge-bonfire-about = Keep a streak for { $goal } days.
badge-eternal-flame = Eternal Flame
badge-eternal-flame-about = Keep a streak for { $goal } days.
badge-full-house = Full House
badge-full-house-about = Do all five puzzles on their day.
badge-almanac = Almanac
badge-almanac-about = Do puzzles of { $goal } days, past days too.

## Stars

badge-stargazer = Stargazer
badge-stargazer-about = Earn { $goal } stars.
badge-constellation = Constellation
badge-constellation-about = Earn { $goal } stars.
badge-perfect-chapter = Flawless
badge-perfect-chapter-about = Earn all { $goal } stars of a chapter.

## Klink It

badge-klink-journey = Guest of Honour
badge-klink-journey-about = Win all { $goal } levels of Klink It.
badge-klink-quick = Quick Eye
badge-klink-quick-about = Score { $goal } in Klink It's Classic.
badge-klink-long = Long Thread
badge-klink-long-about = Score { $goal } in Classic with strings of 7 or more.
badge-klink-feast = Head Cook
badge-klink-feast-about = Feed every guest at the Witch's Ball.
badge-klink-calm = Still Water
badge-klink-calm-about = Score { $goal } in Zen.

## Switch

badge-switch-journey = Toymaker
badge-switch-journey-about = Win all { $goal } levels of Switch.
badge-switch-par = On Par
badge-switch-par-about = Solve Switch's 3×3 Classic at par.
badge-switch-big = Big Box
badge-switch-big-about = Solve a 4×4 board of Switch.
badge-switch-dice = High Roller
badge-switch-dice-about = Solve a board of dice.
badge-switch-champion = Falconer
badge-switch-champion-about = Beat the falcon in Versus.

## Color Clench

badge-clench-journey = Stationmaster
badge-clench-journey-about = Win all { $goal } levels of Color Clench.
badge-clench-express = Express
badge-clench-express-about = Bring { $goal } trains home at the top speed.
badge-clench-network = Grand Junction
badge-clench-network-about = Bring { $goal } trains home to 14 stations.
badge-clench-survivor = Long Haul
badge-clench-survivor-about = Bring { $goal } trains home in Survival.

## Kromatika

badge-kromatika-seeker = Seeker
badge-kromatika-seeker-about = Find everything in a room.
badge-kromatika-duellist = Duellist
badge-kromatika-duellist-about = Win the mode Duel, or the story.
badge-kromatika-king = Kingsbane
badge-kromatika-king-about = Beat the Pale King.
badge-kromatika-story = Colour Returns
badge-kromatika-story-about = Finish Kromatika's story.

## Match 3

badge-match3-journey = Treasure Hunter
badge-match3-journey-about = Win all { $goal } levels of Match 3.
badge-match3-timed = Against the Clock
badge-match3-timed-about = Score { $goal } in Timed, with 6 colours or more.
badge-match3-target = Bullseye
badge-match3-target-about = Reach 500 in Target within 40 moves, with 6 colours or more.
badge-match3-rainbow = Rainbow
badge-match3-rainbow-about = Score { $goal } in Match 3 with all eight colours.
badge-match3-hoard = Hoard
badge-match3-hoard-about = Score { $goal } in Endless, with 6 colours or more.
