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

## In an online course, such as Moodle, which keeps the pupil's grade. $grade is a number from 0 to 100.

course-grade = Your grade in the course is { $grade } out of 100.
course-grade-so-far = So far you have { $grade } of the 100 points.
# Her right answers, and all her answers, while there are questions left.
course-right-so-far = Right so far: { $right } of { $total }.
# $name is a scenario's name. $left and $all can be any numbers, so no word may depend on them.
course-scenarios-left = Still to play: { $left } of { $all }, beginning with “{ $name }”.
course-win-left = Play a game to its end to complete this.
course-questions-left = Questions still to answer: { $left } of { $all }.
# Two buttons. The first asks the questions that are left, one after another, with no game.
course-take-rest = Answer the rest with no game
course-next-question = Next question
# The two answers to "How many?", under Players.
course-alone = Just me
course-against-computer = Me and the computer
# Two players' names: the pupil's, where the course gives none, and the computer's.
course-pupil = Player
course-rival = Robot
course-complete = You have completed this.
course-review = This visit is not recorded, because the course opened it only for you to look at.
course-unreachable =
    Your work is not being recorded, because this page cannot reach the course. Go back to the course, and open it
    again from there.
course-elsewhere =
    Your work here is no longer recorded, because you have opened this page in another tab or window. Carry on there, or
    go back to the course and open it again.
course-failed =
    The course did not save your latest work. Check your connection, and press “Try again”. If that does not help, open
    this again from the course later, in this same browser.
course-retry = Try again
course-saved = Your work is saved.

## Where no script runs, as in a phone's preview of an attachment. The scenarios still play there.

# Shown only to one who uses a keyboard.
plain-keys = Step forward and back with the down and up arrow keys.
# $move is a move's number.
plain-cut = This preview stops at move { $move }. The table below has the rest.
# It follows page-without-script.
plain-real-die =
    { $dice ->
        [one] To play a game now, take a real die and a counter for each player, and follow the rules below.
       *[other] To play a game now, take two real dice and a counter for each player, and follow the rules below.
    }
