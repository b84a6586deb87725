## The editor. Its reader is a teacher who does not program. Buttons and labels should be short.

editor-name = Board editor
# The name of the browser's tab. $title is the game's.
editor-window-title = { $title } – Board editor
editor-cannot-run =
    The board editor cannot run here. Download this file, or ask for a link to it, and open it in a recent version of
    Chrome, Edge, Firefox or Safari, with JavaScript and WebAssembly turned on.
editor-private = Everything happens on this device. Nothing that you write or open is sent anywhere.
editor-own-language = Language of this editor

## The editor: the buttons along the top, one or two words each

editor-new = New
editor-open = Open
editor-undo = Undo
editor-redo = Redo
# Goes to a preview, in which the game can be played.
editor-try = Try it
editor-print = Print
editor-save = Save

## The editor: waiting and failing

editor-close = Close
editor-cancel = Cancel
editor-working = Working it out…
editor-stop = Stop
editor-stopped = Stopped. Your board is as it was.
editor-too-slow = That was taking too long, so it was stopped. Your board is as it was, and you can still save it.
editor-failed = Something went wrong inside the editor. Your board is as it was, and you can still save it.
# A button under a problem. It does what the advice there says.
editor-fix = Put it right
editor-needs-numbers = Write only numbers here.
editor-needs-whole-number = Write a whole number here.
editor-needs-number-between = Write a whole number from { $least } to { $most } here.

## The editor: beginning

editor-start-heading = Start a new board
editor-preset-empty-title = Empty board
# These describe the boards that one can start from.
editor-preset-empty = Draw your own, or have one laid out for you.
editor-preset-habits = A small board with words and questions on its squares.
editor-preset-quiz = Thirty questions. A right answer keeps the move.
editor-preset-speaking = Things to talk about, and squares that send you on or back.
editor-preset-classic = A hundred squares, ready to play.
editor-preset-chutes = A well-known layout, with charts of its chances.
editor-preset-lesson = A short lesson that shows the rules step by step.
editor-paste-about =
    One row for each ladder or snake: the square where it starts, the square where it ends, and any words for those two
    squares.
editor-paste-list = A plain list will do too: a word on each line, or a question and its answer in two columns.
editor-choose-file = Open a saved page or a spreadsheet…
editor-drop = Drop a saved page, a game file or a spreadsheet to open it.
# Stands in a message in place of a file's name.
editor-pasted = the pasted text
editor-opened = Here is the board that you opened. Undo brings back the one that you had.
editor-list-spread =
    The list gave no squares' numbers, so its words are spread over a new board. Undo brings back the one that you had.
# $name is a file's.
editor-open-failed = { $name } could not be opened. Your board is as it was.
editor-paste-failed = The pasted text could not be read as a board. Your board is as it was.
# A place in a file or a sheet. $problem is one or more whole sentences.
editor-at-line = Line { $line }: { $problem }
editor-at-row = Row { $row }: { $problem }
editor-at-cell = Row { $row }, column { $column }: { $problem }
editor-drafts = Unsaved drafts in this browser
# Under a draft's title. $time is a date with a time of day.
editor-draft-undone = As it was before you pressed Undo, { $time }
# Under a draft's title: the size of its board, and how many questions and pictures it has.
editor-draft-synopsis = { $rows } × { $columns } · Questions: { $questions } · Pictures: { $pictures }
editor-draft-discard = Discard
editor-draft-discard-sure = Discard the draft “{ $title }” for good?
editor-resumed = Here is the draft that you were working on. It is not saved yet.
editor-other-drafts = This browser has other unsaved drafts. They are listed under New.

## The editor: the board

