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

# For children, who have no square 0.
rule-live-start-off-board = Tokens begin at the start, just off the board.
rule-live-start-entry = A token needs a roll of { $rolls } to leave the start, and then moves by that roll.
rule-ask-rounds =
    Every round begins with one question for everybody. Those who are right then take their turns as usual, and a
    further roll asks nothing. Snakes always bite.
