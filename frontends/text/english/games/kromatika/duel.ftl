### A duel of Kromatika. `$side` is "player" or "boss", and `$boss` is the boss's name.

kromatika-figure-pairs = Pairs
kromatika-figure-round = Round
kromatika-pairs-of-both = { $player } : { $boss }
kromatika-pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
kromatika-hp = { $hp } HP
kromatika-enchantment = { $spell }, for { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
kromatika-blocked = Blocked
kromatika-journal = Journal
kromatika-legend = Your spells

kromatika-duel-advice-boss = Turn two cards. A pair strikes and casts its spell, and a miss costs { $hp } HP.
kromatika-duel-advice-turns = Turn two cards. A pair strikes and casts its spell, and most pairs wins.
kromatika-duel-advice-terminal = Click a card, or arrows and space

## Whose turn it is

kromatika-turn-first-card = Your turn
kromatika-turn-second-card = Your turn: find its pair
kromatika-turn-boss = { $boss }'s turn

## The bosses' tricks. `$rounds` is how many rounds are left before one acts, counting this one.

kromatika-trick-in-full = { $trick }: { $meaning }
kromatika-trick-idle = No card is marked just now.
kromatika-trick-muddle = Muddle
kromatika-trick-muddle-about = The marked cards trade places { $rounds ->
    [one] after this round.
   *[other] in { $rounds } rounds.
}
kromatika-trick-vines = Vines
kromatika-trick-vines-about = Each heals the boss { $hp } a round. Turn its card to cut it.
kromatika-trick-embers = Embers
kromatika-trick-embers-about = Turning a hot card costs you { $hp } HP.
kromatika-trick-carousel = Carousel
kromatika-trick-carousel-about = The ring moves one place clockwise { $rounds ->
    [one] after this round.
   *[other] in { $rounds } rounds.
}
kromatika-trick-riddle = Riddle
kromatika-trick-riddle-about = Pair the marked card { $rounds ->
    [one] this round,
   *[other] within { $rounds } rounds,
} or lose { $hp } HP.
kromatika-trick-tide = Tide
kromatika-trick-tide-about = Cards under water cannot be turned.
kromatika-trick-night = Night
kromatika-trick-night-about = A dark card shows its face only in a pair.

## The cards. A short name is for a narrow terminal, and has at most five letters.

kromatika-card-fireball = Fireball
kromatika-card-fireball-short = Fire
kromatika-card-drain = Drain
kromatika-card-drain-short = Drain
kromatika-card-foresight = Foresight
kromatika-card-foresight-short = Sight
kromatika-card-regeneration = Regeneration
kromatika-card-regeneration-short = Regen
kromatika-card-ward = Ward
kromatika-card-ward-short = Ward
kromatika-card-blind = Blind
kromatika-card-blind-short = Blind
kromatika-card-confusion = Confusion
kromatika-card-confusion-short = Conf
kromatika-card-wild = Wild
kromatika-card-wild-short = Wild
kromatika-card-unseen = Unseen
kromatika-card-carried = Moved
kromatika-card-swapped = Swap { $number }

## The toss

kromatika-toss-title = Call it, to start
kromatika-toss-about = Whoever calls it goes first.
kromatika-coin-heads = Heads
kromatika-coin-tails = Tails

## The book of spells

kromatika-book = Book of spells
kromatika-book-yours = Yours
kromatika-book-bosses = The boss's
kromatika-book-note-boss = Enchantments last two rounds, except Blind. A miss costs { $hp } HP, and one with the Wild Card or the boss's colour lets the boss cast.
kromatika-book-note-turns = Enchantments last two rounds, except Blind. The Wild Card matches nothing.
kromatika-close-book = Close

## What each spell does. One that is "cardless" acts on a boss that turns no cards. A "brief" one has little room.

kromatika-effect-idle = Weakened: does nothing
kromatika-effect-fireball = Damage ×{ $strength }
kromatika-effect-drain = Steals { $strength } HP
kromatika-effect-foresight = Shows { $strength ->
    [one] { $strength } card
   *[other] { $strength } cards
} a round
kromatika-effect-foresight-cardless = Dodges { $strength } of each blow
kromatika-effect-regeneration = Heals { $strength } a round, until attacked by a spell
kromatika-effect-regeneration-brief = Heals { $strength } a round
kromatika-effect-ward = Absorbs { $strength } a round
kromatika-effect-blind = Hides a miss's second card, for { $strength ->
    [one] { $strength } round
   *[other] { $strength } rounds
}
kromatika-effect-blind-brief = Hides a miss's second card
kromatika-effect-blind-cardless = Misses cost nothing for { $strength ->
    [one] { $strength } round
   *[other] { $strength } rounds
}
kromatika-effect-confusion = Swaps { $cards } cards a round
kromatika-effect-confusion-cardless = The boss's spells backfire

