### Kromatika's story: its places, its cast and its cut scenes.

## The places on the map. Each land has three rooms.

kromatika-land-wisteria = Wisteria
kromatika-room-wisteria-1 = The Parlour
kromatika-room-wisteria-2 = The Kitchen
kromatika-room-wisteria-3 = The Conservatory

kromatika-land-chartreuse = Chartreuse
kromatika-room-chartreuse-1 = The Olive Grove
kromatika-room-chartreuse-2 = The Colonnade
kromatika-room-chartreuse-3 = The Sanctuary

kromatika-land-cinnabar = Cinnabar
kromatika-room-cinnabar-1 = The Mine
kromatika-room-cinnabar-2 = The Forge
kromatika-room-cinnabar-3 = The Dragon's Hoard

kromatika-land-marigold = Marigold
kromatika-room-marigold-1 = The Fairground
kromatika-room-marigold-2 = The Caravan
kromatika-room-marigold-3 = The Big Top

kromatika-land-saffron = Saffron
kromatika-room-saffron-1 = The Bazaar
kromatika-room-saffron-2 = The Oasis
kromatika-room-saffron-3 = The Tomb

kromatika-land-cerulean = Cerulean
kromatika-room-cerulean-1 = The Quay
kromatika-room-cerulean-2 = The Captain's Cabin
kromatika-room-cerulean-3 = The Shipwreck

kromatika-land-woad = Woad
kromatika-room-woad-1 = The Rooftops
kromatika-room-woad-2 = The Laboratory
kromatika-room-woad-3 = The Observatory

kromatika-tower = Paper Tower

## The cast. A boss greets the player, and then either gloats or is beaten.

kromatika-heroine = Dudak
kromatika-quotation = “{ $words }”
kromatika-two-sentences = { $first } { $second }
kromatika-speech = { $speaker }: { $quotation }

kromatika-boss-violet = Lady Muddle
kromatika-boss-violet-greeting = A gem? I put it somewhere safe, dear. So safe that I have never seen it since.
kromatika-boss-violet-gloat = Did I win? How lovely. What were we playing?
kromatika-boss-violet-beaten = In the teapot, was it? That explains the tea.

kromatika-boss-green = Ivy the Gorgon
kromatika-boss-green-greeting = Prune me all you like, seedling. I always grow back lovelier.
kromatika-boss-green-gloat = Stand just there. You will make a darling statue.
kromatika-boss-green-beaten = Oh, take it. Green is wasted on envy anyway.

kromatika-boss-red = Old Bellows
kromatika-boss-red-greeting = Nine hundred years at this forge, and now the fire is white. Mind your eyebrows.
kromatika-boss-red-gloat = Come back when you have cooled down. Ho ho.
kromatika-boss-red-beaten = Well struck! You have the makings of a smith.

kromatika-boss-orange = Tuppence
kromatika-boss-orange-greeting = Roll up, roll up! Entry is free. It is leaving that costs.
kromatika-boss-orange-gloat = No refunds, I am afraid. It is in the very small print.
kromatika-boss-orange-beaten = Beaten fair and square. How disgusting.

kromatika-boss-yellow = The Drowsy Sphinx
kromatika-boss-yellow-greeting = I have already seen how this ends. Wake me when we get there.
kromatika-boss-yellow-gloat = As foretold. Do close the pyramid behind you.
kromatika-boss-yellow-beaten = Now that I did not see coming. How refreshing.

kromatika-boss-blue = Admiral Barnacle
kromatika-boss-blue-greeting = This shell has turned cannonballs, child. What have you brought? Cards?
kromatika-boss-blue-gloat = Not a scratch! Back to the shallows with you.
kromatika-boss-blue-beaten = I strike my colour. Sideways, but with honour.

kromatika-boss-indigo = Professor Nocturne
kromatika-boss-indigo-greeting = I have charted every star without seeing one. Let us see how you do in the dark.
kromatika-boss-indigo-gloat = An elegant result. I shall name a very small comet after you.
kromatika-boss-indigo-beaten = So that is what they look like. Oh, my.

kromatika-boss-final = The Pale King
kromatika-boss-final-greeting = Everyone was coloured in but me. So I took it all, and still none of it is mine.
kromatika-boss-final-gloat = A blank page again. It is better that way.
kromatika-boss-final-beaten = You would share them? Even with me?

## The caption of each page of a cut scene, by the name of its picture

