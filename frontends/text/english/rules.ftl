### The rules on the help screens: a title and a caption for each picture in `core/art/help`.

## Klink It

rule-klink-trace = Trace the string
rule-klink-trace-about = Find the string of shapes in the grid, and drag through it from first to last.
rule-klink-touch = Edge to edge
rule-klink-touch-about = Each cell must touch the one before by an edge, and none may be used twice.
rule-klink-streak = Streaks
rule-klink-streak-about = Each find in a row scores 5 more than the last, up to a bonus of 50.
rule-klink-mistakes = Mistakes
rule-klink-mistakes-about = A wrong trace costs 2 seconds and a skip costs 5. Either one ends your streak.
rule-klink-guests = Witch's Ball
rule-klink-guests-about = Trace each guest's order before their time runs out. Feed 40 guests to win.
rule-klink-holes = Holes and wilds
rule-klink-holes-about = No trace may enter a hole. A wild cell counts as any shape.
rule-klink-fading = Fading strings
rule-klink-fading-about = The string fades, so remember it. A wrong trace shows it again.
rule-klink-banquet = The banquet
rule-klink-banquet-about = Two guests wait at once, each with a quirk. You lose if three leave hungry.

## Switch

rule-switch-slide = Slide
rule-switch-slide-about = Swipe or tap a block beside the gap to slide it in.
rule-switch-home = Every block home
rule-switch-home-about = Bring every block to the base of its own colour. A tick shows that it is home.
rule-switch-par = Par
rule-switch-par-about = Fewer moves score more. Par is the fewest moves that can solve the board.
rule-switch-ice = Ice
rule-switch-ice-about = Slide a frozen block onto the blank base to smash its ice.
rule-switch-fire = Fire
rule-switch-fire-about = Slide a burning block onto its own base before its fuse runs out, or you lose.
rule-switch-dice = Dice
rule-switch-dice-about = A die rolls as it slides. Finish with high faces on top, or with the face that a base asks for.
rule-switch-walls = Walls
rule-switch-walls-about = Nothing can slide into a wall. Where colours repeat, any base of that colour is home.
rule-switch-versus = Versus
rule-switch-versus-about = Race on the same board. Ice or fire that you clear may cross over to your rival.

## Color Clench

rule-clench-home = Bring trains home
rule-clench-home-about = Send each train to the station with its own colour and shape.
rule-clench-junction = Junctions
rule-clench-junction-about = Tap a junction to switch it. A train goes the way that the arrow points when it gets there.
rule-clench-rings = Ringed colours
rule-clench-rings-about = A ringed train needs the ringed station. The solid one of that colour is a different station.
rule-clench-next = The next train
rule-clench-next-about = The next train waits at the depot, so you can set its way before it leaves.
rule-clench-run = Runs
rule-clench-run-about = Every three right trains in a row raise your multiplier, up to 5. A miss puts it back to 1.
rule-clench-tunnel = Tunnels and bridges
rule-clench-tunnel-about = A tunnel hides a train until it comes out. Lines that cross on a bridge never join.
rule-clench-spring = Spring junctions
rule-clench-spring-about = A spring junction goes back to its first branch when a train has passed.
rule-clench-paired = Paired junctions
rule-clench-paired-about = Junctions with the same badge switch together. Tap one, and both swing.

## Kromatika

rule-kromatika-seek = Seek and find
rule-kromatika-seek-about = Find everything on the list before time runs out. Each find gets its colour back.
rule-kromatika-look = Look around
rule-kromatika-look-about = Drag to look around the room, and scroll or pinch to zoom.
rule-kromatika-misses = Misses
rule-kromatika-misses-about = Look before you pick. Four misses within 3 seconds cost you 10 seconds.
rule-kromatika-pairs = Match pairs
rule-kromatika-pairs-about = Turn two cards. A pair deals 10 damage to the boss and casts its spell.
rule-kromatika-wild = The Wild Card
rule-kromatika-wild-about = The Wild Card matches nothing. Under boss rules, turning it lets the boss cast their own spell.
rule-kromatika-spells = Seven spells
rule-kromatika-spells-about = Each colour has a spell of its own. The book of spells tells you what each one does.
rule-kromatika-gems = Seven gems
rule-kromatika-gems-about = Search three rooms in each land, then beat its boss for a gem. All seven lead to the Pale King.
rule-kromatika-colour = Take a colour
rule-kromatika-colour-about = Take a colour that you have won into a duel. Its spell is stronger for you and weaker for the boss.

## Match 3

rule-match3-swap = Swap and match
rule-match3-swap-about = Swap two neighbours to line up three or more of a colour.
rule-match3-cascade = Cascades
rule-match3-cascade-about = Falling tiles can make new matches. The second step scores double, the third triple, and so on.
rule-match3-stripe = Stripes
rule-match3-stripe-about = Four in a line make a stripe. Match it to clear the row or column that its arrows show.
rule-match3-bomb = Bombs
rule-match3-bomb-about = An L, a T or a cross makes a bomb. Match it to clear the eight tiles around it.
rule-match3-prism = Prisms
rule-match3-prism-about = Five in a line make a prism. Swap it with a tile to clear every tile of that colour.
rule-match3-pairs = Two specials
rule-match3-pairs-about = Swap two specials with each other for a bigger blast. They need no match.
rule-match3-frost = Frost
rule-match3-frost-about = Make a match on frost to take a layer off. Thick frost has two layers.
rule-match3-crate = Crates
rule-match3-crate-about = Match beside a crate, or blast it. It takes one to three hits, and nothing falls through it.
rule-match3-key = Keys
rule-match3-key-about = Clear the tiles under a key so that it falls. It leaves when it rests on a door.
rule-match3-chain = Chains
rule-match3-chain-about = A chained tile cannot be swapped. Match it or blast it to take its chain off.
rule-match3-ink = Ink
rule-match3-ink-about = Match beside ink to clear it. After a move that hits no ink, it swallows a tile.
rule-match3-finale = The finale
rule-match3-finale-about = When you win a level, each spare move becomes a stripe and goes off for more points.
