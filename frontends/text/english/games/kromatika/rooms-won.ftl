### The line of the story that is told as each of Kromatika's rooms gets its colour back.

kromatika-room-wisteria-1-won = The parlour blushed violet and the clock struck teatime. No gem, but a trail of crumbs led off to the kitchen.
kromatika-room-wisteria-2-won = The kitchen warmed through like a bun. Still no gem, but someone was humming among the ferns next door.
kromatika-room-wisteria-3-won = The wisteria burst into flower, and there beneath it sat Lady Muddle, pouring from a teapot that rattled.
kromatika-room-chartreuse-1-won = The olives ripened all at once. The stone shepherd had no advice to give, but his footprints led uphill to a colonnade.
kromatika-room-chartreuse-2-won = The fountain cleared its throat and ran green. Every statue was staring the same way, so Dudak, gulping, went that way.
kromatika-room-chartreuse-3-won = Green crept up the throne, leaf by leaf. Then the statue yawned, patted her snakes into place, and smiled at Dudak.
kromatika-room-cinnabar-1-won = The tunnels glowed like embers. “Gem?” said a gnome. “All the best ones go up to the forge.” Dudak followed the rails.
kromatika-room-cinnabar-2-won = The furnace blushed to its horns. The smith was out, but his sooty footprints led downstairs, towards the snoring.
kromatika-room-cinnabar-3-won = The dragon glowed red from nose to tail, but lay on no red gem. “Looking for this?” rumbled Old Bellows, behind her.
kromatika-room-marigold-1-won = The gallopers got their paint back and set off at once. Small neat paw prints led away towards a caravan.
kromatika-room-marigold-2-won = The caravan glowed like marmalade. No gem, only a note: “At the Big Top. Bring money. T.”
kromatika-room-marigold-3-won = The crowd roared in colour, and a spotlight found a fox with an orange gem. “Volunteer, please,” said Tuppence.
kromatika-room-saffron-1-won = Gold ran through the spice stalls. Nobody had the gem, but six merchants offered Dudak a map to the same oasis.
kromatika-room-saffron-2-won = The sun remembered what it was for. No gem here, but a trail of very large paw prints led off towards the pyramid.
kromatika-room-saffron-3-won = The paintings woke up and pointed, all sideways. Beyond the last wall, something huge was snoring on a yellow gem.
kromatika-room-cerulean-1-won = The harbour turned blue, to the relief of the fish. The gem, said the walrus, was a matter for the captain.
kromatika-room-cerulean-2-won = The cabin brightened. The captain's chart had one cross on it, and under the cross, in small letters: “Down.”
kromatika-room-cerulean-3-won = Blue sank to the sea bed. Something in a large hat came out sideways, clicked a claw, and asked who went there.
kromatika-room-woad-1-won = Indigo poured over the chimney pots, and the whole city looked up. One skylight, far below, went bang.
kromatika-room-woad-2-won = Every flask turned a different colour, to the surprise of science. Muddy little footprints led up the stairs.
kromatika-room-woad-3-won = The stars came out, all at once. “Who is making that twinkling noise?” said a voice from under the floor.
