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
