## Laying out a board to order

problem-design-length = The length must be above 0, and at most { $most } turns.
problem-design-size = A board can be laid out with 2 to { $squares } squares, in at most { $side } rows and { $side } columns.
problem-design-too-many =
    There is room on this board for at most { $most } ladders and snakes together, not { $asked }.
problem-design-too-many-advice = Ask for fewer, or for a larger board.
problem-design-too-many-words = { $worded } squares have words or pictures, and this board has only { $squares }.
problem-design-too-many-words-advice = Choose a larger board, or remove some words or pictures.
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
problem-design-action-off = The action on square { $square } does not fit a board that ends at { $finish }.
problem-design-action-off-advice = Choose a larger board, or move that action.

## What a new layout changed

problem-design-already = The game already lasts that long, so nothing was changed.
problem-design-afresh = No small change reaches that length, so the ladders and snakes were laid out afresh.
problem-design-ladder-moved = The ladder from { $from } to { $to } now leads from { $start } to { $end }.
problem-design-snake-moved = The snake from { $from } to { $to } now leads from { $start } to { $end }.
# $moves is a list of problem-design-way.
problem-design-words-followed = The words on these squares moved with their ladders and snakes: { $moves }.
# From one square to another.
problem-design-way = from { $from } to { $to }
# $moves is a list of problem-design-words-way.
problem-design-words-displaced = These words could not stay on their squares, and moved: { $moves }.
problem-design-words-way = “{ $words }” from { $from } to { $to }
# $pairs is a list of problem-design-words-pair.
problem-design-words-parted = No ladder or snake joins these words any more: { $pairs }.
# $from and $to are squares.
problem-design-words-pair = “{ $cause }” on { $from } and “{ $effect }” on { $to }
problem-design-words-parted-advice = To keep them together, choose a larger board, or more ladders and snakes.
