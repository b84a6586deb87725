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

## Reading a sheet in the editor. Most follow a row and a column. $text, $first and $second come in quotation marks.
## The headers that problem-sheet-unclear names must be in the lists table-from, table-to and table-text.

problem-sheet-read = Ladders: { $ladders }. Snakes: { $snakes }. Squares with words: { $worded }.
problem-sheet-unread-columns = Columns that were not read: { $columns }.
problem-sheet-unread = This was not read: { $text }.
problem-sheet-size-assumed =
    No size was given, so the board is { $side } by { $side }. You can change its rows and columns.
problem-sheet-encoding =
    Some letters may have been read wrongly. If { $text } is not what you wrote, save the sheet as .xlsx and open that.
problem-sheet-ends-on-zero =
    This ends on 0, so it is a snake back to the start. For a square with no snake, leave the end empty.
problem-sheet-no-board =
    No row has a square's number. Give each ladder or snake a row, with its start and its end in two cells.
problem-sheet-unclear =
    It is not clear what each column holds. Put the headers “from”, “to” and “text” over them once, and give each ladder
    or snake a row of its own.
problem-sheet-not-a-square = { $text } is not a square's number. Write only its digits.
problem-sheet-no-square = The square where this starts is missing.
problem-sheet-no-end = The square where this ends is missing.
problem-sheet-no-kind = It does not say whether this is a ladder or a snake. Write that in each row.
problem-sheet-differ = Both { $first } and { $second } are given for the same place. Keep one of them.
problem-sheet-reformatted =
    The spreadsheet has made a date or a number of this: { $text }. Format the cell as text, and type it again.
problem-sheet-formula = This formula has no value. Mend it and save the sheet again, or type the value in its place.
problem-sheet-open-quote = A quotation mark is opened here, and not closed.
problem-sheet-other-form =
    This kind of file cannot be read. Put the board in a spreadsheet, and save it as .xlsx or .ods, with no password.
problem-sheet-too-large = This is too large to read. Copy the board's cells alone to a new spreadsheet.
