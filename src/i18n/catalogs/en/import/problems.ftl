# Why a question is left out.
problem-key-two-ways =
    Its answer, { $text }, is the label of one choice and the text of another. Write both the label and the text.
problem-key-contradiction = The parts of its answer, { $text }, do not name the same choice.
problem-key-several = It is given two different answers.
problem-key-list-mismatch = The list of answers is not numbered as the questions are.

## A file that is not read. $name is the file's name.

problem-sheet-other-form = { $name } is in a form that is not read.
problem-sheet-forms-advice =
    What is read is a game file, a page, plain text, CSV, and .xlsx or .ods with no password. Give each item or question
    a line of its own, or each ladder and snake a row under the headers "from" and "to".
problem-not-utf8 = This file's encoding is neither UTF-8 nor UTF-16, or it is damaged here.
problem-not-utf8-advice = Save it again with the encoding UTF-8.
problem-sheet-damaged = { $name } is a workbook or a zip archive that is damaged or cut off.
problem-sheet-save-again-advice = Open the file in a spreadsheet program, and save it again.
problem-sheet-empty = { $name } has no sheet with anything in its cells.
problem-file-too-large = { $name } is larger than 1 MiB, the limit for a game file or a text.
problem-sheet-too-large = { $name } is too large to read. Copy the game's cells alone to a new spreadsheet.
# Each of these follows problem-sheet-too-large.
problem-limit-workbook = It is larger than { $most } MiB, the limit for a workbook.
problem-limit-unpacked = It unpacks to more than { $most } MiB, the limit for a workbook.
problem-limit-parts = It has more than { $most } parts, the limit for a workbook.
problem-limit-elements = It has more than { $most } XML elements, the limit for a workbook.
problem-limit-styles = Its styles, fonts and names are past the limit for a workbook.
problem-limit-cells = It has more than { $most } cells or more than 1 MiB of text, the limits for a table.
problem-limit-range =
    Row { $row }, column { $column } is past the limit for a table: { $rows } rows, and columns A to { $last }.

## What was read. $text, $first, $second and $sheet come in quotation marks, here and below.

problem-sheet-read =
    Read { $name } as a board, with { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }, { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    } and words on { $worded ->
        [one] { $worded } square
       *[other] { $worded } squares
    }.
problem-sheet-deck =
    { $count ->
        [one] { $count } question is on no square, and goes to the deck.
       *[other] { $count } questions are on no square, and go to the deck.
    }
problem-list-read =
    Read { $name } as a list of { $count ->
        [one] { $count } item
       *[other] { $count } items
    }.
problem-bank-read =
    Read { $name } as questions, for a deck of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
# $uses is a list of the messages below it, in which $column is a column's letter.
problem-sheet-columns = Of the columns, { $uses }.
problem-column-from = { $column } is the start
problem-column-to = { $column } is the end
problem-column-bottom = { $column } is the bottom
problem-column-top = { $column } is the top
problem-column-square = { $column } is the square
problem-column-text = { $column } is the words
problem-column-end-text = { $column } is the words at the end
problem-column-answer = { $column } is the answer
problem-column-kind = { $column } is the kind
problem-column-action = { $column } is the action
problem-column-question = { $column } is the question
problem-column-also = { $column } is another right answer
problem-column-choice = { $column } is a choice
problem-column-explanation = { $column } is the explanation
problem-column-picture = { $column } is the picture
problem-sheet-header = { $text } is taken for headers.
problem-sheet-hidden-rows = These rows are hidden in the sheet, and are not read: { $rows }.
problem-sheet-hidden-columns = These columns are hidden in the sheet, and are not read: { $columns }.
problem-sheet-passed-over = The sheet { $first } of { $name } is passed over, and the sheet { $sheet } is read.
problem-sheet-unread-columns = Columns that were not read: { $columns }.
problem-sheet-title = { $text } is taken for the title.
problem-sheet-one-of-several = The sheet { $sheet } of { $name } is read, and its other sheets are not.
problem-sheet-size-assumed = The board gives no size, so { $side } by { $side } is assumed.
# The two words in quotation marks must be in the lists table-rows and table-columns.
problem-sheet-size-advice = For another, put two rows above the table, such as "rows, { $side }" and "columns, { $side }".
problem-sheet-code-page = { $name } is not in UTF-8, so the encoding { $encoding } is assumed.
problem-sheet-encoding = If { $text } is not what you wrote, save the sheet as .xlsx or .ods, and open that.

## Each of these is about a row or a cell, which is named beside it.

problem-sheet-ends-on-zero =
    This ends on 0, so it is a snake back to the start. For a square with no snake, leave the end empty.
problem-sheet-unknown-kind = The kind { $text } is neither a ladder nor a snake, so its direction decides.
problem-sheet-unread = { $text } is not read.
problem-sheet-unread-advice =
    A row of a board needs a square's number. Above the table, a title and the rows for the size and the language are
    read, each with its value in the next cell.
problem-sheet-stray-cell-advice =
    Give its column a header. If it is the rest of the cell before it, put quotation marks around that cell's words.
