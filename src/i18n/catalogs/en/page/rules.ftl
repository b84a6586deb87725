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
rules-live-connections-heading = Ladders and snakes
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
rule-no-bonus-but-squares = A turn is one roll, unless a special square gives another.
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

# The same, for children.
rule-live-chains-heading = One after another
rule-live-chains-on = If a ladder or a snake ends where another starts, the token takes that one too.
rule-live-chains-off = A move takes at most one ladder or snake, even if it ends where another starts.

# $squares is a list with "or". $steps is a list of rule-step.
rule-actions-heading = Special squares
rule-steps = These squares send on, or back, a token that lands on them: { $steps }.
# The arrow points from $start to $end: in a language written from right to left, use ←.
rule-step = { $start }→{ $end }
rule-action-start = A token that lands on { $squares } goes back to the start.
rule-action-miss = A player who lands on { $squares } rolls no more in this turn, and misses the next.
rule-action-again = A player who lands on { $squares } rolls again.
rule-actions-chain-on = A token goes on for as long as ladders, snakes and these squares lead it, and the last square works too.
rule-actions-chain-off = Nothing more happens where a ladder, a snake or one of these squares leaves a token.

rule-ask-heading = Questions
rule-ask-connections =
    A landing on a ladder's foot or a snake's head asks a question. A token climbs only after a right answer, and slides
    only after a wrong one.
rule-ask-landings =
    Every landing asks a question, the finish too. After a wrong answer, the token goes back to where it was. But on a
    square that leads down or back, a right answer keeps the token safe, and a wrong one lets the square work.
rule-ask-own-only = Only squares that have a question of their own ask one.
rule-ask-wrong = A wrong answer ends the turn.

rule-finish-heading = Finish
rule-finish = The first token on { $finish } wins at once.
rule-overshoot-stay = The finish must be exact: after a roll that would go past it, the token stays where it is.
rule-overshoot-bounce =
    The finish must be exact: a roll that goes past it bounces back by the excess, and that is the landing square.
# The same, for children.
rule-live-overshoot-bounce =
    The finish must be exact: a roll that is too big counts up to the finish and then backward, and the token lands there.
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

# A move with a question or a special square is told in steps: one of the next three, then perhaps the answer, and then
# perhaps one that begins with move-then. A wrong answer is told kindly: the player may be seven years old.
move-lands = { $actor } rolled { $roll } and landed on { $landing }.
move-bounce-lands = { $actor } rolled { $roll }, went past the finish and bounced back to { $landing }.
move-past-finish-lands = { $actor } rolled { $roll } and passed the finish, which counts as reaching { $landing }.
move-right = The answer is right!
# The token is on a snake's head, or on a square that would send it back.
move-right-safe = The answer is right, so { $actor } stays safe on { $to }.
# On a square that makes a player miss a turn. The second follows it, and must not sound like a punishment for her
# answer.
move-right-keeps = The answer is right, so { $actor } gets to keep that move!
move-then-rest = Everyone who stops on this square rests for one turn.
move-wrong = That is not the answer.
move-wrong-returns = That is not the answer, so { $actor } goes back to { $to }.
move-wrong-no-climb = That is not the answer, so { $actor } stays at the foot of the ladder.
move-then-climb = { $actor } climbs the ladder to { $to }.
move-then-slide = { $actor } slides down the snake to { $to }.
move-then-on = This square sends { $actor } on to { $to }.
move-then-back = This square sends { $actor } back to { $to }.
move-then-start = This square sends { $actor } back to the start.
move-then-chain = One square leads to another, and { $actor } ends on { $to }.
move-then-miss = { $actor } must miss the next turn.
move-unused-square = That square does nothing now, because the roll did not land on it.

# Before one of the "turn" sentences.
turn-skipped = { $name } misses this turn.
turn-again-square = This square gives another roll, so { $actor } rolls again.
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
cell-none-returned = None; wrong answer, so back again
cell-none-no-climb = None; wrong answer, so no climb
cell-none-safe = None; right answer, so safe
# The same reasons, for children.
cell-live-waiting = None; not on the board yet
cell-live-stay = None; too far, so no move
cell-live-void = None; third in a row, so no move
cell-live-undone = None; third in a row, so the turn is undone
cell-live-restart = None; third in a row, so back to the start
# $actions is a list of the next five: what special squares did.
cell-none-but = None; { $actions }
cell-step-on = sent on
cell-step-back = sent back
cell-step-start = sent to the start
cell-miss = misses a turn
cell-extra = another roll
# $outcome is what a snake or a special square did, which a right answer would have prevented. It comes first.
cell-after-wrong = { $outcome }; after a wrong answer
# These four begin with their first variable.
cell-answered-right = { $roll }, right answer
cell-answered-wrong = { $roll }, wrong answer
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
# The names of scenarios that give none: the first, and the others.
scenario-main = Main
scenario-numbered = Scenario { $number }
