### Why something could not be done. A cause is quoted as the disk or the server gave it.

refusal-over = The play is over
refusal-paused = The play is paused
refusal-too-long = A play lasts at most 1,000 hours
refusal-no-hint = Nothing needs doing just now
refusal-nothing-to-undo = There is nothing to undo
refusal-nothing-to-redo = There is nothing to redo

failure-cannot-save = This play cannot be saved: { $cause }
failure-cannot-load = Saved plays cannot be read: { $cause }
failure-needs-server = That needs a server
failure-cannot-import = Nothing was imported from that file: { $cause }

code-error-letter = A share code has no { $letter } in it
code-error-mistyped = That is no share code: a letter is wrong or missing
code-error-newer = That code is for a game or a mode that this Huebox lacks: upgrade Huebox

link-error-unknown = That link leads to no deal, level, match or play. Was all of it copied?
link-error-too-long = That link is too long. A link to Huebox has at most { $most } characters
link-error-level = That link is to a level that this Huebox lacks
link-error-server = That link has no server's address that can be read
