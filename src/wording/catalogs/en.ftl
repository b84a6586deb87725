### Every word of a page, an export and the editor.

## Numbers and lists

# This language's name for itself.
language-name = English
# How one thousand is written, with the digits 0 to 9.
number-thousand = 1,000
# How 1234567.89 is written. The decimal mark and the grouping of every figure are taken from it.
number-long = 1,234,567.89
list-separator = ,{" "}
# After every twentieth item.
list-long-separator = ;{" "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-range = { $first } to { $last }

## The rules, under the game

rules-heading = Rules
rules-own = These are this board's own rules, not any manufacturer's.
rules-connections-heading = Connections
rules-ladder-from = Ladder from
rules-snake-from = Snake from
rules-connection-to = To

rule-start-heading = Start
rule-start-off-board = Tokens start off the board, at 0.
rule-start-on-one = Tokens start on square 1.
rule-start-sharing = They may share a square, and never affect each other.
# $rolls is a list, such as "1 or 6".
rule-start-entry = A token on 0 needs a roll of { $rolls } to enter, and then moves by that roll.

rule-dice-heading = Valid rolls
rule-one-die = A roll is one die with the faces 1 to { $sides }.
rule-two-dice = A roll is the sum of two dice, each with the faces 1 to { $sides }.
rule-one-die-listed = A roll is one die with these equally likely faces: { $faces }.
rule-two-dice-listed = A roll is the sum of two dice, each with these equally likely faces: { $faces }.
rule-dice-move = The token moves forward by that many squares.

rule-turns-heading = Turns
rule-no-bonus = A turn is one roll. There is no bonus for any roll.
rule-no-bonus-six = A turn is one roll. There is no bonus for a six, or for any other roll.
rule-no-bonus-doubles = A turn is one roll. There is no bonus for doubles, or for any other roll.
rule-again-doubles = A double earns another roll, even if the token could not move.
rule-again-rolls = A roll of { $rolls } earns another roll, even if the token could not move.
rule-third-play = There is no limit to such rolls in a row.
rule-third-void = The third in a row is void: the token stays, and the turn passes.
rule-third-undo = The third in a row undoes the turn: the token goes back to where it began the turn, which passes.
rule-third-restart = The third in a row sends the token back to the start, and the turn passes.

rule-landing-heading = Landing
rule-landing =
    Only the landing square counts: a token climbs from a ladder's foot and slides from a snake's head, and passing
    either does nothing. There is no reversing: a ladder's top and a snake's tail lead nowhere.

rule-chains-heading = Chains
rule-chains-on = Connections chain: if one ends where another starts, the token goes on.
rule-chains-off = There is no chaining: a move takes at most one ladder or snake, even if it ends where another starts.

rule-finish-heading = Finish
rule-finish = The first token on { $finish } wins at once.
rule-overshoot-stay = The finish must be exact: after a roll that would go past it, the token stays where it is.
rule-overshoot-bounce =
    The finish must be exact: a roll that goes past it bounces back by the excess, and that is the landing square.
rule-overshoot-win = No exact roll is needed: one that goes past the finish wins too.

rule-traps-heading = Traps
rule-traps = A token on { $squares } can never finish, so a game may have no winner.

rule-chance-heading = Chance
rule-chance-fixed = The rolls are fixed, not random: each comes from a tape, so every run is the same.
rule-chance-both = The live game's rolls are random. A demonstration's are fixed, not random: they come from its tape.
rule-chance-random = The rolls are random, drawn by the browser with no face favoured.

## One move. The status is one of the "move" sentences, and then one of the "turn" sentences.
## $actor and $next are players' names, of any gender. $roll is such as "3", or "7 (3+4)" with two dice.
## $from, $tentative, $landing and $to are squares: left, counted to, landed on, and ended on.

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } rolled { $roll } and moved from { $from } to { $to }.
# A connection is a ladder or a snake.
move-endpoint = { $actor } rolled { $roll } and moved from { $from } to { $to }, where a connection ends but none starts.
move-exact = { $actor } rolled { $roll } and landed exactly on { $to }.
move-past-finish = { $actor } rolled { $roll } and passed the finish, which counts as reaching { $to }.
move-stay = { $actor } rolled { $roll }, but { $tentative } is past the finish, so { $actor } stays on { $from }.
move-climb = { $actor } rolled { $roll }, landed on { $landing } and climbed the ladder to { $to }.
move-slide = { $actor } rolled { $roll }, landed on { $landing } and slid down the snake to { $to }.
move-chain = { $actor } rolled { $roll }, landed on { $landing } and took one ladder or snake after another to { $to }.
move-bounce = { $actor } rolled { $roll }, went past the finish and bounced back to { $to }.
move-bounce-climb = { $actor } rolled { $roll }, bounced back to { $landing } and climbed the ladder to { $to }.
move-bounce-slide = { $actor } rolled { $roll }, bounced back to { $landing } and slid down the snake to { $to }.
move-bounce-chain =
    { $actor } rolled { $roll }, bounced back to { $landing } and took one ladder or snake after another to { $to }.
move-unused-ladder = A ladder starts there, but a move takes only one ladder or snake.
move-unused-snake = A snake starts there, but a move takes only one ladder or snake.
# $rolls is a list, such as "1 or 6".
move-waiting = { $actor } rolled { $roll }, but needs a roll of { $rolls } to get on the board.
move-waiting-other = { $actor } rolled { $roll }, but needs a different roll to get on the board.
# One of these three is followed by one of the next three.
move-third-six = { $actor } rolled a six for the third time in a row.
move-third-double = { $actor } rolled a double for the third time in a row.
move-third-other = { $actor } rolled { $roll }, the third lucky number in a row.
move-void = It does not count, so { $actor } stays on { $from }.
move-undone = That undoes the turn, so { $actor } goes back to { $to }.
move-restart = So { $actor } goes back to the start.

