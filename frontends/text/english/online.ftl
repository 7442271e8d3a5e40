### Playing with others, in the window and in the terminal. A button's id is the key of its label.

## Online

online-subtitle = Friends, rivals and leaderboards
online-connected = Connected to { $server }
online-connecting = Connecting to { $server }…
online-connected-to-site = Playing on this site
online-starting-server = Starting a server…
online-invited = You are invited! Who shall we say is here?
online-name-taken = Somebody there is already called { $name }. Choose another name.
online-name-is-yours = If that is you, get a code under Devices on your other device, and type it here.
online-invitation-caption = Got an invitation?
online-name-caption = Hello, my name is
give-name = Let's play
online-advice = Anyone can run a server, with “huebox serve”. While you are connected, most games are played and ranked there.
online-server-about = Quick matches, open matches and leaderboards, on a server.
host = Play with a friend
host-about-on-this-computer = Starts a server here, which anyone on your network can reach until you leave.
host-about-on-server = Opens a lobby, with a link to send.
host-about-with-no-server = A page cannot host. Give a server's address, or host from the installed game.
quick-match = Quick match
quick-match-about = Play { $game } with whoever is waiting, or else with a bot.
open-matches = Open matches
server-never-answered = That server did not answer, so you are offline again
open-matches-unknown = They will show here once the server answers.
open-matches-none = Nobody is waiting just now.
open-match-about = { $play } · { $players } of { $seats }
open-match-join = Join { $name }: { $about }
server = Server
connect = Connect
invitation = A code or a link
join = Join
rejoin = Rejoin your match
game = Game
mode = Mode
go-offline = Go offline
cannot-host = This game cannot host: { $cause }

## A match's lobby

lobby-join-with = Friends join with this code
lobby-looking = Looking for a rival…
lobby-starting-in = Round { $round } starts in
lobby-ends-within = The round ends within
lobby-round = Round { $round }
lobby-cut-off = No answer
lobby-cut-off-caption = The server cannot be reached
lobby-waiting = Waiting for somebody to join…
lobby-waiting-for = Waiting for { $name } to be ready…
lobby-rival-away = { $name } has dropped, and has { $time } to come back.
lobby-no-undo = A match has no hints and no undo.
lobby-host-picks = { $name } picks the game.
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-rematch = Next round
lobby-rejoin = Back to the game
lobby-others-playing = Others are still playing
lobby-bot-in = A bot is offered in { $time }
play-bot = Play a bot
find-rival = Find another rival
watch-rival = Watch { $name }
open-to-anyone = Open to anyone

bot-in-a-match = Huebox bot
entrant-host = host
entrant-bot = bot
entrant-ready = ready
entrant-playing = playing
entrant-finished = finished
entrant-gave-up = gave up
entrant-out-of-time = out of time
entrant-away = away { $time }
entrant-ends-in = ends in { $time }
entrant-dropped = dropped
entrant-left = has left
entrant-won = Won
entrant-lost = Lost
entrant-ended = Ended
entrant-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}

## The invitation

invitation-title = Invite a friend
show-invitation = Invite
copy-code = Copy the invitation
qr-code = A QR code of the link
reach-own = Anyone on your network can join, with a phone's camera, a browser or Huebox. It is not encrypted.
reach-own-without-site = Anyone on your network can join, by pasting the link into Huebox. It is not encrypted. A phone needs the browser's version, which this copy lacks.
reach-own-without-network = Only this computer can join, since the server is on no network.
reach-this-computer = Only this computer can reach this server.
reach-server = Anyone who has this, and can reach the server, can join.

## A round, as it goes and as it ends. A name may be "You".

news-dropped = { $name } has dropped, and has { $seconds } s to come back.
news-back = { $name } is back.
news-finished = { $name } has finished: { $result }.
round-still-playing = { $count ->
    [one] { $name } is still playing.
   *[other] { $count } others are still playing.
}
round-ends-in = Ends in
round-over = The round is over
round-drawn = A draw
round-you-win = You win
round-you-share = You share the win
round-you-came = You came { $place }
round-rival-wins = { $name } wins
reason-level = The results were level.
reason-gave-up = { $name } gave up.
reason-left = { $name } left the match.
reason-dropped = { $name } dropped, and did not come back in time.
reason-out-of-time = { $name } ran out of time.
reason-score = { $name } scored more: { $better } against { $worse }.
reason-moves = { $name } took fewer moves: { $better } against { $worse }.
reason-time = { $name } finished sooner: { $better } against { $worse }.
reason-sooner = { $name } did as well in less time: { $better } against { $worse }.
reason-only-one-won = { $name } got to the goal.
reason-head-to-head = { $name } won head to head, in { $time }.

match-gone = That match is gone: it has ended, or you were away too long.
match-ended-by-host = The host has ended the match.
match-server-lost = The match's server has stopped answering.
match-cannot-be-rejoined = That match is gone.

## Devices

devices = Devices
devices-subtitle = These all play as { $name } on this server
devices-advice = Link your phone or another computer, to be the same player there.
device-name = { $kind ->
    [first] Your first device
    [browser] A browser
    [linux] A Linux computer
    [macos] A Mac
    [windows] A Windows computer
   *[other] { $label }
}
device-this-one = This one
device-linked-on = Linked on { $date }
device-registered = You registered on it
device-code-advice = Under Online on the other device, type the server { $server } and then this code. It works once, for { $time } more. Whoever uses it becomes you.
device-has-joined = The other device is linked.
device-linked = This device now plays as { $name }.
link-another = Link another device
link-this-device = Link this device
unlink = Unlink
unlink-named = Unlink: { $name }
