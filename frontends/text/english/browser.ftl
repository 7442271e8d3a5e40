# What only the game in a browser says. The few words that it needs before it can start are in its index.html.

art-is-coming = Kromatika's pictures are still on their way. Try again in a moment.
art-cannot-be-fetched = Some pictures cannot be fetched, so the maps, Kromatika and online play must wait
connecting-after-art = Connecting as soon as the last pictures are here…
log-downloaded = Saved as { $name }, with your downloads
plays-downloaded-to = { $name }, with your downloads
browser-keeps-no-settings = This browser does not let Huebox keep your settings
browser-keeps-no-token = This browser does not let Huebox keep who you are on this server
browser-settings-damaged = Your settings could not be read, so they have been set aside
file-too-big = That file is too big. In a browser, Huebox opens files of up to 128 MiB
file-cannot-be-read = That file cannot be read
file-is-not-utf8 = That is no file of plays, since it is not UTF-8 text
clipboard-is-closed = This browser keeps the clipboard to itself, so paste into the field
full-screen-refused = This browser will not fill the screen. Add Huebox to your home screen instead.
browser-token-unknown = The server no longer knows this browser, which may have been unlinked