turn-passes = { $next } is next.
turn-wins = { $actor } is the winner!
turn-again-six = A six earns another roll, so { $actor } rolls again.
turn-again-double = A double earns another roll, so { $actor } rolls again.
turn-again-other = Rolling { $roll } earns another roll, so { $actor } rolls again.
turn-no-bonus = A six earns no bonus, so { $next } is next.
turn-tape-ends = { $next } is next, and the demonstration is over with no winner.

## The table of moves. Keep its headings short.

# The first column counts turns, or moves where a turn can have several.
column-turn = Turn
column-move = Move
column-player = Player
column-from = From
# The number rolled.
column-roll = Roll
# The square that counting the roll leads to, before any rule is applied.
column-tentative = Tentative landing
column-connection = Connection
# The square where the move ends.
column-final = Final
# The last three again, for children.
column-live-tentative = Counts to
column-live-connection = Ladder or snake
column-live-final = Now on

# The arrow points from $start to $end: in a language written from right to left, use ←.
cell-climb = Climb { $start }→{ $end }
cell-slide = Slide { $start }→{ $end }
cell-no-chain = { $connection }; no chaining
# No ladder or snake was taken.
cell-none = None
cell-none-endpoint = None; endpoint is not a start
cell-none-stay = None; overshoot, so no move
cell-none-bounce = None; bounced
cell-none-past-finish = None; past the finish
cell-none-waiting = None; waiting to enter
cell-none-void = None; third in a row, void
cell-none-undone = None; third in a row, turn undone
cell-none-restart = None; third in a row, back to the start
# These two begin with their first variable.
cell-bounced = { $tentative }, back to { $landing }
cell-rolls-again = { $roll }, rolls again

## Scenarios. A scenario, or demonstration, plays a "tape": a fixed list of rolls. A staged one begins mid-game.

# A scenario's button lists these: "A on 23, roll 2".
scenario-token = { $name } on { $square }
scenario-one-roll = roll { $roll }
scenario-few-rolls = rolls { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } fixed roll
       *[other] { $count } fixed rolls
    }
scenario-from-start = A fixed tape, played from the start.
# $tokens is a list, such as "A on 23 and B on 4".
scenario-staged-unreached = Staged, with { $tokens }. This position is not reached by the main tape.
scenario-staged = Staged, with { $tokens }. This position is set up by hand.
scenario-opening = Press Roll to play the tape of fixed rolls, one at a time; { $next } is first.
scenario-staged-opening = This demonstration is staged; press Roll to play it, { $next } first.
scenario-tape = Tape: { $rolls }.
scenario-tape-empty = The tape is empty.
scenario-end-winner = At the end: { $tokens }. { $winner } is the winner.
scenario-end-no-winner = At the end: { $tokens }. { $next } is next. The demonstration is over with no winner.
# $name is the next scenario's.
scenario-onward = Now try “{ $name }”.

## The page and its controls

# Seen only by those whose mail shows the file's source. It can hold ASCII alone; if it has more, English is used.
page-source-comment =
    This is a Snakes and Ladders page. If you are looking at its source, download the file and open it in a web
    browser. It needs no connection.
page-without-script = To roll the die yourself, open this page in an up-to-date web browser.

# Keep these three short.
button-roll = Roll
button-back = Back
button-reset = Reset
button-link = Link to this move
# In a small frame, it scrolls down to the rules.
button-rules = Rules below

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
player-winner = winner
banner-winner = { $winner } wins!

status-tape-spent = No roll is available: the demonstration is over with no winner.
status-already-won = No roll is available: { $winner } is the winner.
status-taken-back = Move { $move } is taken back; { $next } is next.
status-nothing-to-take-back = There is no roll to take back.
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

## Practice: the learner says where each roll will end. $guess is her answer, a square.

practice-offer = Practice: predict each roll
practice-question = { $actor } is on { $from } and rolls { $faces }.
practice-field = Type or tap the final square
practice-guessed = Your guess is { $guess }; press Roll to check it.
practice-no-guess = Type or tap a square first.
practice-not-a-square = That is not a square of this board. Try again.
practice-right = Right, { $guess }!
practice-miss = Not { $guess }, so count the roll again from { $from }.
practice-miss-waiting = Not { $guess }, because a roll of { $roll } does not let a token enter.
practice-miss-third = Not { $guess }, because the third in a row is not walked.
practice-miss-stay = Not { $guess }, because that roll overshoots, and the finish must be exact.
practice-miss-bounce = Not { $guess }, because that roll overshoots and bounces back.
practice-miss-past-finish = Not { $guess }, because that roll overshoots, which wins here.
practice-miss-passing = Not { $guess }, because passing a ladder or a snake does nothing.
practice-miss-reversed = Not { $guess }, because a ladder or a snake works one way only.
practice-miss-chain = Not { $guess }, because a move takes only one connection.
practice-miss-ladder = Not { $guess }, because you stopped on the ladder's foot, where a token climbs on.
practice-miss-snake = Not { $guess }, because you stopped on the snake's head, where a token slides on.
practice-seen-before = You have seen this move, so the score stays.
practice-score = First attempts: { $right } of { $total } right
practice-score-skipped = First attempts: { $right } of { $total } right; skipped: { $skipped }
practice-ending = That was the last roll. Right first time: { $right } of { $all }.

## The worksheet

# The pupil's name.
worksheet-name = Name
worksheet-date = Date
worksheet-task =
    Play each roll by the rules, and fill in the empty cells. For the connection, write Climb, Slide or None.
worksheet-key = Answer key

