### What the player is told of their files, and of the clipboard. A cause is quoted as the system gave it.

file-cannot-read = Cannot read { $path }: { $cause }
file-cannot-read-or-move = Cannot read or move { $path }: { $cause }
file-cannot-write = Cannot write { $path }: { $cause }
file-set-aside = { $name } cannot be read, and is kept as { $aside } ({ $cause })
settings-not-saved = Settings will not be saved. { $cause }
log-saved = Saved as { $path }
log-kept-secret = No log was written, because the server still keeps this play's seed secret
cannot-play-online = This build cannot play online

## The clipboard

clipboard-cannot-copy = Copying failed, so write it down: { $code }
clipboard-empty = There is no text to paste
