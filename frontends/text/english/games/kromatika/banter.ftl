### What Dudak and the bosses say in a duel: as they strike, as they are hurt, and of a trick. Each occasion's lines are
### numbered from 1, and are said in that order.

kromatika-heroine-strike-1 = Got you!
kromatika-heroine-strike-2 = I remembered that one!
kromatika-heroine-strike-3 = That is for the colouring book.
kromatika-heroine-strike-4 = Snap!
kromatika-heroine-strike-5 = Who is a blank page now?
kromatika-heroine-hurt-1 = Ow! That was my good cardigan.
kromatika-heroine-hurt-2 = I meant to do that.
kromatika-heroine-hurt-3 = Think, Dudak. Where was it?
kromatika-heroine-hurt-4 = This is worse than fractions.
kromatika-heroine-hurt-5 = I am not going home in grey.

kromatika-boss-violet-strike-1 = Was that me? I only meant to pass the sugar.
kromatika-boss-violet-strike-2 = Do keep up, dear. I never have.
kromatika-boss-violet-hurt-1 = Oh! Who left that there?
kromatika-boss-violet-hurt-2 = How rude. Have we been introduced?
kromatika-boss-violet-trick-1 = I shall just tidy these two. There. Or was it there?
kromatika-boss-violet-trick-2 = A place for everything, and everything somewhere else.

kromatika-boss-green-strike-1 = Every rose has a few of those.
kromatika-boss-green-strike-2 = Wilting already, seedling?
kromatika-boss-green-hurt-1 = My ends! You have split my ends!
kromatika-boss-green-hurt-2 = Hush, girls. It is only a trim.
kromatika-boss-green-trick-1 = Creep along, my pretties.
kromatika-boss-green-trick-2 = Leave the weeding, and see what happens.

kromatika-boss-red-strike-1 = Strike while the card is hot!
kromatika-boss-red-strike-2 = Ho ho! That one left a mark.
kromatika-boss-red-hurt-1 = Oof. Right in the bellows.
kromatika-boss-red-hurt-2 = A good clean blow. Who taught you?
kromatika-boss-red-trick-1 = Fresh from the coals. I would use tongs.
kromatika-boss-red-trick-2 = Hot, hot, hot! Not for me, of course.

kromatika-boss-orange-strike-1 = That will be extra.
kromatika-boss-orange-strike-2 = So close! Care for another go?
kromatika-boss-orange-hurt-1 = Mind the hat! It is hired.
kromatika-boss-orange-hurt-2 = Nobody is meant to win that one.
kromatika-boss-orange-trick-1 = Round and round they go!
kromatika-boss-orange-trick-2 = Keep your eye on the card. No, the other card.

kromatika-boss-yellow-strike-1 = I did tell you. Tomorrow.
kromatika-boss-yellow-strike-2 = Was that my turn? I won it in my sleep.
kromatika-boss-yellow-hurt-1 = I was resting my eyes.
kromatika-boss-yellow-hurt-2 = Careful. I have only the one nose.
kromatika-boss-yellow-trick-1 = Here is one. Where is its twin?
kromatika-boss-yellow-trick-2 = The sand is running, small person.

kromatika-boss-blue-strike-1 = Broadside! It is the only way I can face.
kromatika-boss-blue-strike-2 = A pinch for your impudence!
kromatika-boss-blue-hurt-1 = We are holed below the moustache!
kromatika-boss-blue-hurt-2 = Merely a dent. Man the pumps.
kromatika-boss-blue-trick-1 = Time and tide, child. Chiefly tide.
kromatika-boss-blue-trick-2 = Mind your socks. Here it comes.

kromatika-boss-indigo-strike-1 = Just as I calculated.
kromatika-boss-indigo-strike-2 = You have made an error in line three.
kromatika-boss-indigo-hurt-1 = Stars! So that is how one sees them.
kromatika-boss-indigo-hurt-2 = That was not in the tables.
kromatika-boss-indigo-trick-1 = Would somebody put out that light?
kromatika-boss-indigo-trick-2 = One learns so much by not looking.

kromatika-boss-final-strike-1 = Rubbed out.
kromatika-boss-final-strike-2 = Stay inside the lines, child.
kromatika-boss-final-hurt-1 = That left a mark. I have never had a mark.
kromatika-boss-final-hurt-2 = Stop. You will smudge me.
kromatika-boss-final-trick-1 = This one does not suit me either.
kromatika-boss-final-trick-2 = I have all their colours, and all their tricks.
kromatika-boss-final-trick-3 = Perhaps this one will stay.
