## What is wrong with a game, said to its author. An id that ends in -advice says how to mend what comes before it.
## A word in straight quotation marks, such as "rows", is a key of the game file, and stays in English.
## $from, $to, $square and $finish are squares' numbers. The finish is the last square.

problem-board-rows = A board has 1 to { $most } rows, not { $given }.
problem-board-columns = A board has 1 to { $most } columns, not { $given }.
problem-board-size-assumed = The board gives no size, so 10 by 10 is assumed.
problem-board-size-assumed-advice = Add "rows" and "columns" to choose another.
problem-board-one-side = The board gives only one of "rows" and "columns".
problem-board-one-side-advice = Give both, or neither for 10 by 10.
problem-board-too-small = A board needs at least 2 squares, not 1.
problem-ladder-off-board = The ladder { $from } to { $to } does not fit: { $square } is off the board.
problem-snake-off-board = The snake { $from } to { $to } does not fit: { $square } is off the board.
problem-off-board-advice = The first square is 1.
problem-ladder-past-finish = The ladder { $from } to { $to } does not fit: { $square } is past the finish, { $finish }.
problem-snake-past-finish = The snake { $from } to { $to } does not fit: { $square } is past the finish, { $finish }.
problem-past-finish-advice = Choose a square on the board, or add rows or columns.
problem-ladder-goes-nowhere = The ladder { $from } to { $to } ends where it starts.
problem-snake-goes-nowhere = The snake { $from } to { $to } ends where it starts.
problem-goes-nowhere-advice = Change one end, or remove it.
problem-ladder-goes-down = The ladder { $from } to { $to } goes down.
problem-snake-goes-up = The snake { $from } to { $to } goes up.
problem-ladder-goes-down-advice = List it under snakes, or swap its ends.
problem-snake-goes-up-advice = List it under ladders, or swap its ends.
problem-ends-unclear = A ladder or a snake needs exactly one start and one end.
problem-ends-unclear-advice = Write it as a pair, such as [3, 11], or with "from" and "to".
problem-snake-on-finish = The snake { $from } to { $to } starts on the finish.
problem-snake-on-finish-advice = A token that gets there has won: start it on an earlier square.
# Square 0 is the start area, beside the board.
problem-snake-ends-off-board = The snake { $from } to { $to } ends off the board, but tokens start on 1.
problem-snake-ends-off-board-advice = End it on 1, or let tokens start off the board.
# A connection is a ladder or a snake.
problem-shared-start = Two connections start on { $square }.
problem-start-twice = The start square { $square } is given twice.
problem-shared-start-advice = A square starts at most one ladder or snake: move or remove one.
# In a chain, a ladder or snake ends where another starts, and the token goes on. $squares is such as "3, 11, 3".
problem-chain-loop = With chains on, a token would go round the loop { $squares } for ever.
problem-chain-too-long = A chain has at most { $most } ladders, snakes and steps, but this one goes on: { $squares }.
problem-chain-advice = Move one of these ends, or turn chains off.
problem-words-off-board = Square { $square } has words, but the board runs from 1 to { $finish }.
problem-words-off-board-advice = Move or remove those words, or add rows or columns.
problem-words-differ = Square { $square } is given different words twice.
# $count and $most count characters, and are 1,000 or more.
problem-words-too-long = The words on square { $square } can have at most { $most } characters, not { $count }.
problem-answer-too-long = The answer on square { $square } can have at most { $most } characters, not { $count }.
problem-answer-without-question = Square { $square } has an answer, but no question.
problem-answer-without-question-advice = Write the square's text, or remove the answer.
# An action is what a landing on a square does: a step on or back, a missed turn, or another roll. Its three words in
# quotation marks stay in English.
problem-not-an-action = { $given } is not an action.
problem-not-an-action-advice =
    Write a number of squares, such as 2 to go on or -3 to go back; or "start", "miss-turn" or "roll-again".
