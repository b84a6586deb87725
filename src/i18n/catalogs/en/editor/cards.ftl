## The editor: questions

# Two buttons side by side, which show the board or the list of questions.
editor-show-board = Board
editor-questions = Questions
editor-cards-none = There are no questions yet. Add some, and a player must answer right to keep a move.
editor-cards-bring = Do you have them in a document or a spreadsheet? Paste them on this page, or press Open.
editor-cards-find = Find a question
editor-cards-none-found = No question has those words.
# $list is of questions' numbers, and may be only one.
editor-cards-unfinished = These questions lack their text or their right answer: { $list }.
editor-card-add = Add a question
# Stands in the list for a question that has no text yet.
editor-card-new = New question
editor-card-text = Question
editor-card-answer = Right answer
editor-card-wrong = Wrong choices, one on each line
editor-card-also = Other accepted answers, one on each line
editor-square-choices = Choices and other answers
# These three say how the question will be played.
editor-card-chosen = Players choose among the right answer and the wrong choices, which are shuffled.
editor-card-typed = With no wrong choices, players type the answer, or say it aloud.
editor-card-judged = With no right answer, the class judges what the player says.
editor-card-chosen-in-order = Players choose among the right answer and the wrong choices, which keep your order.
editor-card-keeps-order = Keep the choices in my order
editor-card-answer-place = Where the right answer stands
editor-card-answer-first = First
editor-card-answer-after = After “{ $choice }”
editor-card-exact = Accept only the exact spelling, capitals and accents
editor-card-within = A number may be off by
editor-card-explanation = Explanation, if you like
editor-card-accept-halves = Also accept { $list } separately
editor-card-try = Try an answer as a player
editor-card-try-right = Right.
editor-card-try-again = Nearly. The player gets one more try, with this hint:
editor-card-try-wrong = Wrong.
# The question's place in the list, which can be changed.
editor-card-place = Number
editor-card-up = Move up
editor-card-down = Move down
# $text is the question's own.
editor-card-removed = Removed question { $number }: { $text }
editor-ask = When do we ask?
editor-ask-landings = On every square
editor-ask-landings-about = A wrong answer takes the move back. A right one escapes a snake.
editor-ask-connections = Only at ladders and snakes
editor-ask-connections-about = A right answer climbs the ladder, or escapes the snake.
editor-ask-never = Never
editor-ask-never-about = Only the dice decide.
editor-ask-own = A square whose words have an answer asks its own question.

## Formulas

editor-card-preview = Players will see
# Keep the formula as it is.
editor-card-formula-hint = For a formula, write LaTeX between dollar signs: { $example }

## A list of words, such as French words and their English

editor-pairs = Make more of a list of words
editor-pairs-both-ways = Ask both ways
# A menu of the numbers 2 to 6 follows.
editor-pairs-choices = Give choices, from the other answers:
editor-pairs-choice-count = Number of choices
editor-pairs-asked-language = Language of the questions
editor-pairs-answer-language = Language of the answers
editor-pairs-no-language = Not said

## Number facts

editor-preset-tables = The times tables, from 2 to 12.
editor-facts = Make a game of number facts
editor-facts-tables = Times tables
editor-facts-bonds = Number bonds: pairs that make
editor-facts-operations = Operations
editor-facts-times = Multiply
editor-facts-divide = Divide
editor-facts-plus = Add
editor-facts-minus = Subtract
editor-facts-from = With numbers from
editor-facts-to = Up to
editor-facts-make = Make the game
editor-facts-none = Tick a table, a number bond or an operation.
editor-facts-too-many = That makes more than { $most } questions. Tick fewer, or choose fewer numbers.
# The questions themselves, with the signs that primary schools use. In the last, $b is the total.
editor-facts-product = { $a } × { $b }
editor-facts-quotient = { $a } ÷ { $b }
editor-facts-sum = { $a } + { $b }
editor-facts-difference = { $a } − { $b }
editor-facts-bond = { $a } + ? = { $b }

editor-card-also-backwards = Other accepted answers when it is asked backwards

## The whole class

editor-preset-class = Six teams answer every question at once, on a projector.
editor-ask-rounds = Everybody at once, in rounds
editor-ask-rounds-about = All teams write their answer to one question. You tick those that were right, and they roll.
editor-timer = Seconds to think, if you want a countdown
editor-sound = Offer sounds and reading aloud
