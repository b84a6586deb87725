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