problem-sheet-no-board = No board was found in { $name }, and no list or questions.
problem-sheet-not-a-square = { $text } is not a square's number.
problem-sheet-not-a-square-advice = Write only the square's own digits, with no sign and no point.
problem-sheet-no-square = The square where this starts is missing.
problem-sheet-no-end = The square where this ends is missing.
problem-sheet-no-kind = This has no kind, so it could lead up or down.
problem-sheet-no-kind-advice = Write "ladder" or "snake" in each row. A merged cell counts only for its first.
problem-sheet-wrong-way-advice = Swap the two numbers, or change its kind.
problem-sheet-differ = Both { $first } and { $second } are given for the same place. Keep one of them.
problem-sheet-reformatted = This cell became a date or a time, { $text }.
problem-sheet-bare-number = This number is read as { $text }, however the sheet shows it.
problem-sheet-reformatted-advice = Format the cell as text, and type it again.
problem-sheet-formula = This is a formula whose value was not saved.
problem-sheet-formula-failed = This formula failed, with { $text }. Mend it, or type the value in its place.
problem-sheet-not-an-action = { $text } is not an action.
# The examples must be understood by the lists table-miss-turn to table-step.
problem-sheet-action-advice = Write "miss a turn", "roll again", "back to start", "back 3" or "forward 2".
problem-sheet-sparse = The board would reach square { $square }, and use only { $used } of its squares.
problem-sheet-sparse-advice = If these numbers are squares, put the headers "from" and "to", or "square", over them.
problem-sheet-unknown-headers = The headers { $text } are not known, so what the columns hold is a guess.
problem-sheet-unknown-columns = No header is known, and there are more columns than a question and its answer.
problem-sheet-counts-or-squares = These numbers could be squares, or only count the rows.
problem-sheet-list-or-questions = Some lines seem to have answers, so this could be questions or a list.
problem-sheet-nothing-to-play = Nothing in { $name } can be played.
problem-sheet-open-quote = A quotation mark is opened here, and not closed at the end of its cell.
problem-sheet-open-quote-advice = End the cell with a quotation mark, and write two for each one inside it.
# The advice for the messages below it. The headers that it names must be in the lists at the top of this file.
problem-sheet-unclear =
    Put the headers "from", "to", "text" and "answer" over their columns once, and give each ladder, snake or square a
    row of its own.
problem-sheet-no-starts = This does not show in which column the start squares are.
problem-sheet-more-numbers = There are more than two columns of numbers, and any two could be the start and the end.
problem-sheet-answer-or-end = { $text } could be an answer, or the square to go to.
problem-sheet-doubtful-end = The column { $text } is taken for the squares to go to.
problem-sheet-runs-across = This row begins with a header, so the table runs across.
problem-sheet-two-lists = These columns do not say where each ladder or snake starts and ends.
problem-sheet-two-meanings = The header { $text } means different things in different languages.
problem-sheet-same-header = The header { $second } means the same as { $first }.

## Lists and question banks.

problem-list-too-long = A list has at most { $most } items, and this is one more.
problem-list-item-too-long = This item has { $count } characters, and a square holds at most { $most }.
problem-list-no-room =
    The list has { $count ->
        [one] { $count } item
       *[other] { $count } items
    }, and the board has room for { $room }.
problem-bank-banner = The rows above the headers are passed over, from { $text } on.
problem-bank-instructions = This row is taken for instructions, and passed over.
problem-bank-no-answer = { $text } has no answer, so the class will judge it.
# The headers that these two name must be in the lists at the top of this file.
problem-bank-headers-advice =
    Put headers over the columns, such as "question" and "answer", or "question", "A", "B", "C" and "correct".
problem-bank-place-or-text = { $text } could be the right choice itself, or its place among the choices.
problem-bank-place-or-text-advice = Call this column "correct text" or "correct number".
problem-bank-zero-or-one =
    { $text } could count the choices from 0 or from 1. Give the right choice's letter or its text.
# Each of the messages below this one follows it, as the reason.
problem-left-out = { $text } is left out.
problem-left-out-no-question = It has no question.
problem-left-out-none-right = It does not say which answer is right.
problem-left-out-several-right = It has several right choices, and a card has one.
problem-left-out-not-a-choice = Its answer, { $text }, is not one of its choices.
problem-left-out-other-way = Its answer, { $text }, is not given in the same way as the others in its column.
problem-left-out-comma =
    Its row has an extra cell, { $text }. Put quotation marks around words with a comma, or give that column a header.
problem-left-out-choices = It has more than { $most } choices.
problem-left-out-kind = It is of a kind that this game cannot ask, such as matching or an essay.
problem-left-out-range = Its answers must be numbers, all with the same tolerance.
problem-left-out-long = A text on a card has at most { $most } characters.
problem-left-out-media =
    A card shows one PNG, JPEG, GIF or WebP picture with its question, and no other pictures, sounds or films.
problem-left-out-wildcard = Its answer has a * that stands for any text, and a card needs each answer in full.
problem-bank-other-feedback = A card has one explanation, so other feedback on single answers is not kept.
problem-bank-damaged-xml = This Moodle XML is damaged or cut off here. Export the questions again.

## Boards as programming exercises give them: a count and that many lines, or a list in JSON.

problem-counted-wrong = { $text } should be the count of the lines below it, which is { $found }.
problem-counted-kinds = The lists are not one of snakes and one of ladders.
problem-counted-advice =
    Write a count, that many lines of a start and an end, and then the same for the other kind. A snake starts at its
    head.
problem-counted-boards = This announces { $boards } boards, but a game has one. Keep one in each file.
problem-counted-more = This comes after the end of the board and its players. Remove it, and all below it.
problem-loose-item = This item needs one start and one end, or a square and its words.
problem-loose-value = { $key } must be given once, as a number or a text.
