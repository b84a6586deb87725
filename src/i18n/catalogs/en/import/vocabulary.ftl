# Words by which a document says what a line is. Give those that people write, with commas between. This one stands
# before a question's number.
table-line-question = question, Q, problem
# Before an answer, over a list of answers, or in brackets after the right choice.
table-line-answer =
    answer, answers, ans, correct, correct answer, correct answers, right answer, correct option, correct choice, solution, solutions, key, answer key, answer sheet, quiz answers, show answer,
    show answers, reveal answer, click for answer, click to reveal, click to reveal answer, click to see the answer,
    answers and explanations, answers with explanations, answer key with explanations
# The three or four words of a sentence that goes on to the answer.
table-line-answer-is = the answer is, the correct answer is, correct answer is, the right answer is
# Before the reason for an answer.
table-line-explanation = explanation, reason, rationale, why, feedback, fun fact
# Before something that a card has no use for.
table-line-aside = options, choices, difficulty, points, marks, type, topic, category, picture, image
# How a chatbot begins its first and its last sentence.
table-line-greeting =
    sure, certainly, of course, absolutely, okay, great, here is, here's, here are, below is, below are, let me know,
    would you like me, would you like more, would you like a, would you like an, would you like the, do you want me,
    want me to, if you'd like, if you want, if you need, I hope, hope this, I can, feel free, good luck, have fun,
    enjoy, happy teaching
# How more of a prompt begins, after its question: What do you like? Say why.
table-line-prompt =
    explain, say, tell, describe, discuss, give, name, spell, show, talk, share, write, draw, list, use, try, act, sing
# Between two keys.
table-line-and = and, or

## The words that are understood in a teacher's table. Each message is a list, with commas
## between, of what she might type, in any letter case and with or without accents. A table may use the words of any
## language, so give the ones that are usual in yours, and don't repeat the English. No word may be in two of the
## headers' lists, in both kinds' lists, or in two of the settings' lists.

# Headers. The square on which a ladder or a snake starts, and the one on which it ends.
table-from = from, start, begin, head, mouth, source, origin, starts on, starts at
table-to = to, end, tail, destination, target, go to, goes to, leads to, move to, ends on, ends at
# A ladder's or a snake's lower and higher end.
table-bottom = bottom, foot, base
table-top = top
# A square of the board. Give no word that could head a running number, such as "number".
table-square = square, cell, space, tile, position, square number
# The words on a square, or on the square where a ladder or a snake starts.
table-text = text, words, question, prompt, message, cause, what happens, start text, text at start, start words, words at start
# The words on the square where a ladder or a snake ends.
table-end-text = end text, text at end, end words, words at end, effect, consequence, result
table-answer = answer, answers, solution
# The column that says whether a row is a ladder or a snake.
table-kind = kind, type
# The column that says what a square does: miss a turn, go back 3.
table-action = action, actions, special, square action
# Kinds: what that column says.
table-ladder = ladder, ladders, climb, up, L
table-snake = snake, snakes, chute, chutes, slide, down, S
# Settings: the first cell of a row above the table, whose second cell holds the value.
table-title = title
table-rows = rows
table-columns = columns, cols
table-language = language
# The headers of a question bank. No word may be in two of these seven lists, but one may also be in a list above.
# Repeat here the word for "question" that is in table-text.
table-question =
    question, questions, question text, Q, prompt, prompts, term, front, word, clue, problem, stem, statement
# One of a question's choices. A number or a letter may follow: "Option 1". The words of table-answer do for that too.
table-choice =
    option, choice, alternative, answer option, answer choice, possible answer, options, choices, alternatives,
    answer options, answer choices
# The right answer, or the right choice. Include the words of problem-bank-place-or-text-advice.
table-right =
    correct, correct answer, correct answers, correct option, correct choice, correct letter, correct number,
    correct text, correct answer number, correct option number, right, right answer, right choice, key, answer key,
    answer number, ans, definition, back, meaning, translation, true or false, true/false, correct index, answer index,
    correct answer index
table-wrong =
    wrong, wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, distractors
# Other answers that count as right.
table-also = also, also accepted, also accept, accepted answers, other answers, alternative answer
table-explanation-header = explanation, answer explanation, feedback, rationale
table-picture-header = picture, image, photo, picture file, image file, image link, image URL
table-question-kind = question type
# Columns that a game has no use for.
table-aside =
    no, nr, number, id, question number, question no, time, time limit, time in seconds, seconds, timer, points, point,
    marks, score
# Words that are looked for inside a longer text, each of at most four words. No word may be in two of these six lists.
# In the header over the right choice: it is given by its place, or by its own text.
table-by-place = number, letter, position, index, integer, choose at least one, answer(s), between 1
table-by-text = text, value, exact
# A question's type: the answer is typed. And types that this game cannot ask.
table-typed = fill in the blank, fill in the blanks, short answer, type answer, text input, typing
table-unplayable = essay, open ended, poll, survey, draw, match, matching, reorder, ordering
# The name or the first cell of a sheet, or a banner, that is no part of the game.
table-instructions = instructions, read me, readme, how to use, directions, template
# Headers over two columns of vocabulary.
table-languages = English, Spanish, French, German, Portuguese, Italian, Arabic, Hindi, Indonesian, Latin
# All that a square's words may say for it to act. No word may be in two of these six lists.
table-miss-turn =
    miss a turn, miss turn, miss one turn, miss a go, miss your turn, miss your next turn, skip a turn, skip turn,
    skip your turn, skip your next turn, lose a turn, lose your turn, lose one turn
table-roll-again =
    roll again, throw again, go again, play again, extra turn, extra roll, another turn, take another turn,
    have another go, roll the dice again, roll the die again
table-to-start =
    back to start, back to the start, go to start, go to the start, go back to start, go back to the start,
    return to start, return to the start, start again, start over
# Single words, which with a number make a step: "Go back 3 squares". table-step has those that give no direction.
table-back = back, backward, backwards
table-forward = forward, forwards, ahead, advance, on
table-step = go, move, jump, skip, by, square, squares, space, spaces, step, steps, place, places
# The numbers from 1 to 10 in order, as in "Go back two squares". Spaces part the forms of one number.
table-numbers = one a, two, three, four, five, six, seven, eight, nine, ten
# These two are shown, as the choices of a true or false question. One word each.
table-true = True
table-false = False
