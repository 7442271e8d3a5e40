### What the player is told of their files, and of the clipboard. A cause is quoted as the system gave it.

file-cannot-read = Cannot read { $path }: { $cause }
file-cannot-read-or-move = Cannot read or move { $path }: { $cause }
file-cannot-write = Cannot write { $path }: { $cause }
file-is-not-plain = it is not a plain file
file-of-plays-too-big = it is too big: a file of plays has at most { $most } MiB
file-of-plays-too-big-to-import = { $exported }. Huebox cannot import more than { $most } MiB, so copy the data folder to move them
file-set-aside = { $name } cannot be read, and is kept as { $aside } ({ $cause })
settings-not-saved = Settings will not be saved. { $cause }
log-saved = Saved as { $path }
log-kept-secret = No log was written, because the server still keeps this play's seed secret
cannot-play-online = This build cannot play online

## The saved games

saves-damaged = The saved games were damaged. They are kept as { $path }, and saving starts afresh.
saves-unavailable = Games cannot be saved: { $cause }

## The token by which a server knows the player

token-not-kept = Your token cannot be kept, so next time you will be a new player. { $cause }
token-unknown = You are a new player: the server does not know your token. { $file } keeps it
token-lost = You are a new player: { $cause }

## The clipboard

clipboard-cannot-copy = Copying failed, so write it down: { $code }
clipboard-empty = There is no text to paste