problem-action-on-connection = Square { $square } has an action, but a ladder or a snake starts there.
problem-action-on-connection-advice = A square does only one thing: move or remove one of them.
problem-action-on-finish = The finish, { $square }, cannot have an action.
problem-action-on-finish-advice = A token that gets there has won: put the action on an earlier square.
problem-action-off-board = Square { $square } has an action, but the board runs from 1 to { $finish }.
problem-action-off-board-advice = Move or remove that action, or add rows or columns.
# A step sends a token some squares on or back, to the square $target.
problem-step-goes-nowhere = The step on square { $square } ends where it starts.
problem-step-goes-nowhere-advice = Let it lead to another square, or remove it.
problem-step-past-finish = The step on square { $square } leads off the board: { $target } is past the finish, { $finish }.
problem-step-past-finish-advice = The longest step on from there is { $most }.
problem-step-before-start = The step on square { $square } leads off the board: { $target } is before the start, { $start }.
problem-step-before-start-advice = The longest step back from there is { $most }.
problem-endless-turn = A token that reaches square { $square } would roll again for ever, and its turn would never end.
problem-endless-turn-advice = Remove one of the squares that give another roll, or use a die with more faces.
# The deck is a game's list of questions. $number counts them from 1.
problem-deck-too-large = A deck has at most { $most } questions, not { $given }.
problem-deck-too-large-advice = Share them out among several games.
problem-card-without-text = Question { $number } has no text.
problem-card-without-text-advice = Write the question, or remove it.
problem-card-too-long = Question { $number } can have at most { $most } characters, not { $count }.
problem-card-answer-too-long = An answer to question { $number } can have at most { $most } characters, not { $count }.
# $question, $answer and $choice are the author's words, in quotation marks.
problem-choices-without-answer = The question { $question } has choices, but no answer.
problem-also-without-answer = The question { $question } has other accepted answers, but no main answer.
problem-without-answer-advice = Give the right one as its answer.
problem-choice-count = The question { $question } can have { $least } to { $most } choices, not { $given }.
problem-choice-twice = The question { $question } has the choice { $choice } twice.
problem-answer-not-a-choice = The answer { $answer } is not among the choices for { $question }.
problem-explanation-too-long = An explanation can have at most { $most } characters, not { $count }.
problem-idle-tolerance =
    "within" does nothing for the question { $question }.
    It needs an answer that is a number, with no choices and without "exact".
problem-nothing-to-ask = The rules ask questions, but there is nothing to ask.
problem-nothing-to-ask-advice = Add questions, or give a square's words an answer; or else turn asking off.
problem-squares-in-rounds =
    In rounds, every question comes from the list of questions, so those on the squares are not asked.
problem-nowhere-to-ask =
    The rules ask only at a ladder's foot or a snake's head, and there is none with a question, so there is nothing to
    ask.
problem-deck-never-asked = This game has a deck, but its rules never ask a question.
# $asked is a mean, and more than $questions.
problem-deck-short =
    Questions will come again: a match asks about { $asked } on average, and this game has { $questions }.
problem-deck-short-advice = Add questions, or use a smaller board or fewer players.
problem-ask-everywhere-advice = To use the questions, ask on every square.
problem-player-count = A game has 1 to { $most } players, not { $given }.
problem-name-empty = A player needs a name.
problem-name-too-long = A player's name has 1 to { $most } characters, not { $given }.
# $name comes in quotation marks, here and below.
problem-name-twice = The name { $name } is given twice.
problem-name-twice-advice = Give each player a name of their own.
problem-no-such-player = There is no player { $name }.
problem-players-are = The players are { $players }.
problem-no-such-player-advice = Change the scenario that names this player, or add the player again.
# A face is one side of a die, or the number on it. A roll is what the dice add up to.
problem-die-faces = A die has 1 to { $most } faces, not { $given }.
problem-face-range = A face shows 1 to { $most }, not { $given }.
problem-doubles-with-one-die = Doubles cannot occur with one die.
problem-doubles-with-one-die-advice = Choose another rule for rolling again, or play with two dice.
problem-roll-again-impossible = A roll of { $roll } cannot occur, so it cannot earn another.
problem-enter-impossible = A roll of { $roll } cannot occur, so no token can enter the board on it.
problem-impossible-roll-advice = Change this rule, or the dice.
# $rolls is such as "1 to 6".
problem-possible-rolls = The dice can roll { $rolls }.
problem-every-roll-again = Every roll earns another, so the turn would never pass.
problem-every-roll-again-advice = Leave at least one roll that ends the turn.
problem-enter-from-one = Tokens start on 1, so they need no roll to enter the board.
problem-enter-from-one-advice = Let any roll enter, or let tokens start off the board.
# To bounce is to count backward what is left of a roll that passes the finish.
problem-bounce-off-board = A roll of { $roll } could bounce off a board whose finish is { $finish }.
problem-bounce-off-board-advice = Use a larger board or a smaller die, or choose another rule for passing the finish.
problem-scenario-count = A game has at most { $most } scenarios, not { $given }.
problem-no-rolls = This scenario has no "rolls".
# $id comes in quotation marks. The ids main, scenario-2 and live stay in English.
problem-id-twice = The id { $id } is given twice.
problem-id-twice-advice = Give each scenario its own id; without one, they are main, scenario-2 and so on.
problem-bad-id = { $id } cannot be a scenario's id.
problem-bad-id-advice = An id is 1 to { $most } lower-case letters, digits and "-"; free text goes in "name".
problem-id-live-advice = The game with a random die has the id "live": choose another.
problem-too-many-rolls = The scenarios have more than { $most } rolls in all, the limit.
problem-roll-needs-one-face = With one die, a roll is one face.
problem-roll-needs-two-faces = With two dice, a roll is two faces.
# $faces is such as "1 to 6" or "1, 2 and 4".
problem-face-not-on-die = { $face } is not on a die of { $faces }.
problem-rolls-advice = Change the scenario's rolls, or the dice.
# $square is such as "finish-30", which is 30 squares before the finish.
problem-place-off-board = { $square } is off the board, whose finish is { $finish }.
# A scenario can stage a token: set it on a square of its own to begin with.
problem-staged-past-finish = A token cannot be staged there: { $square } is past the finish, { $finish }.
problem-staged-on-finish = A token cannot be staged on the finish: it would have won.
problem-staged-on-zero = Tokens start on 1, so there is no square 0.
problem-staged-advice = Choose a square from { $first } to { $last }.
problem-practice-without-scenarios = Practice is for scenarios, and this game has none, so its page will not offer it.
problem-worksheet-without-scenarios = A worksheet is made of scenarios, and this game has none.
problem-worksheet-without-scenarios-advice = Add a scenario under Lessons.
problem-game-too-large = As a file this game would take { $megabytes } MB, which is too large to open again.
problem-page-too-large = This page would take { $megabytes } MB, which is too large to open again.
problem-cards-ungraded = These questions have no right answer, and so do not count towards the grade: { $numbers }.
problem-size-advice = Shorten the longest texts, or use fewer scenarios.
problem-too-large-to-mail = This page takes { $megabytes } MB, and may be too large to mail: many servers stop at { $most } MB.
problem-too-large-to-mail-advice = Send a link to it, or shorten its texts and scenarios.
problem-file-empty = This file is empty.
problem-page-without-game =
    A poster, a worksheet, a figure or a page saved as text does not hold its game: open the page to play, or the game
    file.
