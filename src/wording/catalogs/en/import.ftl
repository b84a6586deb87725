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
editor-import-stays = Your language, players and rules stay as they are.
editor-import-covers =
    This replaces the words on { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }.
editor-import-accept = Use this
editor-import-more =
    { $count ->
        [one] There is { $count } more row.
       *[other] There are { $count } more rows.
    }

# The headings of the table. The first is over a running number.
editor-import-number = No.
editor-import-square = Square
editor-import-effect = What it does
editor-import-words = Words
editor-import-question = Question
editor-import-answer = Answer
editor-import-wrong = Wrong choices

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
