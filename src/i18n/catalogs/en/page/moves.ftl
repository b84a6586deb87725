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

## In rounds, where a turn begins with its question

move-wrong-no-turn = That is not the answer, so { $actor } stays on { $from }.
cell-none-no-turn = None; wrong answer, so no roll
