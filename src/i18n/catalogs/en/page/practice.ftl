## Practice: the learner says where each roll will end. $guess is her answer, a square.

practice-offer = Practice: predict each roll
practice-question = { $actor } is on { $from } and rolls { $faces }.
# The move asks a question, and the scenario has fixed how it is answered.
practice-question-right = { $actor } is on { $from }, rolls { $faces }, and gets the question right.
practice-question-wrong = { $actor } is on { $from }, rolls { $faces }, and gets the question wrong.
practice-field = Type or tap the final square
practice-opening = Say where { $actor } will end this move, and then press Roll to check it.
# A button that plays a move with no guess, which earns no mark. Keep it short.
practice-skip = Skip
# A button that forgets the score, and goes back to the first move.
practice-afresh = Start afresh
practice-begun-afresh = The score is cleared.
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
practice-miss-returned = Not { $guess }, because after a wrong answer the token goes back to where it stood.
practice-miss-safe = Not { $guess }, because a right answer saves the token from going back.
practice-miss-no-climb = Not { $guess }, because after a wrong answer the token does not climb.
practice-miss-step-on = Not { $guess }, because that square sends a token further on.
practice-miss-step-back = Not { $guess }, because that square sends a token back.
practice-miss-passing-step = Not { $guess }, because a square moves only a token that lands on it.
practice-miss-one-effect = Not { $guess }, because nothing more happens on the square that a token is carried to.
practice-seen-before = You have seen this move, so the score stays.
practice-score = First attempts: { $right } of { $total } right
practice-score-skipped = First attempts: { $right } of { $total } right; skipped: { $skipped }
practice-ending = That was the last roll. Right first time: { $right } of { $all }.

practice-miss-no-turn = The answer is wrong, so the roll does not count, and the token stays.
