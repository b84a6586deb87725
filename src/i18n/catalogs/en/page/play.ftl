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

## The live game, with a random die. Its players may be seven years old.

live-name = Live game
live-setup = random rolls
live-origin = Every roll is random.
live-opening = Press Roll to throw the die. { $next } goes first.
live-new-game = A new game! Press Back if you want the one before.
live-restored = Here is the game from before.
live-resumed = Here is your last game.
live-trapped = Nobody can reach the finish now, so the game is over.
# Above the Roll button.
live-whose-turn = Your turn, { $name }!
live-computer-turn = The computer rolls for { $name }.
live-computer-waits = Press Roll, and the computer plays for { $name }.
live-game-over = The game is over.
live-looking-back = Looking back at move { $move } of { $all }
live-tape-over = That was the last roll.
live-already-won = { $winner } has won! Press Play again for a new game.
# Above a list of the games that this browser has saved.
kept-heading = Your earlier games
# It unfolds the table of moves, and the button that makes a link.
more-heading = Moves and link
# Beside the title. At most 26 letters fit.
button-full-screen = Full screen
button-leave-full-screen = Leave full screen
button-again = Play again
button-resume = Go on with your last game

players-heading = Players
players-count = How many?
players-name = Name of player { $number }
# Beside a checkbox, and beside the name of a player that the computer plays.
players-computer = Computer
players-computer-label = Computer rolls for player { $number }
players-renamed = Player { $number } is now called { $name }.
players-name-taken = Each player needs a name of their own, so this one stays { $name }.
players-computer-on = The computer now rolls for { $name }.
players-computer-off = The computer no longer rolls for { $name }.

# For authors. Leave "scenarios" as it is.
keep-heading = Keep this game as a scenario
keep-help =
    To make a lesson of the rolls so far, paste this into the "scenarios" of a game file with the same number of players.
keep-label = This game as a scenario
keep-name = A game worth keeping

## Words on squares

words-heading = Words on the squares
words-answer = Answer:
# On the card, while it is empty.
words-hint = Choose a square to read its words.
button-reveal = Show the answer

## Questions that decide the move. Be kind: the player may be seven years old.

# Above the Roll button.
question-whose = Your question, { $name }!
# In the empty field, and on the button beside it.
question-field = Type your answer
question-check = Check
# The class presses one of these after a spoken answer. Keep them short.
question-right = Right
question-wrong = Not quite
# Under a prompt that nobody judges.
question-go-on = Done
# Before the wrong answer that was given.
question-response = You said:
# After a near miss on an earlier visit.
question-last-try = You were close last time. Try once more.
question-correction = The right answer is: { $answer }.
question-reopened = Here is the question again. Press Back once more to take back the roll.
# Beside a token: its player's right answers, and all her answers.
question-marks = { $right } of { $total }
question-marks-label = Right answers
question-list-heading = Questions
question-missed-heading = Questions to look at again ({ $count })
# Under a question in that list: who missed it, and what she answered. The second is for a spoken answer.
question-missed-with = { $name } said: { $response }
question-missed-by = Missed by { $name }
question-print = Print this list
