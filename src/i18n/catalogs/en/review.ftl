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
problem-event-penalty = the penalty for a third roll in a row
problem-event-share = two tokens on one square
problem-event-six = a six with no extra roll
problem-event-again = an extra roll
problem-event-win = a win
problem-event-step = a square that sends the token on or back
problem-event-miss = a missed turn
problem-event-extra = a square that gives another roll
problem-event-right = a right answer
problem-event-wrong = a wrong answer
# Leave this as it is.
problem-event = { $name }
# $keyword is how a game file writes it, and is always English.
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows. $scenario is a name in quotes, and $squares and $events are lists with "or".

problem-cannot-be-won = This board cannot be won: the finish, { $finish }, cannot be reached from { $squares }.
problem-live-game-cannot-be-won =
    A live game on this board cannot be won: the finish, { $finish }, cannot be reached from { $squares }.
problem-live-game-cannot-be-won-advice = Or give the page a scenario in place of the live game.
problem-can-be-trapped =
    A token can get trapped for ever: the finish, { $finish }, cannot be reached from { $squares }.
problem-trapped-advice = Look for a run of snakes that no roll can jump, or a finish that no roll hits exactly.
problem-trapped-by-overshoot-advice =
    The smallest roll, { $roll }, goes past the finish from { $square }: let a roll past the finish win.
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
# $differences is one or more of the clauses that begin problem-claim-.
problem-claims-stale = Scenario { $scenario } no longer does what it expects: { $differences }.
problem-claims-stale-advice = If the change is meant, bring what it expects up to date.
problem-claims-stale-too-advice = Repairing it brings these up to date too.
problem-claims-keep-point-advice = To keep its point, list the events that it shows, and repair it.
problem-claims = { $others }; { $last }
# $is is what happens now, and $was is what the scenario expects. $number counts its moves.
problem-claim-move = move { $number } takes { $player } to { $is }, not { $was }
problem-claim-length =
    it has { $is ->
        [one] { $is } move
       *[other] { $is } moves
    }, not { $was }
problem-claim-end = { $player } ends on { $is }, not { $was }
problem-claim-end-after = { $player } ends on { $is }, not { $was } (move { $number })
# In these two, $is and $was are players' names, or the word below.
problem-claim-next = { $is } is next after move { $number }, not { $was }
problem-claim-winner = { $is } wins after move { $number }, not { $was }
problem-claim-nobody = nobody

# $list is of questions' numbers, and may be only one.
problem-few-choices = There are too few different answers for { $count } choices, so these questions have fewer: { $list }.
