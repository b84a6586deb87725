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