editor-title = Title of the game
editor-board = The board
editor-hint-draw = Drag from square to square: up for a ladder, down for a snake. Drag an end to move it.
editor-hint-touch = Tap a square to write on it. To draw a ladder or a snake, or to move one, press, hold, and then drag.
editor-hint-connect = Now choose where it ends: higher for a ladder, lower for a snake.
editor-hint-move = Now choose the square to move this end to.
editor-hint-keys = The arrow keys choose a square. Enter writes on it, and Delete removes its ladder or snake.
editor-square-heading = Words and pictures
editor-square-none = Choose any square on the board to write on it, or to change its ladder or snake.
editor-clear-words = Clear the words of all squares
editor-square = Square { $square }
# The place beside the board where tokens wait.
editor-square-start = Start area
editor-square-text = Words or a question
editor-square-answer = Hidden answer, if it is a question
editor-ladder = Ladder from { $from } to { $to }
editor-snake = Snake from { $from } to { $to }
editor-connect = Add a ladder or snake from here
# An end of a ladder or of a snake.
editor-move-end = Move this end
editor-remove = Remove
# $connection is such as "Ladder from 4 to 15".
editor-removed = Removed: { $connection }.
editor-now-ladder = It goes up now, so the snake has become a ladder.
editor-now-snake = It goes down now, so the ladder has become a snake.
editor-words-traded = The words of squares { $from } and { $to } have changed places.
editor-words-stay = The words of square { $square } stay where they were.
# A ladder or a snake that is being moved whole.
editor-off-the-board = One of its ends would be off the board there.
editor-ends-meet = Its other end is here. Choose a different square.

## The editor: what a square does. The entries of the menu speak to the player who lands there.

editor-action = On landing here
editor-action-none = Nothing happens
# These two are followed by a field for the number of squares.
editor-action-on = Go forward
editor-action-back = Go back
editor-action-steps = Squares
editor-action-start = Go back to the start
editor-action-miss = Miss a turn
editor-action-again = Roll again
editor-action-on-by =
    { $count ->
        [one] Go forward { $count } square
       *[other] Go forward { $count } squares
    }
editor-action-back-by =
    { $count ->
        [one] Go back { $count } square
       *[other] Go back { $count } squares
    }
editor-action-idle = Words alone do not change a move. Should this square do what they say?
# A button. $action is such as "Miss a turn".
editor-action-offer = Make it so: { $action }
# $list is of squares' numbers, and may be only one.
editor-actions-idle = Words alone do not change a move. These squares do not yet do what they say: { $list }.
editor-actions-offer = Make them do it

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

## The editor: how long a game takes

editor-length-heading = How long a game takes
editor-length =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
editor-length-short = Under a minute
# Eight games in ten end within this range. $most is at least 2.
editor-length-usual = Most games take { $least } to { $most } minutes, at { $seconds } seconds a turn.
editor-length-pace = That is at { $seconds } seconds a turn.
# $seconds and $question are numbers of seconds.
editor-length-pace-asking =
    That is at { $seconds } seconds a turn and { $question } a question, if { $percent } in 100 answers are right.
# All players' questions together, until one wins.
editor-length-asks =
    { $count ->
        [one] A game asks about { $count } question.
       *[other] A game asks about { $count } questions.
    }
editor-length-endless = It may never end
editor-length-unknown = Too long to work out
editor-minutes = Minutes you have
# A button: lays out the ladders and snakes so that a game takes that many minutes.
editor-fit = Make it last that long
# A button, when a game cannot be made that long or that short on a board of this size.
editor-fit-offer = Do it on a board of { $rows } by { $columns }
editor-needs-minutes = Write how many minutes a game should last.
# A button: other places for the ladders and snakes.
editor-another = Another layout
editor-laid-out = The ladders and snakes have been laid out afresh.
editor-counts = How many ladders and snakes
editor-counts-about = For the next layout. Leave these empty to keep as many as there are now.
# Over the three fields below, on which the length depends.
editor-assume = How fast your class plays
editor-assume-turn = Seconds for a turn
editor-assume-question = Seconds more for a question
editor-assume-right = Right answers out of 100
editor-ladders = Ladders
editor-snakes = Snakes

## The editor: the game

editor-game-heading = Board and players
editor-rows = Rows
editor-columns = Columns
# $finish is the number of the last square, and $list is such as "28→84, 36→44".
editor-resize-connections = On a board that ends at { $finish }, these ladders and snakes will not fit: { $list }.
editor-resize-words = On a board that ends at { $finish }, the words on these squares will not fit: { $list }.
editor-resize-actions = On a board that ends at { $finish }, what these squares do will not fit: { $list }.
editor-resize-offer = Lay it out afresh on { $rows } by { $columns }
# After a change of size, above the offer to lay the board out afresh.
editor-resized = The ladders, snakes and words are still on the same numbers.
editor-players = Players
editor-player-name = Name of player { $number }
editor-game-language = Language of the game
editor-intro = Introduction for the players

## The editor: the rules

