## The page and its controls

# Seen only by those whose mail shows the file's source. It can hold ASCII alone; if it has more, English is used.
page-source-comment =
    This is a Snakes and Ladders page. If you are looking at its source, download the file and open it in a web
    browser. It needs no connection.
page-without-script = This is a preview. For the whole game, open this page in an up-to-date web browser, or on a phone from a link.
# Keep these three short.
button-roll = Roll
button-back = Back
# The name of an arrow beside Back. It plays again what Back took back.
button-forward = Forward
button-reset = Reset
button-link = Link to this move
# In a small frame, it scrolls down to the rules.
button-rules = Rules below
# Beside the title, it scrolls down to the odds. At most 12 letters fit.
button-odds = The odds
# On the board, while an earlier move is shown. It returns to the latest move.
button-now = Back to now
# For screen readers.
label-positions = Positions
label-tape = Tape
label-history = History
label-choices = What to play
label-scrolling-board = The board, which scrolls
label-row = Go to move { $move }
legend-from = Moved from
legend-tentative = Tentative landing
legend-final = Final square
history-hint = Each roll adds a row here; choose one to go to its move. The left and right arrow keys step back and forward.
# Beside the tape.
tape-used = { $used } of { $all } used
# Beside a player's name.
player-next = next
player-missing = misses a turn
player-winner = winner
banner-winner = { $winner } wins!
status-tape-spent = No roll is available: the demonstration is over with no winner.
status-already-won = No roll is available: { $winner } is the winner.
status-taken-back = Move { $move } is taken back; { $next } is next.
status-nothing-to-take-back = There is no roll to take back.
status-nothing-to-play-again = There is no roll to play again.
# The move's own sentences follow.
status-looking = Move { $move } of { $all }.
status-bad-link = That link does not fit this page.
status-link-copied = The link is copied.
status-link-shown = The link is ready to copy.
status-link-local = It works only on this computer.
status-link-part = Add it to the end of this page's address.

## Where no script runs, as in a phone's preview of an attachment. The scenarios still play there.

# Shown only to one who uses a keyboard.
plain-keys = Step forward and back with the down and up arrow keys.
# $move is a move's number.
plain-cut = This preview stops at move { $move }. The table below has the rest.
# It follows page-without-script.
plain-real-die =
    { $dice ->
        [one] To play a game now, take a real die and a counter for each player, and follow the rules below.
       *[other] To play a game now, take two real dice and a counter for each player, and follow the rules below.
    }

## The last line of every page. "snakes" is the program's name, and stays as it is.

page-editor-opens-it = To change this game, open this file in the snakes editor.
