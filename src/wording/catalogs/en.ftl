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

## The board

# These two are drawn small: one short word is best.
board-start = Start
board-finish = Finish
# For those who cannot see it.
board-description =
    { $rows } by { $columns } board with { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    } and { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    }

## The poster: a paper board, with rules for children who play at a table

# Shown on the screen only.
poster-print-hint = Print this page, or save it as a PDF. The board grows to fill the paper that you choose.
poster-large-hint = On A3 paper, more of the words fit on their squares.
poster-rules-heading = How to play

poster-need-heading = You need
# A counter is the piece that a player moves.
poster-need-counters = Each player needs a counter.
poster-need-die = You also need one die.
poster-need-dice = You also need two dice.
poster-need-die-sides = You also need one die with the numbers 1 to { $sides }.
poster-need-dice-sides = You also need two dice, each with the numbers 1 to { $sides }.
# $faces is a list, such as "1, 1, 2 and 3".
poster-need-die-listed = You also need one die with these numbers: { $faces }.
poster-need-dice-listed = You also need two dice, each with these numbers: { $faces }.

poster-start-heading = To begin
# $start is the caption of the start area, board-start.
poster-start-off-board = Put all the counters on “{ $start }”, just before square 1.
poster-start-on-one = Put all the counters on square 1.
poster-start-order = Choose who goes first, and then take turns.
# $rolls is a list, such as "1 or 6".
poster-start-entry = To get onto the board you must roll { $rolls }. Then move that many squares.

poster-turn-heading = On your turn
poster-turn-die = Roll the die, and move forward that many squares, following the numbers.
poster-turn-dice = Roll both dice, add them up, and move forward that many squares, following the numbers.
poster-turn-sharing = Counters may share a square.
poster-again-doubles = If both dice show the same number, roll again, even if you could not move.
poster-again-rolls = If you roll { $rolls }, roll again, even if you could not move.
# "It" and "that" are a roll that earns another.
poster-third-play = It can happen any number of times in a row.
poster-third-void = But the third time that happens in one turn, do not move: your turn is over.
poster-third-undo = But the third time that happens in one turn, go back to where you began the turn: it is over.
poster-third-restart = But the third time that happens in one turn, go back to the start: your turn is over.

poster-landing-heading = Up and down
poster-landing-ladder = If you land at the foot of a ladder, climb to its top.
poster-landing-snake = If you land on a snake's head, slide down to its tail.
poster-chains-on = If that brings you to another ladder's foot or snake's head, take that one too.
poster-chains-off = If that brings you to another ladder's foot or snake's head, stay there.

poster-reading-heading = Words
poster-reading-aloud = When you land on a square with words, or climb or slide to one, read them aloud.
poster-reading-signs = If it shows a speech bubble, find its number in the list of words.
poster-reading-questions =
    If they ask a question, try to answer it, and then check the sheet of answers. Right or wrong, you lose no move.

poster-winning-heading = To win
poster-winning = The first player to reach { $finish } wins.
poster-overshoot-stay = You need the exact number: if you roll too many, stay where you are.
poster-overshoot-bounce =
    You need the exact number: if you roll too many, count up to { $finish } and then backward, and land where the
    count ends.
poster-overshoot-win = You do not need the exact number.
# $squares is a list, such as "7 or 12 to 15".
poster-traps = A counter on { $squares } can never get there. If all are stuck, the game is over.
poster-unwinnable = On this board, no counter can get there.

poster-cutouts-heading = Cut out
poster-cutouts-counters = Cut out a counter for each player.
poster-cutouts-die = To make a die, cut along the solid line, fold along the dashed lines, and glue the tabs inside.
poster-cutouts-cards =
    If you have no such die, cut out these cards and mix them in a cup. For each die that you would roll, draw one card
    without looking, and put it back.

# Over the words that did not fit on their squares.
poster-list-heading = List of words
poster-answers-heading = Answers
poster-answers-note = Keep this sheet face down, or give it to someone who is not playing.

## The odds: figures

# How a percentage is written.
odds-percent = { $number }%
# A chance that would round to 0% or to 100%, but is neither.
odds-percent-under = under { $percent }
odds-percent-over = over { $percent }
# In a table, for a mean that has no end.
odds-infinite = infinite

## The odds: the headlines. A turn is one player's go. A match is a game for all the players.

odds-heading = The odds
odds-method = These figures are computed from the rules, not simulated, for random rolls from the start.
odds-turn-is-a-roll = Under these rules, a turn is one roll.
odds-turn-has-rolls = A turn is all of one player's rolls until the die passes, so there are more rolls than turns.

odds-finish-heading = Chance to finish
odds-finish = One token finishes in { $chance } of games.
# $squares is a list, such as "7 to 9 and 12".
odds-trapped = In { $chance } it is trapped for ever, on { $squares }.
# $square is the lowest of too many squares to list.
odds-trapped-from = In { $chance } it is trapped for ever, on squares from { $square } up.

