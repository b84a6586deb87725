## Words on squares

words-heading = Words on the squares
words-answer = Answer:
# On the card, while it is empty.
words-hint = Choose a square to read its words.
button-reveal = Show the answer

## Questions that decide the move. Be kind: the player may be seven years old.

# Above the Roll button.
question-whose = Your question, { $name }!
# In the empty field, and on the button beside it.
question-field = Type your answer
question-check = Check
# The class presses one of these after a spoken answer. Keep them short.
question-right = Right
question-wrong = Not quite
# Under a prompt that nobody judges.
question-go-on = Done
# Before the wrong answer that was given.
question-response = You said:
# After a near miss on an earlier visit.
question-last-try = You were close last time. Try once more.
question-correction = The right answer is: { $answer }.
question-reopened = Here is the question again. Press Back once more to take back the roll.
# Beside a token: its player's right answers, and all her answers.
question-marks = { $right } of { $total }
question-list-heading = Questions
question-missed-heading = Questions to look at again ({ $count })
# Under a question in that list: who missed it, and what she answered. The second is for a spoken answer.
question-missed-with = { $name } said: { $response }
question-missed-by = Missed by { $name }
question-print = Print this list

## Hints after a near miss. Each tells a child what to look at, and never gives the answer.

hint-notation = Look at the points and commas in your number, and try once more.
hint-form = Can you write that in another way? Read the question, and try once more.
hint-unit = What does your number count or measure? Check the unit, and try once more.
hint-digits = Write the number in digits, and try once more.
hint-accents = Look at the accents and special letters, and try once more.
hint-spacing = Look at your spaces, apostrophes and other signs, and try once more.
hint-article = Look at the little word that goes in front, and try once more.
hint-part = Something is still missing. Try once more, with the whole answer.
hint-more = That is more than we need. Try once more, with just the answer.

## A list of words in two languages

# $language is that language's own name for itself, such as Français, so it cannot be declined.
question-wanted-language = Answer in: { $language }
# For a screen reader: the row of buttons that type letters such as é.
question-letters = Letters with accents

## Rounds, in which every team answers one question

# In place of Roll. Keep it short.
round-next = Question
round-number = Round { $number }
round-opening = Press Question. Every team answers, and those that are right roll.
round-asking = Every team writes its answer down.
round-who = Who was right?
# It plays the round: the teams that are ticked roll and move.
round-move = Roll and move
# $names is a list of one or more teams, so no word may depend on it.
round-right = Right this time: { $names }.
round-nobody = Nobody had it this time.
question-time-is-up = Time is up!
# Beside a checkbox under a question that is typed.
question-aloud = Answer aloud, and we judge
