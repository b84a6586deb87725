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
problem-why-no-step = No square sends a token on or back.
problem-why-no-miss = No square makes a player miss a turn.
problem-why-no-extra = No square gives another roll.
problem-why-no-questions = No landing asks a question.
problem-why-out-of-reach = No token can get to a move that shows it.
