## The last line of every page. "snakes" is the program's name, and stays as it is.

page-editor-opens-it = To change this game, open this file in the snakes editor.

## In the editor: making a link that holds the whole game

editor-link-make = Link to play
editor-link-make-about = It opens in a browser, with no file to download.
editor-link-about = The link holds the whole game, and nothing is stored online. After a change, make a new link.
editor-link-copy = Copy the link
# A button that opens the link in a new tab.
editor-link-try = Try the link
editor-link-copied = The link is copied. Paste it into a message.
editor-link-copy-yourself = This browser did not copy the link. It is selected, so that you can copy it yourself.
editor-link-local =
    This editor is on your own device, so the link works for nobody else. Make the link in an editor that is online, or
    send the saved page.
editor-link-long =
    This link is too long for some messages, which would cut it short (characters: { $length }). Try it before you pass
    it on, or send the saved page.
editor-link-impossible = This game is too large for a link. Send the saved page instead.
# A short button beside Save. It opens the device's own list of ways to share.
editor-send = Share
editor-send-failed = This browser could not share it. Press Share again, or save the page and send that.

## For someone who opens such a link, who may be a child or a parent

# A small button below the game.
editor-link-edit = Open this game in the editor
editor-link-make-own = Make a game of your own
editor-link-cut-short = This link was cut short or damaged, so the game cannot be opened.
editor-link-cut-short-advice = Copy the whole link into your browser, or ask for the game to be sent again, as a file.
editor-link-too-large = This link holds more than a game may, so it was not opened.
editor-link-refused = The game in this link cannot be played.