## The journal. `$cause` is a spell's name, or one of the two causes here.

kromatika-cause-match = a match
kromatika-cause-mismatch = the miss

kromatika-journal-tossed = { $side ->
    [player] { $coin }. You start.
   *[boss] { $coin }. { $boss } starts.
}
kromatika-journal-cast = { $side ->
    [player] You cast { $spell }. { $effect }.
   *[boss] { $boss } casts { $spell }. { $effect }.
}
kromatika-journal-cast-confused = { $side ->
    [player] You cast { $spell } on the wrong side. { $effect }.
   *[boss] { $boss } casts { $spell } on the wrong side. { $effect }.
}
kromatika-journal-unhurt = { $side ->
    [player] You lose nothing to { $cause }.
   *[boss] { $boss } loses nothing to { $cause }.
}
kromatika-journal-hurt = { $side ->
    [player] You lose { $amount } HP to { $cause }.
   *[boss] { $boss } loses { $amount } HP to { $cause }.
}
kromatika-journal-blocked = { $side ->
    [player] You block all { $absorbed } damage from { $cause }.
   *[boss] { $boss } blocks all { $absorbed } damage from { $cause }.
}
kromatika-journal-partly-blocked = { $side ->
    [player] You lose { $amount } HP to { $cause }, with { $absorbed } blocked.
   *[boss] { $boss } loses { $amount } HP to { $cause }, with { $absorbed } blocked.
}
kromatika-journal-healed = { $side ->
    [player] You gain { $amount } HP from { $spell }.
   *[boss] { $boss } gains { $amount } HP from { $spell }.
}
kromatika-journal-broken = { $side ->
    [player] You lose Regeneration.
   *[boss] { $boss } loses Regeneration.
}
kromatika-journal-recoloured = { $boss } turns { $colour }.
kromatika-journal-rotated = The carousel turns.

## For screen readers

kromatika-cells = Cards. You have { $player_hp } HP, and { $boss } has { $boss_hp }. The boss's own spell is { $spell }.
kromatika-cell-face-down = Face down
kromatika-cell-matched = { $card }, matched
kromatika-cell-turned = { $card }, turned
kromatika-cell-turned-unseen = Turned, but unseen
kromatika-cell-shown = { $card }, shown
kromatika-cell-marked = { $card }, marked by { $trick }

kromatika-narrate-flipped = { $side ->
    [player] You turn { $card } at { $place }.
   *[boss] { $boss } turns { $card } at { $place }.
}
kromatika-narrate-flipped-unseen = { $side ->
    [player] You turn a card at { $place }, but cannot see it.
   *[boss] { $boss } turns a card at { $place }, but you cannot see it.
}
kromatika-narrate-matched = A pair.
kromatika-narrate-mismatched = No pair.
kromatika-narrate-swapped = The cards at { $first } and at { $second } trade places.
kromatika-narrate-shown = { $card } shows at { $place }.
kromatika-narrate-hp = You have { $player_hp } HP, and { $boss } has { $boss_hp }.
kromatika-narrate-ending = { $headline }. { $detail }
