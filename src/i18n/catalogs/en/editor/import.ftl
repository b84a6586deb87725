## The editor's paste box. The examples show a teacher what she can paste: use ones that are at home in your language.

editor-import-paste = Or paste a list, your questions or a board, from a document or a spreadsheet
editor-import-look = See what it makes
editor-import-example-item-1 = Name three fruits.
editor-import-example-item-2 = What did you do today?
editor-import-example-question-1 = What do bees make?
editor-import-example-answer-1 = Honey
editor-import-example-question-2 = What is 7 × 8?
editor-import-example-ladder = You help a friend
editor-import-example-snake = You drop litter

## What was understood of a pasted or opened sheet, before she accepts it.

editor-import-heading = Is this what you meant?
# Followed by one of the next three, which also stand over the examples.
editor-import-shape = Read it as
editor-import-list = A list
editor-import-questions = Questions
editor-import-board = A board
# Followed by one of the next four.
editor-import-use = Use it to
editor-import-new = Make a new board
editor-import-add-items = Add the items to my board
editor-import-add-from = Write the items from square { $square } on
editor-import-add-cards = Add the questions to my board
editor-import-stays = Your players and rules stay as they are.
editor-import-covers =
    This replaces the words on { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }.
editor-import-accept = Use this
editor-import-source = What you brought
editor-import-more = Show more ({ $number } not shown)
# A button, which goes to the next row that has a warning.
editor-import-marked = To check: { $number }
editor-import-pictures = Choose its pictures…
# A button, for several lines that belong in one field, such as a poem.
editor-import-as-one = Paste as one text
editor-import-inherited = These rows have no header, so they take the columns of your last sheet.
editor-import-column = What column { $column } holds
editor-import-has-header = It has a row of headers
# $problem is one or more whole sentences.
editor-import-in-column = Column { $column }: { $problem }
# Over the cards, items or squares, with how many there are.
editor-import-made = What it makes ({ $number })
# The headings of the table. The first is over a running number.
editor-import-question = Question
editor-import-answer = Right answer
editor-import-choice = Choice
editor-import-wrong = Wrong choice
editor-import-also = Also right
editor-import-explanation = Explanation
editor-import-picture = Picture file
editor-import-unused = Not used
editor-import-from = From square
editor-import-to = To square
editor-import-bottom = Lower square
editor-import-top = Upper square
editor-import-end-words = Words at the end
editor-import-kind = Kind
editor-import-choices = All the choices
editor-import-square = Square
editor-import-words = Words
editor-import-effect = What it does
# Under "What it does".
editor-import-in-deck = A card in the deck
editor-import-back = Back { $count }
editor-import-forward = Forward { $count }
editor-import-to-start = Back to the start
editor-import-miss-turn = Miss a turn
editor-import-roll-again = Roll again

## After she accepts.

editor-import-added-items =
    { $count ->
        [one] { $count } item was
       *[other] { $count } items were
    } written on your board.
editor-import-added-cards =
    { $count ->
        [one] { $count } new question was
       *[other] { $count } new questions were
    } added to your deck.
editor-import-no-room =
    The list has { $count } items, and there is room for { $room }. Make a new board, or give yours more rows first.
