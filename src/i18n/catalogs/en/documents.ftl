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
# Why a question is left out.
problem-key-two-ways =
    Its answer, { $text }, is the label of one choice and the text of another. Write both the label and the text.
problem-key-contradiction = The parts of its answer, { $text }, do not name the same choice.
problem-key-several = It is given two different answers.
problem-key-list-mismatch = The list of answers is not numbered as the questions are.
# A list shows each line whole.
