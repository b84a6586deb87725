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
