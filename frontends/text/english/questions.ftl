### What the player is asked before something is lost. Each has a title, a detail, and the label that confirms it.

ask-end-game-title = End this game?
ask-end-game-detail = It ends with the result that it has now, and cannot be continued. To keep it for later, go Home instead.
ask-end-game-confirm = End game

ask-give-up-title = Give up?
ask-give-up-detail = The game ends here for the player who gives up, and cannot be continued.
ask-give-up-confirm = Give up

ask-restart-title = Start again?
ask-restart-detail = This game ends with the result that it has now, and cannot be continued.
ask-restart-confirm = Restart

ask-new-game-title = Start a new game?
ask-new-game-detail = That ends the one that you have not finished: { $play }.
ask-new-game-confirm = New game

ask-hint-title = Take a hint?
ask-hint-detail = A play that has had a hint is not ranked, so this one will not be on the score tables.
ask-hint-confirm = Show hint

ask-undo-title = Undo the move?
ask-undo-detail = A play that has had an undo is not ranked, so this one will not be on the score tables.
ask-undo-confirm = Undo

ask-assist-in-level-detail = A level that is won with a hint or an undo still opens the next, and earns at most two stars.

ask-pause-title = Pause this play?
ask-pause-detail = Online, a play that has been paused is not ranked. Its clock is running as you read this.
ask-pause-confirm = Pause

ask-put-away-title = Leave this play?
ask-put-away-detail = You can continue it later, but online it will not be ranked. Its clock is running as you read this.
ask-put-away-confirm = Leave

ask-forfeit-title = Leave the match?
ask-forfeit-detail = You give up the round that is being played.
ask-forfeit-confirm = Leave

ask-stop-hosting-title = Stop hosting?
ask-stop-hosting-detail = The match runs on this computer, so it ends for everyone.
ask-stop-hosting-confirm = End the match

ask-unlink-title = Unlink this device?
ask-unlink-detail = It can no longer play as you, until you link it again. Your plays and scores stay.
ask-unlink-confirm = Unlink