# $name is a file's name.
problem-page-not-html = { $name } is not an HTML page.
problem-page-past-limit = { $name } is larger than { $most } MiB, the limit for a page.
# $why is one of the five clauses below.
problem-page-not-ours = { $name } is not a page that snakes wrote: { $why }.
problem-page-cut-off = it has no embedded game, or it was cut off
problem-page-elements = it has too many elements
problem-page-attributes = one of its tags has too many attributes
problem-page-depth = it nests its elements too deep
problem-page-names = it has too many kinds of element, attribute or class

## The keys and values of a game file. $key, $section and $part come in quotation marks, and $given is what was written.

problem-format-newer = This file is in format { $given }, but this version of snakes reads format { $known }.
problem-format-newer-advice = Upgrade snakes.
problem-no-board = This game has no "board".
problem-key-missing-advice = Add one, such as { $example }
problem-not-a-key = { $key } is not a key of { $section }.
problem-not-a-key-of-a-game = { $key } is not a key of a game.
problem-keys-are = The keys here are { $keys }.
problem-key-belongs = { $key } belongs inside { $section }.
problem-key-belongs-at-the-top = { $key } belongs at the top level.
problem-given-twice = { $given } is given twice.
problem-given-twice-advice = Keep one of them.
problem-not-a-choice = { $given } is not a choice for { $part }.
# $wanted is such as "1 to 99", "true or false", or one of the kinds of value below.
problem-wrong-kind = { $part } needs { $wanted }, not { $given }.
# It stands for $part, where that is the whole file.
problem-whole-game = a game file
problem-wanted-only = the number { $number }
problem-wanted-whole-number = a whole number
problem-wanted-tolerance = a number from 0 up, such as 0.5
problem-wanted-text = text in double quotes
problem-wanted-object = an object in {"{ }"}
problem-wanted-list = a list such as { $example }
problem-wanted-map = a map such as { $example }
problem-wanted-square = a square, such as 12, "finish" or "finish-2"

## After a word that is not known. $choice and each of $choices come in quotation marks.

problem-did-you-mean = Did you mean { $choice }?
problem-choices = The choices here are { $choices }.
problem-no-choices = There is nothing here to choose from.

## Formulas, and what is made of a deck

problem-formula-unread = The formula { $formula } cannot be read, so it is shown as it was typed.
# Keep the backslash and the dollar sign as they are.
problem-formula-unread-advice = Look at its LaTeX from { $place } on. For a dollar sign, write \$.
problem-formula-too-large = A formula may have { $longest } characters, { $commands } commands, and { $deepest } parts inside one another.
problem-cannot-be-typed = No pupil could type the answer { $answer }.
problem-cannot-be-typed-advice = Give the question choices, or another accepted answer in plain letters.
# Follows "must be".
problem-wanted-two-languages = two languages, such as { $example }
problem-bank-no-folder = The questions in { $name } cannot be read, because this game came without a folder.
problem-bank-no-folder-advice = Build from a game file in the same folder, or open a page that was built from one.
problem-bank-without-questions = { $name } holds no list of questions.