editor-rules-heading = Rules
editor-dice = Dice
editor-dice-one = One die
editor-dice-two = Two dice
editor-overshoot = When a roll goes past the finish
editor-overshoot-stay = The token stays where it is
editor-overshoot-bounce = The token bounces back
editor-overshoot-win = The player wins
# Over a row of numbers to tick.
editor-roll-again = Rolls that earn another roll
# Both dice show the same.
editor-doubles = Doubles
editor-more-rules = More rules
editor-third = The third roll in a row to earn another
editor-third-play = It counts like any other
editor-third-void = It does not count
editor-third-undo = It undoes the whole turn
editor-third-restart = It sends the token back to the start
editor-sides = Sides of the die
editor-faces = Numbers on the die
editor-start = Where tokens start
editor-start-off-board = Off the board
editor-start-on-one = On square 1
editor-enter-on = Rolls that let a token onto the board (any, if none is chosen)
editor-chain = If a ladder or snake ends where another starts, the token goes on

## The editor: lessons

editor-lessons-heading = Lessons
editor-lessons-about = A scenario is a fixed run of rolls that shows the class one point, the same way every time.
editor-scenario-add = Add a scenario
editor-scenario-remove = Remove this scenario
editor-scenario-gone = That scenario is no longer there.
editor-scenario-name = Name
editor-scenario-shows = What it should show, in order
editor-scenario-show-more = Add something to show…
# Read aloud for a button. $event is such as "An exact finish".
editor-scenario-show-less = Remove: { $event }
editor-scenario-rolls = Rolls, such as 3 1 4
editor-scenario-pairs = Rolls, such as 3+1 2+2
# Keep the letter x.
editor-scenario-wrong = Put an x after a roll whose question is answered wrong, such as 4x.
editor-needs-pairs = With two dice, each roll is two numbers, such as 3+1.
editor-move = { $name } rolls { $roll }: from { $from } to { $to }.
editor-scenario-more = Note and starting squares
editor-scenario-note = Note for the class
editor-scenario-first = Who rolls first
editor-scenario-start = Starting squares (empty for the usual start)
editor-repair = Repair the scenarios
# A button, under the reasons why some scenarios cannot be repaired.
editor-unmended-offer =
    { $count ->
        [one] Remove that scenario
       *[other] Remove those scenarios
    }
editor-scenarios-misfit = The scenarios have rolls, squares or players that this change would take away.
editor-scenarios-misfit-offer = Change it and repair the scenarios
# Over three boxes to tick.
editor-page = What the page offers
editor-page-live = A game to play, with random rolls
editor-page-practice = Practice: guessing each move of a scenario
editor-page-odds = Charts of the board's chances

## The editor: trying and saving

editor-preview = The page, as players will see it
editor-preview-about = This is the real page. Playing here changes nothing.
editor-back = Back to the board
editor-share-heading = Save and share
editor-kept-saved = Nothing new to save. A saved page is your real copy: open it here to change it again.
editor-kept-draft = Not saved yet. This browser keeps a draft for now, but the saved page is your real copy.
editor-kept-nowhere = Not saved yet, and this browser cannot keep a draft. The saved page is your real copy.
# $name is a file's.
editor-saved = Look for { $name } in your downloads.
editor-saved-whole = Look for { $name } in your downloads. It is your real copy: open it here to change it again.
editor-saved-instead = The page could not be made, so your work was saved as the game file { $name }, which opens here.
editor-export-page = Page to play
editor-export-page-about = Send it as an attachment. For an iPhone or iPad, put it online and send the link.
editor-export-poster = Poster
editor-export-poster-about = Open it and print it, or print it to a PDF to send.
editor-export-worksheet = Worksheet
editor-export-worksheet-about = The scenarios to fill in, with an answer key. Print it.
editor-export-cards = Question cards
editor-export-cards-about = The questions to cut out, with the answers apart. Print it.
editor-export-scorm = SCORM package
editor-export-scorm-about =
    Upload it to your course platform, without unzipping it. There, set Maximum grade to 100, and let the first attempt
    count.
editor-export-svg = Drawing (SVG)
editor-export-svg-about = The board alone, sharp at any size, for a document.
editor-export-game = Game file
editor-export-game-about = The game as plain text, to send to another author.
editor-export-more = More kinds of file
editor-export-iframe = Code for a website
editor-export-iframe-about = Paste its text into your site, and upload the page beside it.
editor-export-matrix = Transition matrix
editor-export-matrix-about = One turn's chances as a table, for a spreadsheet or a program.