kromatika-scene-opening-1 = At the very back of the school library, Dudak found a colouring book that nobody had ever coloured in.
kromatika-scene-opening-2 = She leaned closer to look. Then closer still. Then there was no more library.
kromatika-scene-opening-3 = This was Kromatika, and the Pale King had shut its seven colours in seven gems. Only all seven could draw her a door home.
kromatika-scene-wisteria = Violet ran up the walls and dripped from every vine. The old house sighed, as if it had just remembered its own name.
kromatika-scene-chartreuse = Green rushed through the olive trees like a rumour, and the temple stood knee-deep in spring.
kromatika-scene-cinnabar = Red woke deep in the mountain. For the first time in years, the miners' fires looked as warm as they felt.
kromatika-scene-marigold = Orange tumbled over the tents and into the leaves, and the big wheel began, creaking, to turn.
kromatika-scene-saffron = Yellow poured across the dunes until even the shadows were golden, and the desert had its morning back.
kromatika-scene-cerulean = Blue came in with the tide. At last the sailors could tell where the sea stopped and the sky began.
kromatika-scene-woad = Indigo spread behind the stars, and they shone at last. Far off, a door opened in the paper tower.
kromatika-scene-ending-1 = Dudak held out all seven gems. “Nobody ever finished your page,” she said. “Hold still.”
kromatika-scene-ending-2 = The bell rang for the end of lunch. The book lay open on the desk, coloured in to the very last corner.

kromatika-next-page = Next
kromatika-skip-scene = Skip
kromatika-close-story = Close the book

kromatika-the-end = The End
kromatika-credits =
    With Dudak, Lady Muddle, Ivy the Gorgon, Old Bellows, Tuppence, the Drowsy Sphinx, Admiral Barnacle, Professor Nocturne and the Pale King.
    The story, the pictures and the music were made for Huebox by AI models. The typeface is Inter, by the Inter Project Authors.
    The colouring in was yours. Thank you for playing.

## The map

kromatika-map = Map
kromatika-map-title = The map
kromatika-map-advice = Choose a land. Search its three rooms, and then duel for its gem.
kromatika-map-terminal-about = Search a land's three rooms, and duel for its gem.
kromatika-place-won = gem won
kromatika-place-open = open
kromatika-place-with-note = { $place }, { $note }
kromatika-room-won = found
kromatika-locked = locked
kromatika-close-place = Close
kromatika-back-to-map = Back to the map
kromatika-page-advice-terminal = ↑↓ move   enter choose
kromatika-challenge = Duel
kromatika-challenge-boss = Duel with { $boss }
kromatika-colour-none-about = Take no colour into the duel
kromatika-colour-about = Your { $spell } is enhanced, and theirs weakened
kromatika-figure-gems = Gems
kromatika-out-of = { $count }/{ $total }

## Leaving for the map

kromatika-ask-leave-room-title = Leave this room?
kromatika-ask-leave-room-detail = You have found { $found } of { $total }. That is lost, and the room will have a new list when you come back.
kromatika-ask-leave-room-confirm = Leave the room
kromatika-ask-leave-duel-title = Leave this duel?
kromatika-ask-leave-duel-detail = { $pairs ->
    [0] You have made no pair yet,
    [one] You have made { $pairs } pair,
   *[other] You have made { $pairs } pairs,
} and { $boss } has { $hp } HP left. That is thrown away, and the next duel starts with new cards.
kromatika-ask-leave-duel-confirm = Leave the duel

## After a room, a duel or the whole story

kromatika-room-won-headline = Colour floods back
kromatika-room-won-detail = All { $found } found, for { $score ->
    [one] { $score } point
   *[other] { $score } points
}.
kromatika-stars-all = Sharp eyes!
kromatika-stars-need-no-hint = The third star takes no hint.
kromatika-stars-need-few-misses = The third star takes { $misses } misses or fewer.
kromatika-stars-need-both = No hint earns a star, and so do { $misses } misses or fewer.
kromatika-room-lost-headline = Time's up
kromatika-room-lost-detail = { $found } found, and { $hiding } still hiding.
kromatika-duel-won-headline = You win the duel
kromatika-duel-lost-headline = You lose the duel
kromatika-decided-by-knockout = { $side ->
    [player] { $boss } has no HP left.
   *[boss] You have no HP left.
}
kromatika-decided-by-hp = { $side ->
    [player] The pairs ran out, and you have more HP: { $yours } to { $theirs }.
   *[boss] The pairs ran out, and { $boss } has more HP: { $theirs } to { $yours }.
}
kromatika-decided-by-pairs = { $side ->
    [player] The pairs ran out, and you made more of them: { $yours } to { $theirs }.
   *[boss] The pairs ran out, and { $boss } made more of them: { $theirs } to { $yours }.
}
kromatika-decided-by-tie = You are level in pairs and in HP, and a tie goes to { $boss }.
kromatika-story-won-headline = Dudak is home
kromatika-story-won-detail = All seven colours won back, in { $time }.
kromatika-left-headline = Until next time
kromatika-story-left-detail = { $gems } of { $total } gems won back.
kromatika-try-again = Try again
kromatika-try-untimed = Try without the clock
kromatika-next-room = Next room
kromatika-to-map = To the map

## Why an action was turned down

kromatika-refused-not-here = That cannot be done here
kromatika-refused-no-hints = There are no hints left
kromatika-refused-off-table = There is no card there
kromatika-refused-matched = That card is matched already
kromatika-refused-same-card = A turn is two different cards
kromatika-refused-call-first = Call the coin first
kromatika-refused-locked = The way there is not open yet
kromatika-refused-bad-colour = The colour must be one that is won, and not this boss's own
kromatika-refused-under-water = That card is under water until the tide moves on
