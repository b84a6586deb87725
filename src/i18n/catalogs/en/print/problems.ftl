## Cards, and a class's set of worksheets

problem-cards-without-deck = This game has no deck of questions, so there are no cards to print.
problem-cards-without-deck-advice = Add some questions to the game. Those on its squares are on the poster.
problem-copies-count = A set of this worksheet can have 1 to { $most } sheets, not { $asked }.
problem-copies-all =
    Only { $found ->
        [one] { $found } sheet exists
       *[other] { $found } different sheets exist
    } with the same events and about as many rolls, so that is how many were made, not { $asked }.
problem-copies-found =
    Only { $found ->
        [one] { $found } sheet was
       *[other] { $found } different sheets were
    } found with the same events and about as many rolls, so that is how many were made, not { $asked }.
problem-copies-advice = A scenario with more rolls, or fewer events to show, allows more.

## Files to print

problem-sheets-count =
    A poster can have 1 to { $most } rows and 1 to { $most } columns of sheets, not { $rows } by { $columns }.
problem-sheets-wasted = The board would be as large on fewer sheets: { $rows } by { $columns }, in rows and columns.
problem-words-listed =
    { $count ->
        [one] The words of { $count } square do not fit on it, so they are in the poster's list of words.
       *[other] The words of { $count } squares do not fit on them, so they are in the poster's list of words.
    }
problem-words-listed-paper-advice = They all fit if you print it on A3 paper, or across several sheets.
problem-words-listed-sheets-advice = They all fit if you print it across { $rows } by { $columns } sheets.
problem-words-listed-advice = Shorten them, or try larger paper or more sheets.
# $name is a file's name.
problem-page-is-for-paper =
    { $name } is a poster, a worksheet or cards that snakes wrote for printing. Such a file does not hold its game.
problem-page-is-for-paper-advice = Use the page to play instead: only that holds the game.

problem-homework-without-answers = Homework needs a live game that asks questions with right answers.
problem-homework-without-answers-advice = Give the questions their answers, let the rules ask them, and turn the live game on.
