## The words that are understood in a teacher's table. They are never shown. Each message is a list, with commas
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
table-text = text, words, question, prompt, message, cause, start text, text at start, start words, words at start
# The words on the square where a ladder or a snake ends.
table-end-text = end text, text at end, end words, words at end, effect, consequence, result
table-answer = answer, answers, solution
# The column that says whether a row is a ladder or a snake.
table-kind = kind, type

# Kinds: what that column says.
table-ladder = ladder, ladders, climb, up, L
table-snake = snake, snakes, chute, chutes, slide, down, S

# Settings: the first cell of a row above the table, whose second cell holds the value.
table-title = title
table-rows = rows
table-columns = columns, cols
table-language = language

