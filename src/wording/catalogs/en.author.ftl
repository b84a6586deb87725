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
# Adds one item to the middle of a list.
problem-list = { $others }, { $next }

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