odds-mean-heading = Mean
# $turns and $rolls mostly have decimals, as in 39.23.
odds-mean = One token takes { $turns } turns on average to finish.
odds-mean-with-rolls = One token takes { $turns } turns, or { $rolls } rolls, on average to finish.

odds-median-heading = Median
odds-median =
    Half of one token's games are over within { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
odds-mode =
    The likeliest length is { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.

odds-shortest-heading = Shortest game
odds-shortest =
    One token needs at least { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
# $example is a list of rolls.
odds-shortest-with-example =
    One token needs at least { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }, such as { $example }.

odds-win-heading = Chance to win
# $first and $name are players' names, of any gender. The second sentence is said for each player.
odds-win = { $first } goes first.
odds-win-share = { $name } wins { $chance } of matches.
odds-win-rest = In the rest, every token is trapped.

odds-match-heading = Whole match
# There are at least 2 players.
odds-match = A match of { $players } players lasts { $turns } turns on average, counting everyone's.

odds-time-heading = Time to play
# The next three stand in large type.
odds-time-range = { $least } to { $most } minutes
odds-time-about =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
odds-time-under =
    { $minutes ->
        [one] Under { $minutes } minute
       *[other] Under { $minutes } minutes
    }
odds-usual-range = Eight matches in ten take { $least } to { $most } turns.
odds-usual-one-length =
    A match usually takes { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
# One of the next three follows that. $seconds is 10.
odds-pace-range = At { $seconds } seconds a turn, that is { $least } to { $most } minutes.
odds-pace-about =
    At { $seconds } seconds a turn, that is about { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
odds-pace-under =
    At { $seconds } seconds a turn, that is under { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.

## The odds: in place of a figure

odds-none-cannot-be-won = There is no figure: the finish cannot be reached.
odds-none-can-be-trapped = There is no figure: a token can get trapped, so the mean is infinite.
odds-none-endless = There is no figure: a trapped token comes back for ever, so the mean is infinite.
odds-none-half-never-finish = There is no figure: no more than half of all games ever end.
odds-none-no-clear-peak = There is no figure: many turns are equally likely, as far as can be computed.
odds-none-out-of-range = There is no figure: it needs numbers too large or too small to compute to 9 digits.
odds-none-too-few-matches-end = There is no figure: too many matches never end.
odds-none-too-long = There is no figure: games last too long to follow turn by turn.
odds-none-too-much-work = There is no figure: it would take too long to compute for this board.

## The odds: the chart of lengths

odds-length-heading = How long one token takes
# The two axes. Each has room for about 40 letters.
odds-length-axis = Turns for one token to finish
odds-length-share = Share of finishing games
# Labels on lines in the chart, with room for about 25 letters.
odds-length-mean = Mean { $turns }
odds-length-median = Median { $turns }
# Where some games never finish, and the chart leaves them out.
odds-length-median-shown = Median of these: { $turns }
odds-length-finishing-only = The chart shows only the games that finish: { $chance } of all.
odds-length-bar =
    Each bar covers { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
odds-length-beyond = The chance of finishing after turn { $turn } is { $chance }.
odds-as-table = The figures as a table
# The headings of that table. The last is the running total.
odds-length-turns = Turns
odds-length-chance = Chance
odds-length-total = Finished by then

## The odds: the heat map and its slider

odds-heat-heading = Where a token spends its turns
odds-heat-caption =
    The mean number of turns that one token begins on each square, per game. No turn begins on a blank square.
# At the dark end of the key to the shades, with room for about 7 letters.
odds-heat-more = more
odds-heat-square = Square
odds-heat-visits = Turns begun there
odds-heat-turns-left = Turns left from there
odds-slider = Slide to follow one token, turn by turn
# $turn can be any number, so no word may depend on it.
odds-slider-finished = After turn { $turn }, the chance that it has finished is { $chance }.
odds-slider-off-board = The chance that it is off the board is { $chance }.
odds-slider-caption = The chance that the token stands on each square, rounded. It cannot be on a blank square.
# A button that brings back the map of the whole game.
odds-slider-whole-game = Show the whole game

## The odds: the connections

odds-uses-heading = The connections that matter most
odds-uses-caption = How often one token takes each, on average per game, and the squares gained or lost that way.
# $times has decimals, as in 0.67.
odds-most-hit-snake =
    The most-hit snake runs from { $from } to { $to }. One token slides down it { $times } times a game on average.
odds-most-hit-snake-endless =
    The most-hit snake runs from { $from } to { $to }. A trapped token slides down it again and again.
odds-uses-connection = Connection
odds-uses-times = Uses
odds-uses-gained = Squares gained
odds-uses-ladder = Ladder { $from } to { $to }
odds-uses-snake = Snake { $from } to { $to }

## The presets' own texts

# The game's usual name. It is also the title of a game that gives none.
preset-title = Snakes and ladders
preset-lesson-title = Snakes and ladders: the landing rule
preset-chutes-title = Snakes and ladders, with the odds
preset-main-sequence = Main sequence
preset-exact-finish = Exact finish
# A roll that would go past the finish.
preset-overshoot = Overshoot
preset-one-connection = One connection per move
# The names of scenarios that give none: the first, and the others.
scenario-main = Main
scenario-numbered = Scenario { $number }

## The preset `habits`, for children of about seven. Keep the emoji first. A cause and its effect must each fit a small
## square: at most 28 letters, in words of at most 13. A question may have 45. No two of these may be the same.

preset-habits-title = Healthy habits
preset-habits-intro =
    Good habits lift you up, and bad ones send you sliding. Read each square aloud, and answer the questions together.
preset-habits-hands-cause = 🧼 You wash your hands
preset-habits-hands-effect = ✨ The germs are gone
preset-habits-greens-cause = 🥦 You eat your greens
preset-habits-greens-effect = 💪 You grow strong
preset-habits-play-cause = ⚽ You play outside
preset-habits-play-effect = 💖 Your heart is happy
preset-habits-bed-cause = 🌙 You go to bed early
preset-habits-bed-effect = 🌞 You wake up fresh
preset-habits-sweets-cause = 🍭 Sweets for lunch
preset-habits-sweets-effect = 😖 Your tummy aches
preset-habits-teeth-cause = 🙈 You skip brushing
preset-habits-teeth-effect = 😬 Your tooth hurts
preset-habits-screens-cause = 📺 Screens until late
preset-habits-screens-effect = 😴 You yawn all day
preset-habits-drink-question = 💧 What is best to drink?
preset-habits-drink-answer = Water.
preset-habits-brushing-question = ⏰ How long do you brush your teeth?
preset-habits-brushing-answer = For two minutes, twice a day.
preset-habits-sneeze-question = 🤧 Where should a sneeze go?
preset-habits-sneeze-answer = Into a tissue, or into your elbow.
preset-habits-bike-question = 🚲 What do you wear on a bike?
preset-habits-bike-answer = A helmet.
preset-habits-finish = Fit and happy!

## The words that are understood in a teacher's table. They are never shown. Each message is a list, with commas
## between, of what she might type, in any letter case and with or without accents. A table may use the words of any
## language, so give the ones that are usual in yours, and don't repeat the English. No word may be in two of the
## headers' lists, in both kinds' lists, or in two of the settings' lists.

# Headers. The square on which a ladder or a snake starts, and the one on which it ends.
table-from = from, start, begin, head, mouth, source, origin, starts on, starts at
table-to = to, end, tail, destination, target, go to, goes to, leads to, move to, ends on, ends at
# A ladder's or a snake's lower and higher end.
table-bottom = bottom, foot, base
table-top = top
# A square of the board. Give no word that could head a running number, such as "number".
table-square = square, cell, space, tile, position, square number
# The words on a square, or on the square where a ladder or a snake starts.
table-text = text, words, question, prompt, message, cause, start text, text at start, start words, words at start
# The words on the square where a ladder or a snake ends.
table-end-text = end text, text at end, end words, words at end, effect, consequence, result
table-answer = answer, answers, solution
# The column that says whether a row is a ladder or a snake.
table-kind = kind, type

# Kinds: what that column says.
table-ladder = ladder, ladders, climb, up, L
table-snake = snake, snakes, chute, chutes, slide, down, S

# Settings: the first cell of a row above the table, whose second cell holds the value.
table-title = title
table-rows = rows
table-columns = columns, cols
table-language = language

## What is wrong with a game, said to its author. An id that ends in -advice says how to mend what comes before it.
## $from, $to, $square and $finish are squares' numbers. The finish is the last square.

problem-board-rows = A board has 1 to { $most } rows, not { $given }.
problem-board-columns = A board has 1 to { $most } columns, not { $given }.
problem-board-too-small = A board needs at least 2 squares, not 1.

problem-ladder-off-board = The ladder { $from } to { $to } does not fit: { $square } is off the board.
problem-snake-off-board = The snake { $from } to { $to } does not fit: { $square } is off the board.
problem-off-board-advice = The first square is 1.
problem-ladder-past-finish = The ladder { $from } to { $to } does not fit: { $square } is past the finish, { $finish }.
problem-snake-past-finish = The snake { $from } to { $to } does not fit: { $square } is past the finish, { $finish }.
problem-past-finish-advice = Choose a square on the board, or add rows or columns.
problem-ladder-goes-nowhere = The ladder { $from } to { $to } ends where it starts.
problem-snake-goes-nowhere = The snake { $from } to { $to } ends where it starts.
problem-goes-nowhere-advice = Change one end, or remove it.
problem-ladder-goes-down = The ladder { $from } to { $to } goes down.
problem-snake-goes-up = The snake { $from } to { $to } goes up.
problem-wrong-way-advice = Swap its ends.
problem-snake-on-finish = The snake { $from } to { $to } starts on the finish.
problem-snake-on-finish-advice = A token that gets there has won: start it on an earlier square.
# Square 0 is the start area, beside the board.
problem-snake-ends-off-board = The snake { $from } to { $to } ends off the board, but tokens start on 1.
problem-snake-ends-off-board-advice = End it on 1, or let tokens start off the board.
# A connection is a ladder or a snake.
problem-shared-start = Two connections start on { $square }.
problem-shared-start-advice = A square starts at most one ladder or snake: move or remove one.
# In a chain, a ladder or snake ends where another starts, and the token goes on. $squares is such as "3, 11, 3".
problem-chain-loop = With chains on, a token would go round the loop { $squares } for ever.
problem-chain-too-long = A chain has at most { $most } connections, but this one goes on: { $squares }.
problem-chain-advice = Move one of these ends, or turn chains off.

problem-words-off-board = Square { $square } has words, but the board runs from 1 to { $finish }.
problem-words-off-board-advice = Move or remove those words, or add rows or columns.
problem-words-differ = Square { $square } is given different words twice.
# $count and $most count characters, and are 1,000 or more.
problem-words-too-long = The words on square { $square } can have { $most } characters, not { $count }.
problem-answer-too-long = The answer on square { $square } can have { $most } characters, not { $count }.
problem-answer-without-question = Square { $square } has an answer, but no question.
problem-answer-without-question-advice = Write the square's text, or remove the answer.

problem-player-count = A game has 1 to { $most } players, not { $given }.
problem-name-empty = A player needs a name.
problem-name-too-long = A player's name has 1 to { $most } characters, not { $given }.
# $name comes in quotation marks, here and below.
problem-name-twice = The name { $name } is given twice.
problem-name-twice-advice = Give each player a name of their own.
problem-no-such-player = There is no player { $name }.
problem-no-such-player-advice = Change the scenario that names this player, or add the player again.

# A face is one side of a die, or the number on it. A roll is what the dice add up to.
problem-die-faces = A die has 1 to { $most } faces, not { $given }.
problem-face-range = A face shows 1 to { $most }, not { $given }.
problem-doubles-with-one-die = Doubles cannot occur with one die.
problem-doubles-with-one-die-advice = Play with two dice, or choose another rule for rolling again.
problem-roll-again-impossible = A roll of { $roll } cannot occur, so it cannot earn another.
problem-enter-impossible = A roll of { $roll } cannot occur, so no token can enter the board on it.
problem-impossible-roll-advice = Change this rule, or the dice.
problem-every-roll-again = Every roll earns another, so the turn would never pass.
problem-every-roll-again-advice = Leave at least one roll that ends the turn.
problem-enter-from-one = Tokens start on 1, so they need no roll to enter the board.
problem-enter-from-one-advice = Let tokens start off the board, or let any roll enter.
# To bounce is to count backward what is left of a roll that passes the finish.
problem-bounce-off-board = A roll of { $roll } could bounce off a board whose finish is { $finish }.
problem-bounce-off-board-advice = Use a larger board or a smaller die, or choose another rule for passing the finish.

problem-scenario-count = A game has at most { $most } scenarios, not { $given }.
problem-too-many-rolls = The scenarios have more than { $most } rolls in all, the limit.
problem-roll-needs-one-face = With one die, a roll is one face.
problem-roll-needs-two-faces = With two dice, a roll is two faces.
# $faces is such as "1 to 6" or "1, 2 and 4".
problem-face-not-on-die = { $face } is not on a die of { $faces }.
problem-rolls-advice = Change the scenario's rolls, or the dice.
# $square is such as "finish-30", which is 30 squares before the finish.
problem-place-off-board = { $square } is off the board, whose finish is { $finish }.
# A scenario can stage a token: set it on a square of its own to begin with.
problem-staged-past-finish = A token cannot be staged there: { $square } is past the finish, { $finish }.
problem-staged-on-finish = A token cannot be staged on the finish: it would have won.
problem-staged-on-zero = Tokens start on 1, so there is no square 0.
problem-staged-advice = Choose a square from { $first } to { $last }.
problem-practice-without-scenarios = Practice is for scenarios, and this game has none, so its page will not offer it.
problem-worksheet-without-scenarios = A worksheet is made of scenarios, and this game has none.
problem-worksheet-without-scenarios-advice = Add a scenario under Lessons.

problem-game-too-large = As a file this game would take { $megabytes } MB, which is too large to open again.
problem-page-too-large = This page would take { $megabytes } MB, which is too large to open again.
problem-size-advice = Shorten the longest texts, or use fewer scenarios.
problem-too-large-to-mail = This page takes { $megabytes } MB, and may be too large to mail: many servers stop at { $most } MB.
problem-too-large-to-mail-advice = Send a link to it, or shorten its texts and scenarios.

## Reading a sheet in the editor. Most follow a row and a column. $text, $first and $second come in quotation marks.
## The headers that problem-sheet-unclear names must be in the lists table-from, table-to and table-text.

problem-sheet-read = Ladders: { $ladders }. Snakes: { $snakes }. Squares with words: { $worded }.
problem-sheet-unread-columns = Columns that were not read: { $columns }.
problem-sheet-unread = This was not read: { $text }.
problem-sheet-size-assumed =
    No size was given, so the board is { $side } by { $side }. You can change its rows and columns.
problem-sheet-encoding =
    Some letters may have been read wrongly. If { $text } is not what you wrote, save the sheet as .xlsx and open that.
problem-sheet-ends-on-zero =
    This ends on 0, so it is a snake back to the start. For a square with no snake, leave the end empty.
problem-sheet-no-board =
    No row has a square's number. Give each ladder or snake a row, with its start and its end in two cells.
problem-sheet-unclear =
    It is not clear what each column holds. Put the headers “from”, “to” and “text” over them once, and give each ladder
    or snake a row of its own.
problem-sheet-not-a-square = { $text } is not a square's number. Write only its digits.
problem-sheet-no-square = The square where this starts is missing.
problem-sheet-no-end = The square where this ends is missing.
problem-sheet-no-kind = It does not say whether this is a ladder or a snake. Write that in each row.
problem-sheet-differ = Both { $first } and { $second } are given for the same place. Keep one of them.
problem-sheet-reformatted =
    The spreadsheet has made a date or a number of this: { $text }. Format the cell as text, and type it again.
problem-sheet-formula = This formula has no value. Mend it and save the sheet again, or type the value in its place.
problem-sheet-open-quote = A quotation mark is opened here, and not closed.
problem-sheet-other-form =
    This kind of file cannot be read. Put the board in a spreadsheet, and save it as .xlsx or .ods, with no password.
problem-sheet-too-large = This is too large to read. Copy the board's cells alone to a new spreadsheet.
# Of a file, or of pasted text.
problem-file-empty = There is nothing in it.
problem-page-without-game =
    There is no game in it. A poster, a worksheet or a picture cannot be opened again: open the page to play, or the
    game file.

## What a move can show. Each stands alone in a list to choose from, and after "shows" in a sentence.

problem-event-pass = passing a ladder or snake
problem-event-overshoot = a roll past the finish
problem-event-exact = an exact finish
problem-event-climb = a climb up a ladder
problem-event-slide = a slide down a snake
problem-event-chain = one ladder or snake leading to the next
problem-event-no-chain = only one ladder or snake in a move
problem-event-endpoint = landing on a ladder's top or a snake's tail
problem-event-waiting = waiting to enter the board
problem-event-penalty = the penalty for a third in a row
problem-event-share = two tokens on one square
problem-event-six = a six with no extra roll
problem-event-again = an extra roll
problem-event-win = a win
# $keyword is how a game file writes it, and is always English.
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows. $scenario is a name in quotes, and $squares and $events are lists with "or".

problem-cannot-be-won = This board cannot be won: the finish, { $finish }, cannot be reached from { $squares }.
problem-live-game-cannot-be-won =
    A live game on this board cannot be won: the finish, { $finish }, cannot be reached from { $squares }.
problem-can-be-trapped =
    A token can get trapped for ever: the finish, { $finish }, cannot be reached from { $squares }.
problem-trapped-advice = Look for a run of snakes that no roll can jump, or a finish that no roll hits exactly.
problem-trapped-by-overshoot-advice =
    The smallest roll, { $roll }, goes past the finish from { $square }. Let a roll past the finish win.
problem-nothing-to-play = This page would have nothing to play: no scenario and no live game.
problem-nothing-to-play-advice = Add a scenario, or turn on the live game.
problem-idle-rolls =
    In scenario { $scenario }, { $player } wins on move { $number }, which leaves { $left ->
        [one] { $left } roll
       *[other] { $left } rolls
    } on the tape.
problem-idle-rolls-advice = End the tape at the win.
problem-point-lost = Scenario { $scenario } no longer shows { $events }.
problem-point-without-rolls = Scenario { $scenario } has no rolls yet, so it does not show { $events }.
problem-point-lost-advice = Repairing it finds the nearest rolls that do.
problem-claims-stale = Scenario { $scenario } no longer does what it expects.
problem-claims-stale-advice = If the change is meant, repairing it brings it up to date.

## Repairing a scenario. $number counts its rolls, and $old and $new are rolls or squares.

problem-repair-changed = In scenario { $scenario }, roll { $number } is now { $new }, not { $old }.
problem-repair-added = In scenario { $scenario }, roll { $number } is new: it is { $new }.
problem-repair-dropped = In scenario { $scenario }, what was roll { $number } is dropped: it was { $old }.
problem-repair-moved = In scenario { $scenario }, { $player } now begins on { $new }.
# $rolls is a list.
problem-repair-new-tape = In scenario { $scenario }, the rolls are now { $rolls }.
problem-repair-refreshed = Scenario { $scenario } now expects what its rolls do.
problem-repair-not-nearest =
    For scenario { $scenario }, the search stopped at its limit, so fewer changes might also do.
# $why is one of the sentences that begin problem-why.
problem-repair-impossible = Scenario { $scenario } cannot show { $event }. { $why }
problem-repair-impossible-advice = Change the board or the rules, or take that out of what the scenario shows.
problem-repair-wrong-order = Scenario { $scenario } cannot show { $event } in the order given, after { $earlier }.
problem-repair-wrong-order-advice = Put them in another order, or in two scenarios.
problem-repair-gave-up =
    The search gave up before scenario { $scenario } showed { $events }, though that may be possible.
problem-repair-gave-up-advice = Split the scenario into shorter ones, or begin its tokens nearer to what it shows.

problem-why-no-ladder = There is no ladder.
problem-why-no-snake = There is no snake.
problem-why-bare-board = There is no ladder and no snake.
problem-why-none-meet = No ladder or snake ends where another starts.
problem-why-no-chaining = Under these rules, a move takes at most one ladder or snake.
problem-why-chaining = Under these rules, a token goes on from one ladder or snake to the next.
problem-why-one-player = There is only one player.
problem-why-no-six = No roll is a single die that shows 6.
problem-why-extra-rolls = Under these rules, some rolls earn another.
problem-why-no-extra-rolls = Under these rules, no roll earns another.
problem-why-no-penalty = Under these rules, a third in a row is played like any other.
problem-why-free-entry = Under these rules, any roll enters the board.
problem-why-out-of-reach = No token can get to a move that shows it.

## Laying out a board to order

problem-design-length = The length must be above 0, and at most { $most } turns.
problem-design-size = A board can be laid out with 2 to { $squares } squares, in at most { $side } rows and { $side } columns.
problem-design-too-many =
    There is room on this board for at most { $most } ladders and snakes together, not { $asked }.
problem-design-too-many-advice = Ask for fewer, or for a larger board.
problem-design-too-many-words = { $worded } squares have words, and this board has only { $squares }.
problem-design-too-many-words-advice = Choose a larger board, or remove some words.
problem-design-bounce = A roll of { $roll } could bounce off a board of { $squares } squares.
problem-design-bounce-advice = Choose a larger board, a smaller die, or another rule for the finish.
problem-design-too-much-work = This board is too large to lay out with these dice.
problem-design-too-much-work-advice = Choose a smaller board, or dice with fewer faces.
problem-design-trapped = Under these rules, a token could get trapped for ever on every layout that was tried.
problem-design-trapped-advice = Let a roll past the finish win, or use a die that can roll 1.
problem-design-fewer = The ladders and snakes would crowd this board, so there are now { $new } of them, not { $old }.
problem-design-turns-out-of-reach =
    No layout was found on which one token takes { $target ->
        [one] { $target } turn
       *[other] { $target } turns
    }. Those found take from { $least } to { $most }.
problem-design-minutes-out-of-reach =
    No layout was found on which a game lasts { $target ->
        [one] { $target } minute
       *[other] { $target } minutes
    }. Those found last from { $least } to { $most }.
problem-design-shorter-advice = For a shorter game, choose a smaller board, more ladders or fewer snakes.
problem-design-longer-advice = For a longer game, choose a larger board, more snakes or fewer ladders.
problem-design-finer-advice = More ladders and snakes allow finer steps in between.

## The editor. Its reader is a teacher who does not program. Buttons and labels should be short.

editor-name = Board editor
# The name of the browser's tab. $title is the game's.
editor-window-title = { $title } – Board editor
editor-cannot-run =
    The board editor cannot run here. Download this file, or ask for a link to it, and open it in a recent version of
    Chrome, Edge, Firefox or Safari, with JavaScript and WebAssembly turned on.
editor-private = Everything happens on this device. Nothing that you write or open is sent anywhere.
editor-own-language = Language of this editor

## The editor: the buttons along the top, one or two words each

editor-new = New
editor-open = Open
editor-undo = Undo
editor-redo = Redo
# Goes to a preview, in which the game can be played.
editor-try = Try it
editor-print = Print
editor-save = Save

## The editor: waiting and failing

editor-close = Close
editor-cancel = Cancel
editor-working = Working it out…
editor-stop = Stop
editor-stopped = Stopped. Your board is as it was.
editor-too-slow = That was taking too long, so it was stopped. Your board is as it was, and you can still save it.
editor-failed = Something went wrong inside the editor. Your board is as it was, and you can still save it.
editor-needs-numbers = Write only numbers here.
editor-needs-whole-number = Write a whole number here.

## The editor: beginning

editor-start-heading = Start a new board
editor-preset-empty-title = Empty board
# These five describe the boards that one can start from.
editor-preset-empty = Draw your own, or have one laid out for you.
editor-preset-habits = A small board with words and questions on its squares.
editor-preset-classic = A hundred squares, ready to play.
editor-preset-chutes = A well-known layout, with charts of its chances.
editor-preset-lesson = A short lesson that shows the rules step by step.
editor-paste = Or paste cells from a spreadsheet
editor-paste-about =
    One row for each ladder or snake: the square where it starts, the square where it ends, and any words for those two
    squares.
editor-paste-list = A plain list will do too: a word on each line, or a question and its answer in two columns.
editor-paste-read = Make a board from these cells
editor-choose-file = Open a saved page or a spreadsheet…
editor-drop = Drop a saved page, a game file or a spreadsheet to open it.
# Stands in a message in place of a file's name.
editor-pasted = the pasted text
editor-opened = Here is the board that you opened. Undo brings back the one that you had.
editor-list-spread =
    The list gave no squares' numbers, so its words are spread over a new board. Undo brings back the one that you had.
# $name is a file's.
editor-open-failed = { $name } could not be opened. Your board is as it was.
editor-paste-failed = The pasted text could not be read as a board. Your board is as it was.
# A place in a file or a sheet. $problem is one or more whole sentences.
editor-at-line = Line { $line }: { $problem }
editor-at-row = Row { $row }: { $problem }
editor-at-cell = Row { $row }, column { $column }: { $problem }
editor-drafts = Unsaved drafts in this browser
editor-draft-discard = Discard
editor-draft-discard-sure = Discard the draft “{ $title }” for good?
editor-resumed = Here is the draft that you were working on. It is not saved yet.
editor-other-drafts = This browser has other unsaved drafts. They are listed under New.

## The editor: the board

editor-title = Title of the game
editor-board = The board
editor-hint-draw = Drag from square to square: up for a ladder, down for a snake. Drag an end to move it.
editor-hint-connect = Now choose where it ends: higher for a ladder, lower for a snake.
editor-hint-move = Now choose the square to move this end to.
editor-hint-keys = The arrow keys choose a square. Enter writes on it, and Delete removes its ladder or snake.
editor-square-heading = Words on squares
editor-square-none = Choose any square on the board to write on it, or to change its ladder or snake.
editor-clear-words = Clear the words of all squares
editor-square = Square { $square }
# The place beside the board where tokens wait.
editor-square-start = Start area
editor-square-text = Words or a question
editor-square-answer = Hidden answer, if it is a question
editor-ladder = Ladder from { $from } to { $to }
editor-snake = Snake from { $from } to { $to }
editor-connect = Add a ladder or snake from here
# An end of a ladder or of a snake.
editor-move-end = Move this end
editor-remove = Remove
# $connection is such as "Ladder from 4 to 15".
editor-removed = Removed: { $connection }.
editor-now-ladder = It goes up now, so the snake has become a ladder.
editor-now-snake = It goes down now, so the ladder has become a snake.
editor-words-traded = The words of squares { $from } and { $to } have changed places.
editor-ends-meet = Its other end is here. Choose a different square.

## The editor: how long a game takes

editor-length-heading = How long a game takes
editor-length =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
editor-length-short = Under a minute
# Eight games in ten end within this range. $most is at least 2, and $seconds is 10.
editor-length-usual = Most games take { $least } to { $most } minutes, at { $seconds } seconds a turn.
editor-length-pace = That is at { $seconds } seconds a turn.
editor-length-endless = It may never end
editor-length-unknown = Too long to work out
editor-minutes = Minutes you have
# A button: lays out the ladders and snakes so that a game takes that many minutes.
editor-fit = Make it last that long
# A button, when a game cannot be made that long or that short on a board of this size.
editor-fit-offer = Do it on a board of { $rows } by { $columns }
editor-needs-minutes = Write how many minutes a game should last.
# A button: other places for the ladders and snakes.
editor-another = Another layout
editor-counts = How many ladders and snakes
editor-counts-about = For the next layout. Leave these empty to keep as many as there are now.
editor-ladders = Ladders
editor-snakes = Snakes

## The editor: the game

editor-game-heading = Board and players
editor-rows = Rows
editor-columns = Columns
# $finish is the number of the last square, and $list is such as "28→84, 36→44".
editor-resize-connections = On a board that ends at { $finish }, these ladders and snakes will not fit: { $list }.
editor-resize-words = On a board that ends at { $finish }, the words on these squares will not fit: { $list }.
editor-resize-offer = Lay it out afresh on { $rows } by { $columns }
# After a change of size, above the offer to lay the board out afresh.
editor-resized = The ladders, snakes and words are still on the same numbers.
editor-players = Players
editor-player-name = Name of player { $number }
editor-game-language = Language of the game
editor-intro = Introduction for the players

## The editor: the rules

editor-rules-heading = Rules
editor-dice = Dice
editor-dice-one = One die
editor-dice-two = Two dice
editor-overshoot = When a roll goes past the finish
editor-overshoot-stay = The token stays where it is
editor-overshoot-bounce = The token bounces back
editor-overshoot-win = The player wins
# Over a row of numbers to tick.
editor-roll-again = Rolls that earn another roll
# Both dice show the same.
editor-doubles = Doubles
editor-more-rules = More rules
editor-third = The third roll in a row to earn another
editor-third-play = It counts like any other
editor-third-void = It does not count
editor-third-undo = It undoes the whole turn
editor-third-restart = It sends the token back to the start
editor-sides = Sides of the die
editor-faces = Numbers on the die
editor-start = Where tokens start
editor-start-off-board = Off the board
editor-start-on-one = On square 1
editor-enter-on = Rolls that let a token onto the board (any, if none is chosen)
editor-chain = If a ladder or snake ends where another starts, the token goes on

## The editor: lessons

editor-lessons-heading = Lessons
editor-lessons-about = A scenario is a fixed run of rolls that shows the class one point, the same way every time.
editor-scenario-add = Add a scenario
editor-scenario-remove = Remove this scenario
editor-scenario-gone = That scenario is no longer there.
editor-scenario-name = Name
editor-scenario-shows = What it should show, in order
editor-scenario-show-more = Add something to show…
# Read aloud for a button. $event is such as "An exact finish".
editor-scenario-show-less = Remove: { $event }
editor-scenario-rolls = Rolls, such as 3 1 4
editor-scenario-pairs = Rolls, such as 3+1 2+2
editor-needs-pairs = With two dice, each roll is two numbers, such as 3+1.
editor-move = { $name } rolls { $roll }: from { $from } to { $to }.
editor-scenario-more = Note and starting squares
editor-scenario-note = Note for the class
editor-scenario-first = Who rolls first
editor-scenario-start = Starting squares (empty for the usual start)
editor-repair = Repair the scenarios
# A button, under the reasons why some scenarios cannot be repaired.
editor-unmended-offer =
    { $count ->
        [one] Remove that scenario
       *[other] Remove those scenarios
    }
editor-scenarios-misfit = The scenarios have rolls, squares or players that this change would take away.
editor-scenarios-misfit-offer = Change it and repair the scenarios
# Over three boxes to tick.
editor-page = What the page offers
editor-page-live = A game to play, with random rolls
editor-page-practice = Practice: guessing each move of a scenario
editor-page-odds = Charts of the board's chances

## The editor: trying and saving

editor-preview = The page, as players will see it
editor-preview-about = This is the real page. Playing here changes nothing.
editor-back = Back to the board
editor-share-heading = Save and share
editor-kept-saved = Nothing new to save. A saved page is your real copy: open it here to change it again.
editor-kept-draft = Not saved yet. This browser keeps a draft for now, but the saved page is your real copy.
editor-kept-nowhere = Not saved yet, and this browser cannot keep a draft. The saved page is your real copy.
# $name is a file's.
editor-saved = Look for { $name } in your downloads.
editor-saved-whole = Look for { $name } in your downloads. It is your real copy: open it here to change it again.
editor-saved-instead = The page could not be made, so your work was saved as the game file { $name }, which opens here.
editor-export-page = Page to play
editor-export-page-about = Send it as an attachment. For an iPhone or iPad, put it online and send the link.
editor-export-poster = Poster
editor-export-poster-about = Open it and print it, or print it to a PDF to send.
editor-export-worksheet = Worksheet
editor-export-worksheet-about = The scenarios to fill in, with an answer key. Print it.
editor-export-scorm = SCORM package
editor-export-scorm-about = Upload it to your course platform, without unzipping it.
editor-export-svg = Picture
editor-export-svg-about = The board alone, to insert in a slide or a document.
editor-export-game = Game file
editor-export-game-about = The game as plain text, to send to another author.
editor-export-more = More kinds of file
editor-export-iframe = Code for a website
editor-export-iframe-about = Paste its text into your site, and upload the page beside it.
editor-export-matrix = Transition matrix
editor-export-matrix-about = One turn's chances as a table, for a spreadsheet or a program.
